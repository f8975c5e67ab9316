package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// suppose adds the doubts that follow from a test's coming out one way, and
// reports whether it could. One way always can.
func (o *operation) suppose(t adjudicator.Test, holds bool, before []unitState) bool {
	c, i := o.board.Parse(string(t.At)), o.unitCalled(t.Piece)
	allows := func(is orders.Occupancy) bool { return (t.Is == is) == holds }
	switch {
	case o.isForegone(t, before):
		return t.Holds(o.briefView(o.sideID(o.side))) == holds
	case holds && !o.board.passable(c):
		return false
	case i == noUnit:
		for _, there := range o.stacks.list(c) {
			if isOwn := o.units[there].side == o.side; (isOwn && !allows(orders.Mine)) || (!isOwn && !allows(orders.Enemy)) {
				o.supposeElsewhere(there, before[there])
			}
		}
		if allows(orders.Enemy) {
			o.suspect(c)
		}
	case !holds:
		if o.isOnMap(i) && o.at(i) == c {
			o.supposeElsewhere(i, before[i])
		}
	case o.units[i].side != o.side:
		if o.suspect(c); o.at(i) != c {
			o.doubting().gone[i] = true
		}
	default:
		return o.supposeAt(i, c, before[i])
	}
	return true
}

func (o *operation) suspect(c grid.Cell) { o.doubting().suspected = append(o.doubting().suspected, c) }

// supposeElsewhere takes a unit to be gone from its hex. One that the set sent
// there may have stopped anywhere on the way.
func (o *operation) supposeElsewhere(i unitIndex, before unitState) {
	d := o.doubting()
	if d.gone[i] = true; o.at(i) != before.At && !d.isAdrift(i) {
		d.adrift[i] = drift{before.At, o.board.distance(before.At, o.at(i))}
		o.refund(i, before)
	}
}

// supposeAt reports whether one of the side's units could have come to a hex.
func (o *operation) supposeAt(i unitIndex, c grid.Cell, before unitState) bool {
	switch {
	case !o.isOnMap(i):
		return false
	case o.doubts.isAdrift(i):
		if o.leastDistance(i, c) > 0 {
			return false
		}
	case o.at(i) == c:
		return true
	case o.at(i) == before.At:
		return false
	default:
		o.refund(i, before) // It stopped short.
	}
	// It stays adrift, as nobody knows yet what it will see from there.
	o.doubting().adrift[i] = drift{c, 0}
	o.put(i, c)
	return true
}

func (o *operation) refund(i unitIndex, before unitState) {
	o.Units[i].ThisPhase.Spent = min(o.Units[i].ThisPhase.Spent, before.ThisPhase.Spent)
}

// isForegone reports whether no result so far could change how a test comes out.
func (o *operation) isForegone(t adjudicator.Test, before []unitState) bool {
	staysPut := func(i unitIndex) bool {
		if !o.isOnMap(i) || o.doubts.mayBeGone(i) || o.doubts.isAdrift(i) {
			return false
		}
		if o.units[i].side == o.side {
			return o.at(i) == before[i].At
		}
		return o.isInSight(i)
	}
	switch {
	case o.doubts == nil && !o.Fog:
		return true
	case t.Piece != "":
		return staysPut(o.unitCalled(t.Piece))
	}
	c := o.board.Parse(string(t.At))
	return !o.board.passable(c) || o.stacks.has(c, staysPut)
}
