package waterloo

import (
	"math/bits"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A moveStage offers to stop moving, and then every move of every piece. There
// are a thousand or so, and a Pick only counts them.
type moveStage struct {
	*drafter
	// movers is nil when it has to be worked out again.
	movers []mover
	// costs are read through costsTo.
	costs []int16
}

// A mover is a piece, and the squares that it could pass through when the stage
// began, cheapest first. Friends block no path (WA12), so their moves change none.
// It has no squares once it has moved.
type mover struct {
	piece pieceIndex
	from  grid.Cell
	// present is how it faces, and turned how it may face with a point to spare (WA10).
	present, turned facings
	squares         reach
	// counted is how many moves it has for a budget, which is -1 until it is first counted.
	counted, budget int
}

// A moveOffer is worked out only if it is weighed or taken.
type moveOffer struct {
	*moveStage
	piece  pieceIndex
	to     grid.Cell
	facing grid.Direction
	cost   int
}

// funds are the points that the side has or can buy (WH6). They never rise.
func (s *moveStage) funds() int {
	if s.commandIsOpen {
		return s.Pool + s.pointsPerValue*sumOfNumbers(s.hand())
	}
	return s.Pool
}

// mostSquaresOffered is shared among the pieces. It leaves out the far moves of
// a large army whose every piece could cross the map.
const mostSquaresOffered = 25_000

func (s *moveStage) findMovers() []mover {
	if s.movers != nil || s.Phase == combatPhase {
		return s.movers
	}
	pieces, funds := s.piecesOf(s.side), s.funds()
	s.movers = make([]mover, 0, len(pieces))
	for _, i := range pieces {
		if p := &s.Pieces[i]; !p.ThisTurn.Moved && !s.budget.Exhausted() {
			m := mover{piece: i, from: p.At, present: 1 << p.Facing, turned: everyFacing, budget: -1}
			if !s.pieces[i].isUnit() {
				m.turned = m.present
			}
			m.squares = s.reach(i, min(funds, s.pieces[i].allowance))
			m.squares = m.squares[:min(len(m.squares), mostSquaresOffered/len(pieces))]
			s.movers = append(s.movers, m)
		}
	}
	s.budget.Spend(len(s.movers) * s.board.Len() / 4)
	s.costs = make([]int16, len(s.movers)*s.board.Len())
	for n, m := range s.movers {
		for _, square := range m.squares {
			s.costsTo(square.at)[n] = 1 + square.cost
		}
	}
	return s.movers
}

// costsTo has for each mover one more than its cost to a square, or 0 if that is out of its reach.
func (s *moveStage) costsTo(c grid.Cell) []int16 {
	return s.costs[int(c)*len(s.movers):][:len(s.movers)]
}

// facings has a bit for each grid.Direction.
type facings uint8

const everyFacing facings = 1<<4 - 1

// facingsAt is how a mover may face if it ends its move in a square.
func (s *moveStage) facingsAt(m *mover, square reached) facings {
	if int(square.cost) > m.budget || !s.mayStop(m.piece, square.at) {
		return 0
	}
	may := m.present
	if int(square.cost) < m.budget {
		may = m.turned
	}
	if square.at == m.from {
		may &^= m.present
	}
	return may
}

func (f facings) count() int { return bits.OnesCount8(uint8(f)) }

// moveTo is the nth of a mover's moves to a square, by facing.
func (s *moveStage) moveTo(m *mover, square reached, may facings, n int) moveOffer {
	for range n {
		may &= may - 1
	}
	facing := grid.Direction(bits.TrailingZeros8(uint8(may)))
	return moveOffer{s, m.piece, square.at, facing, int(square.cost) + oneIf(facing != s.Pieces[m.piece].Facing)} // WA10
}

// countMoves brings each mover's count up to date, and returns their sum.
func (s *moveStage) countMoves() (total int) {
	funds := s.funds()
	s.budget.Spend(4 * len(s.pieces))
	for n := range s.findMovers() {
		m := &s.movers[n]
		if budget := min(funds, s.pieces[m.piece].allowance); m.budget != budget {
			m.counted, m.budget = 0, budget
			s.budget.Spend(2 * len(m.squares))
			for _, square := range m.squares {
				if int(square.cost) > budget {
					break
				}
				m.counted += s.facingsAt(m, square).count()
			}
		}
		total += m.counted
	}
	return total
}

func (s *moveStage) Offers() []draft.Offer {
	moves := make([]moveOffer, 0, s.countMoves())
	offers := append(make([]draft.Offer, 0, cap(moves)+1), s.Closing(0))
	for i := range s.movers {
		m := &s.movers[i]
		for _, square := range m.squares {
			may := s.facingsAt(m, square)
			for n := range may.count() {
				moves = append(moves, s.moveTo(m, square, may, n))
				offers = append(offers, &moves[len(moves)-1])
			}
		}
	}
	return offers
}

func (s *moveStage) Pick(choose func(count int) int) draft.Offer {
	n := choose(1+s.countMoves()) - 1
	if n < 0 {
		return s.Closing(0)
	}
	movers := s.movers
	for ; n >= movers[0].counted; movers = movers[1:] {
		n -= movers[0].counted
	}
	for squares := movers[0].squares; ; squares = squares[1:] {
		may := s.facingsAt(&movers[0], squares[0])
		if n < may.count() {
			move := s.moveTo(&movers[0], squares[0], may, n)
			return &move
		}
		n -= may.count()
	}
}

// makeMove keeps the other movers' counts true. They can differ
// only in the squares that it leaves and enters.
func (s *moveStage) makeMove(made march, to grid.Cell) {
	if s.hasPieceOf(s.side.enemy(), to) {
		s.movers = nil // WH3: it drives off a commander, who barred the way of ours.
	}
	changed := [...]grid.Cell{s.Pieces[made.piece].At, to}
	recount := func(sign int) {
		for _, c := range changed {
			for n, cost := range s.costsTo(c) {
				if m := &s.movers[n]; cost > 0 && m.squares != nil {
					m.counted += sign * s.facingsAt(m, reached{c, cost - 1}).count()
				}
			}
		}
	}
	for n := range s.movers {
		if m := &s.movers[n]; m.piece == made.piece {
			m.squares, m.counted = nil, 0
		}
	}
	recount(-1)
	s.march(made)
	recount(+1)
}

func (m *moveOffer) Take() []orders.Order {
	list := make([]orders.Order, 0, 2)
	if m.cost > m.Pool {
		cards := m.cheapestCommand(m.hand(), m.cost-m.Pool)
		m.playCommand(cards)
		list = append(list, orders.Command{Cards: spellCards(cards)})
	}
	name, made := m.pieces[m.piece].spelled(), march{piece: m.piece}
	if m.facing != m.Pieces[m.piece].Facing {
		made.facing = spellDirection(m.facing)
	}
	if m.to != m.Pieces[m.piece].At {
		// A drafter keeps no log, so only the end of the route matters.
		made.route = route{steps: []grid.Cell{m.to}, spent: []int{m.cost - m.turnCost(m.piece, made.facing)}}
		list = append(list, orders.Move{Piece: name, To: m.board.spelled(m.to), Face: made.facing})
	} else {
		list = append(list, orders.Face{Unit: name, To: made.facing})
	}
	m.budget.Spend(adjudicator.LoggedSteps * m.cost)
	m.makeMove(made, m.to)
	m.played = true
	m.outlook.forgetPieces()
	return list
}
