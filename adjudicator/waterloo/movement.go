package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// A march is a legal move: steps, a facing, or both.
type march struct {
	piece  pieceIndex
	route  route
	facing orders.Direction // empty when none is named
}

// turnCost is WA10. Naming the present facing costs nothing (WH5).
func (g *game) turnCost(i pieceIndex, facing orders.Direction) int {
	return oneIf(facing != "" && directionOf(facing) != g.Pieces[i].Facing)
}

func (g *game) march(m march) {
	p := &g.Pieces[m.piece]
	g.budget.Spend(adjudicator.LoggedSteps*len(m.route.steps) + len(g.objectives))
	turn := g.turnCost(m.piece, m.facing)
	e := adjudicator.Event{Type: adjudicator.PieceMoved, Rule: "WH5", From: g.placeOf(m.piece), Path: g.board.places(m.route.steps), Points: m.route.cost() + turn}
	if n := len(m.route.steps); n > 0 {
		g.noteSteps(m)
		g.put(m.piece, m.route.steps[n-1])
		p.ThisTurn.Stepped = true
	}
	if g.used.Add("WA10", turn > 0); turn > 0 {
		p.Facing, p.ThisTurn.Turned, e.Facing = directionOf(m.facing), true, m.facing
	}
	p.ThisTurn.Moved, p.ThisTurn.Faced = true, m.facing != ""
	p.ThisTurn.Spent += e.Points
	g.Pool -= e.Points
	g.logPiece(m.piece, e)
	g.occupy(m.piece)
}

// noteSteps prices a march again, as the costs that found its route were worked out at loading.
func (g *game) noteSteps(m march) {
	if g.used == nil || !g.IsKept() { // A draft keeps no log, and skips to the end of a route.
		return
	}
	from, isUnit := g.Pieces[m.piece].At, g.pieces[m.piece].isUnit()
	for _, to := range m.route.steps {
		around := g.board.neighbours[from]
		g.used.Add("WA8", slices.ContainsFunc(around, func(c grid.Cell) bool { return c != grid.Nowhere && g.board.isPond(c) }))
		g.used.Add("WA11", !isUnit)
		g.used.Add("WA12", !g.mayStop(m.piece, to))
		if isUnit {
			g.board.unitStepCost(from, to, grid.Direction(slices.Index(around, to)), g.used)
		}
		from = to
	}
}

func (s *submission) move(o orders.Move) {
	needed := pieceOnMap
	if o.Face != "" {
		needed = unitOnMap
	}
	i, ok := s.findPiece(o.Piece, needed)
	if !ok || !s.enter(movementPhase) {
		return
	}
	if s.Pieces[i].ThisTurn.Moved {
		s.refuse("WH5", "waterloo:has-moved", "piece", s.pieces[i].id)
		return
	}
	r, ok := s.routeFor(i, o)
	if !ok {
		s.adrift = append(s.adrift, i)
		return
	}
	s.pay(march{i, r, o.Face})
}

// face is a move by itself, or the end of one that named no facing (WH5).
func (s *submission) face(o orders.Face) {
	i, ok := s.findPiece(o.Unit, unitOnMap)
	if !ok || !s.enter(movementPhase) || slices.Contains(s.adrift, i) {
		return
	}
	if s.Pieces[i].ThisTurn.Faced {
		s.refuse("WH5", "waterloo:has-faced", "piece", s.pieces[i].id)
	} else if s.hasPointToFace(i, o.To) {
		s.pay(march{piece: i, facing: o.To})
	}
}

func (s *submission) hasPointToFace(i pieceIndex, to orders.Direction) bool {
	p := &s.pieces[i]
	return s.Pieces[i].ThisTurn.Spent+s.turnCost(i, to) <= p.allowance || s.refuse("WH6", "waterloo:no-point-to-face", "piece", p.id, "points", p.allowance)
}

