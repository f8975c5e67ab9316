// Package draft is the kit with which a ruleset offers choices to computer players.
package draft

import "umpire/orders"

// A Draft builds a legal set one choice at a time. Computer players know the
// rules only through it.
type Draft interface {
	// Offers lists the present choices, or none when the set is complete. They
	// are valid until one is taken. The first of a long list declines the rest.
	Offers() []Offer
	// Pick is the one of Offers whose index choose gives for their count, or nil
	// when there are none. It spares a ruleset from listing the rest. One whose Offers
	// are only the likely choices calls choose as often as it takes to make any legal one.
	Pick(choose func(count int) int) Offer
}

// An Offer is one choice in a Draft.
type Offer interface {
	// Worth is a rough guess at the gain, in victory points.
	Worth() float64
	// Take makes the choice, and returns the orders that it adds to the set.
	Take() []orders.Order
}

// Offering makes an Offer whose worth is known.
func Offering(worth float64, take func() []orders.Order) Offer { return offer{worth, take} }

type offer struct {
	worth float64
	take  func() []orders.Order
}

func (o offer) Worth() float64       { return o.worth }
func (o offer) Take() []orders.Order { return o.take() }

// A Listing is a Draft whose offers are few enough to list for a Pick.
type Listing func() []Offer

// Offers implements Draft.
func (list Listing) Offers() []Offer { return list() }

// Pick implements Draft.
func (list Listing) Pick(choose func(count int) int) Offer {
	offers := list()
	if len(offers) == 0 {
		return nil
	}
	return offers[choose(len(offers))]
}

// Stages is a Draft that makes its offers stage by stage, each until it is closed.
type Stages struct{ left []Draft }

// Then adds a stage at the end.
func (s *Stages) Then(stage Draft) { s.left = append(s.left, stage) }

// ThenList adds stages that list their offers.
func (s *Stages) ThenList(stages ...Listing) {
	for _, stage := range stages {
		s.Then(stage)
	}
}

// Next closes the present stage.
func (s *Stages) Next() { s.left = s.left[1:] }

// Offers implements Draft.
func (s *Stages) Offers() []Offer {
	if len(s.left) == 0 {
		return nil
	}
	return s.left[0].Offers()
}

// Pick implements Draft.
func (s *Stages) Pick(choose func(count int) int) Offer {
	if len(s.left) == 0 {
		return nil
	}
	return s.left[0].Pick(choose)
}

// Closing is an offer that adds some orders, or none, and closes the present stage.
func (s *Stages) Closing(worth float64, list ...orders.Order) Offer {
	return Offering(worth, func() []orders.Order {
		s.Next()
		return list
	})
}
