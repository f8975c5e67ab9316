package club_test

import (
	"fmt"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

const roundsScenario = `ruleset = "waterloo"
name = "Rounds"
turns = 2
first = "french"
rules = { sequence = "cards" }
map = { rows = [".....", ".....", ".....", ".....", "....."] }
side = [{ id = "french", home = "south" }, { id = "allies", home = "north" }]
deck = [
  { id = "french", side = "french", hands = [4], cards = [{ move = 6, battle = 2 }, { move = 4, battle = 3 }, { move = 5, battle = 1, action = "artillery" }, { move = 5, battle = 1, action = "charge" }] },
  { id = "allied", side = "allies", hands = [2], cards = [{ move = 6, battle = 2 }, { move = 4, battle = 3 }] },
]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 5, at = "A5", facing = "north" },
  { id = "Quiot", side = "french", type = "infantry", strength = 5, at = "C4", facing = "north" },
  { id = "Milhaud", side = "french", type = "heavy-cavalry", strength = 4, at = "D2", facing = "west" },
  { id = "Picton", side = "allies", type = "infantry", strength = 5, at = "C2", facing = "south" },
]
objective = [{ at = "C1", points = 1 }]
`

func startRounds(t *testing.T) fixture {
	g := fixture{Judge: clubtest.New(t, "rounds"), t: t}
	_, err := g.Start(roundsScenario, []game.Entrant{{Side: "french", Address: french}, {Side: "allies", Address: allies}})
	clubtest.Must(t, err)
	g.opening = g.Collect()
	return g
}

// expectPlayed checks that the French round has ended with these orders.
func (g fixture) expectPlayed(letters []letter.Letter, want string) {
	g.t.Helper()
	if got := strings.Join(letters[0].Answer.Understood, "; "); got != want || g.Game(first).Seats[0].Step == g.opening[0].Game.Step {
		g.t.Errorf("the answer is %s, with %+v; want %q played", letters[0].Topic, letters[0].Answer, want)
	}
}

func TestARoundIsPlayedOnlyAsItWasMeant(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mails []string
		want  string
	}{
		{[]string{"Play on!\nCard 1: Foy to A4\nQuiot fires at Picton with card 3\nThat's my last round"}, "play 1; move foy to a4; play 3 fire quiot at c2; last round"},
		{[]string{"Quiot fires at Picton", "play it"}, "play 3 fire quiot at c2"},
		{[]string{"play 1\nMilhaud charges Picton", "ok"}, "play 1; attack c2 with milhaud charge 4"},
		{[]string{"Foy to A4\nQuiot to C3", "play 2", "ok"}, "play 2; move foy to a4; move quiot to c3"},
		{[]string{"Foy to A4\nplay 2", "ok"}, "play 2; move foy to a4"},
		{[]string{"play 1\nFoy to C2\nQuiot to C3", "play 1\nFoy to A4", "ok"}, "play 1; move foy to a4; move quiot to c3"},
		{[]string{"play 1\nFoy to A4\nI'm done for this turn", "last round", "ok"}, "play 1; move foy to a4; last round"},
		{[]string{"play 1\nattack C2 with Milhaud\npreview", "Also Foy to A4", "ok"}, "play 1; move foy to a4; attack c2 with milhaud"},
		{[]string{"bid a 2\nI pass this round"}, "lead 2; pass"},
	} {
		g, last := startRounds(t), len(c.mails)-1
		for _, text := range c.mails[:last] {
			g.unchanged(func() { g.Reply(french, text) })
		}
		g.expectPlayed(g.Reply(french, c.mails[last]), c.want)
	}
}

func TestARoundIsReadBesideTheLetterThatItAnswers(t *testing.T) {
	t.Parallel()
	const typed, want = "Lead the way!\nplay #1\nFoy to A4\nuse 3 to fire Quiot at C2\n", "play 1; move foy to a4; play 3 fire quiot at c2"
	drawn, err := templates.Render(catalog.English(), startRounds(t).opening[0])
	clubtest.Must(t, err)
	quoted := "On Monday, umpire wrote:\n> " + strings.ReplaceAll(drawn.Text, "\n", "\n> ")
	for name, body := range map[string]string{
		"above":    "\n" + typed + "\n" + quoted,
		"below":    "\n" + quoted + "\n\n" + typed,
		"unmarked": "\n" + typed + "\n-----Original Message-----\nFrom: umpire\nSubject: Your round\n\n" + drawn.Text,
		"attached": fmt.Sprintf("Content-Type: multipart/mixed; boundary=b\n\n--b\n\nOrders attached\n\n%s\n--b\n"+
			"Content-Type: text/plain\nContent-Disposition: attachment; filename=orders.txt\n\n%s\n--b--\n", quoted, typed),
	} {
		t.Run(name, func(t *testing.T) {
			g := startRounds(t)
			m := g.Mail(french, "Re: "+g.opening[0].Game.Tag, "")
			m.Text = intake.Mail(mailer.Parse([]byte("From: " + string(french) + "\n" + body)))
			m.Reading = reply.Skim(m.Text)
			g.expectPlayed(g.Deliver(m), want)
		})
	}
}
