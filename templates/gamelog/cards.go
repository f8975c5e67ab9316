package gamelog

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

// A Card is a numbered card, with the words that show it.
type Card struct {
	adjudicator.Card
	Army adjudicator.ArmyID
	// ArmyName is empty if its side has only one deck, and ActionName if it has no action.
	ArmyName, ActionName string
	// Text has all of it, as in "card 7 (move 6, battle 2, rally)".
	Text string
}

// CardOf describes one of a side's cards in a game of rounds. Of one that the side lacks, it has only the Text.
func CardOf(lang *catalog.Language, s *adjudicator.Scenario, side adjudicator.SideID, number orders.Card) Card {
	face, army, found := s.CardOf(side, number)
	if !found {
		return Card{Text: lang.Say(numbered([]orders.Card{number}))}
	}
	c := Card{Card: face, Army: army.ID, ArmyName: ArmyName(s, side, army.ID), ActionName: lang.Say(action(face.Action))}
	c.Text = lang.Word("piece:card", "number", c.Number, "move", c.Move, "battle", c.Battle, "action", c.ActionName, "army", c.ArmyName)
	return c
}

// CardsOf describes some of a side's cards, by number and so deck by deck.
func CardsOf(lang *catalog.Language, s *adjudicator.Scenario, side adjudicator.SideID, numbers []orders.Card) []Card {
	cards := lists.Map(numbers, func(number orders.Card) Card { return CardOf(lang, s, side, number) })
	slices.SortFunc(cards, func(a, b Card) int { return a.Number - b.Number })
	return cards
}

// Hand describes the viewer's cards in a game of rounds.
func Hand(lang *catalog.Language, v adjudicator.View) []Card {
	own := v.Own()
	if v.Round == nil || own == nil {
		return nil
	}
	return CardsOf(lang, v.Scenario, v.For, own.Cards.Hand)
}

// ArmyName is empty for a side with one deck, whose own name says enough.
func ArmyName(s *adjudicator.Scenario, side adjudicator.SideID, id adjudicator.ArmyID) string {
	armies := s.ArmiesOf(side)
	for _, army := range armies {
		if army.ID == id && len(armies) > 1 {
			return army.Name
		}
	}
	return ""
}

// numbered puts "card" before numbers, so that none is taken for a value. It says nothing of no cards.
func numbered(cards []orders.Card) phrase.Phrase {
	if len(cards) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("log:numbered", "cards", cards)
}

func action(a orders.Action) phrase.Phrase { return phrase.New("code:action", "code", a) }

// Laid says what both sides laid in a combat of a game of rounds. It says nothing if that was no card.
func Laid(f *adjudicator.Fight) phrase.Phrase {
	if len(f.Attackers.Laid)+len(f.Defenders.Laid) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("log:both-laid", "attack", laid(f.Attackers), "defence", laid(f.Defenders))
}

// laid says what each of a side's cards went into a combat for.
func laid(t adjudicator.Tally) []phrase.Phrase {
	return lists.Map(t.Laid, func(c adjudicator.LaidCard) phrase.Phrase {
		return phrase.New("log:laid", "card", c.Card, "action", action(c.Action), "battle", c.Battle)
	})
}
