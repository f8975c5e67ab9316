// Package adjudicator is what every ruleset has in common: the Ruleset
// interface, and the View, Event and Refusal through which the rest of the
// judge sees a game. Nothing under it reads a clock, a disk or global
// randomness, so the same orders and dice always give the same game.
package adjudicator

import (
	"umpire/adjudicator/dice"
	"umpire/adjudicator/work"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Ruleset is a game's rules, bound to one scenario. It is safe for concurrent
// use, and changes no State or View that it is given.
//
// The methods that take a View are given no State and no dice, so their answers
// can reveal neither a secret nor a coming draw.
//
// It has only what every game has. One may also be Mapped, TableRules, draft.Rules or review.Rules.
type Ruleset interface {
	// Scenario is what everybody knows before play begins.
	Scenario() *Scenario
	// Revision rises whenever a fix changes what some orders do, or what is logged of them.
	Revision() int
	// Verbs start the game's own orders.
	Verbs() orders.Verbs
	// Within is the same rules, for one goroutine, charging their work to a
	// budget. Once that is exhausted, Check refuses, Play fails, and a Draft may
	// leave offers out.
	Within(budget *work.Budget) Ruleset

	// Start sets up the game and begins its first turn.
	Start(chance dice.Source) (State, []Event)
	// Restore reads back what State.MarshalJSON wrote.
	Restore(saved []byte) (State, error)
	// View is all that a side may know. Umpire may know everything.
	View(s State, side SideID) View
	// Play carries out a set that Check has passed, and fails on any other.
	Play(s State, side SideID, set orders.Set, chance dice.Source) (Outcome, error)
	// Redraw draws again whatever chance has decided ahead and no side has been
	// shown, such as the order of a deck. It changes no View.
	Redraw(s State, chance dice.Source) Outcome
	// End stops the game for a reason outside the rules, in place of any result
	// that it has. A draw has no winner.
	End(s State, winner SideID, how Ending) Outcome
	// Concede takes a side out of the game, by resignation or on time.
	Concede(s State, side SideID, how Ending) Outcome

	// Check reports the orders that break the rules. It stops once it has more
	// than MostFaults, or has done CheckSteps of work.
	Check(v View, set orders.Set) []Refusal
	// Guide teaches the game, with this side's own pieces in its examples.
	Guide(v View) Guide
}

// Mapped rules are played on their scenario's Board.
type Mapped interface {
	Ruleset
	// Preview shows the position after a checked set's moves, with a Forecast
	// for each of its fights.
	Preview(v View, set orders.Set) (View, []Event)
	// Reach is the least cost to each other place where a piece could end a move.
	Reach(v View, piece PieceID) map[Place]float64
	// Overlay answers a "map" request, or refuses it.
	Overlay(v View, request orders.Line) (Overlay, []Refusal)
}

// Preview is Mapped's. With no map there is nothing to show, and the view stays as it is.
func Preview(rules Ruleset, v View, set orders.Set) (View, []Event) {
	if mapped, hasMap := rules.(Mapped); hasMap {
		return mapped.Preview(v, set)
	}
	return v, nil
}

// A State is a whole game at one moment, secrets included. Only its Ruleset
// can look inside.
type State interface {
	MarshalJSON() ([]byte, error)
}

// An Outcome is what a set of orders did.
type Outcome struct {
	State  State
	Events []Event
	// Decided is set when the orders were the decision that the game was
	// waiting for. Standing orders alone decide nothing.
	Decided bool
	// Paused is set when the same side goes on with its turn.
	Paused bool
	// Told limits who hears of it now. If it is empty, all do. The others hear with
	// their next news, and a side that is asked anew hears in any case.
	Told []SideID
}

// Pause marks an outcome after which a side goes on, and no other is told yet.
func (o *Outcome) Pause(side SideID) { o.Paused, o.Told = true, []SideID{side} }

// A Guide is enough to start playing with.
type Guide struct {
	// Victory says how the game is won, and Defaults what is done for a side
	// that sets no standing orders.
	Victory  phrase.Phrase `json:"victory"`
	Defaults phrase.Phrase `json:"defaults"`
	Examples []Example     `json:"examples"`
	// Briefing is the side's task, and Lesson one idea for the present turn.
	// Each is a paragraph from the scenario, or empty.
	Briefing string `json:"briefing,omitempty"`
	Lesson   string `json:"lesson,omitempty"`
	// Rules are in brief, a paragraph each.
	Rules []phrase.Phrase `json:"rules"`
}

// An Example teaches one kind of order.
type Example struct {
	Order   string        `json:"order"`
	Meaning phrase.Phrase `json:"meaning"`
}

// ExampleOf spells an order as an Example.
func ExampleOf(o orders.Order, meaning phrase.ID, pairs ...any) Example {
	return Example{o.String(), phrase.New(meaning, pairs...)}
}
