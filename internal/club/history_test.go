package club_test

import (
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

func historyOf(j *clubtest.Judge, request string) string {
	l := j.Reply(french, request)[0]
	return gamelog.Text(catalog.English(), l.View.Scenario, l.Events)
}

var turnHeading = regexp.MustCompile(`(?m)^Turn \d+: \w+$`)

// headingOver is the last before some words of a log.
func headingOver(log, words string) string {
	before, _, found := strings.Cut(log, words)
	if headings := turnHeading.FindAllString(before, -1); found && headings != nil {
		return headings[len(headings)-1]
	}
	return ""
}

func TestATurnThatIsPlayedAgainComesUnderItsOwnHeading(t *testing.T) {
	for way, goBack := range map[string]func(fixture) *clubtest.Judge{
		"takeback": func(g fixture) *clubtest.Judge {
			g.Reply(french, "move Foy to E5")
			g.Reply(french, "takeback")
			g.Reply(allies, "accept takeback")
			return g.Judge
		},
		"rollback": func(g fixture) *clubtest.Judge {
			g.Reply(french, "move Foy to E5")
			g.Reply(allies, "pass")
			g.Reply(french, "pass")
			rollBack(g.t, g.Judge, " to turn 1")
			return g.Judge
		},
		"restore": func(g fixture) *clubtest.Judge {
			backup := g.File()
			g.Reply(french, "move Foy to E5")
			restored := g.Restore(backup, "restored")
			restored.EndHold()
			return restored
		},
	} {
		t.Run(way, func(t *testing.T) {
			j := goBack(start(t))
			j.Reply(french, "face Foy east")
			for _, request := range []string{"history", "history 1"} {
				if log := historyOf(j, request); headingOver(log, "Foy turned") != "Turn 1: French" {
					t.Errorf("%s gives:\n%s", request, log)
				}
			}
			records, err := archivetest.Resign(t, j, first, french).Records()
			clubtest.Must(t, err)
			for n, f := range record.Frames(records, adjudicator.Umpire) {
				if act := f.Events[0].Act; act != nil && act.GoesBack() && f.Turn != 1 {
					t.Errorf("frame %d of the replay shows turn 1, and is called turn %d", n, f.Turn)
				}
			}
		})
	}
}

func TestTheHistoryOfATurnSaysThatItWasUndone(t *testing.T) {
	g := start(t)
	g.Reply(french, "pass")
	g.Reply(allies, "pass")
	g.Reply(french, "move Foy to E5")
	rollBack(t, g.Judge, " to turn 1")
	if log := historyOf(g.Judge, "history 2"); !strings.Contains(log, "Foy moved") || !strings.Contains(log, "rolled the game back to turn 1") {
		t.Errorf("history 2 gives:\n%s", log)
	}
}

func TestAnOldTakebackGetsItsHeading(t *testing.T) {
	act := &adjudicator.Act{Kind: adjudicator.TakenBack}
	r := record.Record{Change: record.Change{Act: act}, Events: []adjudicator.Event{{Type: adjudicator.Acted, Act: act}}, Views: []adjudicator.View{{Turn: 3, Active: "allies"}}}
	r.Upgrade()
	r.Upgrade()
	if last := r.Events[len(r.Events)-1]; len(r.Events) != 2 || last.Type != adjudicator.TurnBegan || last.Turn != 3 || last.Side != "allies" {
		t.Errorf("got %+v", r.Events)
	}
}
