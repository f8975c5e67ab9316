package templates_test

import (
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/templates/letter"
)

func TestTheReasonForADisputeIsTamedAndErased(t *testing.T) {
	j, _ := start(t, "skirmish")
	j.Appoint("", "referee@club.example")
	archivetest.Name(t, j, french, "Red Fox")
	archivetest.Name(t, j, allies, "Grey Owl")
	var asked letter.Letter
	for _, l := range j.Reply(french, "report win against Grey Owl in new title Hex Front") {
		if l.To == allies {
			asked = l
		}
	}
	j.Write(allies, "Re: "+asked.Tag, "dispute Cheated <b>\u202e twice: umpire | "+strings.Repeat("Cheated ", 20))
	owed := func() (texts []string) {
		for _, row := range j.Outbox() {
			if row.To != allies {
				r := render(t, j.Peek(row))
				texts = append(texts, r.Text)
				if strings.Contains(r.HTML, "Cheated <b>") {
					t.Errorf("%s: the HTML holds the player's markup", r.Subject)
				}
			}
		}
		return texts
	}
	texts := owed()
	if len(texts) != 2 {
		t.Fatalf("the referee and the reporter are owed %q", texts)
	}
	for _, text := range texts {
		if !strings.Contains(text, "| Grey Owl disputes this. Cheated") || strings.Count(text, "umpire |") != 1 || strings.Contains(text, "\u202e") {
			t.Errorf("the reason is missing or untamed in:\n%s", text)
		}
		for line := range strings.Lines(text) {
			if strings.Contains(line, "Cheated") && !strings.HasPrefix(line, "| ") {
				t.Errorf("this line could be read as an order: %s", line)
			}
		}
	}

	j.Write(allies, "Re: "+j.Latest[allies].Game.Tag, "forget me")
	rows := j.Outbox()
	j.Write(allies, "Re: "+j.Peek(rows[len(rows)-1]).Tag, "ok")
	after := strings.Join(owed(), "\n")
	if !strings.Contains(after, "Red Fox beat Player 2") || strings.Contains(after, "Cheated") || strings.Contains(after, "Grey Owl") {
		t.Errorf("after the erasure the letters say:\n%s", after)
	}
}
