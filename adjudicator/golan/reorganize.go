package golan

import (
	"slices"

	"umpire/adjudicator"
)

// supplyPhase is GP5, GP6 and the start of GP7. All is judged before any morale changes.
func (g *game) supplyPhase() {
	starts := make([]bool, len(g.units))
	for side := range seat(2) {
		chain := g.chainOfCommand(side)
		for _, i := range g.unitsOf(side) {
			g.judgeSupply(i, chain.supplies)
			isFit := chain.commands(i, g.at(i))
			if g.units[i].isHQ() {
				isFit = g.Units[i].Supplied
			}
			starts[i] = isFit && g.Units[i].Morale > normal && !g.inEnemyZone(i)
		}
		g.used.Add("GP5", true)
		if g.used != nil {
			g.noteCutLines(side, g.commanded(side, g.against(side)))
		}
	}
	for i := range unitIndex(len(g.units)) {
		u := &g.Units[i]
		if !g.isOnMap(i) {
			continue
		}
		if g.units[i].isHQ() && !u.Supplied && u.Morale < cadre {
			g.changeMorale(i, -1, "lack-of-supply", "GP6", false)
		}
		g.rearm(i, "GP7")
		if u.Reorganizing = starts[i]; starts[i] {
			g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GP7", Cause: "reorganizing"})
		}
	}
	g.renew()
	g.look()
}

// interrupt stops a unit's reorganizing, if it has begun.
func (g *game) interrupt(i unitIndex) {
	if u := &g.Units[i]; u.Reorganizing {
		u.Reorganizing = false
		g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GP7", Cause: "interrupted"})
	}
}

// interruptAround is for a unit whose zone may have come to cover an enemy.
func (g *game) interruptAround(i unitIndex) {
	if !g.drawsChits() || !g.isReal() {
		return
	}
	for c := range g.zone(i) {
		for _, enemy := range g.stackOf(g.units[i].side.enemy(), c) {
			g.interrupt(enemy)
		}
	}
}

// finishReorganizing is the end of GP7.
func (g *game) finishReorganizing() {
	for i := range unitIndex(len(g.units)) {
		u, side := &g.Units[i], &g.Sides[g.units[i].side]
		switch {
		case !u.Reorganizing:
		case !g.units[i].isHQ():
			g.changeMorale(i, 1, "reorganization", "GP7", false)
		case side.Replacements == 0:
			g.logOwn(i, adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GP7", Cause: "no-replacements"})
		default:
			side.Replacements--
			g.changeMorale(i, 1, "reorganization", "GP7", false)
			g.logOwn(i, adjudicator.Event{Type: adjudicator.Replenished, Rule: "GP7", Points: side.Replacements})
		}
		u.Reorganizing, u.Reserved, u.Busy = false, false, false
	}
}

// returnHQs is GP8. An enemy that saw one eliminated is not told until it sees it again.
func (g *game) returnHQs() {
	isHost := func(i unitIndex) bool { return g.units[i].isHQ() && g.isOnMap(i) && g.Units[i].Supplied }
	for i := range unitIndex(len(g.units)) {
		u, side := &g.Units[i], g.units[i].side
		if !g.units[i].isHQ() || u.Status != adjudicator.Eliminated || u.LostIn == g.Turn || g.Sides[side].Replacements == 0 {
			continue
		}
		host := slices.IndexFunc(g.armies[side].units, isHost)
		if host < 0 {
			continue
		}
		if g.Fog && u.Seen {
			u.Seen, u.WrittenOff, u.LastSeen = false, true, u.At
		}
		g.Sides[side].Replacements--
		u.Morale, u.Supplied, u.LostIn, u.Returns = cadre, true, 0, u.Returns+1
		g.put(i, g.at(g.armies[side].units[host]))
		g.logOwn(i, adjudicator.Event{Type: adjudicator.HQReturned, Rule: "GP8", Points: g.Sides[side].Replacements})
	}
}
