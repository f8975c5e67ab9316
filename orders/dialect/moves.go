package dialect

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

func (t *Turn) moves(c *clause) (list []orders.Order, _ *Doubt) {
	if len(c.units) == 0 && !t.takeUnitFromPath(c) {
		return nil, doubtOf("dialect:which-unit")
	}
	goals := c.goal.stops
	if c.has(paired) && (len(goals) != len(c.units) || c.has(bareRoute|waypoints)) {
		return nil, doubtOf(Unreadable)
	}
	for n, u := range c.units {
		if c.has(paired) {
			c.goal = route{stops: goals[n : n+1]}
		}
		p := t.piece(u.piece)
		m, d := t.moveOf(c, p)
		switch {
		case d != nil:
			return nil, d
		case m.To == p.At && len(m.Via) == 0 && m.Face != "":
			list = append(list, orders.Face{Unit: m.Piece, To: m.Face})
		case m.To == p.At && len(m.Via) == 0:
			return nil, doubtOf("dialect:there-already", "unit", p.Name)
		case c.verb == travel && t.verbs.Shares("travel"):
			list = append(list, orders.Travel(m))
		case c.verb == withdraw && t.verbs.Shares("withdraw"):
			list = append(list, orders.Withdraw(m))
		case p.Engaged && t.verbs.Shares("withdraw") && (c.course == "back" || c.verbIs(retreat, retire)):
			return nil, doubtOf("dialect:move-or-withdrawal", "unit", p.Name)
		default:
			list = append(list, m)
		}
	}
	return list, nil
}

// joinLegs makes one move of "east one and then north two".
func joinLegs(first *orders.Order, second orders.Order) bool {
	a, isMove := (*first).(orders.Move)
	b, goesOn := second.(orders.Move)
	if !isMove || !goesOn || a.Piece != b.Piece || a.Face != "" {
		return false
	}
	b.Via = slices.Concat(a.Via, []orders.Place{a.To}, b.Via)
	*first = b
	return true
}

// takeUnitFromPath is for "G7-G6-G5", which moves the one piece at its start.
func (t *Turn) takeUnitFromPath(c *clause) bool {
	start := c.from
	if start == "" && len(c.bare.stops) > 0 && len(c.bare.stops)+len(c.goal.stops) > 1 {
		start = c.bare.stops[0]
	}
	there := lo.FilterMap(t.game.Pieces, func(p Piece, n int) (int, bool) {
		return n, p.Own && start != "" && (p.At == start || t.piece(n).At == start)
	})
	if len(there) != 1 || t.piece(there[0]).At != start {
		return false
	}
	c.units = []unit{{piece: there[0], name: t.game.Pieces[there[0]].ID}}
	return true
}

func (t *Turn) moveOf(c *clause, p Piece) (m orders.Move, d *Doubt) {
	m.Piece = p.ID
	if c.from != "" && c.from != p.At {
		return m, misplaced(p, c.from)
	}
	stops := slices.Concat(c.bare.stops, c.via.stops, c.goal.stops)
	if c.has(comrade) {
		other := t.piece(c.comrade)
		if other.At == "" || c.goesAlong && other.At == t.game.Pieces[c.comrade].At {
			return m, doubtOf("dialect:where-other-is", "unit", other.Name)
		}
		stops = append(stops, other.At)
		t.count(c.comrade)
	}
	if !c.has(goal) && len(c.bare.stops) > 0 { // "Foy D7 via D8"
		last := len(c.bare.stops) - 1
		stops = slices.Concat(c.bare.stops[:last], c.via.stops, c.bare.stops[last:])
	}
	stops = slices.Compact(stops)
	if len(stops) > 1 && stops[0] == p.At {
		stops = stops[1:]
	}
	// A list of places may be one for each unit, or a place and its correction.
	for _, r := range []route{c.bare, c.goal} {
		if r.loose && len(stops) > 1 && (len(c.units) > 1 || !t.isWalk(p.At, stops)) {
			return m, doubtOf("dialect:path")
		}
	}
	if c.has(distance) || len(stops) == 0 {
		end, d := t.stepped(c, p)
		if d != nil {
			return m, d
		}
		if len(stops) > 0 && stops[len(stops)-1] != end {
			return m, doubtOf("dialect:distance")
		}
		stops = slices.Compact(append(stops, end))
	}
	if m.To = stops[len(stops)-1]; len(stops) > 1 {
		m.Via = stops[:len(stops)-1]
	}
	p.At = m.To
	m.Face, d = t.facingOf(c, p)
	return m, d
}

