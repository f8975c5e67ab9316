package templates

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// This file shows the cards of a game of rounds: those in hand, and what is known of the rest.

// leadsWithHand is for a letter whose reader is to choose cards now. They go just above the map.
func (w *writer) leadsWithHand() bool {
	return w.HasRounds() && w.showsPosition() && w.View.Awaits(w.View.For) && !w.showsWholeLog()
}

// showsCards is false at the end, in a scenario's rules, which deal none, and in the history of one turn, whose cards could be taken for the present ones.
func (w *writer) showsCards() bool {
	return w.HasRounds() && w.View.Result == nil && w.Topic != letter.Rules && (w.Topic != letter.History || w.About.Number == 0)
}

// writeHands gives the reader's hand, unless they only watch, and the size of each other.
func (w *writer) writeHands() {
	v := w.View
	if v.Own() != nil {
		w.say(layout.Heading, "forces:hand-heading", "preview", w.isPreview())
		w.writeTiles(v.For)
	}
	others := lists.Where(v.Forces, func(f adjudicator.Force) bool { return f.Side != v.For })
	w.say(layout.Note, "piece:means", "sentences", lists.Map(others, w.handSize))
}

// writeSpent gives the cards that have gone in this game turn, and what the chateaux have left.
func (w *writer) writeSpent() {
	v := w.View
	sentences := lists.Map(lists.Where(v.Forces, func(f adjudicator.Force) bool { return len(f.Cards.Played) > 0 }), w.cardsGone)
	if chateaux := v.Round.Chateaux; len(chateaux) > 0 {
		sentences = append(sentences, phrase.New("forces:chateaux", "chateaux", lists.Map(slices.Sorted(maps.Keys(chateaux)), func(at adjudicator.Place) phrase.Phrase {
			return phrase.New("forces:chateau", "at", gamelog.Place(w.lang, v.Scenario, at), "points", chateaux[at])
		})))
	}
	w.say(layout.Note, "piece:means", "sentences", sentences)
}

// writeTiles has a block of tiles for each deck that a side holds cards of.
func (w *writer) writeTiles(side adjudicator.SideID) {
	hand := gamelog.CardsOf(w.lang, w.View.Scenario, side, w.forceOf(side).Cards.Hand)
	if len(hand) == 0 {
		w.say(layout.Paragraph, "forces:empty-hand")
	}
	for _, deck := range lo.PartitionBy(hand, func(c gamelog.Card) adjudicator.ArmyID { return c.Army }) {
		w.Add(layout.Block{Kind: layout.Hand, Text: w.deckTitle(side, deck[0]), Tiles: lists.Map(deck, w.tileOf)})
	}
}

// deckTitle is empty for a side with one deck. It names the pieces of any but the first, as no counter says whose it is.
func (w *writer) deckTitle(side adjudicator.SideID, c gamelog.Card) string {
	if c.ArmyName == "" {
		return ""
	}
	var served []adjudicator.PieceID
	isFirst := c.Army == w.View.Scenario.ArmiesOf(side)[0].ID
	for _, p := range piecesOf(*w.View, side, adjudicator.OnMap) {
		if p.Army == c.Army {
			served = append(served, p.ID)
		}
	}
	return w.lang.Word("forces:deck", "army", c.ArmyName, "first", isFirst, "pieces", served)
}

func (w *writer) tileOf(c gamelog.Card) layout.Tile {
	return layout.Tile{
		Title:  w.lang.Word("forces:tile-title", "number", c.Number),
		Values: []string{w.lang.Word("forces:tile-move", "points", c.Move), w.lang.Word("forces:tile-battle", "points", c.Battle)},
		Foot:   w.lang.Word("forces:tile-action", "action", c.ActionName),
	}
}

// handSize counts the cards of a side that is not the reader's, deck by deck if it has several.
func (w *writer) handSize(f adjudicator.Force) phrase.Phrase {
	var parts []phrase.Phrase
	if armies := w.View.Scenario.ArmiesOf(f.Side); len(armies) > 1 {
		for n, army := range armies {
			if count := f.Cards.HeldOf[n]; count > 0 {
				parts = append(parts, phrase.New("forces:held-of", "army", army.Name, "count", count))
			}
		}
	}
	return phrase.New("forces:hand-size", "enemy", w.View.Own() != nil, "side", w.View.Scenario.SideName(f.Side), "count", f.Cards.Held, "parts", parts, "resting", f.Cards.IsResting)
}

// cardsGone gives another side's with their actions, which are what a player counts.
func (w *writer) cardsGone(f adjudicator.Force) phrase.Phrase {
	isOwn := f.Side == w.View.For
	cards := gamelog.CardsOf(w.lang, w.View.Scenario, f.Side, f.Cards.Played)
	return phrase.New("forces:gone", "own", isOwn, "enemy", w.View.Own() != nil, "side", w.View.Scenario.SideName(f.Side), "cards", lists.Map(cards, func(c gamelog.Card) phrase.Phrase {
		return phrase.New("forces:gone-card", "number", c.Number, "action", lo.Ternary(isOwn, "", c.ActionName))
	}))
}
