package dialect

import (
	"fmt"
	"maps"
	"slices"
	"strings"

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
	// aim is the target of the last attack or strike, and heading the verb of the part that is being written.
	aim     orders.Place
	heading sense
	// added counts the attacks that were completed by a line of their own.
	added int
}

// NewTurn starts a set.
func (x *Lexicon) NewTurn() *Turn {
	return &Turn{Lexicon: x, moved: map[int]Piece{}, counted: map[int]orders.Place{}}
}

// A Meaning is what a wording orders.
type Meaning struct {
	Orders []orders.Order
	// Amends is set when the first order takes the place of the one that was given last.
	Amends bool
	// Fleeting is set when an enemy's name stands for the place where it is now.
	Fleeting bool
}

// A Doubt says why a wording has no sure meaning, and gives the likeliest if there is one.
type Doubt struct {
	Reason string
	Likely orders.Rewrite
	// IsChoice is set when the words are sound, and have two meanings.
	IsChoice bool
}

func doubtf(format string, args ...any) *Doubt { return &Doubt{Reason: fmt.Sprintf(format, args...)} }

func (d *Doubt) likely(list ...orders.Order) *Doubt {
	d.Likely.Orders = list
	return d
}

// likelyInstead is for an order that would take the place of an earlier one.
func (d *Doubt) likelyInstead(order orders.Order) *Doubt {
	d.Likely = orders.Rewrite{Orders: []orders.Order{order}, Replaces: true}
	return d
}

// Unreadable is the reason for a line that is not understood.
const Unreadable = "I can't read this as an order"

func unreadable() *Doubt { return &Doubt{Reason: Unreadable} }

func (t *Turn) piece(n int) Piece {
	if p, has := t.moved[n]; has {
		return p
	}
	return t.game.Pieces[n]
}

// Follow takes note of an order that has been given.
func (t *Turn) Follow(order orders.Order) {
	if order.Class() == orders.OfPlay {
		t.given = append(t.given, order)
		t.carryOut(order, true)
	}
}

func (t *Turn) count(piece int) { t.counted[piece] = t.piece(piece).At }

// Contradiction is empty unless the turn moves a piece that an earlier line took to be staying.
func (t *Turn) Contradiction() string {
	for _, n := range slices.Sorted(maps.Keys(t.counted)) {
		if p := t.piece(n); p.At != t.counted[n] {
			return fmt.Sprintf("one line takes %s to stay at %s, and a later one moves it", p.Name, strings.ToUpper(string(t.counted[n])))
		}
	}
	return ""
}

// Head takes note of a line such as "Attacks:", under which orders may leave out their verb.
func (t *Turn) Head(l Line) {
	if len(l.terms) > 0 && len(l.terms) <= 2 && l.terms[0].is(title) {
		if t.heading = ""; l.terms[0].is(attack, battles) {
			t.heading = attack
		}
	}
}

