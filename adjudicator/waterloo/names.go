package waterloo

import (
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A need is the sort of piece that an order can take.
type need int

const (
	pieceOnMap need = iota
	unitOnMap
	unitOnMapOrComing
)

// findSquare reads a place, or refuses it.
func (s *submission) findSquare(place orders.Place) (grid.Cell, bool) {
	c := s.board.Parse(string(place))
	if c == grid.Nowhere {
		return c, s.refuse("WH1", "rules:off-map", "at", strings.ToUpper(string(place)), "first", s.board.place(0), "last", s.board.place(grid.Cell(s.board.Len()-1)))
	}
	return c, true
}

// findPiece reads the name of one of the side's own pieces, or refuses it.
func (s *submission) findPiece(name orders.Name, needed need) (pieceIndex, bool) {
	var i pieceIndex
	var ok bool
	if place, isPlace := s.asSquare(name); isPlace {
		i, ok = s.findByPlace(place, needed)
	} else {
		i, ok = s.findByName(name)
	}
	if !ok {
		return noPiece, false
	}
	if p := &s.pieces[i]; needed != pieceOnMap && !p.isUnit() {
		return i, s.refuse("WH3", "waterloo:is-commander", "piece", p.id)
	}
	return i, s.isPresent(i, needed == unitOnMapOrComing)
}

// isPresent refuses a piece that is not on the map.
func (s *submission) isPresent(i pieceIndex, mayBeComing bool) bool {
	switch p := &s.pieces[i]; {
	case s.Pieces[i].Status == adjudicator.Eliminated:
		return s.refuse("WH11", "rules:eliminated", "piece", p.id)
	case s.Pieces[i].Status == adjudicator.Coming && !mayBeComing:
		return s.refuse("WH14", "rules:not-arrived", "piece", p.id, "turn", p.arrives)
	}
	return true
}

// asSquare reports whether a name is a square, and no piece's own.
func (r *rules) asSquare(name orders.Name) (orders.Place, bool) {
	place, isPlace := orders.AsPlace(string(name))
	return place, isPlace && len(r.byKey[string(name)]) == 0
}

func (r *rules) splitNames(words []orders.Name) []orders.Name {
	return orders.SplitNames(words, func(name orders.Name) bool {
		return len(r.byKey[orders.Key(string(name))]) > 0 || len(r.unmarked.Find(name)) > 0
	})
}

func (s *submission) findByName(name orders.Name) (pieceIndex, bool) {
	named := s.byKey[orders.Key(string(name))]
	isEnemy := func(i pieceIndex) bool { return s.pieces[i].side != s.side }
	own := slices.DeleteFunc(append(make([]pieceIndex, 0, 4), named...), isEnemy)
	if len(own) == 0 {
		own = slices.DeleteFunc(append(own, s.unmarked.Find(name)...), isEnemy)
	}
	switch {
	case len(own) == 1:
		return own[0], true
	case len(own) > 1:
		return noPiece, s.refuse("", "rules:shared-name", "name", name, "pieces", s.ids(own))
	case len(named) > 0:
		return noPiece, s.refuse("", "waterloo:enemy-piece", "piece", s.pieces[named[0]].id, "own", s.ids(s.piecesOf(s.side)))
	}
	return noPiece, s.refuseWith("", adjudicator.NoSuchUnit(name, s.ids(s.piecesOf(s.side))))
}

// findByPlace takes a square to mean the piece there on the player's map, or
// the one that an earlier line has put there, but never chooses between them.
func (s *submission) findByPlace(place orders.Place, needed need) (pieceIndex, bool) {
	c, ok := s.findSquare(place)
	if !ok {
		return noPiece, false
	}
	there := lists.Where(s.piecesOf(s.side), func(i pieceIndex) bool {
		return (needed == pieceOnMap || s.pieces[i].isUnit()) && (s.Pieces[i].At == c || s.before[i] == c)
	})
	switch len(there) {
	case 0:
		return noPiece, s.refuse("", "waterloo:no-unit-at", "at", s.board.place(c))
	case 1:
		return there[0], true
	}
	return noPiece, s.refuse("", "waterloo:ambiguous-square", "at", s.board.place(c), "pieces", s.ids(there))
}

// findUnits splits the words after "with" into names, taking the longest that
// fits each time.
func (s *submission) findUnits(words []orders.Name) ([]pieceIndex, bool) {
	var units []pieceIndex
	allFound := true
	for _, name := range s.splitNames(words) {
		if _, isCard := orders.AsCard(string(name)); isCard && len(s.byKey[string(name)]) == 0 {
			return nil, s.refuse("WH10", "waterloo:card-for-unit", "card", name)
		}
		i, ok := s.findPiece(name, unitOnMap)
		units, allFound = append(units, i), allFound && ok
	}
	return units, allFound
}
