package templates

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// mostListed is for the cards of a hand or a pile. Past it they are given by their numbers alone.
const mostListed = 100

// cardItems follow a sentence. They are all on the lines of an echo, which no reply passes on.
func (w *writer) cardItems(says string, cards []orders.Card) []layout.Item {
	if len(cards) <= mostListed && w.Texts.NamesAny(cards) {
		return sentenceAndLines(layout.Item{Text: says}, gamelog.CardLines(w.Texts, cards))
	}
	const perLine = 12
	lines := lists.Map(lo.Chunk(gamelog.CardLines(new(adjudicator.Texts), cards), perLine), func(some []string) string { return strings.Join(some, ", ") })
	return sentenceAndLines(layout.Item{Text: says}, lines)
}

func (w *writer) writeHand() {
	own, t := w.View.Own(), w.View.Table
	if own == nil || len(t.Decks) == 0 || w.View.IsOut(own.Side) {
		return
	}
	var deck adjudicator.DeckName
	if decks := gamelog.ByDeck(own.Cards.Hand); len(decks) == 1 && len(t.Decks) > 1 {
		deck, _ = adjudicator.SplitCard(decks[0][0])
	}
	items := w.cardItems(w.lang.Word("journal:hand-is", "count", len(own.Cards.Hand), "deck", deck), own.Cards.Hand)
	if t.Own.Laid != "" {
		items = append(items, w.cardItems(w.lang.Word("journal:own-laid"), []orders.Card{t.Own.Laid})...)
	}
	w.say(layout.Heading, "journal:hand")
	w.Add(layout.Block{Kind: layout.Entry, Items: items})
}

// writeTable lists the sides and the piles. A reader who has asked gets the names of the piles' cards too.
func (w *writer) writeTable() {
	v, list := w.View, layout.Block{Kind: layout.List}
	for seat := range v.Scenario.Sides {
		list.Items = append(list.Items, layout.Item{Text: w.describeSide(seat)})
	}
	piles := layout.Block{Kind: layout.Entry}
	addPile := func(says string, cards []orders.Card) {
		if w.Texts.NamesAny(cards) && len(piles.Items)+len(cards) <= mostListed && (w.Topic == letter.Status || w.AnswersTo(orders.Status{})) {
			piles.Items = append(piles.Items, w.cardItems(says, cards)...)
		}
	}
	for _, d := range v.Table.Decks {
		list.Items = append(list.Items, layout.Item{Text: w.lang.Word("journal:deck", "deck", d.Name, "left", d.ToDraw, "discards", d.Discards, "faceDown", d.FaceDown, "removed", d.Removed)})
		addPile(w.lang.Word("journal:discards", "deck", d.Name), d.Discards.Of(d.Name))
		addPile(w.lang.Word("journal:out-of-game", "deck", d.Name), d.Removed.Of(d.Name))
	}
	w.say(layout.Heading, "journal:table")
	if w.Add(list); piles.Items != nil {
		w.Add(piles)
	}
}

func (w *writer) describeSide(seat int) string {
	v, side := w.View, w.View.Scenario.Sides[seat]
	var facts []phrase.Phrase
	if v.Active == side.ID {
		facts = append(facts, phrase.New("journal:has-move"))
	}
	if force, found := lo.Find(v.Forces, func(f adjudicator.Force) bool { return f.Side == side.ID }); found && len(v.Table.Decks) > 0 {
		facts = append(facts, phrase.New("journal:holds", "count", force.Cards.Held))
	}
	if kept := v.Table.Seats[seat].Secrets; kept != "" {
		facts = append(facts, phrase.New("journal:keeps", "count", len(kept.List()), "numbers", kept))
	}
	player := layout.Tame(lo.NthOrEmpty(w.Game.Players, seat), longestEchoed)
	return w.lang.Word("journal:side", "side", side.Name, "own", side.ID == v.For, "player", player, "out", v.IsOut(side.ID), "facts", facts)
}

// writeAwaited says what is wanted of the reader by when, and who else is awaited.
func (w *writer) writeAwaited() {
	v, due := w.View, moment(w.Game.Due, w.Game.Zone)
	others, then := lists.Map(lo.Without(v.Awaited(), v.For), v.Scenario.SideName), w.afterDeadline()
	isSeated := v.Own() != nil && !v.IsOut(v.For)
	var wanted phrase.Phrase
	switch w.Ask().Kind {
	case adjudicator.ForTurn:
		wanted = phrase.New("journal:move-wanted", "due", due, "then", then)
	case adjudicator.ForAnswer:
		seal, card := v.Table.Owes(v.Scenario.Seat(v.For))
		wanted = phrase.New("journal:secret-wanted", "due", due, "then", then, "seal", seal, "card", card, "others", others)
	default:
		seal, _ := v.Table.Owes(v.Scenario.Seat(v.Asks[0].Side))
		wanted = phrase.New("journal:awaited", "sides", others, "secrets", v.IsInterrupted(), "seal", seal, "own", isSeated)
	}
	box := layout.Block{Kind: layout.Wanted, Items: []layout.Item{{Text: w.lang.Say(wanted), Stress: w.lang.Say(due)}}}
	if c := v.Table.Claim; c != nil {
		awaited := lo.FilterMap(v.Scenario.Sides, func(side adjudicator.Side, _ int) (string, bool) {
			return side.Name, !v.IsOut(side.ID) && !slices.Contains(c.Agreed, side.ID)
		})
		claim := w.lang.Word("journal:claim", "side", v.Scenario.SideName(c.By), "winners", lists.Map(c.Winners, v.Scenario.SideName), "own", isSeated && !slices.Contains(c.Agreed, v.For), "awaited", awaited)
		box.Items = slices.Insert(box.Items, 0, layout.Item{Text: claim})
	}
	w.Add(box)
}
