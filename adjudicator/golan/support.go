package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// mayFire is what support and strikes both ask of artillery.
func (o *operation) mayFire(i unitIndex, target grid.Cell) bool {
	u, who := &o.Units[i], o.unit(i)
	switch distance := o.leastDistance(i, target); {
	case !o.units[i].isArtillery():
		return o.fault(who, "GH3", "not-artillery", "golan:leave-out")
	case u.Morale != normal:
		return o.fault(who, "GA9", "not-normal", "golan:leave-out")
	case !u.Ammo:
		return o.fault(who, "GA9", "no-ammo", "golan:resupply-first", "piece", who.piece)
	case u.ThisPhase.Done:
		return o.fault(who, "GA14", "all-spent", "golan:fire-once")
	case distance > o.units[i].gunRange:
		return o.fault(who, "GH16", "out-of-range", "golan:mind-the-range", "distance", distance, "range", o.units[i].gunRange)
	case distance > o.gunRange(i) && !o.doubts.isAdrift(i):
		return o.fault(who, "GA12", "short-range", "golan:fire-first")
	}
	return true
}

func (g *game) sharesHQ(i unitIndex, units []unitIndex) bool {
	g.budget.Spend(len(units))
	return slices.ContainsFunc(units, func(other unitIndex) bool { return g.units[other].formation == g.units[i].formation })
}

func (o *operation) maySupport(i unitIndex, b *battle) bool {
	switch who := o.unit(i); {
	case !o.mayFire(i, b.at):
		return false
	case o.Units[i].ThisPhase.Supported:
		return o.fault(who, "GA13", "has-supported", "golan:leave-out")
	case !o.sharesHQ(i, b.attackers):
		return o.fault(who, "GA13", "other-formation", "golan:strike-instead")
	case !o.inCommand(i):
		return o.fault(who, "GH16", "no-command", "golan:bring-hq-or-strike")
	}
	return o.isObserved(b)
}

// isObserved is the detection that all fire support needs (GH16).
func (o *operation) isObserved(b *battle) bool {
	return len(b.defenders) == 0 || o.mayBeWatched(b.at, 1) || slices.ContainsFunc(b.defenders, o.isDetected) ||
		o.fault(o.hex(b.at), "GH16", "undetected", "golan:attack-unsupported")
}

func (o *operation) hasAir(target grid.Cell) bool {
	return o.Sides[o.side].AirStrikes > 0 || o.fault(o.hex(target), "GH16", "no-air", "golan:leave-out-air")
}

func (o *operation) mayCallAir(b *battle) bool {
	if i, found := lo.Find(b.attackers, func(i unitIndex) bool { return o.formationOf(i).Disrupted }); found {
		return o.fault(o.formation(o.units[i].formation), "GA22", "air-barred", "golan:leave-out-air")
	}
	return o.hasAir(b.at) && o.isObserved(b)
}

// supportDefence adds what the defender's standing orders bring (GH16, GH24).
func (g *game) supportDefence(b *battle) {
	side := g.Active.enemy()
	if !slices.ContainsFunc(b.attackers, g.isDetected) {
		return
	}
	if f := g.reckon(b); f.Defence <= g.SupportLimit*f.Attack {
		inCommand := g.commandPaths(g.against(side))
		b.defendingGuns = lists.Where(g.armies[side].units, func(i unitIndex) bool {
			return g.isOnCall(i, b.at, orders.Support) && g.at(i) != b.at && g.sharesHQ(i, b.defenders) && inCommand(i)
		})
	}
	f := g.reckon(b)
	b.defendingAir = f.Defence <= f.Attack && g.Sides[side].AirStrikes > 0 && g.setting(b.defenders[0], orders.Air).On &&
		!slices.ContainsFunc(b.defenders, func(i unitIndex) bool { return g.formationOf(i).Disrupted })
}

// isOnCall reports whether artillery can, and is ordered to, fire on a hex in
// the enemy's operation.
func (g *game) isOnCall(i unitIndex, target grid.Cell, duty orders.Setting) bool {
	if !g.canFire(i) || g.Units[i].ThisPhase.Supported {
		return false
	}
	distance := g.board.distance(g.at(i), target)
	return distance <= g.units[i].gunRange && g.setting(i, duty).On && distance <= g.gunRange(i)
}

// fired is GA10.
func (g *game) fired(i unitIndex) {
	if g.Units[i].Busy = true; !g.Units[i].Supplied {
		g.runOut(i, "GA10")
	}
}

func (g *game) runOut(i unitIndex, rule adjudicator.Rule) {
	if g.Units[i].Ammo && g.isOnMap(i) {
		g.Units[i].Ammo = false
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: rule, Cause: "out-of-ammo"})
	}
}
