package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
)

// A runner is what a draft knows of one of its pieces' moves. Friends block no path (WA12), so their moves change no cost.
type runner struct {
	// squares is nil until it is wanted, and costs has one more than the cost to each square, or 0.
	squares reach
	costs   []uint8
	// best has for each cost the move that gains most, if any gains more than a cheaper one. It is nil until it is wanted.
	best []gain
}

type gain struct {
	stride
	worth float64
}

func (g *game) isFreeToMove(i pieceIndex) bool {
	done := &g.Pieces[i].ThisTurn
	return g.isOnMap(i) && !done.Moved && !done.Rallied
}

// runnerOf has no squares for a piece that may not move.
func (d *roundDrafter) runnerOf(i pieceIndex) *runner {
	r := &d.field.runners[i]
	if r.squares == nil && d.isFreeToMove(i) && !d.budget.Exhausted() {
		r.squares, r.costs = d.reach(i, min(d.field.points, d.pieces[i].allowance)), make([]uint8, d.board.Len())
		d.budget.Spend(len(r.squares) + d.board.Len()/16)
		for _, square := range r.squares {
			r.costs[square.at] = 1 + uint8(square.cost)
		}
	}
	return r
}

// noteMove follows a piece's last deed of the round. One that drives off a commander may have opened a way for ours, or barred one (WH3).
func (d *roundDrafter) noteMove(i pieceIndex, drivesOff bool) {
	if d.field == nil {
		return
	}
	d.field.runners[i] = runner{}
	if drivesOff {
		for _, commander := range d.commanders {
			d.field.runners[commander] = runner{}
		}
	}
}

func (d *roundDrafter) presentWorth(i pieceIndex) float64 {
	return d.postWorths(i, d.Pieces[i].At)[d.Pieces[i].Facing]
}

// gainsOf weighs a piece's moves again only when one of the best has been barred.
func (d *roundDrafter) gainsOf(i pieceIndex) []gain {
	const stepsPerSquare = 30
	r := d.runnerOf(i)
	if r.squares == nil || r.best != nil && !slices.ContainsFunc(r.best, func(g gain) bool { return !d.mayStop(i, g.to) }) {
		return r.best
	}
	d.budget.Spend(stepsPerSquare * len(r.squares))
	var byCost [mostPointsPlanned + 1]gain
	points, now, present := min(d.field.points, d.pieces[i].allowance), d.presentWorth(i), d.Pieces[i].Facing
	for _, square := range r.squares {
		if !d.mayStop(i, square.at) {
			continue
		}
		for facing, worth := range d.postWorths(i, square.at) {
			s := stride{i, square.at, grid.Direction(facing), int(square.cost) + oneIf(grid.Direction(facing) != present)}
			if s.cost <= points && worth-now > byCost[s.cost].worth && (s.facing == present || d.pieces[i].isUnit()) {
				byCost[s.cost] = gain{s, worth - now}
			}
		}
	}
	r.best = make([]gain, 0, points)
	for _, g := range byCost[1:] {
		if g.worth > lo.LastOrEmpty(r.best).worth+slight {
			r.best = append(r.best, g)
		}
	}
	return r.best
}

// A bundle is what some points can gain, and the move of it that gains most.
type bundle struct {
	worth float64
	chief gain
}

// bundles has the best for each number of points, among the pieces of an army that are not set aside.
func (d *roundDrafter) bundles(army adjudicator.ArmyID, aside []pieceIndex) (best [mostPointsPlanned + 1]bundle) {
	for i := range pieceIndex(len(d.pieces)) {
		if d.pieces[i].army != army || slices.Contains(aside, i) {
			continue
		}
		gains := d.gainsOf(i)
		d.budget.Spend(len(gains) * d.field.points)
		for points := d.field.points; points > 0; points-- {
			for _, g := range gains {
				if g.cost > points {
					break
				}
				if rest := &best[points-g.cost]; rest.worth+g.worth > best[points].worth {
					best[points] = bundle{rest.worth + g.worth, lo.Ternary(g.worth > rest.chief.worth, g, rest.chief)}
				}
			}
		}
	}
	return best
}

// offerMarches offers each card with the best moves that it pays for.
func (d *roundDrafter) offerMarches() (offers []draft.Offer) {
	var army adjudicator.ArmyID
	var best [mostPointsPlanned + 1]bundle
	for _, c := range d.playable() {
		f := d.face(c)
		if f.army != army {
			army, best = f.army, d.bundles(f.army, nil)
		}
		if worth := best[min(f.Move, d.field.points)].worth; worth > 0 {
			offers = append(offers, d.offer(worth-d.price(c), func() {
				d.openCard(c)
				d.spendPool(nil)
			}))
		}
	}
	return offers
}

// spendPool makes the best moves that are left, one by one, as each may bar or spoil another.
func (d *roundDrafter) spendPool(aside []pieceIndex) {
	const mostOrders = 40 // so that the longest round fits in a set
	for d.Pool > 0 && len(d.orders) < mostOrders && !d.budget.Exhausted() {
		g := d.bundles(d.Round.Paying, aside)[min(d.Pool, d.field.points)].chief
		switch {
		case g.cost == 0:
			return
		case d.postWorths(g.piece, g.to)[g.facing]-d.presentWorth(g.piece) < g.worth/2:
			d.field.runners[g.piece].best = nil
		default:
			d.makeStride(g.stride)
		}
	}
}
