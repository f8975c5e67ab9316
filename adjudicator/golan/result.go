package golan

import (
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

const inBattle adjudicator.Cause = "battle"

// fight rolls a battle (GH17) and applies its result in the steps of GA33.
func (o *operation) fight(b *battle) {
	o.used.Add("GA33", true)
	why := o.supportDefence(b)
	before := slices.Clone(o.Units)
	roll, row := o.rollBattle(b)
	o.explain(o.side.enemy(), b.at, why)
	o.commit(b)
	winner, winners := o.side, b.attackers
	if row.Winner == defenderWins {
		winner, winners = o.side.enemy(), b.defenders
	}

	for _, i := range b.attackers { // 1
		o.checkInFight(i, row.AttackerChecks, inBattle, o.board.place(b.at))
	}
	for _, i := range b.defenders {
		o.checkInFight(i, row.DefenderChecks, inBattle, o.board.place(b.at))
	}
	if b.kind == setPiece { // 2
		o.spendAmmunition(b.guns, slices.Contains(o.AttackerAmmoRolls, roll))
		o.spendAmmunition(b.defendingGuns, slices.Contains(o.DefenderAmmoRolls, roll))
	}
	o.countFallen()                          // 3, 4
	for _, i := range o.onMap(b.defenders) { // 5
		if o.units[i].isHQ() {
			o.changeMorale(i, -1, "defending-hq", "GA33", true)
		}
	}
	o.countFallen()
	o.gainMomentum(winner, winners, o.battleSize(b)) // 6, 7
	if winner == o.side {
		o.driveOut(b) // 8, 9, 10
	}
	shaken := slices.DeleteFunc(o.onMap(winners), func(i unitIndex) bool { return o.Units[i].Morale <= before[i].Morale })
	if o.look(); winner == o.side && o.stacks.height(b.at) == 0 {
		o.followUp(b, row.Breakthru) // 11
	}
	o.explain(winner, b.at, o.recoverOnField(shaken))
	o.look()
}

func (g *game) rollBattle(b *battle) (int, resultRow) {
	f := g.reckon(b)
	m := g.battleModifiers(b, f.Attack, f.Defence)
	throw := &adjudicator.Throw{Die: g.roll("battle", string(g.board.place(b.at)), 1), Modifiers: m}
	throw.Total = throw.Roll + m.sum()
	row, winner := g.result(throw.Total), g.Active.enemy()
	if f.Carried = row.Winner == attackerWins; f.Carried {
		winner = g.Active
	}
	e := adjudicator.Event{
		Type: adjudicator.Battle, Rule: "GH17", At: g.board.place(b.at), Cause: b.kind, Fight: f, Throw: throw,
		Winner: g.sideID(winner), Points: row.AttackerChecks, Count: row.DefenderChecks,
	}
	if !g.Fog {
		g.log(g.Active, e)
		return throw.Roll, row
	}
	forAttacker, forDefender := *f, *f
	forAttacker.Defenders, forDefender.Attackers = veiled(f.Defenders), veiled(f.Attackers)
	g.log(g.Active, e.OnlyFor(adjudicator.Umpire))
	e.Fight = &forAttacker
	g.log(g.Active, e.OnlyFor(g.sideID(g.Active)))
	e.Fight = &forDefender
	g.log(g.Active, e.OnlyFor(g.sideID(g.Active.enemy())))
	return throw.Roll, row
}

func (g *game) spendAmmunition(guns []unitIndex, byTheTable bool) {
	for _, i := range guns {
		if g.units[i].kind == adjudicator.MRL {
			g.runOut(i, "GA33")
		} else if byTheTable {
			g.runOut(i, "GH17")
		}
	}
}

// smallestBattle is the Battle Size of one unit against another.
const smallestBattle = 2

// battleSize is GH18, and GP6 for attackers that are all out of supply.
func (g *game) battleSize(b *battle) int {
	size := len(slices.DeleteFunc(slices.Concat(b.attackers, b.defenders), func(i unitIndex) bool { return g.units[i].isHQ() }))
	if !g.drawsChits() || size <= smallestBattle || slices.ContainsFunc(b.attackers, func(i unitIndex) bool { return g.Units[i].Supplied }) {
		return size
	}
	g.logOwn(b.attackers[0], adjudicator.Event{Type: adjudicator.StateChanged, Rule: "GP6", Cause: "smallest-battle"})
	return smallestBattle
}

// gainMomentum is GH18, and the rise of GA1.
func (g *game) gainMomentum(winner seat, winners []unitIndex, size int) {
	const raisesQuality = 4
	gain := g.momentumFor(size)
	g.Sides[winner].Momentum += gain
	g.log(winner, adjudicator.Event{Type: adjudicator.MomentumGained, Rule: "GH18", Count: gain, Points: g.Sides[winner].Momentum, Detail: strconv.Itoa(size)})
	for f := range formationIndex(len(g.formations)) {
		if gain >= raisesQuality && slices.ContainsFunc(winners, func(i unitIndex) bool { return g.units[i].formation == f }) {
			g.changeQuality(f, 1)
		}
	}
}

// driveOut makes all the checks to stay in a city before any retreat.
func (o *operation) driveOut(b *battle) {
	var why reasons
	leaving := slices.DeleteFunc(o.onMap(b.defenders), func(i unitIndex) bool { return o.holdsCity(i, b.at, &why) })
	for _, i := range leaving {
		o.retreat(i, b.at, &why)
		o.known[i] = o.known[i] && o.units[i].isStatic
	}
	o.explain(o.side.enemy(), b.at, why)
	o.countFallen()
}

// holdsCity is step 10. A failure costs no morale (GA5).
func (g *game) holdsCity(i unitIndex, c grid.Cell, why *reasons) bool {
	if g.board.hexes[c].terrain != adjudicator.City {
		return false
	}
	if !g.setting(i, orders.Hold).On {
		why.add(g, i, orders.Hold, adjudicator.Reason{Kind: adjudicator.HoldOff})
		return false
	}
	why.add(g, i, orders.Hold, adjudicator.Reason{Kind: adjudicator.HoldTried})
	e := g.rollChecks(i, 1, adjudicator.StayInCity, g.board.place(c))
	g.logSeen(i, e)
	return e.Count == 0
}

// recoverOnField is Battlefield Recovery (GH20): one unit for each HQ.
func (g *game) recoverOnField(shaken []unitIndex) (why reasons) {
	var helped []formationIndex
	for _, i := range slices.Sorted(slices.Values(g.onMap(shaken))) {
		f, state := g.units[i].formation, g.formationOf(i)
		if slices.Contains(helped, f) || state.Capability == 0 || state.Disrupted || g.hasHelped(f) {
			continue
		}
		// A side that has not asked for help is not told what an unseen enemy has cut.
		switch isOn := g.setting(i, orders.Recover).On; {
		case !isOn && g.hasCommandPath(i, g.seenObstacles(g.units[i].side)):
			why.add(g, i, orders.Recover, adjudicator.Reason{Kind: adjudicator.RecoverOff})
		case !isOn:
		case !g.inCommand(i):
			why.add(g, i, orders.Recover, adjudicator.Reason{Kind: adjudicator.RecoverNoCommand})
		default:
			why.add(g, i, orders.Recover, adjudicator.Reason{Kind: adjudicator.RecoverUsed})
			helped = append(helped, f)
			g.spendCapability(i)
			g.changeMorale(i, 1, "recovery", "GH20", false)
			g.interruptAround(i)
		}
	}
	return why
}
