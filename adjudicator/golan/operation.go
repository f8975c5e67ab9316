package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// An action is an order whose names have been read. It is carried out twice:
// on the view, where a fault refuses the set, and then on the true position,
// where a fault stops only what it must.
type action interface{ carryOut(o *operation) }

// An operation is one side's actions being carried out on a game.
type operation struct {
	*game
	side     seat
	line     orders.Line
	refusals []adjudicator.Refusal
	// drafting is set for a draft, which asks what is legal and wants no words.
	drafting bool
	// known marks the enemies seen during this set. Moves are routed round them,
	// as they were when checked, even if the unit that saw them has gone.
	known []bool
	// routing caches the obstacles that the known enemies make, and routedAt the enemy's count of changes then.
	routing  obstacles
	routedAt int
}

func (g *game) operate(side seat) *operation {
	return &operation{game: g, side: side, known: make([]bool, len(g.units))}
}

func (o *operation) remember() {
	for i := range o.Units {
		if o.Units[i].Seen && !o.known[i] {
			o.known[i], o.routing = true, nil
		}
	}
}

func (o *operation) forget() {
	clear(o.known)
	o.routing = nil
}

func (o *operation) knownObstacles() obstacles {
	if changes := o.changes[o.side.enemy()]; o.routing == nil || o.routedAt != changes {
		o.routing, o.routedAt = o.obstaclesFrom(o.side, func(i unitIndex) bool { return o.known[i] }), changes
	}
	return o.routing
}

// A subject is what a fault is about.
type subject struct {
	piece     adjudicator.PieceID
	at        adjudicator.Place
	formation adjudicator.FormationID
}

func (o *operation) unit(i unitIndex) subject { return subject{piece: o.units[i].id} }
func (o *operation) hex(c grid.Cell) subject  { return subject{at: o.board.place(c)} }
func (o *operation) formation(f formationIndex) subject {
	return subject{formation: o.formations[f].id}
}

// fault refuses the present line or, in play, logs why it falls short. The cure is
// a way out, and is empty for what only play can find. It returns false, for the
// caller to return in its turn.
func (o *operation) fault(s subject, rule adjudicator.Rule, why adjudicator.Cause, cure phrase.ID, pairs ...any) bool {
	const stepsPerRefusal = 300
	if o.drafting {
		return false
	}
	e := adjudicator.Event{Type: adjudicator.Stopped, Rule: rule, Cause: why, Piece: s.piece, At: s.at, Formation: s.formation}
	if !o.isReal() {
		o.budget.Spend(stepsPerRefusal)
		message := phrase.New("golan:fault", "fault", e.Shortfall(), "cure", phrase.New(cure, pairs...))
		o.refusals = append(o.refusals, adjudicator.Refuse(o.line, rule, message))
		return false
	}
	e.Detail = o.line.Order.String()
	o.log(o.side, e.Privately(o.sideID(o.side)))
	return false
}

// mayAct is what every order asks of a unit that it moves or uses.
func (o *operation) mayAct(i unitIndex) bool {
	u := &o.Units[i]
	switch {
	case !o.isOnMap(i):
		return o.fault(o.unit(i), "GA2", "eliminated", "golan:leave-out")
	case o.Phase != exploitationPhase, !o.isInOperation(i):
	case !o.phaseIsOpen(o.unit(i)):
		return false
	case !u.ThisPhase.NearBreakthru:
		return o.fault(o.unit(i), "GA27", "far-from-breakthru", "golan:leave-out-of-exploitation")
	case !u.Supplied:
		return o.fault(o.unit(i), "GA27", "unsupplied", "golan:airdrop-first")
	case !u.Morale.canFight():
		return o.fault(o.unit(i), "GA27", "broken", "golan:leave-out-of-exploitation")
	}
	return o.mayActivate(o.units[i].formation)
}

// phaseIsOpen keeps Exploitation, for HQs too, to operations that
// have made a Breakthru.
func (o *operation) phaseIsOpen(s subject) bool {
	return o.Phase != exploitationPhase || len(o.Breakthrus) > 0 ||
		o.fault(s, "GA27", "no-breakthru", "golan:order-before-exploit")
}

// canActivate is GH22, for some formations together. In a game of chits only the draw activates (GP3).
func (g *game) canActivate(wanted ...formationIndex) bool {
	if g.drawsChits() {
		return !slices.ContainsFunc(wanted, func(f formationIndex) bool { return !g.Formations[f].Activated })
	}
	limit := g.armies[g.Active].activations
	if limit == 0 {
		return true
	}
	g.budget.Spend(len(g.formations) + len(wanted)*len(wanted)/4)
	active := lo.CountBy(g.Formations, func(f formationState) bool { return f.Activated })
	for n, f := range wanted {
		if !g.Formations[f].Activated && !slices.Contains(wanted[:n], f) {
			active++
		}
	}
	return active <= limit
}

func (o *operation) mayActivate(f formationIndex) bool {
	switch {
	case o.canActivate(f):
		return true
	case o.drafting:
		return false
	case o.drawsChits():
		activated := lo.FilterMap(o.formations, func(each formation, n int) (adjudicator.FormationID, bool) { return each.id, o.Formations[n].Activated })
		return o.fault(o.formation(f), "GP3", "not-drawn", "chits:keep-to-drawn", "activated", activated, "comes", slices.Contains(o.Cup.Left, o.formations[f].chit))
	}
	return o.fault(o.formation(f), "GH22", "no-activation", "golan:keep-to-activations", "most", o.armies[o.side].activations)
}

func (o *operation) activate(f formationIndex) {
	if state := &o.Formations[f]; !state.Activated {
		if state.Activated = true; o.armies[o.side].activations > 0 {
			o.logActivation(f)
		}
	}
}

func (o *operation) logActivation(f formationIndex) {
	o.logVeiled(o.side, adjudicator.Event{Type: adjudicator.Activated, Rule: "GH22", Formation: o.formations[f].id}, nil)
}

// enlist keeps the units that are able, and activates each as it goes so that
// together they keep to the limit.
func (o *operation) enlist(units []unitIndex, able func(unitIndex) bool) (enlisted []unitIndex) {
	for _, i := range units {
		if o.budget.Exhausted() {
			return nil
		}
		if slices.Contains(enlisted, i) {
			o.fault(o.unit(i), "", "named-twice", "golan:name-once")
		} else if o.mayAct(i) && able(i) {
			o.activate(o.units[i].formation)
			enlisted = append(enlisted, i)
		}
	}
	return enlisted
}

type activation []formationIndex

func (a activation) carryOut(o *operation) {
	for _, f := range a {
		if !o.Formations[f].Activated && o.mayActivate(f) {
			o.Formations[f].Activated = true
			o.logActivation(f)
		}
	}
}

type exploitation struct{}

func (exploitation) carryOut(o *operation) {
	if o.Phase != movementPhase {
		return
	}
	if !o.isReal() {
		o.doubtReserves()
	}
	o.endMovement()
	if o.forget(); len(o.Breakthrus) > 0 {
		o.announceExploitation()
	}
}

type pass struct{}

func (pass) carryOut(o *operation) {
	o.logVeiled(o.side, adjudicator.Event{Type: adjudicator.Passed}, nil)
}
