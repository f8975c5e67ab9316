package letter

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// IsBoardless reports whether the letter has a view of a game that has no map.
func (l Letter) IsBoardless() bool { return l.View != nil && !l.View.Scenario.HasBoard() }

// HasRounds reports whether the letter has a view of a game of rounds.
func (l Letter) HasRounds() bool { return l.View != nil && l.View.Round != nil }

// HasChits reports whether the letter has a view of a game of chits.
func (l Letter) HasChits() bool { return l.View != nil && l.View.Cup != nil }

// HasSeveralOpponents reports whether the letter has a view of a game of more than two sides.
func (l Letter) HasSeveralOpponents() bool { return l.View != nil && len(l.View.Scenario.Sides) > 2 }

// Ask is what the reader is asked, or the zero Ask.
func (l Letter) Ask() adjudicator.Ask {
	if l.View == nil {
		return adjudicator.Ask{}
	}
	return l.View.AskOf(l.View.For)
}

// TimeOutOrders are played if the reader's time runs out. There are none if that passes.
func (l Letter) TimeOutOrders() []string {
	if played := l.Ask().TimeOut; !orders.OnlyPasses(played) {
		return played
	}
	return nil
}

// IsPrimer reports whether the letter teaches only enough to start with, and leaves the rest to "help".
func (l Letter) IsPrimer() bool {
	if l.IsAtTable() {
		return l.Game.First && !l.AnswersTo(orders.Help{})
	}
	return l.Game != nil && l.Game.First && !slices.ContainsFunc(l.Notes, func(n Note) bool { return n.Topic == ClubHelp })
}

// Taught is the part of its Guide that the letter shows, or nil. A Guide starts with what is most needed,
// and its rules end with what a turn comes to.
func (l Letter) Taught() *adjudicator.Guide {
	const firstRules = 2
	firstExamples := 5
	if l.HasRounds() {
		firstExamples-- // Its hand needs the room, and the next letters show each action's order.
	}
	if l.Guide == nil || !l.IsPrimer() {
		return l.Guide
	}
	short := *l.Guide
	short.Examples = short.Examples[:min(len(short.Examples), firstExamples)]
	if l.HasChits() && len(short.Examples) == firstExamples {
		// The cup needs the room. One move and the two fights will do for a first operation.
		short.Examples, short.Defaults = slices.Concat(short.Examples[:1], short.Examples[firstExamples-2:]), phrase.Phrase{}
	}
	if last := len(short.Rules) - 1; last > firstRules {
		short.Rules = slices.Concat(short.Rules[:firstRules], short.Rules[last:])
	}
	return &short
}