func (t *Turn) carryOut(order orders.Order, isSure bool) {
	var m orders.Move
	switch o := order.(type) {
	case orders.Move:
		m = o
	case orders.Travel:
		m = orders.Move(o)
	case orders.Withdraw:
		m = orders.Move(o)
	case orders.Face:
		m = orders.Move{Piece: o.Unit, Face: o.To}
	case orders.Attack:
		t.aim = o.At
	case orders.Engage:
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

// Mean works out a wording, and follows its orders. After a doubt the turn is as it was.
func (t *Turn) Mean(w *Wording) (Meaning, *Doubt) {
	trial := t.fork()
	m, d := trial.mean(w)
	if d == nil {
		*t = *trial
	}
	return m, d
}

// Suppose is Mean for a wording that is not to be followed.
func (t *Turn) Suppose(w *Wording) (Meaning, *Doubt) { return t.fork().mean(w) }

func (t *Turn) mean(w *Wording) (m Meaning, _ *Doubt) {
	var before *clause
	var branches []orders.Order
	unsure := false
	for _, c := range w.clauses {
		if before == nil && c.verb == "" && c.kind() == fighting {
			c.verb, c.unsure = attack, c.unsure || t.heading != attack
		}
		if c.has(sameAim) {
			c.aim, c.filled = t.aim, c.filled&^sameAim|aim
		}
		if c.has(comrade) && c.comrade < 0 && before != nil && len(before.units) > 0 {
			c.comrade = before.units[0].piece
		}
		if c.has(aim) && c.aim == "" || c.has(comrade) && c.comrade < 0 || !c.inherit(before) || c.has(foremost) && len(t.given) > 0 {
			return m, unreadable()
		}
		before, unsure, m.Fleeting = &c, unsure || c.unsure, m.Fleeting || c.aimMoves
		list, d := t.ordersOf(&c)
		switch {
		case d != nil && len(w.clauses) > 1:
			return m, &Doubt{Reason: d.Reason, IsChoice: d.IsChoice}
		case d != nil:
			return m, d
		case w.condition != nil && (len(list) > 1 || c.kind() == adding || len(list) == 1 && list[0].Class() != orders.OfPlay):
			return m, unreadable()
		case w.condition != nil:
			branches = append(branches, append(list, orders.Pass{})[0])
			continue
		case c.kind() == adding && isFight(list[0]) && len(m.Orders) == 0:
			m.Amends, t.given = true, t.given[:len(t.given)-1]
		case c.kind() == adding && isFight(list[0]):
			m.Orders, t.given = m.Orders[:len(m.Orders)-1], t.given[:len(t.given)-1]
		}
		for _, o := range list {
			t.Follow(o)
		}
		if n := len(m.Orders) - 1; n >= 0 && len(list) == 1 && c.follows && !c.has(doers) && joinLegs(&m.Orders[n], list[0]) {
			list = nil
		}
		m.Orders, unsure = append(m.Orders, list...), unsure || c.unsure
	}
	if w.condition != nil {
		o := orders.If{Condition: *w.condition, Then: branches[0], Else: append(branches, nil)[1]}
		m.Orders = []orders.Order{o}
		t.Follow(o)
	}
	if unsure {
		return m, &Doubt{Reason: "I am not sure what this means", Likely: orders.Rewrite{Orders: m.Orders, Replaces: m.Amends}}
	}
	return m, nil
}

// fork is a copy that can be changed.
func (t *Turn) fork() *Turn {
	twin := *t
	twin.moved, twin.given, twin.counted = maps.Clone(t.moved), slices.Clone(t.given), maps.Clone(t.counted)
	return &twin
}

// inherit gives a clause the verb or the units that it shares with the one before,
// and reports whether it then has all that it needs.
func (c *clause) inherit(before *clause) bool {
	k := c.kind()
	if before == nil {
		return (!c.has(pronoun) || k == adding) && (k != fighting || c.verb != "")
	}
	if c.verb == "" && k == fighting && c.hasOnly(doers|aim) && !c.aimMoves && before.isPlaced { // "put Foy on D7 and Jamin on B5"
		c.goal.stops, c.filled, c.isPlaced, k = []orders.Place{c.aim}, doers|goal, true, moving
	}
	if c.verb == "" && (k == fighting || k == moving && before.verbIs(travel, withdraw, retreat, retire) || k == moving && before.kind() == facing && c.has(directed) && !c.has(distance)) {
		switch {
		case before.kind() == facing && before.verbLeads, before.kind() == facing && before.verb == "":
			c.facing, c.filled = c.course, c.filled&^directed|turning
		case k == fighting && before.kind() != fighting && before.kind() != firing, k == moving && !before.verbLeads:
			return false
		default:
			c.verb = before.verb
		}
		if k = c.kind(); k == noKind {
			return false
		}
	}
	sharesUnits := c.has(pronoun) && k != adding || c.isFinite && !c.has(doers) || !c.has(units|wholeSide) && (k == moving && (c.verb != "" || c.has(distance|goal)) || k == facing || k == fighting || k == firing && c.verb != bomb && !c.has(aircraft) || k == fallingBack || k == defending)
	switch was := before.kind(); {
	case !sharesUnits:
		// "Foy and Jamin advance, and attack with Quiot" may or may not take them in.
		return !(k == fighting && c.afterAnd && c.has(partners) && !c.has(doers) && !before.verbLeads && before.verb != "" && was == moving)
	case was != moving && was != facing && was != staying && was != supplying && k != defending && k != fallingBack:
		return false // After a fight, to "advance" may be to pursue.
	}
	shared := slices.Clone(before.units)
	for n := range shared {
		shared[n].said = ""
	}
	c.units = append(shared, c.units...)
	return len(shared) > 0
}

func (t *Turn) ordersOf(c *clause) ([]orders.Order, *Doubt) {
	k := c.kind()
	if k != activating && k != switchingOver && k != fallingBack && k != staying {
		var d *Doubt
		if c.units, d = t.asPieces(c.units); d != nil {
			return nil, d
		}
		if c.guns, d = t.asPieces(c.guns); d != nil {
			return nil, d
		}
	}
	switch k {
	case moving:
		return t.moves(c)
	case facing:
		return t.facings(c)
	case staying:
		return t.stays(c)
	case fighting:
		return t.fight(c)
	case firing:
		return t.fire(c)
	case adding:
		return t.addToFight(c)
	case fallingBack:
		return t.fallBack(c)
	case buying:
		return []orders.Order{orders.Command{Cards: c.cards}}, nil
	case discarding:
		return []orders.Order{orders.Discard{Cards: c.cards}}, nil
	case activating:
		return []orders.Order{orders.Activate{Formations: namesOf(c.units)}}, nil
	}
	return forEach(c, func(name orders.Name) orders.Order {
		switch {
		case c.verb == resupply:
			return orders.Resupply{Unit: name}
		case c.verb == airdrop:
			return orders.Airdrop{Unit: name}
		case k == switchingOver:
			return orders.Switch{Setting: c.setting, Unit: name, On: c.on, Toward: c.bearing}
		case c.has(cardList):
			return orders.Defend{Unit: name, How: orders.DefendWith, Cards: c.cards}
		case c.has(cardless):
			return orders.Defend{Unit: name, How: orders.DefendNone}
		}
		return orders.Defend{Unit: name, How: c.defence}
	})
}

// asPieces is for an order that takes no formation. It checks where the player says that each stands.
func (t *Turn) asPieces(list []unit) (pieces []unit, _ *Doubt) {
	for _, u := range list {
		if u.piece < 0 {
			return nil, doubtf("%s is a formation, and this order takes its units one by one", u.name)
		}
		p := t.piece(u.piece)
		if u.said != "" && u.said != p.At && u.said != t.game.Pieces[u.piece].At {
			return nil, misplaced(p, u.said)
		}
		if u.name = p.ID; !slices.ContainsFunc(pieces, func(other unit) bool { return other.piece == u.piece }) {
			pieces = append(pieces, u)
		}
	}
	return pieces, nil
}

// forEach gives one order for each unit of a clause, or one for all.
func forEach(c *clause, order func(orders.Name) orders.Order) (list []orders.Order, _ *Doubt) {
	names := namesOf(c.units)
	if c.has(wholeSide) || len(names) == 0 && c.verb == defend && !c.has(cardList) {
		names = []orders.Name{orders.All}
	}
	if len(names) == 0 {
		return nil, doubtf("I can't tell which unit this is for")
	}
	for _, name := range names {
		list = append(list, order(name))
	}
	return list, nil
}

func namesOf(list []unit) (names []orders.Name) {
	for _, u := range list {
		if !slices.Contains(names, u.name) {
			names = append(names, u.name)
		}
	}
	return names
}

func misplaced(p Piece, said orders.Place) *Doubt {
	return doubtf("%s is not at %s", p.Name, strings.ToUpper(string(said)))
}
