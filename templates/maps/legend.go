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
	if s.Board.Tiling == adjudicator.Hexes {
		return slices.Concat(terrainEntries(&s.Board), troopEntries(s), actionEntries())
	}
	return slices.Concat(terrainEntries(&s.Board), pieceEntries(s), actionEntries())
}

// terrainEntries lists only what the board has.
func terrainEntries(b *adjudicator.Board) (entries legend) {
	cell := func(terrain adjudicator.Terrain, hills ...adjudicator.Place) func(pen) {
		g := newGround(&adjudicator.Board{Tiling: b.Tiling, Columns: 1, Rows: 1, Terrain: []adjudicator.Terrain{terrain}, Hills: hills})
		return func(p pen) { g.draw(p.zoomed(side / g.size().x)) }
	}
	for _, terrain := range slices.Compact(slices.Sorted(slices.Values(b.Terrain))) {
		if terrain != adjudicator.Clear {
			entries = append(entries, entry{string(terrain), cell(terrain)})
		}
	}
	if len(b.Hills) > 0 {
		entries = append(entries, entry{"hill", cell(adjudicator.Clear, "A1")})
	}
	var features []adjudicator.Feature
	for _, e := range b.Edges {
		if !slices.Contains(features, e.Feature) {
			features = append(features, e.Feature)
			entries = append(entries, entry{string(e.Feature), func(p pen) { drawFeature(p, e.Feature) }})
		}
	}
	return entries
}

func drawFeature(p pen, feature adjudicator.Feature) {
	across := []edge{{middle, point{0, -1}, side - 8}}
	p.box(0, 0, side, side, 0).fill(meadow)
	if feature == adjudicator.Bridge {
		edgeArt[adjudicator.Stream](p, across)
	}
	if art := edgeArt[feature]; art != nil {
		art(p, across)
	} else {
		strokeRoad(p.line(point{6, 70}, point{94, 30}), feature)
	}
}

func troopEntries(s *adjudicator.Scenario) (entries legend) {
	add := func(label string, zoom float64, draw func(pen)) {
		entries = append(entries, entry{label, func(p pen) { draw(p.from(middle).zoomed(zoom)) }})
	}
	unit := func(symbol adjudicator.Symbol) adjudicator.Piece {
		return adjudicator.Piece{ID: "Name", Strength: 4, Troops: &adjudicator.Troops{Symbol: symbol}}
	}
	for _, side := range s.Sides {
		add(side.Name, 1.1, func(p pen) { drawLoneUnit(p, unit(adjudicator.ArmourSymbol), liveryOf(s, side.ID)) })
	}
	for _, symbol := range []adjudicator.Symbol{
		adjudicator.InfantrySymbol, adjudicator.MotorisedSymbol, adjudicator.MechanisedSymbol, adjudicator.ArmourSymbol, adjudicator.ArtillerySymbol, adjudicator.RocketSymbol,
	} {
		add(string(symbol), 2, func(p pen) { drawTroopSymbol(p, unit(symbol), neutral, 38, 27) })
	}
	for _, b := range []badge{
		moraleBadges[adjudicator.Disorganized], moraleBadges[adjudicator.BrokenMorale], moraleBadges[adjudicator.Cadre],
		unsuppliedBadge, noAmmoBadge, struckBadge, disruptedBadge,
	} {
		add(b.label, 2.6, b.draw)
	}
	if s.Fog {
		add("last seen", 1.2, func(p pen) { drawGhost(p, []adjudicator.Piece{unit("")}, liveries[1], false) })
	}
	one := layout{hexes: true}
	add("Breakthru", 0.7, func(p pen) { drawBreakthru(p, one.outline(point{}, 0)) })
	add("supply source", 2, func(p pen) { drawSupplySource(p, neutral) })
	add("strike", 2, func(p pen) { drawStrikeMark(p, point{}, true) })
	return entries
}

func pieceEntries(s *adjudicator.Scenario) legend {
	unit := func(label string, seat int, u adjudicator.Piece) entry {
		u.ID, u.Strength = "Name", 4
		return entry{label, func(p pen) { drawUnit(p, u, liveryOf(s, s.Sides[seat].ID)) }}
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
	}
}

func actionEntries() legend {
	east := []point{{12, 50}, {96, 50}}
	burst := func(result outcome) func(pen) {
		return func(p pen) { drawBurst(p.from(middle).zoomed(1.8), point{}, point{0, -1}, result) }
	}
	return legend{
		{"objective", func(p pen) { drawObjective(p.from(middle).zoomed(2).from(point{-89, -9}), 5, neutral) }},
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
