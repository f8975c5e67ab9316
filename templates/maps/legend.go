package maps

import (
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
)

// An entry's sample is drawn as one square, by the code that draws the map.
type entry struct {
	label  string
	sample func(pen)
}

const (
	sampleSize  = 50.0
	entryWidth  = 160.0
	entryHeight = 56.0
)

type legend []entry

func legendOf(s *adjudicator.Scenario) legend {
	return slices.Concat(terrainEntries(&s.Board), pieceEntries(s), actionEntries())
}

func terrainEntries(b *adjudicator.Board) legend {
	square := func(terrain adjudicator.Terrain, hills ...adjudicator.Place) func(pen) {
		return newGround(&adjudicator.Board{Columns: 1, Rows: 1, Terrain: []adjudicator.Terrain{terrain}, Hills: hills}).draw
	}
	var entries legend
	for _, terrain := range []adjudicator.Terrain{adjudicator.Woods, adjudicator.Village, adjudicator.Chateau, adjudicator.Pond} {
		if slices.Contains(b.Terrain, terrain) {
			entries = append(entries, entry{string(terrain), square(terrain)})
		}
	}
	if len(b.Hills) > 0 {
		entries = append(entries, entry{"hill", square(adjudicator.Clear, "A1")})
	}
	north := point{0, -1}
	stream := func(p pen) {
		traceStream(p, middle, north)
		strokeStream(p)
	}
	for _, e := range []entry{
		{string(adjudicator.Ridge), func(p pen) { drawRidge(p, middle, north) }},
		{string(adjudicator.Road), func(p pen) { strokeRoad(p.line(bend(point{4, 70}, middle, point{96, 30})...)) }},
		{string(adjudicator.Stream), stream},
		{string(adjudicator.Bridge), func(p pen) { stream(p); drawBridge(p, middle, north) }},
	} {
		if slices.ContainsFunc(b.Edges, func(edge adjudicator.Edge) bool { return string(edge.Feature) == e.label }) {
			entries = append(entries, entry{e.label, func(p pen) { p.box(0, 0, side, side, 0).fill(meadow); e.sample(p) }})
		}
	}
	return entries
}

func pieceEntries(s *adjudicator.Scenario) legend {
	unit := func(label string, seat int, u adjudicator.Piece) entry {
		u.ID, u.Strength = "Name", 4
		return entry{label, func(p pen) { drawUnit(p, u, liveries[seat]) }}
	}
	foot := func(marks ...adjudicator.Mark) adjudicator.Piece {
		return adjudicator.Piece{Kind: adjudicator.Infantry, Marks: marks}
	}
	symbol := func(label string, kind adjudicator.PieceKind) entry {
		return entry{label, func(p pen) { drawSymbol(p.from(point{12, 24}).zoomed(2.2), adjudicator.Piece{Kind: kind}, neutral) }}
	}
	return legend{
		unit(s.Sides[0].Name, 0, foot()),
		unit(s.Sides[1].Name, 1, foot()),
		symbol("infantry", adjudicator.Infantry),
		symbol("light cavalry", adjudicator.LightCavalry),
		symbol("heavy cavalry", adjudicator.HeavyCavalry),
		unit("facing north", 1, adjudicator.Piece{Kind: adjudicator.Infantry, Facing: orders.North}),
		unit("elite", 0, foot(adjudicator.Elite)),
		unit("weakened", 0, foot(adjudicator.Weakened)),
		{"commander", func(p pen) {
			drawCommander(p, adjudicator.Piece{ID: "Name", AttackBonus: 3, DefenceBonus: 2}, liveries[0])
		}},
		{"objective", func(p pen) { drawObjective(p.from(middle).zoomed(2).from(point{-89, -9}), 5, neutral) }},
	}
}

func actionEntries() legend {
	east := []point{{12, 50}, {96, 50}}
	burst := func(result outcome) func(pen) {
		return func(p pen) { drawBurst(p.from(middle).zoomed(1.8), point{}, point{0, -1}, result) }
	}
	return legend{
		{"move", func(p pen) { drawArrow(p, east, liveries[0].line, false) }},
		{"retreat", func(p pen) { drawArrow(p, east, ink, true) }},
		{"attack won", burst(carried)},
		{"attack held", burst(held)},
		{"attack to come", burst(undecided)},
		{"eliminated", func(p pen) { drawGrave(p.from(middle).zoomed(2), point{}, liveries[1]) }},
	}
}

func (l legend) columns(width float64) int { return max(1, int(width/entryWidth)) }

func (l legend) height(width float64) float64 {
	return entryHeight * float64((len(l)+l.columns(width)-1)/l.columns(width))
}

func (l legend) draw(p pen, width float64) {
	columns := l.columns(width)
	for i, e := range l {
		at := point{float64(i%columns) * width / float64(columns), float64(i/columns) * entryHeight}
		e.sample(p.from(at).zoomed(sampleSize / side))
		p.write(e.label, at.add(point{sampleSize + 5, sampleSize / 2}), lettering{size: 17, colour: ink, fit: entryWidth - sampleSize - 10})
	}
}
