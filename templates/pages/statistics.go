package pages

import "umpire/adjudicator"

// A Scenario sums up its games, or those of a title. Void ones are left out.
type Scenario struct {
	Title   string
	Ruleset adjudicator.RulesetName
	// Own is set if it is not built in.
	Own     bool
	IsTable bool
	// Opening is nil if it has no board.
	Opening *Map
	Search  Path
	Games   int
	// LineUps are several only for a title whose tables have had different sides.
	LineUps []LineUp
}

// A LineUp sums up the games that had the same sides.
type LineUp struct {
	Games int
	// Shares are each side's wins alone, any shared wins, and the draws.
	Shares []Share
	// Turns and Scores are sums. There are no Scores if it keeps none.
	Turns  int
	Scores []int
	// Ways are how its games have ended, the commonest first.
	Ways []string
}

// A Share is the games with one outcome.
type Share struct {
	Label  string
	Games  int
	Livery Livery
	Search Path
}

// A Bar is a Share, drawn from 0 to 100.
type Bar struct {
	Share
	Left, Width float64
}

// Bars lays the shares end to end.
func (s LineUp) Bars() (bars []Bar) {
	left := 0.0
	for _, share := range s.Shares {
		bar := Bar{share, left, 100 * float64(share.Games) / float64(max(1, s.Games))}
		bars, left = append(bars, bar), left+bar.Width
	}
	return bars
}

// Mean is a sum over the games.
func (s LineUp) Mean(sum int) float64 { return float64(sum) / float64(max(1, s.Games)) }

// Rules is empty if the site has no rulebook for it.
func (s Scenario) Rules() Path {
	if numbersOf(s.Ruleset) == nil {
		return ""
	}
	return RulesOf(s.Ruleset)
}
