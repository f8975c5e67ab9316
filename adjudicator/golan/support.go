package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// mayFire is what support and strikes both ask of artillery.
func (o *operation) mayFire(i unitIndex, target grid.Cell) bool {
	u, who := &o.Units[i], o.unit(i)
	switch distance := o.leastDistance(i, target); {
	case !o.units[i].isArtillery():
		return o.fault(who, "GH3", "not-artillery", "golan:leave-out")
	case o.units[i].onlyDefends:
		return o.fault(who, "GP12", "only-defends", "golan:leave-out")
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

// supportDefence adds what the defender's standing orders bring (GH16, GH24), and says why.
func (g *game) supportDefence(b *battle) (why reasons) {
	isDetected := slices.ContainsFunc(b.attackers, g.isDetected)
	g.callGuns(b, isDetected, &why)
	g.callAir(b, isDetected, &why)
	return why
}

func (g *game) callGuns(b *battle, isDetected bool, why *reasons) {
	side, f := g.Active.enemy(), g.reckon(b)
	isNeeded, inCommand := f.Defence <= g.SupportLimit*f.Attack, g.commandPaths(g.against(side))
	for _, i := range g.armies[side].units {
		if !g.canReact(i, b.at) || g.at(i) == b.at || !g.sharesHQ(i, b.defenders) {
			continue
		}
		var r adjudicator.Reason
		switch isOn := g.setting(i, orders.Support).On; {
		case !isOn && isDetected && isNeeded: // Its command may hang on an unseen enemy.
			r.Kind = adjudicator.SupportOff
		case !isOn:
			continue
		case !isDetected:
			r.Kind = adjudicator.SupportUndetected
		case !isNeeded:
			r = adjudicator.Reason{Kind: adjudicator.SupportNeedless, Attack: f.Attack, Defence: f.Defence, Count: g.SupportLimit}
		case !inCommand(i):
			r.Kind = adjudicator.SupportNoCommand
		default:
			r.Kind, b.defendingGuns = adjudicator.SupportFired, append(b.defendingGuns, i)
		}
		why.add(g, i, orders.Support, r)
	}
}

func (g *game) callAir(b *battle, isDetected bool, why *reasons) {
	left, f := g.Sides[g.Active.enemy()].AirStrikes, g.reckon(b)
	if left == 0 {
		return
	}
	isNeeded := f.Defence <= f.Attack
	isBarred := slices.ContainsFunc(b.defenders, func(i unitIndex) bool { return g.formationOf(i).Disrupted })
	var r adjudicator.Reason
	switch isOn := g.setting(b.defenders[0], orders.Air).On; {
	case !isOn && isDetected && isNeeded && !isBarred:
		r.Kind = adjudicator.AirOff
	case !isOn:
		return
	case !isDetected:
		r.Kind = adjudicator.AirUndetected
	case !isNeeded:
		r = adjudicator.Reason{Kind: adjudicator.AirNeedless, Attack: f.Attack, Defence: f.Defence}
	case isBarred:
		r.Kind = adjudicator.AirDisrupted
	default:
		r, b.defendingAir = adjudicator.Reason{Kind: adjudicator.AirFlew, Attack: f.Attack, Defence: f.Defence, Count: left - 1}, true
	}
	why.add(g, b.defenders[0], orders.Air, r)
}

// canReact reports whether artillery could fire on a hex in the enemy's operation.
func (g *game) canReact(i unitIndex, target grid.Cell) bool {
	if !g.canFire(i) || g.Units[i].ThisPhase.Supported {
		return false
	}
	distance := g.board.distance(g.at(i), target)
	return distance <= g.units[i].gunRange && distance <= g.gunRange(i)
}

// fired is GA10.
func (g *game) fired(i unitIndex) {
	if g.occupy(i); !g.Units[i].Supplied {
		g.runOut(i, "GA10")
	}
}

func (g *game) runOut(i unitIndex, rule adjudicator.Rule) {
	if g.Units[i].Ammo && g.isOnMap(i) {
		g.Units[i].Ammo = false
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: rule, Cause: "out-of-ammo"})
	}
}
