package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// The kinds of battle (GH15).
const (
	setPiece adjudicator.Cause = "set-piece"
	meeting  adjudicator.Cause = "meeting"
)

// A battle is an attack as it was ordered, and then as it is fought.
type battle struct {
	kind      adjudicator.Cause
	at        grid.Cell
	attackers []unitIndex // the first leads
	guns      []unitIndex
	air       bool
	engineers bool
	pursue    bool
	pursueTo  grid.Cell

	defenders     []unitIndex
	defendingGuns []unitIndex
	defendingAir  bool
}

func (b battle) carryOut(o *operation) {
	if !o.mayTarget(b.at, o.Fought, "GH15", "attacked-here") {
		return
	}
	b.defenders = o.stackOf(o.side.enemy(), b.at)
	from := grid.Nowhere
	b.attackers = o.enlist(b.attackers, func(i unitIndex) bool { return o.mayAttack(i, &b) && o.mayJoin(i, &b, &from) })
	if len(b.attackers) == 0 {
		return
	}
	b.guns = o.enlist(b.guns, func(i unitIndex) bool { return o.maySupport(i, &b) })
	b.air = b.air && o.mayCallAir(&b)
	b.engineers = b.engineers && o.mayUseCapability(b.attackers[0])
	if o.isReal() {
		o.fight(&b)
		return
	}
	if len(b.defenders) > 0 && o.IsKept() {
		o.forecastBattle(&b)
	}
	if o.commit(&b); !o.drafting {
		o.doubtBattle(&b)
	}
}

func (o *operation) mayTarget(c grid.Cell, done []grid.Cell, rule adjudicator.Rule, again adjudicator.Cause) bool {
	seen := slices.ContainsFunc(o.stackOf(o.side.enemy(), c), func(i unitIndex) bool { return o.Units[i].Seen })
	switch {
	case slices.Contains(done, c):
		return o.fault(o.hex(c), rule, again, "golan:use-one-line")
	case !seen && !o.mayHoldEnemy(c):
		return o.fault(o.hex(c), rule, "no-target", "golan:name-a-target")
	}
	return true
}

func (o *operation) mayAttack(i unitIndex, b *battle) bool {
	done, who, target := o.Units[i].ThisPhase, o.unit(i), o.board.place(b.at)
	switch {
	case o.units[i].kind != adjudicator.CombatUnit:
		return o.fault(who, "GH3", "not-combat", "golan:guns-go-in-support")
	case o.units[i].onlyDefends:
		return o.fault(who, "GP12", "only-defends", "golan:leave-out")
	case !o.Units[i].Morale.canFight():
		return o.fault(who, "GA6", "broken", "golan:leave-out")
	case o.attackTerm(i).Total == 0:
		return o.fault(who, "GH15", "no-strength", "golan:leave-out")
	case done.Done:
		return o.fault(who, "GH15", "done", "golan:leave-out")
	case b.kind == setPiece && done.Spent > 0:
		return o.fault(who, "GH15", "has-spent", "golan:use-engage", "cost", o.EngagementCost)
	case b.kind == meeting && done.BeganInZone:
		return o.fault(who, "GH15", "began-in-zone", "golan:use-attack")
	case b.kind == meeting && o.pointsLeft(i) < o.engagementCost():
		return o.fault(who, "GH15", "few-points", "golan:save-points", "cost", o.EngagementCost, "has", o.pointsLeft(i))
	case o.doubts.isAdrift(i) && o.leastDistance(i, b.at) <= 1:
	case o.doubts.isAdrift(i) || o.board.distance(o.at(i), b.at) != 1:
		return o.fault(who, "GH15", "not-adjacent", "golan:bring-beside", "from", o.placeOf(i), "at", target)
	case o.board.between(o.at(i), b.at).cost[o.units[i].gait()] == barred:
		return o.fault(who, "GH15", "cannot-enter", "golan:attack-from-elsewhere", "at", target)
	}
	return true
}

func (t *tables) engagementCost() points { return points(t.EngagementCost) * onePoint }

// mayJoin keeps a Meeting Engagement to the hex of its first attacker.
func (o *operation) mayJoin(i unitIndex, b *battle, from *grid.Cell) bool {
	if b.kind != meeting || o.doubts.isAdrift(i) {
		return true
	}
	if *from == grid.Nowhere {
		*from = o.at(i)
	}
	return *from == o.at(i) || o.fault(o.unit(i), "GH15", "apart", "golan:join-the-others", "at", o.board.place(*from))
}

// commit spends what the attack costs.
func (g *game) commit(b *battle) {
	g.Fought = append(g.Fought, b.at)
	for _, i := range b.attackers {
		if done := &g.Units[i].ThisPhase; b.kind == meeting {
			done.Spent += g.engagementCost()
			g.noteEngagement(i)
		} else {
			done.Done = true
		}
	}
	for _, i := range b.guns {
		g.Units[i].ThisPhase.Done = b.kind == setPiece
		g.used.Add("GA14", b.kind == setPiece)
	}
	for _, i := range slices.Concat(b.guns, b.defendingGuns) {
		g.Units[i].ThisPhase.Supported = true
		g.used.Add("GA13", true)
		g.fired(i)
	}
	for _, i := range slices.Concat(b.attackers, b.defenders) {
		g.occupy(i)
		g.used.Add("GP12", g.units[i].onlyDefends)
	}
	if g.used.Add("GP10", b.kind == setPiece && len(g.Fronts) > 0); len(b.attackers) == 1 {
		g.excuse(b.attackers[0])
	}
	if b.air {
		g.Sides[g.Active].AirStrikes--
	}
	if b.defendingAir {
		g.Sides[g.Active.enemy()].AirStrikes--
	}
	if b.engineers {
		g.spendCapability(b.attackers[0])
	}
}

// noteEngagement finds the uses of GP11, which no event cites.
func (g *game) noteEngagement(i unitIndex) {
	if g.used != nil && g.drawsChits() {
		g.used.Add("GP11", slices.Contains(g.engaged, i))
		g.engaged = append(g.engaged, i)
	}
}
