// Package waterloo is a Napoleonic battle on squares, decided by facing, terrain and
// hidden cards. templates/catalog/en/rules/waterloo.md has the rules that the comments here cite.
//
// It has two sequences of play. That of whole turns runs through turn.go. That of rounds
// paid for with cards runs through round.go, and its files all start with "round". Both call on
// the files for arrival, movement, points, combat, retreat and victory.
package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/review"
	"umpire/adjudicator/work"
	"umpire/orders"
)

// Name is the value of the "ruleset" key in this ruleset's scenarios.
const Name adjudicator.RulesetName = "waterloo"

// revision 2 plays as 1 did, and logs the reasons of standing orders.
const revision = 2

// A sequence is the value of the "sequence" key.
type sequence string

const (
	armySequence sequence = "army"
	cardSequence sequence = "cards"
)

var verbsOf = map[sequence]orders.Verbs{
	armySequence: orders.BoardVerbs("command", "move", "face", "attack", "discard", "defend", "retreat"),
	cardSequence: orders.NumberedCardVerbs(),
}

// A seat is a side's position in the scenario.
type seat int

const nobody seat = -1

func (s seat) enemy() seat { return 1 - s }

// A pieceIndex is a piece's position in the scenario: units, then commanders.
type pieceIndex int32

const noPiece pieceIndex = -1

// rules is what both sequences share, bound to one scenario. Nothing in it changes in play.
type rules struct {
	scenario   *adjudicator.Scenario
	sequence   sequence
	board      board
	first      seat
	forces     [2]force
	pieces     []piece
	commanders []pieceIndex
	byKey      map[string][]pieceIndex
	unmarked   adjudicator.UnmarkedNames[pieceIndex]
	objectives []boardfile.Objective

	pointsPerValue int
	combatCards    int
	wheelAndAttack bool
	roundRules

	// lookupSteps is the work of finding a typed name among all the pieces.
	lookupSteps int
	// budget is nil except in a copy made by within.
	budget *work.Budget
	// used is nil except in a copy made by Noting.
	used *review.RuleSet
}

// The sequences, each of which makes a whole Ruleset of the rules.
type (
	wholeTurns struct{ *rules }
	cardRounds struct{ *rules }
)

type ruleset interface {
	adjudicator.Mapped
	adjudicator.Charted
	draft.Adviser
	draft.Rules
	review.Rules
}

func (r *rules) inSequence() ruleset {
	if r.sequence == cardSequence {
		return cardRounds{r}
	}
	return wholeTurns{r}
}

type force struct {
	adjudicator.Side
	home       grid.Direction
	deck       []card
	hand       []card // nil when the opening hand is dealt from the deck
	handSize   int
	movePoints int
	// faces are its cards in the sequence of rounds, by their numbers less one, and decks are in the order of its Armies.
	faces []face
	decks []deck
	// usualMove is the points of one of its better cards.
	usualMove int
}

type piece struct {
	id           adjudicator.PieceID
	key          string // of its id
	name         string
	side         seat
	army         adjudicator.ArmyID
	kind         adjudicator.PieceKind
	colour       string
	strength     int
	elite        bool
	allowance    int
	attackBonus  int
	defenceBonus int
	arrives      int
	start        grid.Cell
	facing       grid.Direction
	weakened     bool
	disordered   bool
}

func (p *piece) isUnit() bool { return p.kind != adjudicator.Commander }

// spelled is the piece as an order names it.
func (p *piece) spelled() orders.Name { return orders.Name(p.id) }

func (r *rules) Scenario() *adjudicator.Scenario { return r.scenario }
func (r *rules) Revision() int                   { return revision }
func (r *rules) Verbs() orders.Verbs             { return verbsOf[r.sequence] }

func (r wholeTurns) FixedRules() []adjudicator.Rule { return review.Numbered("WA", 26) }

func (r *rules) Within(budget *work.Budget) adjudicator.Ruleset { return r.within(budget).inSequence() }

func (r rules) within(budget *work.Budget) *rules {
	r.budget = budget
	return &r
}

func (r rules) Noting(used *review.RuleSet) adjudicator.Ruleset {
	r.used = used
	return r.inSequence()
}

func (r *rules) seatOf(id adjudicator.SideID) seat { return seat(r.scenario.Seat(id)) }
func (r *rules) sideID(s seat) adjudicator.SideID  { return r.scenario.SideAt(int(s)) }

func (r *rules) ids(pieces []pieceIndex) []adjudicator.PieceID {
	return lists.Map(pieces, func(i pieceIndex) adjudicator.PieceID { return r.pieces[i].id })
}

func (r *rules) pieceCalled(id adjudicator.PieceID) pieceIndex {
	return pieceIndex(slices.IndexFunc(r.pieces, func(p piece) bool { return p.id == id }))
}
