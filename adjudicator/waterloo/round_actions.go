package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// act plays a card for an action that it has, and reports whether it could.
func (p *roundSet) act(c card, o orders.Play) bool {
	switch o.Action {
	case orders.Artillery:
		i, ok := p.findPiece(o.Piece, unitOnMap)
		at, isSquare := p.findSquare(o.At)
		if !ok || !isSquare || slices.Contains(p.adrift, i) || !p.serves(c, i) || !p.mayFire(i, at) {
			return false
		}
		p.spendInRound(c)
		p.fire(c, i, p.unitAt[at], adjudicator.Event{Rule: "WP9"})
	case orders.Rally:
		i, ok := p.findPiece(o.Piece, unitOnMap)
		if !ok || !p.serves(c, i) || !p.mayRally(i) {
			return false
		}
		p.rally(c, i)
	case orders.WildCharge:
		i, ok := p.findEnemy(o.Piece, true)
		if !ok || !p.pieces[i].isCavalry() {
			return ok && p.refuse("WP14", "rounds:not-cavalry", "piece", p.pieces[i].id)
		}
		p.chargeWildly(c, i)
	case orders.Health:
		i, ok := p.findEnemy(o.Piece, false)
		if !ok || p.pieces[i].isUnit() {
			return ok && p.refuse("WP14", "rounds:not-commander", "piece", p.pieces[i].id)
		}
		p.sicken(c, i)
	}
	return true
}

func (p *piece) isCavalry() bool {
	return p.kind == adjudicator.LightCavalry || p.kind == adjudicator.HeavyCavalry
}

// findEnemy reads the name of an enemy piece on the map, or the square of a unit or of a commander.
func (s *submission) findEnemy(name orders.Name, isUnit bool) (pieceIndex, bool) {
	enemies := s.piecesOf(s.side.enemy())
	named := s.byKey[orders.Key(string(name))]
	found := lists.Where(named, func(i pieceIndex) bool { return s.pieces[i].side != s.side })
	if place, isPlace := s.asSquare(name); isPlace {
		c, ok := s.findSquare(place)
		if found = lists.Where(enemies, func(i pieceIndex) bool { return s.Pieces[i].At == c && s.pieces[i].isUnit() == isUnit }); len(found) == 0 {
			return noPiece, ok && s.refuse("WP14", "rounds:no-enemy-at", "at", s.board.place(c), "unit", isUnit)
		}
	}
	switch {
	case len(found) > 1:
		return noPiece, s.refuse("", "rules:shared-name", "name", name, "pieces", s.ids(found))
	case len(found) == 1:
		return found[0], s.isPresent(found[0], false)
	case len(named) > 0:
		return noPiece, s.refuse("WP14", "rounds:own-piece", "piece", s.pieces[named[0]].id)
	}
	if meant, isSlip := orders.Nearest(string(name), s.ids(enemies)); isSlip {
		return noPiece, s.refuse("", "rules:unknown-misspelt", "name", name, "meant", meant)
	}
	return noPiece, s.refuse("", "rules:unknown-unit", "name", name)
}

// couldRally is WP12.
func (g *game) couldRally(i pieceIndex) bool {
	state := &g.Pieces[i]
	return !state.ThisTurn.Moved && !state.ThisTurn.Attacked && (state.Disordered || state.Weakened && g.adjacentEnemy(i) == noPiece)
}

// mayRally says why couldRally rules one out.
func (p *roundSet) mayRally(i pieceIndex) bool {
	switch id, state := p.pieces[i].id, &p.Pieces[i]; {
	case p.couldRally(i):
		return true
	case state.ThisTurn.Moved || state.ThisTurn.Attacked:
		return p.refuse("WP12", "rounds:busy-to-rally", "piece", id, "attacked", state.ThisTurn.Attacked)
	case !state.Weakened:
		return p.refuse("WP12", "rounds:nothing-to-rally", "piece", id)
	default:
		return p.refuse("WP12", "rounds:enemy-adjacent", "piece", id, "enemy", p.pieces[p.adjacentEnemy(i)].id)
	}
}

// adjacentEnemy is an enemy unit next to a piece, or noPiece.
func (g *game) adjacentEnemy(i pieceIndex) pieceIndex {
	for _, c := range g.board.neighbours[g.Pieces[i].At] {
		if c != grid.Nowhere && g.hasUnitOf(g.pieces[i].side.enemy(), c) {
			return g.unitAt[c]
		}
	}
	return noPiece
}

// rally does one thing for one unit, disorder first (WP12).
func (g *game) rally(c card, i pieceIndex) {
	g.spendInRound(c)
	state, cured := &g.Pieces[i], adjudicator.Disordered
	if state.ThisTurn.Rallied = true; state.Disordered {
		state.Disordered = false
	} else {
		state.Weakened, cured = false, adjudicator.Weakened
	}
	g.logPiece(i, adjudicator.Event{Type: adjudicator.Rallied, Rule: "WP12", Cards: []orders.Card{c.spelled()}, Points: g.strength(i), Cause: adjudicator.Cause(cured)})
}

// chargeWildly sends enemy cavalry straight ahead, and disorders it (WP14).
func (g *game) chargeWildly(c card, i pieceIndex) {
	g.spendInRound(c)
	path := g.wildPath(i)
	e := adjudicator.Event{Type: adjudicator.Bolted, Rule: "WP14", Cards: []orders.Card{c.spelled()}, Piece: g.pieces[i].id, From: g.placeOf(i), Path: g.board.places(path)}
	g.put(i, lo.LastOr(path, g.Pieces[i].At))
	g.disorder(i)
	e.At = g.placeOf(i)
	if g.log(g.Active, e); len(path) > 0 {
		g.occupy(i)
	}
}

func (g *game) wildPath(i pieceIndex) (path []grid.Cell) {
	for c := g.Pieces[i].At; len(path) < g.wildChargeSquares; path = append(path, c) {
		if c = g.board.Step(c, g.Pieces[i].Facing); c == grid.Nowhere || g.unitAt[c] != noPiece || g.board.squares[c].terrain != adjudicator.Clear {
			break
		}
	}
	return path
}

func (g *game) disorder(i pieceIndex) {
	g.used.Add("WP11", true)
	g.Pieces[i].Disordered = true
}

// sicken takes an enemy commander's bonus away (WP14).
func (g *game) sicken(c card, i pieceIndex) {
	g.spendInRound(c)
	g.Pieces[i].Unwell = true
	g.log(g.Active, adjudicator.Event{Type: adjudicator.Sickened, Rule: "WP14", Cards: []orders.Card{c.spelled()}, Piece: g.pieces[i].id, At: g.placeOf(i)})
}
