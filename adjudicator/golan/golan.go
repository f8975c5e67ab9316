// Package golan is modern operational warfare on hexes: morale, supply, command,
// artillery, detection and breakthroughs, under fog of war. templates/catalog/en/rules/golan.md has
// the rules that the comments here cite, and golan-chits.md beside it those of the second
// sequence of play. Play runs through turn.go, which leaves that sequence to chits.go. A set is
// first read against its side's view (set.go), which turns its lines into
// actions, and the same actions are then carried out on the true position.
package golan

import (
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/samber/lo"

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
const Name adjudicator.RulesetName = "golan"

// revision 2 plays as 1 did, and logs the reasons of standing orders.
const revision = 2

var orderWords = []string{
	"activate", "move", "travel", "withdraw", "strike", "attack", "engage", "resupply", "airdrop", "exploit",
	"retreat", "support", "air", "hold", "recover", "overwatch", "reserve",
}

var armyVerbs, chitVerbs = orders.BoardVerbs(orderWords...), orders.ChitVerbs(orderWords...)

// A seat, a formationIndex and a unitIndex are positions in the scenario.
type (
	seat           int
	formationIndex int
	unitIndex      int32
)

const (
	nobody      seat           = -1
	noFormation formationIndex = -1
	noUnit      unitIndex      = -1
)

func (s seat) enemy() seat { return 1 - s }

// rules is the ruleset bound to one scenario. Nothing in it but caches changes in play.
type rules struct {
	tables
	scenario   *adjudicator.Scenario
	board      board
	first      seat
	armies     [2]army
	formations []formation
	chits      []chit
	units      []unit
	byID       map[adjudicator.PieceID]unitIndex
	objectives []boardfile.Objective
	// objectiveIn has, for each hex, the index of its objective or -1.
	objectiveIn []int16
	// approaches are to the objectives that a computer player heads for.
	approaches func() []approach
	// standingRead keeps commands that have been parsed. A computer player reads the
	// same few dozen standing orders for each of its drafts.
	standingRead *lru.Cache[string, orders.Set]

	// idleKeys are warnings of the keys that do nothing in this sequence.
	idleKeys adjudicator.Faults

	// lookupSteps is the work of finding a typed name among all the units.
	lookupSteps int
	// budget is nil except in a copy made by within.
	budget *work.Budget
	// used is nil except in a copy made by noting.
	used *review.RuleSet
}

var _ interface {
	adjudicator.Mapped
	draft.Adviser
	draft.Rules
	review.Rules
} = (*rules)(nil)

type army struct {
	supply       []grid.Cell
	air          int
	activations  int // 0 for all
	momentum     int
	replacements int
	units        []unitIndex
	// byKey finds its units by the orders.Key of an id or a name.
	byKey map[string][]unitIndex
	// These find its units and formations in commands that were stored without marks.
	unmarkedUnits      adjudicator.UnmarkedNames[unitIndex]
	unmarkedFormations adjudicator.UnmarkedNames[formationIndex]
	// toSupply gives the hexes from each hex to the nearest of supply.
	toSupply func() []int16
}

type formation struct {
	id        adjudicator.FormationID
	name      string
	side      seat
	colour    string
	quality   int
	disrupted bool
	hq        unitIndex
	chit      chitIndex
	units     []unitIndex
	keys      [2]string // of its id and name
}

type unit struct {
	id         adjudicator.PieceID
	name       string
	side       seat
	formation  formationIndex
	kind       adjudicator.PieceKind
	mobility   adjudicator.Mobility
	symbol     adjudicator.Symbol
	strength   [2]int
	fire       int
	gunRange   int
	ammo       bool
	radius     int
	capability int
	detect     int
	points     int
	morale     morale
	arrives    int
	// size is what it counts toward the limit of a hex: 1 under GH5, its battalions under GP9, and nothing for an HQ.
	size                            int
	isStatic, onlyDefends, isHigher bool
	start                           grid.Cell
	keys                            [2]string // of its id and name
}

func (u *unit) isHQ() bool        { return u.kind == adjudicator.HQ }
func (u *unit) isArtillery() bool { return u.kind.IsArtillery() }

func (u *unit) gait() gait {
	if u.mobility == adjudicator.Leg {
		return onFoot
	}
	return byVehicle
}

func (u *unit) spelled() orders.Name { return orders.Name(u.id) }

func (r *rules) Scenario() *adjudicator.Scenario { return r.scenario }
func (r *rules) Revision() int                   { return revision }
func (r *rules) Verbs() orders.Verbs             { return lo.Ternary(r.drawsChits(), chitVerbs, armyVerbs) }

func (r *rules) FixedRules() []adjudicator.Rule {
	return append(review.Numbered("GA", 33), review.Numbered("GP", lo.Ternary(r.drawsChits(), 12, 0))...)
}

func (r *rules) Within(budget *work.Budget) adjudicator.Ruleset { return r.within(budget) }

func (r rules) within(budget *work.Budget) *rules {
	r.budget = budget
	return &r
}

func (r *rules) Noting(used *review.RuleSet) adjudicator.Ruleset { return r.noting(used) }

func (r rules) noting(used *review.RuleSet) *rules {
	r.used = used
	return &r
}

func (r *rules) seatOf(id adjudicator.SideID) seat { return seat(r.scenario.Seat(id)) }
func (r *rules) sideID(s seat) adjudicator.SideID  { return r.scenario.SideAt(int(s)) }

func (r *rules) ids(units []unitIndex) []adjudicator.PieceID {
	return lists.Map(units, func(i unitIndex) adjudicator.PieceID { return r.units[i].id })
}

func (r *rules) unitCalled(id adjudicator.PieceID) unitIndex {
	if i, found := r.byID[id]; found {
		return i
	}
	return noUnit
}

func (r *rules) indexUnits() {
	for n, f := range r.formations {
		r.armies[f.side].unmarkedFormations.Add(formationIndex(n), string(f.id), f.name)
	}
	r.byID = map[adjudicator.PieceID]unitIndex{}
	for side := range r.armies {
		a := &r.armies[side]
		a.byKey = map[string][]unitIndex{}
		for _, i := range a.units {
			u := &r.units[i]
			r.lookupSteps += adjudicator.LookupSteps(u.id, u.name)
			r.byID[u.id], a.byKey[u.keys[0]] = i, append(a.byKey[u.keys[0]], i)
			a.unmarkedUnits.Add(i, string(u.id), u.name)
			if u.keys[1] != u.keys[0] {
				a.byKey[u.keys[1]] = append(a.byKey[u.keys[1]], i)
			}
		}
	}
}
