package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A stage is a part of the turn into which orders are sorted (WH7).
type stage int

const (
	commanding stage = iota
	moving
	attacking
	discarding
)

// stageOf puts a conditional order with the earlier of its branches (WH16).
func stageOf(order orders.Order) stage {
	switch o := order.(type) {
	case orders.If:
		return min(stageOf(o.Branch(true)), stageOf(o.Branch(false)))
	case orders.Command:
		return commanding
	case orders.Move, orders.Face:
		return moving
	case orders.Attack:
		return attacking
	}
	return discarding
}

// refuseMisplaced keeps a condition from being judged before a line that is
// written above it, and that its author may think it follows.
func (s *submission) refuseMisplaced(play orders.Set) {
	latest := commanding
	for _, s.line = range play {
		own := stageOf(s.line.Order)
		if _, isIf := s.line.Order.(orders.If); isIf && own < latest {
			s.refuse("WH16", "waterloo:misplaced-condition", "attacks", latest == attacking)
		}
		if own != discarding {
			latest = max(latest, own)
		}
	}
}

// choose returns the order that a conditional comes to. One that must wait for a
// combat is put off, and comes to nothing yet.
func (s *submission) choose(o orders.If) orders.Order {
	v := s.view(s.sideID(s.side))
	test, err := adjudicator.TestOf(v, o.Condition)
	s.budget.Spend(s.lookupSteps)
	switch {
	case err != nil:
		s.refuseWith("WH16", phrase.From(err))
		return orders.Pass{}
	case s.hasAttacked:
		s.putOff(test, o)
		return orders.Pass{}
	}
	holds := test.Holds(v)
	s.log(s.side, test.Event(v.For, "WH16", adjudicator.Verdict(holds)))
	s.checkNames(o.Branch(!holds))
	return o.Branch(holds)
}

// checkNames is for a branch that is not taken, and so need not be legal.
func (s *submission) checkNames(order orders.Order) {
	var names []orders.Name
	var places []orders.Place
	switch o := order.(type) {
	case orders.Move:
		names, places = []orders.Name{o.Piece}, append(slices.Clone(o.Via), o.To)
	case orders.Face:
		names = []orders.Name{o.Unit}
	case orders.Attack:
		s.isPlainAttack(o)
		names, places = s.splitNames(o.With), []orders.Place{o.At}
	case orders.Play:
		if o.Action == orders.Artillery || o.Action == orders.Rally {
			names = []orders.Name{o.Piece}
		}
		if o.At != "" {
			places = []orders.Place{o.At}
		}
	}
	const stepsPerName = 300
	s.budget.Spend(stepsPerName * len(names))
	for _, name := range names {
		if place, isPlace := s.asSquare(name); isPlace {
			places = append(places, place)
		} else {
			s.findByName(name)
		}
	}
	for _, place := range places {
		s.findSquare(place)
	}
}

// putOff checks both branches in full. A combat moves only units that have
// fought, so no result can make legal an attack that is illegal now.
func (s *submission) putOff(test adjudicator.Test, o orders.If) {
	later := step{Test: &test, Then: s.readBranch(o.Branch(true)), Else: s.readBranch(o.Branch(false))}
	s.plan.Later = append(s.plan.Later, later)

	// What both branches use is gone either way. The rest may be left for later lines.
	certain, _, _ := take(later.Then.cards(), later.Else.cards())
	s.promise(certain)
	if a, b := later.Then.Attack, later.Else.Attack; a != nil && b != nil {
		if a.Target == b.Target {
			s.Pieces[a.Target].ThisTurn.Defended = true
		}
		for _, i := range a.Attackers {
			s.Pieces[i].ThisTurn.Attacked = slices.Contains(b.Attackers, i)
		}
	}
}

// readBranch leaves the units and cards of a branch free for the other one.
func (s *submission) readBranch(order orders.Order) branch {
	unpromised, b := s.unpromised, branch{Order: order.String()}
	switch o := order.(type) {
	case orders.Attack:
		if a, ok := s.readAttack(o); ok {
			b.Attack = &a
		}
	case orders.Discard:
		if cards := cardsOf(o.Cards); s.promise(cards) {
			b.Discards = cards
		}
	}
	s.unpromised = unpromised
	return b
}
