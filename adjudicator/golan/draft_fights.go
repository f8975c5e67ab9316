package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// targets are the hexes with an enemy in sight, less some.
func (d *drafter) targets(except []grid.Cell) (hexes []grid.Cell) {
	enemies := d.armies[d.side.enemy()].units
	hexes = make([]grid.Cell, 0, len(enemies))
	d.budget.Spend(len(enemies) * len(enemies) / 8)
	for _, i := range enemies {
		if c := d.at(i); d.Units[i].Seen && d.isOnMap(i) && !slices.Contains(hexes, c) && !slices.Contains(except, c) {
			hexes = append(hexes, c)
		}
	}
	return hexes
}

// mostNamed keeps an attack, with its support, within the words that one order may have.
const mostNamed = 90

// able keeps the units that may act and pass a test, within the limit on formations.
func (d *drafter) able(units []unitIndex, test func(unitIndex) bool) (able []unitIndex) {
	formations := make([]formationIndex, 0, 16)
	for _, i := range units {
		if len(able) == mostNamed || d.budget.Exhausted() {
			break
		}
		if wanted := append(formations, d.units[i].formation); d.isOnMap(i) && test(i) && d.mayAct(i) && d.canActivate(wanted...) {
			able, formations = append(able, i), wanted
		}
	}
	return able
}

// gunsNear passes over the artillery that could not fire on a hex by any rule.
func (d *drafter) gunsNear(c grid.Cell) []unitIndex {
	return lists.Where(d.guns, func(i unitIndex) bool { return d.leastDistance(i, c) <= d.units[i].gunRange && d.canFire(i) })
}

func (d *drafter) offerSetPieces() []draft.Offer {
	offers, owing := []draft.Offer{d.Closing(0)}, d.findDuties()
	for _, c := range d.targets(d.Fought) {
		around := d.around(c)
		if len(around) == 0 {
			continue
		}
		all := d.battleOn(c, setPiece, around)
		if offers = d.appendAssaults(offers, owing, all); d.careful {
			offers = d.appendAssaults(offers, owing, d.withFewer(all))
		}
	}
	if d.careful {
		return offers // Its guns wait to see which engagements need them.
	}
	for _, c := range d.targets(d.Shelled) {
		offers = d.appendStrikes(offers, c)
	}
	return offers
}

// withFewer leaves out the weakest attackers while that costs nothing on the die, so that they
// are free for other work. It has no attackers if none can be spared.
func (d *drafter) withFewer(b battle) battle {
	f, all := d.reckon(&b), len(b.attackers)
	defence := f.Defence + d.likelySupport(&b)
	attack := f.Attack
	for n := all - 1; n > 0 && d.odds(attack-f.Attackers.Terms[n].Total, defence).Plus == d.odds(f.Attack, defence).Plus; n-- {
		attack, b.attackers = attack-f.Attackers.Terms[n].Total, b.attackers[:n]
	}
	if len(b.attackers) == all {
		b.attackers = nil
	}
	return b
}

// offerBarrages is for the guns that no battle has used, now that the troops
// have moved up to spot for them.
func (d *drafter) offerBarrages() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	if d.careful {
		for _, c := range d.targets(slices.Concat(d.Shelled, d.Fought)) {
			offers = d.appendStrikes(offers, c)
		}
	}
	return offers
}

func (d *drafter) offerEngagements() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	for _, c := range d.targets(d.Fought) {
		offers = d.appendEngagements(offers, c)
	}
	return offers
}

func (d *drafter) appendEngagements(offers []draft.Offer, c grid.Cell) []draft.Offer {
	for _, from := range d.board.neighbours[c] {
		if from != grid.Nowhere && d.holds(d.side, from) {
			offers = d.appendBattles(offers, d.battleOn(c, meeting, d.stackOf(d.side, from)))
		}
	}
	return offers
}

// battleOn is the attack of all of some units that can make it.
func (d *drafter) battleOn(c grid.Cell, kind adjudicator.Cause, units []unitIndex) battle {
	b := battle{kind: kind, at: c, defenders: d.stackOf(d.side.enemy(), c), pursueTo: grid.Nowhere}
	b.attackers = d.able(units, func(i unitIndex) bool { return d.mayAttack(i, &b) })
	slices.SortStableFunc(b.attackers, func(x, y unitIndex) int { return d.attackTerm(y).Total - d.attackTerm(x).Total })
	return b
}