// facingOf is empty for a clause that gives none.
func (t *Turn) facingOf(c *clause, p Piece) (orders.Direction, *Doubt) {
	if !c.has(towardFoe) {
		return turned(p, c.facing)
	}
	for _, way := range compassPoints {
		for at, onMap := t.game.Board.Step(p.At, way, 1); onMap; at, onMap = t.game.Board.Step(at, way, 1) {
			if at == c.faced {
				return way, nil
			}
		}
	}
	return "", doubtOf("dialect:which-facing")
}

// isWalk reports whether each place is next to the one before, and none is passed twice.
func (t *Turn) isWalk(start orders.Place, stops []orders.Place) bool {
	for n, at := range stops {
		if !t.game.Board.Adjacent(start, at) || slices.Contains(stops[:n], at) {
			return false
		}
		start = at
	}
	return true
}

// stepped is where a direction and a distance lead.
func (t *Turn) stepped(c *clause, p Piece) (orders.Place, *Doubt) {
	course := cmp.Or(c.course, map[sense]string{advance: "forward", retire: "back", retreat: "back", withdraw: "back"}[c.verb])
	way := orders.Direction(course)
	switch {
	case slices.Contains(compassPoints, way):
	case course == "down" && p.Facing != "":
		way = orders.South
	case course == "forward", course == "back":
		way, _ = turned(p, course)
	case p.Facing == orders.North: // Only then are its own left and the map's the same.
		way, _ = turned(p, course)
	default:
		way = ""
	}
	if c.unsure = c.unsure || !c.has(distance); way == "" || p.At == "" {
		return "", doubtOf("dialect:which-way", "unit", p.Name)
	}
	end, ok := t.game.Board.Step(p.At, way, max(1, c.distance))
	if !ok {
		return "", doubtOf("dialect:where-it-ends", "unit", p.Name)
	}
	return end, nil
}

var compassPoints = []orders.Direction{orders.North, orders.East, orders.South, orders.West}

// turned is the way that a piece faces after a word such as "east" or "left".
func turned(p Piece, word string) (orders.Direction, *Doubt) {
	if word == "" || slices.Contains(compassPoints, orders.Direction(word)) {
		return orders.Direction(word), nil
	}
	quarters, known := map[string]int{"forward": 0, "up": 0, "right": 1, "back": 2, "left": 3}[word]
	// A piece that faces south has its left on the map's right.
	isSideways := quarters%2 == 1 && p.Facing == orders.South
	if !known || p.Facing == "" || isSideways || word == "up" && p.Facing != orders.North {
		return "", doubtOf("dialect:which-facing")
	}
	return compassPoints[(slices.Index(compassPoints, p.Facing)+quarters)%len(compassPoints)], nil
}

func (t *Turn) facings(c *clause) (list []orders.Order, _ *Doubt) {
	if len(c.units) == 0 {
		return nil, doubtOf("dialect:which-unit")
	}
	for _, u := range c.units {
		way, d := t.facingOf(c, t.piece(u.piece))
		if d != nil {
			return nil, d
		}
		list = append(list, orders.Face{Unit: u.name, To: way})
	}
	return list, nil
}

// stays checks that no order says otherwise. It gives none itself, unless it is for the whole side.
func (t *Turn) stays(c *clause) ([]orders.Order, *Doubt) {
	if c.has(wholeSide) && !c.isRest {
		if len(t.moved) > 0 {
			return nil, doubtOf("dialect:some-move")
		}
		return []orders.Order{orders.Pass{}}, nil
	}
	for _, u := range c.units {
		if u.piece < 0 {
			continue
		}
		p := t.piece(u.piece)
		if said := cmp.Or(c.aim, c.from, c.bare.first()); said != "" && said != p.At {
			return nil, misplaced(p, said)
		} else if p.At != t.game.Pieces[u.piece].At && !c.afterAnd {
			return nil, doubtOf("dialect:told-to-move", "unit", p.Name)
		}
		t.count(u.piece)
	}
	return nil, nil
}

// fallBack tells a standing order from a move, which have the same words.
func (t *Turn) fallBack(c *clause) ([]orders.Order, *Doubt) {
	place := cmp.Or(c.goal.first(), c.bearing)
	isUnit := len(c.units) > 0 && c.units[0].piece >= 0
	isStandard := c.verb == retreat && c.verbLeads && c.has(bearing)
	if isUnit && t.game.ToMove && !c.has(onDefeat) && !isStandard {
		reason := phrase.New("dialect:move-or-retreat", "unit", c.units[0].name, "place", place, "withdraws", t.verbs.Shares("withdraw"))
		return nil, &Doubt{Reason: reason, IsChoice: true}
	}
	return forEach(c, func(name orders.Name) orders.Order { return orders.Retreat{Unit: name, Toward: place} })
}
