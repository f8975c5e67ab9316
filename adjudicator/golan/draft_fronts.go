package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// appendAssaults offers the Set-Piece Battles of some units against a hex. Where GP10 wants other
// hexes attacked too they come in one offer, as a draft must be legal wherever it stops.
func (d *drafter) appendAssaults(offers []draft.Offer, owing duties, b battle) []draft.Offer {
	if len(b.attackers) == 0 || len(owing.owed(b, nil, nil)) == 0 {
		return d.appendBattles(offers, b)
	}
	alone := b
	if alone.attackers = b.attackers[:1]; len(b.attackers) > 1 && len(owing.owed(alone, nil, nil)) == 0 {
		offers = d.appendBattles(offers, alone)
	}
	all := d.meetDuties(owing, b)
	if all == nil {
		return offers
	}
	for _, main := range d.appendBattles(nil, all[0]) {
		offer, guns := jointOffer{main.(*battleOffer)}, main.(*battleOffer).guns
		for _, other := range all[1:] {
			other.guns = d.able(lo.Without(d.gunsNear(other.at), guns...), func(i unitIndex) bool { return d.maySupport(i, &other) })
			offer, guns = append(offer, &battleOffer{d, other}), slices.Concat(guns, other.guns)
		}
		offers = append(offers, offer)
	}
	return offers
}

// meetDuties adds to a battle those that it makes necessary, or gives nil if no unit is left for one.
func (d *drafter) meetDuties(owing duties, first battle) []battle {
	all := []battle{first}
	for n := 0; n < len(all); n++ {
		d.budget.Spend(50 * len(all))
		unmet := owing.owed(all[n], all, nil)
		if len(unmet) == 0 {
			continue
		}
		b := d.battleOn(unmet[0].At, setPiece, unmet[0].Units)
		if len(b.attackers) == 0 || d.budget.Exhausted() {
			return nil
		}
		fighting := lo.FlatMap(all, func(b battle, _ int) []unitIndex { return b.attackers })
		if free := lo.Without(b.attackers, fighting...); len(free) > 0 {
			b.attackers = free
		} else { // The weakest leaves another battle. It is not alone there, or it would be excused.
			b.attackers = b.attackers[len(b.attackers)-1:]
			for m := range all {
				all[m].attackers = lo.Without(all[m].attackers, b.attackers...)
			}
		}
		all, n = append(all, b), -1
	}
	return all
}

// A jointOffer is several battles that must be ordered together.
type jointOffer []*battleOffer

func (j jointOffer) Worth() float64 { return lo.SumBy(j, (*battleOffer).Worth) }

func (j jointOffer) Take() []orders.Order { return slices.Concat(lists.Map(j, (*battleOffer).Take)...) }

// around lists the side's units next to a hex.
func (d *drafter) around(c grid.Cell) (units []unitIndex) {
	for _, next := range d.board.neighbours[c] {
		if next != grid.Nowhere {
			units = append(units, d.stackOf(d.side, next)...)
		}
	}
	return units
}
