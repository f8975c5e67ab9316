package intake_test

import (
	"slices"
	"testing"

	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders/reply"
)

func vetter(t *testing.T) func(kind, body string) (commands, refusals int) {
	text, _ := scenario.BuiltIn("skirmish")
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	state, _ := rules.Start(dice.Committed{})
	return func(kind, body string) (int, int) {
		view := rules.View(state, "french")
		reading := reply.Read(intake.Mail(mailer.Parse(mail(kind, body))), vet.Known(rules, view))
		return len(reading.Set), len(vet.All(rules, view, reading))
	}
}

const (
	aMove    = "move Foy to E5\n"
	anAttack = "move Quiot to C4\nattack C3 with Quiot\n"
)

func TestWhatMayBeAnOrderIsNeverPassedOver(t *testing.T) {
	vet := vetter(t)
	for _, body := range []string{
		anAttack + "Guard", aMove + "| move Quiot to C5", aMove + "Quiot advances north", aMove + "Quiot C-5", aMove + "C6 C5",
		"I will send my real orders tomorrow, as I still can't decide whether to\nmove Quiot to C5.",
		"say That was a very nice move of yours, and next turn I may very well\nmove Quiot to C5",
		"# I have thought about it for a long time, and I am not yet going to send\nQuiot to C5",
		aMove + "-- \nOne\n\nPS move Quiot to C5", aMove + "-- \npreview please", aMove + "-- \nmvoe Quiot to C5", aMove + "-- \nQuiot - C5",
	} {
		if _, refusals := vet("text/plain", body); refusals == 0 {
			t.Errorf("this would be played:\n%s", body)
		}
	}
}

func TestWhatIsAddedToAnOrderIsRead(t *testing.T) {
	text, _ := scenario.BuiltIn("skirmish")
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	state, _ := rules.Start(dice.Committed{})
	for body, want := range map[string]string{
		anAttack + "with cards 4 3": "attack c3 with quiot cards 4 3", anAttack + "using cards 1 2": "attack c3 with quiot cards 1 2",
		anAttack + "and play 4 3": "attack c3 with quiot cards 4 3", anAttack + "playing my elite card": "attack c3 with quiot cards elite",
		anAttack + "\nCards: 1 2": "attack c3 with quiot cards 1 2", aMove + "turn Quiot east": "face quiot east", "move Quiot to C5\n" + aMove + "then face east": "move foy to e5 face east",
		"Please preview this\n" + aMove: "preview", "Can I get a preview of these?\n" + aMove: "preview", aMove + "and then pause please": "pause",
	} {
		r := reply.Read(intake.Mail(mailer.Parse(mail("text/plain", body))), vet.Known(rules, rules.View(state, "french")))
		if !slices.Contains(r.Set.Commands(), want) || len(r.Set) != 2 || len(r.Problems)+len(r.Doubts) > 0 {
			t.Errorf("want %q, and got %+v from:\n%s", want, r, body)
		}
	}
}

func TestOrdinaryMailIsPlayedWhole(t *testing.T) {
	vet := vetter(t)
	for _, c := range []struct {
		kind, body string
		commands   int
	}{
		{"text/plain", aMove + "06 12 34 56 78", 1},
		{"text/plain", aMove + "555 123 456", 1},
		{"text/plain", aMove + "Thanks", 1},
		{"text/plain", aMove + "-- \nPlayer One - B12\nTel 555-1234", 1},
		{"text/plain", "Thanks for the preview.\n" + aMove, 1},
		{"text/plain", "Here are my orders for this turn, and I am sorry that they took so long:\n" + aMove, 1},
		{"text/plain", aMove + "\nEmail: one@players.example\nPhone: 01632 960 123\n\nmove Quiot to C5", 2},
		{"text/html", `<div>move Foy to E5</div><blockquote style="margin:0 0 0 40px;border:none;padding:0px">move Quiot to C5</blockquote>`, 2},
	} {
		if commands, refusals := vet(c.kind, c.body); commands != c.commands || refusals > 0 {
			t.Errorf("%d commands and %d refusals came of:\n%s", commands, refusals, c.body)
		}
	}
}
