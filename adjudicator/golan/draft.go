package golan

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A drafter offers an operation's choices stage by stage. It takes every enemy to
// stay where it is, so what it offers is legal whatever the fights' results.
type drafter struct {
	*operation
	draft.Stages
	weights
	// careful is set for a Plan. Its position may also hold enemies that it
	// only suspects, and suspects are those that it has left off the map.
	careful  bool
	suspects []suspect
	played   bool
	// hopes are a Plan's battles so far, and conditions counts the orders that hang on them.
	hopes      []hope
	conditions int
	// breakthruHope is the best chance of one that units stand ready to exploit.
	breakthruHope float64
	outlook       *outlook
	// destinations is room for each moveStage in turn.
	destinations []destination
	guns         []unitIndex
}

func (r *rules) Draft(v adjudicator.View) draft.Draft { return r.newDraft(v, hastyWeights(), false) }

func (r *rules) newDraft(v adjudicator.View, w weights, careful bool) *drafter {
	s := r.newReader(v)
	d := &drafter{operation: s.operation, weights: w, careful: careful}
	if s.toAct() != s.side {
		return d
	}
	s.readStanding()
	d.drafting = true
	// HQs and guns move last, to follow where their troops have gone.
	units := lists.Where(d.unitsOf(d.side), d.isInOperation)
	attack := make([]int, len(d.units))
	for _, i := range units {
		if attack[i] = d.attackTerm(i).Total; d.units[i].isArtillery() {
			d.guns = append(d.guns, i)
		}
	}
	slices.SortStableFunc(units, func(a, b unitIndex) int { return cmp.Or(attack[b]-attack[a], d.units[b].fire-d.units[a].fire) })
	troops, rear := lo.FilterReject(units, func(i unitIndex, _ int) bool { return d.canAttack(i) })

	d.ThenList(d.offerStanding, d.offerHelp, d.offerSetPieces, d.offerFollowUps)
	d.thenMoves(troops)
	d.ThenList(d.offerFollowUps, d.offerEngagements)
	if careful {
		d.ThenList(d.offerProbes, d.offerFollowUps, d.offerBarrages, d.offerParting)
	} else {
		d.ThenList(d.offerBarrages)
	}
	d.thenMoves(rear)
	if careful {
		d.ThenList(d.offerPressingOn)
	}
	d.ThenList(d.offerEnd)
	return d
}

func (d *drafter) thenMoves(units []unitIndex) {
	for _, i := range units {
		d.Then(&moveStage{drafter: d, unit: i})
	}
}

// play offers an action and the order that spells it.
func (d *drafter) play(worth float64, a action, spelled orders.Order) draft.Offer {
	return draft.Offering(worth, func() []orders.Order { return d.take(a, spelled) })
}

func (d *drafter) take(a action, spelled orders.Order) []orders.Order {
	a.carryOut(d.operation)
	d.played = d.played || orders.ClassOf(spelled) == orders.OfPlay
	return []orders.Order{spelled}
}

func (d *drafter) takeActivation(f formationIndex) []orders.Order {
	return d.take(activation{f}, orders.Activate{Formations: []orders.Name{orders.Name(d.formations[f].id)}})
}

func (d *drafter) names(units []unitIndex) []orders.Name {
	return lists.Map(units, func(i unitIndex) orders.Name { return d.units[i].spelled() })
}

func (d *drafter) offerHelp() []draft.Offer {
	offers := []draft.Offer{d.Closing(0)}
	for _, i := range d.unitsOf(d.side) {
		dry, cutOff := d.units[i].isArtillery() && !d.Units[i].Ammo, !d.Units[i].Supplied
		if !(dry || cutOff) || !d.mayUseCapability(i) {
			continue
		}
		if name := d.units[i].spelled(); dry {
			offers = append(offers, d.play(float64(d.units[i].fire)/10, resupply(i), orders.Resupply{Unit: name}))
		} else {
			offers = append(offers, d.play(float64(d.byMorale(i).Total)/10, airdrop(i), orders.Airdrop{Unit: name}))
		}
	}
	return offers
}

// offerEnd chooses between being asked for Exploitation and declining it.
func (d *drafter) offerEnd() []draft.Offer {
	wait := d.Closing(0)
	if !d.played {
		wait = d.Closing(0, orders.Pass{})
	}
	if d.Phase != movementPhase || len(d.Fought)+len(d.Breakthrus) == 0 {
		return []draft.Offer{wait}
	}
	return []draft.Offer{wait, d.Closing(d.worthAMail-d.breakthruHope, orders.Exploit{})}
}
