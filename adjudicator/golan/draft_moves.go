package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A moveStage offers to leave a unit where it is, and then each of its moves.
type moveStage struct {
	*drafter
	unit unitIndex
}

var moveKinds = [...]adjudicator.Cause{plainMove, travel, withdrawal}

type destination struct {
	to   grid.Cell
	kind int8 // in moveKinds
	cost points
}

// A moveOffer is worked out only if it is weighed or taken, as there are many.
type moveOffer struct {
	*moveStage
	destination
}

// findDestinations gives a list that holds until it is next called.
func (s *moveStage) findDestinations() []destination {
	found := s.destinations[:0]
	for n, kind := range moveKinds {
		if s.mayAct(s.unit) && s.mayStart(s.unit, kind) {
			s.reach(s.unit, kind, func(c grid.Cell, cost points) { found = append(found, destination{c, int8(n), cost}) })
		}
	}
	s.destinations = found
	return found
}

func (s *moveStage) Offers() []draft.Offer {
	found := s.findDestinations()
	moves, offers := make([]moveOffer, len(found)), append(make([]draft.Offer, 0, len(found)+1), s.Closing(0))
	for n := range moves {
		moves[n] = moveOffer{s, found[n]}
		offers = append(offers, &moves[n])
	}
	return offers
}

func (s *moveStage) Pick(choose func(count int) int) draft.Offer {
	found := s.findDestinations()
	if chosen := choose(1 + len(found)); chosen > 0 {
		return &moveOffer{s, found[chosen-1]}
	}
	return s.Closing(0)
}

func (m *moveOffer) Take() []orders.Order {
	// A careful unit that takes an objective goes on with the points that it has left.
	if n := m.objectiveAt(m.to); m.careful && n >= 0 && m.Owners[n] != m.side && m.canTake(m.unit) {
		m.survey(m.unit).unit = noUnit
	} else {
		m.Next()
	}
	return []orders.Order{m.make()}
}

// make carries the move out on the draft's position, and spells it.
func (m *moveOffer) make() orders.Order {
	made := movement{moveKinds[m.kind], m.unit, []grid.Cell{m.to}}
	path, _, _ := m.route(made, m.against(m.side), m.cost)
	m.move(made, path, m.cost)
	m.played = true
	return m.spelled()
}

func (m *moveOffer) spelled() orders.Order {
	move := orders.Move{Piece: m.units[m.unit].spelled(), To: m.board.spelled(m.to)}
	switch moveKinds[m.kind] {
	case travel:
		return orders.Travel(move)
	case withdrawal:
		return orders.Withdraw(move)
	}
	return move
}
