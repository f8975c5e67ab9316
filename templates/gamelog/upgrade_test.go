package gamelog_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/letter"
)

// reading upgrades an event as it was stored, and words it.
func reading(t *testing.T, stored string) string {
	t.Helper()
	var e, again adjudicator.Event
	if err := json.Unmarshal([]byte(stored), &e); err != nil {
		t.Fatal(err)
	}
	e.Upgrade()
	upgraded, _ := json.Marshal(e)
	if worded := regexp.MustCompile(`"cause":"[a-z-]*[^a-z"-]`); worded.Match(upgraded) {
		t.Errorf("words are left in %s", upgraded)
	}
	if err := json.Unmarshal(upgraded, &again); err != nil {
		t.Fatal(err)
	}
	if again.Upgrade(); !reflect.DeepEqual(e, again) {
		t.Errorf("a second upgrade changed %s", upgraded)
	}
	return gamelog.Line(catalog.English(), &adjudicator.Scenario{}, e)
}

func TestEveryWordedCauseReadsAsItDid(t *testing.T) {
	data, err := os.ReadFile("../../adjudicator/worded_causes.json")
	if err != nil {
		t.Fatal(err)
	}
	var table map[string]string
	if err := json.Unmarshal(data, &table); err != nil {
		t.Fatal(err)
	}
	if sum := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, table))); sum != "969883bc4cafa452" {
		t.Errorf("the table has changed, to %s, and stored games depend on it", sum)
	}
	// These two were never shown as they stood. The next test has them.
	delete(table, "no retreat")
	delete(table, "twice running")
	for words := range table {
		readsSo := func(frame [2]string) bool {
			return reading(t, fmt.Sprintf(frame[0], words)) == fmt.Sprintf(frame[1], words)
		}
		if !slices.ContainsFunc([][2]string{
			{`{"type":"stopped","piece":"A","detail":"pass","cause":%q}`, `The order "pass" fell short: A %s.`},
			{`{"type":"state","piece":"A","cause":%q}`, `A %s.`},
			{`{"type":"morale","piece":"A","morale":"cadre","cause":%q}`, `A fell to Cadre through %s.`},
		}, readsSo) {
			t.Errorf("no event reads %q any more", words)
		}
	}
}

func TestOldEventsReadAsTheyDid(t *testing.T) {
	const sides = `"attack":4,"defence":9,
		"attackers":{"terms":[{"piece":"A","strength":4,"notes":[{"cause":"out of supply","rule":"GA7"}]}]},
		"defenders":{"terms":[{"piece":"B","strength":9,"modifiers":[{"times":2,"cause":"chateau as a village","rule":"WA19"}]}]}`
	for stored, want := range map[string]string{
		`{"type":"stopped","piece":"A","detail":"pass","cause":"attacks without 3 elite, played already"}`: `The order "pass" fell short: A attacks without 3 elite, played already.`,
		`{"type":"stopped","at":"0101","detail":"pass","cause":"is out of supply"}`:                        `The order "pass" fell short: 0101 is out of supply.`,
		`{"type":"state","piece":"A","cause":"is out of supply"}`:                                          `A is out of supply.`,
		`{"type":"unit-lost","piece":"A","at":"0101","points":1,"cause":"no retreat"}`:                     `A had no path of retreat, and is eliminated at 0101, for 1 point.`,
		`{"type":"eliminated","piece":"A","points":2,"cause":"no retreat"}`:                                `A was beaten with nowhere to retreat, and is eliminated for 2 points.`,
		`{"type":"initiative","side":"red","turn":2,"points":1,"cause":"twice running"}`:                   `red acts twice running: it went second in turn 1, and goes first in turn 2 with more Momentum, 1 against 0.`,
		`{"type":"battle","at":"0101","cause":"Meeting Engagement","winner":"red",` + sides + `,"roll":7,"total":2,"modifiers":[
			{"plus":-4,"cause":"odds under 1:2","rule":"GH17"},{"plus":1,"cause":"odds 3:2","rule":"GH17"},
			{"plus":-2,"cause":"quality 4 against 10","rule":"GH17"}]}`: `Meeting Engagement at 0101: A 4 (out of supply, GA7) against B 9 ×2 (chateau as a village, WA19) = 9. ` +
			`Roll 7 -4 (odds under 1:2, GH17) +1 (odds 3:2, GH17) -2 (quality 4 against 10, GH17) = 2: red won, with 0 checks for each attacker and 0 for each defender.`,
	} {
		if got := reading(t, stored); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestALetterThatWasFrozenWithAWordedCauseIsUpgraded(t *testing.T) {
	l, err := letter.Thaw([]byte(`{"format":1,"events":[{"type":"initiative","cause":"twice running"}]}`))
	if err != nil || l.Events[0].Cause != adjudicator.TwiceRunning {
		t.Errorf("got %+v, %v", l.Events, err)
	}
}
