// Package waterloo is a Napoleonic battle on squares, decided by facing,
// terrain and hidden cards. templates/catalog/en/rules/waterloo.md has the rules that the comments
// here cite. Play runs through turn.go, which calls on the other files in the
// order of the sequence of play: arrival, command, movement, attack, defence,
// points, combat, retreat, victory.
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

var verbs = orders.BoardVerbs("command", "move", "face", "attack", "discard", "defend", "retreat")

// A seat is a side's position in the scenario.
type seat int

const nobody seat = -1

func (s seat) enemy() seat { return 1 - s }

// A pieceIndex is a piece's position in the scenario: units, then commanders.
type pieceIndex int32

const noPiece pieceIndex = -1

// rules is the ruleset bound to one scenario. Nothing in it changes in play.
type rules struct {
	scenario   *adjudicator.Scenario
	board      board
	first      seat
	armies     [2]army
	pieces     []piece
	commanders []pieceIndex
	byKey      map[string][]pieceIndex
	unmarked   adjudicator.UnmarkedNames[pieceIndex]
	objectives []boardfile.Objective

	pointsPerValue int
	combatCards    int

	// lookupSteps is the work of finding a typed name among all the pieces.
	lookupSteps int
	// budget is nil except in a copy made by within.
	budget *work.Budget
	// used is nil except in a copy made by Noting.
	used *review.RuleSet
}

var _ interface {
	adjudicator.Mapped
	draft.Adviser
	draft.Rules
	review.Rules
} = (*rules)(nil)

type army struct {
	adjudicator.Side
	home       grid.Direction
	deck       []card
	hand       []card // nil when the opening hand is dealt from the deck
	handSize   int
	movePoints int
}

type piece struct {
	id           adjudicator.PieceID
	key          string // of its id
	name         string
	side         seat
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
}

func (p *piece) isUnit() bool { return p.kind != adjudicator.Commander }

// spelled is the piece as an order names it.
func (p *piece) spelled() orders.Name { return orders.Name(p.id) }

func (r *rules) Scenario() *adjudicator.Scenario { return r.scenario }
func (r *rules) Revision() int                   { return revision }
func (r *rules) Verbs() orders.Verbs             { return verbs }
func (r *rules) FixedRules() []adjudicator.Rule  { return review.Numbered("WA", 26) }

func (r *rules) Within(budget *work.Budget) adjudicator.Ruleset { return r.within(budget) }

func (r rules) within(budget *work.Budget) *rules {
	r.budget = budget
	return &r
}

func (r rules) Noting(used *review.RuleSet) adjudicator.Ruleset {
	r.used = used
	return &r
}

func (r *rules) seatOf(id adjudicator.SideID) seat { return seat(r.scenario.Seat(id)) }
func (r *rules) sideID(s seat) adjudicator.SideID  { return r.scenario.SideAt(int(s)) }

func (r *rules) ids(pieces []pieceIndex) []adjudicator.PieceID {
	return lists.Map(pieces, func(i pieceIndex) adjudicator.PieceID { return r.pieces[i].id })
}

func (r *rules) pieceCalled(id adjudicator.PieceID) pieceIndex {
	return pieceIndex(slices.IndexFunc(r.pieces, func(p piece) bool { return p.id == id }))
}