func (d *drafter) appendBattles(offers []draft.Offer, b battle) []draft.Offer {
	if len(b.attackers) == 0 {
		return offers
	}
	b.guns = d.able(d.gunsNear(b.at), func(i unitIndex) bool { return d.maySupport(i, &b) })
	variants := []battleOffer{{d, b}}
	vary := func(change func(*battle)) {
		plain := len(variants)
		variants = append(variants, variants...)
		for n := range plain {
			change(&variants[plain+n].battle)
		}
	}
	if d.mayCallAir(&b) {
		vary(func(v *battle) { v.air = true })
	}
	if d.mayUseCapability(b.attackers[0]) {
		vary(func(v *battle) { v.engineers = true })
	}
	goal := d.pursuitGoal(&b)
	vary(func(v *battle) { v.pursue, v.pursueTo = true, goal })
	for n := range variants {
		offers = append(offers, &variants[n])
	}
	return offers
}

// A battleOffer is reckoned only if it is weighed or taken.
type battleOffer struct {
	drafter *drafter
	battle
}

func (b *battleOffer) Worth() float64 {
	worth, _ := b.drafter.battleWorth(&b.battle)
	return worth
}

func (b *battleOffer) Take() []orders.Order {
	d := b.drafter
	_, outcomes := d.battleWorth(&b.battle)
	d.breakthruHope = max(d.breakthruHope, outcomes.breakthru*d.readyToExploit(b.at))
	if d.careful {
		d.hopes = append(d.hopes, hope{b.battle, outcomes.win})
	}
	spelled := d.take(b.battle, d.spellBattle(b.battle))
	for _, i := range b.attackers {
		d.Units[i].ThisPhase.Done = true // Where it ends up is not known.
	}
	return spelled
}

func (d *drafter) spellBattle(b battle) orders.Order {
	o := orders.Attack{At: d.board.spelled(b.at), With: d.names(b.attackers), Support: d.names(b.guns), Air: b.air, Engineers: b.engineers, Pursue: b.pursue}
	if b.pursueTo != grid.Nowhere {
		o.PursueTo = d.board.spelled(b.pursueTo)
	}
	if b.kind == meeting {
		return orders.Engage(o)
	}
	return o
}

func (d *drafter) appendStrikes(offers []draft.Offer, c grid.Cell) []draft.Offer {
	spotter := d.spotter(d.side, c)
	if spotter == noUnit || !d.canActivate(d.units[spotter].formation) {
		return offers
	}
	f := d.units[spotter].formation
	variants := []strike{{at: c, air: true}}[:min(1, d.Sides[d.side].AirStrikes)]
	for _, i := range d.able(d.gunsNear(c), func(i unitIndex) bool { return d.mayStrike(i, c) }) {
		if d.canActivate(f, d.units[i].formation) {
			variants = append(variants, strike{at: c, guns: []unitIndex{i}})
		}
	}
	if d.careful && len(variants) > 1 && d.armies[d.side].activations == 0 {
		massed := strike{at: c}
		for _, s := range variants {
			massed.guns, massed.air = append(massed.guns, s.guns...), massed.air || s.air
		}
		variants = append(variants, massed)
	}
	for _, s := range variants {
		offers = append(offers, &strikeOffer{d, s, spotter})
	}
	return offers
}

// A strikeOffer is reckoned only if it is weighed or taken.
type strikeOffer struct {
	drafter *drafter
	strike
	spotter unitIndex
}

func (s *strikeOffer) Worth() float64 { return s.drafter.strikeWorth(s.strike) }

func (s *strikeOffer) Take() (spelled []orders.Order) {
	d, f := s.drafter, s.drafter.units[s.spotter].formation
	if !d.Formations[f].Activated && !d.sharesHQ(s.spotter, s.guns) {
		spelled = d.takeActivation(f)
	} else {
		activation{f}.carryOut(d.operation)
	}
	return append(spelled, d.take(s.strike, orders.Strike{At: d.board.spelled(s.at), With: d.names(s.guns), Air: s.air})...)
}
