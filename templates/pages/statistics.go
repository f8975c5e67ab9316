package pages

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator"
)

// Statistics is the page of all scenarios.
type Statistics struct{ Scenarios []Scenario }

// A Scenario sums up its games. Void ones are left out.
type Scenario struct {
	Title   string
	Rules   Path
	Ruleset string
	// Own is set if it is not built in.
	Own     bool
	Opening Map
	Search  Path
	Games   int
	// Shares are the first side's wins, the draws and the second side's wins.
	Shares  [3]Share
	Turns   int
	Scores  [2]int
	Endings map[adjudicator.Ending]int
}

// A Share is the games with one outcome.
type Share struct {
	Label  string
	Games  int
	Dark   bool
	Search Path
}

// A Bar is a Share, drawn from 0 to 100.
type Bar struct {
	Share
	Class       string
	Left, Width float64
}

// Bars lays the shares end to end.
func (s Scenario) Bars() (bars []Bar) {
	left := 0.0
	for n, share := range s.Shares {
		bar := Bar{share, "light", left, 100 * float64(share.Games) / float64(max(1, s.Games))}
		if n == 1 {
			bar.Class = "even"
		} else if share.Dark {
			bar.Class = "dark"
		}
		bars, left = append(bars, bar), left+bar.Width
	}
	return bars
}

// Mean spells a sum over the games.
func (s Scenario) Mean(sum int) string {
	return fmt.Sprintf("%.1f", float64(sum)/float64(max(1, s.Games)))
}

// Ways lists how its games have ended, the commonest first.
func (s Scenario) Ways() (ways []Share) {
	for ending, games := range s.Endings {
		ways = append(ways, Share{Label: endings[ending], Games: games})
	}
	slices.SortFunc(ways, func(a, b Share) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Label, b.Label)) })
	return ways
}

func (Statistics) heading() heading { return heading{"statistics", "Scenarios", Scenarios} }
