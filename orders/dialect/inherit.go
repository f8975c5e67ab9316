package dialect

import (
	"slices"

	"umpire/orders"
)

// complete gives a clause what it leaves to the turn so far, and to the clause before it in its line, which may be nil.
func (t *Turn) complete(c, before *clause) *Doubt {
	if before == nil && c.verb == "" && c.kind() == fighting && t.heading.value(useWord) == string(orders.Artillery) {
		c.verb = strike
	} else if before == nil && c.verb == "" && c.kind() == fighting {
		c.verb, c.unsure = attack, c.unsure || !t.heading.is(attack, battles)
	}
	if c.has(sameAim) {
		c.aim, c.filled = t.aim, c.filled&^sameAim|aim
	}
	if c.has(comrade) && c.comrade < 0 && before != nil && len(before.units) > 0 {
		c.comrade = before.units[0].piece
	}
	switch {
	case c.has(aim) && c.aim == "", c.has(comrade) && c.comrade < 0, c.has(foremost) && len(t.given) > 0, !c.inherit(before):
		return doubtOf(Unreadable)
	case c.isCollective && c.follows && len(c.units) < 2:
		return doubtOf("dialect:end-of-line")
	case c.verb == discard && c.isEveryday && before != nil && before.kind() == fighting:
		c.unsure = true // After an attack, to "chuck" a card may be to play it.
	}
	if t.numbersCards {
		return t.placeInRound(c, before)
	}
	return nil
}

// inherit gives a clause the verb or the units that it shares with the one before,
// and reports whether it then has all that it needs.
func (c *clause) inherit(before *clause) bool {
	if before == nil {
		return (!c.has(pronoun) || c.kind() == adding) && (c.kind() != fighting || c.verb != "")
	}
	return (c.verb != "" || c.inheritVerb(before)) && c.inheritUnits(before)
}

func (c *clause) inheritVerb(before *clause) bool {
	switch k, was := c.kind(), before.kind(); {
	case k == fighting && before.isPlaced && c.hasOnly(doers|aim) && !c.aimMoves: // "put Foy on D7 and Jamin on B5"
		c.goal.stops, c.filled, c.isPlaced = []orders.Place{c.aim}, doers|goal, true
	case k == fighting: // "attack C4 with Foy and I4 with Pire"
		if c.verb, c.charges = before.verb, before.charges; was == firing && c.verb == "" && len(before.named) > 0 {
			c.verb = strike
		}
		return (was == fighting || was == firing) && c.kind() != noKind
	case k == moving && was == facing && c.has(directed) && !c.has(distance): // "face Foy east and Jamin north"
		c.facing, c.filled = c.course, c.filled&^directed|turning
	case k == moving && before.verbIs(travel, withdraw, retreat, retire):
		// After "679Bde travels to 0305", the next unit may travel or only move.
		c.verb = before.verb
		return before.verbLeads && c.kind() != noKind
	}
	return c.kind() != noKind
}

func (c *clause) inheritUnits(before *clause) bool {
	k, was := c.kind(), before.kind()
	if !c.lacksSubject() {
		// "Foy and Jamin advance, and attack with Quiot" may or may not take them in.
		mayShare := k == fighting && c.afterAnd && c.has(partners) && !c.has(doers)
		return !(mayShare && was == moving && before.verb != "" && !before.verbLeads)
	}
	// After a fight, to "advance" may be to pursue.
	if !slices.Contains([]kind{moving, facing, staying, supplying}, was) && k != defending && k != fallingBack {
		return false
	}
	shared := slices.Clone(before.units)
	for n := range shared {
		shared[n].said = ""
	}
	c.units = append(shared, c.units...)
	return len(shared) > 0
}

// lacksSubject reports whether a clause is said of units that it does not name.
func (c *clause) lacksSubject() bool {
	k := c.kind()
	switch {
	case c.has(pronoun):
		return k != adding
	case c.isFinite && !c.has(doers):
		return true
	case c.has(units | wholeSide):
		return false
	case k == moving:
		return c.verb != "" || c.has(distance|goal)
	case k == firing:
		return c.verb != bomb && !c.has(aircraft)
	}
	return k == facing || k == fighting || k == fallingBack || k == defending
}
