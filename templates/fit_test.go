package templates_test

import (
	"strings"
	"testing"

	"umpire/adjudicator/lists"
	"umpire/templates/letter"
)

func TestALetterGrowsBeforeItLeavesAFightOut(t *testing.T) {
	busy := lists.Where(greedyGame(t, largest, 4), func(l letter.Letter) bool {
		const manyEvents = 60
		return l.Topic == letter.Turn && len(l.Events) > manyEvents
	})
	if len(busy) < 3 {
		t.Fatalf("the game has %d busy turns", len(busy))
	}
	for _, l := range busy {
		if r := render(t, l); strings.Contains(strings.Join(strings.Fields(r.Text), " "), "the fighting at") {
			t.Errorf("%s leaves a fight to the whole map", r.Subject)
		}
	}
}
