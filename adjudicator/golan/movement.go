package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A movement is a move, Strategic Travel or a Withdrawal.
type movement struct {
	kind  adjudicator.Cause
	unit  unitIndex
	stops []grid.Cell
}

var movementRules = map[adjudicator.Cause]adjudicator.Rule{plainMove: "GH12", travel: "GH13", withdrawal: "GH14"}

func (m movement) carryOut(o *operation) {
	if !o.mayAct(m.unit) || !o.mayStart(m.unit, m.kind) {
		return
	}
	if o.isReal() {
		o.moveAsFarAsLegal(m)
		return
	}
	check, goal := o.checkRoute, m.stops[len(m.stops)-1]
	if o.doubts.isAdrift(m.unit) {
		check = o.checkFromAnywhere
	}
	if path, cost, ok := check(m); ok {
		o.move(m, path, cost)
	} else {
		// Its later orders are judged as if it were where it was sent.
		o.doubting().adrift[m.unit] = drift{goal, 0}
	}
}

// checkFromAnywhere takes the best of the hexes that a pursuer could be in, and
// has it start there.
func (o *operation) checkFromAnywhere(m movement) ([]grid.Cell, points, bool) {
	best, least := o.at(m.unit), unlimited
	o.budget.Spend(10 * o.board.Len())
	for c := range grid.Cell(o.board.Len()) {
		if o.leastDistance(m.unit, c) == 0 && o.board.passable(c) && !o.against(o.side)[c].held {
			o.put(m.unit, c)
			if path, cost, found := o.route(m, o.against(o.side), least); found && len(path) > 0 && cost < least {
				best, least = c, cost
			}
		}
	}
	o.put(m.unit, best)
	delete(o.doubts.adrift, m.unit)
	return o.checkRoute(m)
}

func (o *operation) mayStart(i unitIndex, kind adjudicator.Cause) bool {
	done, who := o.Units[i].ThisPhase, o.unit(i)
	inZone := o.inEnemyZone(i) && !o.doubts.isAdrift(i)
	switch {
	case o.units[i].isStatic:
		return o.fault(who, "GP12", "static", "golan:leave-out")
	case done.Done:
		return o.fault(who, "GH12", "done", "golan:leave-one-out")
	case kind != plainMove && (done.Moved || done.Spent > 0 || done.Supported):
		return o.fault(who, movementRules[kind], "has-acted", "golan:one-order-only")
	case kind == travel && o.Phase != movementPhase:
		return o.fault(who, "GH13", "no-travel", "golan:use-move")
	case kind == withdrawal && !done.BeganInZone && !o.doubts.afterReserves():
		return o.fault(who, "GH14", "began-outside-zone", "golan:use-move")
	case kind != withdrawal && done.BeganInZone && o.drawsChits():
		return o.fault(who, "GP10", "began-in-zone", "golan:use-withdraw")
	case kind != withdrawal && inZone && done.BeganInZone:
		return o.fault(who, movementRules[kind], "in-zone", "golan:use-withdraw")
	case kind != withdrawal && inZone:
		return o.fault(who, "GH12", "stopped-in-zone", "golan:go-another-way")
	}
	return true
}

func (o *operation) checkRoute(m movement) ([]grid.Cell, points, bool) {
	obstacles, goal, who := o.against(o.side), m.stops[len(m.stops)-1], o.unit(m.unit)
	for _, c := range m.stops {
		switch {
		case !o.board.passable(c):
			return nil, 0, o.fault(o.hex(c), "GH2", "impassable", "golan:choose-another-hex")
		case obstacles[c].held:
			return nil, 0, o.fault(o.hex(c), "GH5", "enemy-held", "golan:stop-and-engage", "at", o.board.place(c), "piece", who.piece)
		case obstacles[c].zoned && m.kind == withdrawal:
			return nil, 0, o.fault(o.hex(c), "GA28", "in-zone", "golan:withdraw-elsewhere")
		case obstacles[c].zoned && m.kind == travel:
			return nil, 0, o.fault(o.hex(c), "GH13", "in-zone", "golan:stop-travel-short")
		}
	}
	path, cost, found := o.route(m, obstacles, o.spendable(m.unit, m.kind))
	switch {
	case !o.hasRoom(m.unit, goal) && o.drawsChits():
		return nil, 0, o.fault(o.hex(goal), "GP9", "no-room", "chits:make-room", "most", o.Battalions, "rough", o.RoughBattalions, "piece", who.piece, "size", o.units[m.unit].size)
	case !o.hasRoom(m.unit, goal):
		return nil, 0, o.fault(o.hex(goal), "GH5", "full", "golan:make-room", "most", o.Stacking)
	case found && len(path) == 0:
		return nil, 0, o.fault(who, "GH12", "there-already", "golan:name-a-goal")
	case found:
		return path, cost, true
	}
	return nil, 0, o.explainRoute(m)
}

func (o *operation) explainRoute(m movement) bool {
	who, rule, goal := o.unit(m.unit), movementRules[m.kind], o.board.place(m.stops[len(m.stops)-1])
	path, cost, found := o.route(m, o.against(o.side), unlimited)
	if !found && m.kind == travel {
		return o.fault(who, rule, "no-road", "golan:go-across-country", "to", goal)
	}
	if !found {
		return o.fault(who, rule, "no-way", "golan:choose-open-goal", "to", goal)
	}
	var farthest adjudicator.Place
	if walked, _, _ := o.walk(m, path); len(walked) > 0 {
		farthest = o.board.place(walked[len(walked)-1])
	}
	if m.kind == withdrawal {
		return o.fault(who, rule, "withdraws-too-far", "golan:withdraw-less-far", "to", goal, "steps", int(cost/onePoint), "most", o.WithdrawalSteps, "farthest", farthest)
	}
	if !o.Units[m.unit].Supplied && o.units[m.unit].gait() == byVehicle {
		rule = "GA26"
	}
	return o.fault(who, rule, "too-far", "golan:go-less-far", "cost", cost, "to", goal, "has", o.spendable(m.unit, m.kind), "farthest", farthest)
}

// moveAsFarAsLegal routes by what the side knows, and walks by what is true.
func (o *operation) moveAsFarAsLegal(m movement) {
	known := o.knownObstacles()
	path, _, found := o.route(m, known, o.spendable(m.unit, m.kind))
	if !found {
		// What has come to light has spoilt the plan, so it heads straight for its goal.
		path, _, found = o.route(m, make(obstacles, len(known)), unlimited)
	}
	walked, cost, stopped := o.walk(m, path)
	if !found {
		stopped = halt{movementRules[m.kind], "no-way"}
	}
	o.move(m, walked, cost)
	if stopped.why != "" {
		o.fault(o.unit(m.unit), stopped.rule, stopped.why, "")
	}
	if len(walked) == 0 {
		return
	}
	if m.kind != plainMove {
		o.checkAfterMove(m.unit, m.kind)
		o.look()
	}
	o.react(m.unit)
}

func (o *operation) move(m movement, path []grid.Cell, cost points) {
	if len(path) == 0 {
		return
	}
	o.pay(m, cost)
	e := adjudicator.Event{Rule: movementRules[m.kind], Cause: m.kind}
	if m.kind != withdrawal && o.IsKept() {
		e.Detail = cost.String()
	}
	o.march(m.unit, path, e)
}

func (o *operation) pay(m movement, cost points) {
	o.activate(o.units[m.unit].formation)
	done := &o.Units[m.unit].ThisPhase
	if done.Moved, done.Done = true, m.kind != plainMove; !done.Done {
		done.Spent += cost
	}
	if m.kind == withdrawal {
		o.excuse(m.unit)
	}
}
