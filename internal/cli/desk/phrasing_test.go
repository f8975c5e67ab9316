package desk

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
)

// A phrasing is a turn in a player's words. Means is the same in the standard
// spelling, or nil if the words must not be played at once.
type phrasing struct {
	Lang, Scenario, Kind, Wrote string
	Means                       *string
}

const phrasingFolder = "testdata/phrasing/"

func readPhrasings(t *testing.T, file string) (cases []phrasing) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c phrasing
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

type verdict string

const (
	understood verdict = "understood"
	asked      verdict = "asked"
	wrong      verdict = "wrong"
)

var phrasingSides = map[string]string{"squares": "french", "hexes": "israel", "rounds": "french", "chits": "israel"}

// phrasingDraw is the order of the chits, in the scenario that has any.
func phrasingDraw(s Scenario) []string {
	return lo.Ternary(s.Rules.Scenario().HasChits(), []string{"7th"}, nil)
}

// outcome is all that a text does to a game. It is empty if the text is not played.
func outcome(t *testing.T, s Scenario, side, text string) (string, []Problem) {
	path := filepath.Join(t.TempDir(), "orders.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := Adjudicate(s, []OrderFile{{side, path}}, Options{Seed: "a", Rolls: []int{7}, Chits: phrasingDraw(s)})
	if err != nil {
		t.Fatal(err)
	}
	if r.Failed() {
		return "", r.Problems
	}
	var fights []string
	for _, e := range r.Events {
		if e.Fight != nil {
			fights = append(fights, fmt.Sprint(e.At, e.Fight.Attack, e.Fight.Defence))
		}
	}
	results := []any{r.Units, r.Sides, r.ToAct, r.Phase, r.Objectives, fights}
	if s.Rules.Verbs().NumbersCards() {
		results = append(results, r.Events) // There it matters which card paid for what.
	}
	if s.Rules.Verbs().DrawsChits() {
		results = append(results, lo.FilterMap(r.Events, func(e eventReport, _ int) (string, bool) { return e.Detail, e.Type == adjudicator.StandingSet }))
	}
	encoded, _ := json.Marshal(results)
	return string(encoded), nil
}

func (c phrasing) judge(t *testing.T, s Scenario) verdict {
	got, problems := outcome(t, s, phrasingSides[c.Scenario], c.Wrote)
	if got == "" {
		if c.Means != nil {
			t.Logf("asked about %s %q: %s: %s", c.Kind, c.Wrote, problems[0].Text, problems[0].Message)
		}
		return asked
	}
	if c.Means != nil {
		if want, problems := outcome(t, s, phrasingSides[c.Scenario], *c.Means); got == want {
			return understood
		} else if want == "" {
			t.Errorf("the meaning of %q is refused: %s", c.Wrote, problems[0].Message)
		}
	}
	return wrong
}

// Each language must reach the share in each file. A polite case must always be played.
func TestPhrasing(t *testing.T) {
	const leastPercent = 90
	scenarios := map[string]Scenario{}
	for name := range phrasingSides {
		s, err := LoadScenario(phrasingFolder + name + ".toml")
		if scenarios[name] = s; err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob(phrasingFolder + "*.jsonl")
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			tally := map[group]map[verdict]int{}
			for _, c := range readPhrasings(t, file) {
				g, v := c.group(), c.judge(t, scenarios[c.Scenario])
				if tally[g] == nil {
					tally[g] = map[verdict]int{}
				}
				if tally[g][v]++; v == wrong || g.sort == "polite" && v != understood {
					t.Errorf("%s: %s %q", v, c.Kind, c.Wrote)
				}
			}
			t.Log(tally)
			for g, count := range tally {
				if all := count[understood] + count[asked]; g.sort == "meant" && 100*count[understood] < leastPercent*all {
					t.Errorf("only %d of %d cases in %s with a meaning were played at once", count[understood], all, g.lang)
				}
			}
		})
	}
}

// A group is the cases that are counted together.
type group struct{ lang, sort string }

func (c phrasing) group() group {
	switch {
	case c.Means == nil:
		return group{c.Lang, "unsure"}
	case c.Kind == "polite":
		return group{c.Lang, "polite"}
	}
	return group{c.Lang, "meant"}
}
