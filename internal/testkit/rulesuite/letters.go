package rulesuite

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/daemon"
	"umpire/store"
	"umpire/templates/letter"
)

var addresses = [2]store.Address{"one@players.example", "two@players.example"}

// playByMail plays through the club and, every few decisions, checks that what
// one side is sent does not depend on the other's secrets.
func (t *trial) playByMail(scenario string) {
	j, info := clubtest.New(t, fmt.Sprint(t.seed)), t.rules.Scenario()
	id, err := j.Start(scenario, []game.Entrant{{Side: string(info.Sides[0].ID), Address: addresses[0]}, {Side: string(info.Sides[1].ID), Address: addresses[1]}})
	clubtest.Must(t, err)
	j.Collect()
	j.Reply(addresses[1], t.StandingOrders[0])
	compared := 0
	for decisions := 0; !j.Game(id).Finished; decisions++ {
		if decisions > t.longestGame() {
			t.Fatalf("the game has not ended after %d decisions", decisions)
		}
		seat := slices.IndexFunc(j.Game(id).Seats, func(s store.Seat) bool { return !s.Due.IsZero() })
		text := t.choose(*j.Latest[addresses[seat]].View)
		if decisions%3 == (t.seed+2)%3 {
			compared += t.compareLetters(j, id, seat, seat, decisions == 3 && t.seed == 1, "status\nhelp", t.Questions, "", t.IllegalOrders, "preview\n"+text, text)
			compared += t.compareLetters(j, id, 1-seat, seat, false, "pass")
		}
		if answer := j.Reply(addresses[seat], text)[0]; answer.Topic.Kind() == letter.KindRefusal {
			t.Fatalf("offered orders were refused: %+v", answer.Answer)
		}
	}
	if compared == 0 {
		t.Error("no letters were compared")
	}
}

// compareLetters sends the same mails to two copies of a game. In one, the
// viewer's enemy has other secrets, and has changed its standing orders. A letter
// is drawn from its frozen form alone, so only some are drawn to be compared.
func (t *trial) compareLetters(j *clubtest.Judge, id store.GameID, viewer, sender int, draw bool, texts ...string) (compared int) {
	real, twin := j.Fork(), j.Fork()
	defer real.Discard()
	defer twin.Discard()
	if !j.Latest[addresses[1-viewer]].View.IsInterrupted() {
		twin.Reply(addresses[1-viewer], t.StandingOrders[len(t.StandingOrders)-1])
	}
	game := twin.Game(id)
	state, err := t.rules.Restore(game.Position)
	clubtest.Must(t, err)
	game.Position = []byte(encode(t, t.ChangeSecrets(t.rules, state, adjudicator.SideID(game.Seats[viewer].Side), t.luck)))
	clubtest.Must(t, twin.DB.Update(func(tx *store.Tx) error { return tx.PutGame(game) }))

	for _, text := range texts {
		var sent [2][]letter.Letter
		m := real.Mail(addresses[sender], real.Latest[addresses[sender]].Game.Tag, text)
		for n, judge := range []*clubtest.Judge{real, twin} {
			judge.Reseed("mail " + text)
			sent[n] = slices.DeleteFunc(judge.Deliver(m), func(l letter.Letter) bool { return l.To != string(addresses[viewer]) })
		}
		if decided := real.Game(id).Records > j.Game(id).Records; decided && slices.ContainsFunc(slices.Concat(sent[:]...), t.reveals) {
			continue
		}
		if sender != viewer && len(sent[0])*len(sent[1]) == 0 {
			continue // The sender goes on with its turn.
		}
		if len(sent[0]) != 1 || len(sent[1]) != 1 {
			t.Fatalf("%q led to %d and %d letters", text, len(sent[0]), len(sent[1]))
		}
		same(t, "the enemy's secrets changed the answer to "+text, t.bytesOf(sent[0][0], draw), t.bytesOf(sent[1][0], draw))
		compared++
	}
	return compared
}

// reveals is true of a finished game's export too, which holds every secret.
func (t *trial) reveals(l letter.Letter) bool {
	return l.Export != "" || slices.ContainsFunc(l.Events, t.Reveals)
}

func (t *trial) bytesOf(l letter.Letter, draw bool) string {
	game := *l.Game
	game.Head, l.Game = "", &game
	data, err := l.Freeze()
	if clubtest.Must(t, err); draw {
		data, err = daemon.Compose(data, "judge@club.example")
		clubtest.Must(t, err)
	}
	return string(data)
}
