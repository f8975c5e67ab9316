package club_test

import (
	"strings"
	"testing"

	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/orders"
)

func TestAScenarioWithABadByteIsRefusedOnlyAsItComesIn(t *testing.T) {
	g := start(t)
	text := "# One\n# Gu\ufffd\n" + archivetest.Ford
	m := g.Mail(french, g.opening[0].Game.Tag, "new attached")
	m.Text.Files = []orders.File{{Name: "mine.toml", Text: text}}
	if got := worded(g.Deliver(m)[0].Answer.Refusals); !strings.Contains(got, "line 2 is not UTF-8 text. Save the file as UTF-8") {
		t.Errorf("the answer is %s", got)
	}
	if report := verify.Game(archivetest.Played(t, text)); !report.Verified {
		t.Errorf("a game that has stored it gives:\n%s", report)
	}
}
