package templates

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// hasCrib is for a letter that asks a newcomer for a round: in a game's first turn, and in any that has a lesson.
func (w *writer) hasCrib() bool {
	if !w.leadsWithHand() || w.Guide != nil || w.Ask().Kind != adjudicator.ForTurn || w.Topic.Kind() != letter.KindTurn {
		return false
	}
	v := w.View
	return v.Own().Cards.Held > 0 && (v.Turn == 1 || w.Lesson != "")
}

// writeCrib gives the form of the orders for the cards that the reader holds.
func (w *writer) writeCrib() {
	if !w.hasCrib() {
		return
	}
	hand := gamelog.Hand(w.lang, *w.View)
	mover, fighter := lo.MaxBy(hand, func(a, b gamelog.Card) bool { return a.Move > b.Move }), 0
	if rest := lo.Without(hand, mover); len(rest) > 0 {
		fighter = lo.MaxBy(rest, func(a, b gamelog.Card) bool { return a.Battle > b.Battle }).Number
	}
	lines := []string{w.lang.Word("forces:crib-play", "card", mover.Number), w.lang.Word("forces:crib-move"), w.lang.Word("forces:crib-attack", "card", fighter)}
	for _, c := range lo.UniqBy(hand, func(c gamelog.Card) orders.Action { return c.Action }) {
		if c.Action != "" {
			lines = append(lines, w.lang.Word("forces:crib-action", "action", c.Action, "card", c.Number))
		}
	}
	w.say(layout.Heading, "forces:crib")
	w.echo(lines)
	w.say(layout.Note, "forces:crib-help")
}
