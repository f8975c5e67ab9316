package waterloo

import (
	"iter"
	"math/bits"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A moveStage offers to stop moving, and then every move of every piece. There
// are a thousand or so, and a Pick only counts them.
type moveStage struct {
	*draft
	// movers is nil when it has to be worked out again.
	movers []mover
}

// A mover is a piece, and the squares that it could pass through when the stage
// began, cheapest first. Friends block no path (WA12), so their moves change none.
type mover struct {
	piece   pieceIndex
	squares []reached
	counted int // its moves, at the last Pick
}

type reached struct {
	at   grid.Cell
	cost int16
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

func (s *moveStage) findMovers() []mover {
	if s.movers != nil || s.Phase == combatPhase {
		return s.movers
	}
	pieces, funds := s.piecesOf(s.side), s.funds()
	s.movers = make([]mover, 0, len(pieces))
	for _, i := range pieces {
		if p := &s.Pieces[i]; !p.ThisTurn.Moved {
			paths := s.search(i, p.At, min(funds, s.pieces[i].allowance))
			squares := make([]reached, len(paths.Reached()))
			for n, c := range paths.Reached() {
				squares[n] = reached{c, int16(paths.Cost(c))}
			}
			s.movers = append(s.movers, mover{piece: i, squares: squares})
		}
	}
	return s.movers
}

// facings has a bit for each grid.Direction.
type facings uint8

const everyFacing facings = 1<<4 - 1

// endings yields each square where a piece may end a move, and how it may face there.
func (s *moveStage) endings(m *mover, funds int) iter.Seq2[reached, facings] {
	return func(yield func(reached, facings) bool) {
		p, state := &s.pieces[m.piece], &s.Pieces[m.piece]
		budget, present, isUnit := min(funds, p.allowance), facings(1)<<state.Facing, p.isUnit()
		for _, square := range m.squares {
			if int(square.cost) > budget {
				return
			}
			may := present
			if isUnit && int(square.cost) < budget {
				may = everyFacing // WA10
			}
			if square.at == state.At {
				may &^= present
			}
			if s.mayStop(m.piece, square.at) && !yield(square, may) {
				return
			}
		}
	}
}

func (s *moveStage) moves(m *mover, funds int) iter.Seq[moveOffer] {
	return func(yield func(moveOffer) bool) {
		for square, may := range s.endings(m, funds) {
			for facing := range grid.Direction(s.board.Sides()) {
				move := moveOffer{s, m.piece, square.at, facing, int(square.cost)}
				if facing != s.Pieces[m.piece].Facing {
					move.cost++ // WA10
				}
				if may&(1<<facing) != 0 && !yield(move) {
					return
				}
			}
		}
	}
}

// countMoves brings each mover's count up to date, and returns their sum.
func (s *moveStage) countMoves(funds int) (total int) {
	for n := range s.findMovers() {
		m, count := &s.movers[n], 0
		for _, may := range s.endings(m, funds) {
			count += bits.OnesCount8(uint8(may))
		}
		m.counted, total = count, total+count
	}
	return total
}

func (s *moveStage) Offers() []adjudicator.Offer {
	funds := s.funds()
	moves := make([]moveOffer, 0, s.countMoves(funds))
	offers := append(make([]adjudicator.Offer, 0, cap(moves)+1), s.Closing(0))
	for n := range s.movers {
		for move := range s.moves(&s.movers[n], funds) {
			moves = append(moves, move)
			offers = append(offers, &moves[len(moves)-1])
		}
	}
	return offers
}

func (s *moveStage) Pick(choose func(count int) int) adjudicator.Offer {
	funds := s.funds()
	chosen := choose(1 + s.countMoves(funds))
	if chosen == 0 {
		return s.Closing(0)
	}
	n := 0
	for ; chosen > s.movers[n].counted; n++ {
		chosen -= s.movers[n].counted
	}
	var picked moveOffer
	for picked = range s.moves(&s.movers[n], funds) {
		if chosen--; chosen == 0 {
			break
		}
	}
	return &picked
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
		// A draft keeps no log, so only the end of the route matters.
		made.route = route{steps: []grid.Cell{m.to}, spent: []int{m.cost - m.turnCost(m.piece, made.facing)}}
		list = append(list, orders.Move{Piece: name, To: m.board.spelled(m.to), Face: made.facing})
	} else {
		list = append(list, orders.Face{Unit: name, To: made.facing})
	}
	if m.hasPieceOf(m.side.enemy(), m.to) {
		m.movers = nil // WH3: it drives off a commander, who barred the way of ours.
	} else {
		m.movers = slices.DeleteFunc(m.movers, func(other mover) bool { return other.piece == m.piece })
	}
	m.march(made)
	m.played = true
	m.outlook.forgetPieces()
	return list
}
