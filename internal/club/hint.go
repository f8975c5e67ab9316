package club

import (
	"umpire/adjudicator/vet"
	"umpire/orders"
	"umpire/templates/letter"
)

// askHint leaves the thinking to the computer players' loop, where it holds up no mail.
func (v *visit) askHint(c chair) error {
	switch {
	case c.game.Rated:
		return refusal("hints are for unrated games, and this one is rated")
	case c.Due.IsZero():
		return refusal("I am not waiting for you now, so there is nothing to suggest")
	}
	c.WantsHint, v.receipt.Answer = !v.muted, letter.Hint
	return nil
}

func (c chair) giveHint(text string) error {
	if !c.WantsHint {
		return nil
	}
	c.WantsHint = false
	reading := orders.Read(text)
	if len(vet.Set(c.rules, c.view(), reading)) > 0 {
		return ErrNotPlayed
	}
	l, err := c.letterWithView(letter.Hint)
	if err != nil {
		return err
	}
	c.showPreview(l, reading.Set)
	l.About.Lines, l.Answer = reading.Set.Commands(), &letter.Answer{Understood: []string{orders.Hint{}.String()}, Source: reading.Source}
	return c.send(l)
}