// pay makes a march out of the side's pool (WH6). It is made even when the pool
// is short, so that later lines are judged as the player meant them.
func (s *submission) pay(m march) {
	if cost := m.route.cost() + s.turnCost(m.piece, m.facing); cost > 0 && cost > s.Pool {
		var cards []card
		if s.commandIsOpen {
			cards = s.cheapestCommand(s.unpromised, cost-s.Pool)
		}
		s.refuse("WH6", "waterloo:pool-short", "piece", s.pieces[m.piece].id, "cost", cost, "left", max(s.Pool, 0),
			"cards", spellCards(cards), "more", s.pointsPerValue*sumOfNumbers(cards))
	}
	s.march(m)
}

// cheapestCommand picks the lowest single card that buys enough points, or else
// the highest cards until they do. It returns nil when the hand can't.
func (r *rules) cheapestCommand(hand []card, short int) []card {
	numbers := slices.DeleteFunc(slices.Clone(hand), func(c card) bool { return !c.isNumber() })
	var chosen []card
	for len(numbers) > 0 {
		enough := slices.IndexFunc(numbers, func(c card) bool { return int(c)*r.pointsPerValue >= short })
		if enough >= 0 {
			return append(chosen, numbers[enough])
		}
		highest := numbers[len(numbers)-1]
		chosen, numbers, short = append(chosen, highest), numbers[:len(numbers)-1], short-int(highest)*r.pointsPerValue
	}
	return nil
}

func (s *submission) routeFor(i pieceIndex, o orders.Move) (route, bool) {
	var stops []grid.Cell
	for _, place := range append(slices.Clone(o.Via), o.To) {
		c, ok := s.findSquare(place)
		if !ok || !s.mayEnter(i, c) {
			return route{}, false
		}
		stops = append(stops, c)
	}
	p, to, turn := &s.pieces[i], stops[len(stops)-1], s.turnCost(i, o.Face)
	if !s.mayStop(i, to) {
		other := s.pieces[s.unitAt[to]].id
		return route{}, s.refuse("WA12", "waterloo:square-full", "other", other, "at", s.board.place(to))
	}
	r, unreached := s.findRoute(i, stops, p.allowance-turn)
	switch {
	case unreached != grid.Nowhere || turn > p.allowance:
		return r, s.refuseTooFar(i, stops, turn)
	case len(r.steps) == 0 && o.Face == "":
		return r, s.refuse("WH5", "waterloo:already-there", "piece", p.id, "at", s.board.place(to))
	}
	return r, true
}

func (s *submission) mayEnter(i pieceIndex, c grid.Cell) bool {
	switch at, enemy := s.board.place(c), s.side.enemy(); {
	case s.board.isPond(c):
		return s.refuse("WA8", "waterloo:pond", "at", at)
	case !s.pieces[i].isUnit() && s.hasPieceOf(enemy, c):
		return s.refuse("WH3", "waterloo:commander-barred", "at", at)
	case s.hasUnitOf(enemy, c):
		return s.refuse("WH5", "waterloo:square-held", "at", at, "enemy", s.pieces[s.unitAt[c]].id, "piece", s.pieces[i].id)
	}
	return true
}

func (s *submission) refuseTooFar(i pieceIndex, stops []grid.Cell, turn int) bool {
	p := &s.pieces[i]
	r, unreached := s.findRoute(i, stops, unlimited)
	if unreached != grid.Nowhere {
		return s.refuse("WH5", "waterloo:no-way", "piece", p.id, "at", s.board.place(unreached))
	}
	var farthest adjudicator.Place
	for n, c := range r.steps {
		if r.spent[n]+turn <= p.allowance && s.mayStop(i, c) {
			farthest = s.board.place(c)
		}
	}
	return s.refuse("WH6", "waterloo:too-far", "piece", p.id, "cost", r.cost()+turn, "to", s.board.place(stops[len(stops)-1]),
		"turns", turn > 0, "has", p.allowance, "farthest", farthest)
}
