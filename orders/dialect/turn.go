package dialect

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Turn is the orders of one mail so far. It knows where they have put each piece.
type Turn struct {
	*Lexicon
	// moved has the pieces that are no longer as the game has them. At is empty if a condition decides it.
	moved map[int]Piece
	// counted are those that a line has counted on to stay, with their places then.
	counted map[int]orders.Place
	given   []orders.Order
	// aim is the target of the last attack or strike, and heading the title of the part that is being written.
	aim     orders.Place
	heading term
	// added counts the attacks that were completed by a line of their own.
	added int
	round round
	// label is the number of the last line of a numbered list.
	label int
}

// NewTurn starts a set.
func (x *Lexicon) NewTurn() *Turn {
	return &Turn{Lexicon: x, moved: map[int]Piece{}, counted: map[int]orders.Place{}, round: round{mayFight: x.game.MayFight}}
}

func (t *Turn) piece(n int) Piece {
	if p, has := t.moved[n]; has {
		return p
	}
	return t.game.Pieces[n]
}

// Follow takes note of an order that has been given.
func (t *Turn) Follow(order orders.Order) {
	if orders.ClassOf(order) == orders.OfPlay {
		t.given = append(t.given, order)
		if t.carryOut(order, true); t.numbersCards {
			t.round.follow(order)
			t.unsettle(order)
		}
	}
}

func (t *Turn) count(piece int) { t.counted[piece] = t.piece(piece).At }

// Contradiction says nothing unless the turn moves a piece that an earlier line took
// to be staying, or plays a numbered card for which the words show no use.
func (t *Turn) Contradiction() (none phrase.Phrase) {
	for _, n := range slices.Sorted(maps.Keys(t.counted)) {
		if p := t.piece(n); p.At != t.counted[n] {
			return phrase.New("dialect:contradiction", "unit", p.Name, "place", strings.ToUpper(string(t.counted[n])))
		}
	}
	if idle := cmp.Or(t.round.idle, t.round.loose); idle != "" {
		return idleCard(idle).Reason
	}
	return none
}

// Head takes note of a line such as "Attacks:", under which orders may leave out their verb.
func (t *Turn) Head(l Line) {
	if len(l.terms) > 0 && len(l.terms) <= 2 && l.terms[0].is(title) {
		t.heading = l.terms[0]
	}
}

// Misfits reports whether a move has no verb of its own, and stands under a title such as "Strikes:".
func (t *Turn) Misfits(order orders.Order, text string) bool {
	_, isMove := order.(orders.Move)
	return isMove && t.heading.is(notMoves) && !t.Read(text).has(verbs...)
}

func (t *Turn) carryOut(order orders.Order, isSure bool) {
	var m orders.Move
	switch o := orders.Basic(order).(type) {
	case orders.Move:
		m = o
	case orders.Face:
		m = orders.Move{Piece: o.Unit, Face: o.To}
	case orders.Attack:
		t.aim = o.At
	case orders.Strike:
		t.aim = o.At
	case orders.If:
		t.carryOut(o.Then, false)
		t.carryOut(o.Else, false)
	}
	named := t.exact[orders.Key(string(m.Piece))]
	if at, isPlace := orders.AsPlace(string(m.Piece)); isPlace && len(named) == 0 {
		named = t.ownAt(at)
	}
	for _, n := range named {
		p := t.piece(n)
		if m.To != "" {
			p.At = m.To
		}
		if m.Face != "" {
			p.Facing = m.Face
		}
		if !isSure {
			p.At, p.Facing = "", ""
		}
		t.moved[n] = p
	}
}

// fork is a copy that can be changed.
func (t *Turn) fork() *Turn {
	twin := *t
	twin.moved, twin.given, twin.counted = maps.Clone(t.moved), slices.Clone(t.given), maps.Clone(t.counted)
	return &twin
}
