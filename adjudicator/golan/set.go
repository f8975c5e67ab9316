package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A reader turns a set into a plan, carrying it out on the view as it goes.
type reader struct {
	*operation
	// others are the operation as other branches of conditional orders leave it.
	others  []*operation
	opening adjudicator.View
	before  []unitState
	plan    []planned
	// failed is set when a name in the present line could not be read.
	failed bool
	// stirred is set once a unit has moved or fired. Until then, a condition
	// comes out in play as it does on the opening view.
	stirred bool
	// untaken is set for a branch that is known not to be taken. Its units must
	// exist, and need not be on the map.
	untaken bool
	// stopped is set once the work has run out, or there are faults enough.
	stopped bool
}

type planned struct {
	line   orders.Line
	action action
}

func (r *rules) newReader(v adjudicator.View) *reader {
	g := r.open(r.positionFrom(v), nil)
	return &reader{operation: g.operate(r.seatOf(v.For)), opening: v, before: slices.Clone(g.Units)}
}

// readSet takes standing orders first, so that they hold for the set's own fights.
func (r *rules) readSet(v adjudicator.View, set orders.Set, log adjudicator.Log) *reader {
	s, play := r.newReader(v), set.Only(orders.OfPlay)
	s.Log, s.plan = log, make([]planned, 0, len(set))
	for _, line := range set.Only(orders.Standing) {
		s.read(line)
	}
	if len(play) == 0 {
		return s
	}
	if s.side != s.toAct() {
		s.line = play[0]
		s.fail(lo.Ternary[adjudicator.Rule](s.drawsChits(), "GP3", "GH21"), "golan:not-your-turn", "side", r.scenario.SideName(v.Active))
		return s
	}
	if pause, found := orders.Find[orders.Pause](set); found && s.Fog && s.Paused >= s.Pauses {
		s.line = pause
		s.fail("GH11", "golan:no-pause-left", "most", s.Pauses)
	}
	if len(play) > 1 {
		play = slices.DeleteFunc(play, func(line orders.Line) bool { return line.Order == orders.Pass{} })
	}
	if n := slices.IndexFunc(play, func(line orders.Line) bool { return line.Order == orders.Exploit{} }); n >= 0 && s.Phase == movementPhase {
		s.readPhase(play[:n+1])
		play = play[n+1:]
	}
	s.readPhase(play)
	return s
}

func (s *reader) read(line orders.Line) {
	if s.stopped {
		return
	}
	s.line, s.failed = line, false
	s.budget.Spend(stepsPerName)
	if o, isIf := line.Order.(orders.If); isIf {
		s.readConditional(o)
	} else if a := s.actionOf(line.Order); !s.failed {
		s.check(a)
		s.plan = append(s.plan, planned{line, a})
	}
	if s.stopped = adjudicator.ShouldStop(s.budget, s.refusals); s.budget.Exhausted() {
		s.refusals = adjudicator.RefuseTooMuch(s.refusals, line)
	}
}

func (s *reader) actionOf(order orders.Order) action {
	switch o := order.(type) {
	case orders.Move:
		return s.movement(plainMove, o)
	case orders.Travel:
		return s.movement(travel, orders.Move(o))
	case orders.Withdraw:
		return s.movement(withdrawal, orders.Move(o))
	case orders.Attack:
		return s.assault(setPiece, o)
	case orders.Engage:
		return s.assault(meeting, orders.Attack(o))
	case orders.Strike:
		return strike{at: s.findHex(o.At), guns: s.findUnits(o.With), air: o.Air}
	case orders.Resupply:
		return resupply(s.findUnit(o.Unit))
	case orders.Airdrop:
		return airdrop(s.findUnit(o.Unit))
	case orders.Activate:
		return s.findFormations(o.Formations)
	case orders.Exploit:
		return exploitation{}
	case orders.Pass:
		return pass{}
	case orders.Switch:
		return s.instruction(o.Unit, o.Setting, o.On, o.Toward)
	case orders.Lead:
		return s.leading(o)
	case orders.Retreat:
		return s.instruction(o.Unit, retreatSetting, true, o.Toward)
	}
	s.fail("", "golan:not-an-order")
	return nil
}

func (s *reader) fail(rule adjudicator.Rule, why phrase.ID, pairs ...any) {
	s.failWith(rule, phrase.New(why, pairs...))
}

func (s *reader) failWith(rule adjudicator.Rule, why phrase.Phrase) {
	s.failed = true
	s.refusals = append(s.refusals, adjudicator.Refuse(s.line, rule, why))
}

func (s *reader) movement(kind adjudicator.Cause, o orders.Move) action {
	if o.Face != "" {
		s.fail("GH12", "golan:no-facing", "facing", o.Face)
	}
	return movement{kind: kind, unit: s.findUnit(o.Piece), stops: append(lists.Map(o.Via, s.findHex), s.findHex(o.To))}
}

func (s *reader) assault(kind adjudicator.Cause, o orders.Attack) action {
	if len(o.Cards) > 0 {
		s.fail("GH15", "golan:no-cards")
	}
	b := battle{kind: kind, at: s.findHex(o.At), attackers: s.findUnits(o.With), guns: s.findUnits(o.Support), air: o.Air, engineers: o.Engineers, pursue: o.Pursue, pursueTo: grid.Nowhere}
	if o.PursueTo != "" {
		b.pursueTo = s.findHex(o.PursueTo)
	}
	return b
}
