package club

import (
	"slices"

	"umpire/adjudicator/vet"
	"umpire/orders/reply"
	"umpire/store"
)

// What a player has typed is best known by subtraction. This file keeps digests of
// the letters and mails of a seat's open step, and reads a mail in their light.

// readAt reads the mail again, by the names on a seat's view.
func (v *visit) readAt(c chair) error {
	step, err := c.tx.Step(c.ref(), c.Step)
	if err != nil {
		return err
	}
	known := reply.Known{Verbs: c.rules.Verbs(), Game: vet.Known(c.rules, c.view()).Game, Name: v.player.Name, Passed: v.player.Passed, Sent: step.Sent, Letters: step.Printed}
	if v.rereading {
		known.Letters = nil // The letter that it answers has not been sent again.
	}
	v.mail.Reading = reply.Read(v.mail.Text, known)
	return nil
}

// noteTyped follows a mail that has left its step open, and so may be quoted in the next.
func (v *visit) noteTyped(c chair) error {
	return c.changeStep(func(step *store.Step) { step.Sent = reply.Digests(step.Sent).With(v.mail.Text.TypedLines()...) })
}

// notePrinted follows the sending of a letter, if its step is still open.
func (s *sitting) notePrinted(row store.Row) error {
	if row.Shows == nil || row.Print == nil {
		return nil
	}
	game, found, err := s.tx.Game(row.Game)
	if err != nil || !found || game.Finished || game.Seats[row.Shows.Seat].Step != row.Shows.Step {
		return err
	}
	c := (&table{sitting: s, game: game}).chair(row.Shows.Seat)
	return c.changeStep(func(step *store.Step) { step.Printed = reply.Print(step.Printed).With(row.Print) })
}

// forgetWords comes before a step is closed.
func (c chair) forgetWords() error {
	return c.changeStep(func(step *store.Step) { step.Sent, step.Printed = nil, nil })
}

// changeStep writes the seat's present step only if its digests have changed.
func (c chair) changeStep(change func(*store.Step)) error {
	step, err := c.tx.Step(c.ref(), c.Step)
	if err != nil {
		return err
	}
	was := step
	if change(&step); slices.Equal(step.Sent, was.Sent) && slices.Equal(step.Printed, was.Printed) {
		return nil
	}
	return c.tx.PutStep(c.ref(), c.Step, step)
}

// passOverForGood remembers the harmless lines that the sender has said "ok" to.
func (v *visit) passOverForGood(lines reply.Digests) error {
	if len(lines) == 0 {
		return nil
	}
	player, err := v.tx.Player(v.player.ID)
	if err != nil {
		return err
	}
	player.Passed = reply.Digests(player.Passed).And(lines)
	return v.tx.PutPlayer(player)
}
