package adjudicator

import "umpire/orders"

// A Draft builds a legal set one choice at a time. Computer players know the
// rules only through it.
type Draft interface {
	// Offers lists the present choices, or none when the set is complete. They
	// are valid until one is taken.
	Offers() []Offer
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

// Stages is a Draft that makes its offers stage by stage, each until it is closed.
type Stages struct{ left []func() []Offer }

// Then adds stages at the end.
func (s *Stages) Then(stages ...func() []Offer) { s.left = append(s.left, stages...) }

// Next closes the present stage.
func (s *Stages) Next() { s.left = s.left[1:] }

// Offers implements Draft.
func (s *Stages) Offers() []Offer {
	if len(s.left) == 0 {
		return nil
	}
	return s.left[0]()
}

// Closing is an offer that adds some orders, or none, and closes the present stage.
func (s *Stages) Closing(worth float64, list ...orders.Order) Offer {
	return Offering(worth, func() []orders.Order {
		s.Next()
		return list
	})
}

// Final is an offer that adds some orders and completes the set.
func (s *Stages) Final(worth float64, list ...orders.Order) Offer {
	return Offering(worth, func() []orders.Order {
		s.left = nil
		return list
	})
}
