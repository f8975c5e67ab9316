package maps

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

// An entry's sample is drawn as one square, by the code that draws the map.
type entry struct {
	label  phrase.Phrase
	sample func(pen)
}

const (
	sampleSize  = 50.0
	entryWidth  = 160.0
	entryHeight = 56.0
	// smallestLabel is the least size of a label that can still be read on a phone.
	smallestLabel = 13.0
)

// centred is the entry for a mark that is drawn round its own middle.
func centred(label phrase.Phrase, zoom float64, draw func(pen)) entry {
	return entry{label, func(p pen) { draw(p.from(middle).zoomed(zoom)) }}
}

type legend []entry

func legendOf(lang *catalog.Language, s *adjudicator.Scenario) legend {
	name := adjudicator.PieceID(lang.Word("map:sample-name"))
	if s.Board.Tiling == adjudicator.Hexes {
		return slices.Concat(terrainEntries(&s.Board), troopEntries(s, name), actionEntries())
	}
	return slices.Concat(terrainEntries(&s.Board), pieceEntries(s, name), actionEntries(), roundEntries(s))
}

// terrainEntries lists only what the board has.
func terrainEntries(b *adjudicator.Board) (entries legend) {
	cell := func(terrain adjudicator.Terrain, hills ...adjudicator.Place) func(pen) {
		g := newGround(&adjudicator.Board{Tiling: b.Tiling, Columns: 1, Rows: 1, Terrain: []adjudicator.Terrain{terrain}, Hills: hills})
		return func(p pen) { g.draw(p.zoomed(side / g.size().x)) }
	}
	for _, terrain := range slices.Compact(slices.Sorted(slices.Values(b.Terrain))) {
		if terrain != adjudicator.Clear {
			entries = append(entries, entry{groundName(terrain), cell(terrain)})
		}
	}
	if len(b.Hills) > 0 {
		entries = append(entries, entry{groundName(adjudicator.Hill), cell(adjudicator.Clear, "A1")})
	}
	var features []adjudicator.Feature
	for _, e := range b.Edges {
		if !slices.Contains(features, e.Feature) {
			features = append(features, e.Feature)
			entries = append(entries, entry{groundName(e.Feature), func(p pen) { drawFeature(p, e.Feature) }})
		}
	}
	return entries
}

func groundName[T ~string](code T) phrase.Phrase { return phrase.New("map:ground", "code", code) }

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

func troopEntries(s *adjudicator.Scenario, name adjudicator.PieceID) (entries legend) {
	add := func(label phrase.Phrase, zoom float64, draw func(pen)) {
		entries = append(entries, centred(label, zoom, draw))
	}
	unit := func(symbol adjudicator.Symbol) adjudicator.Piece {
		return adjudicator.Piece{ID: name, Strength: 4, Troops: &adjudicator.Troops{Symbol: symbol}}
	}
	for _, side := range s.Sides {
		add(phrase.Text(side.Name), 1.1, func(p pen) { drawLoneUnit(p, unit(adjudicator.ArmourSymbol), liveryOf(s, side.ID)) })
	}
	for _, symbol := range []adjudicator.Symbol{
		adjudicator.InfantrySymbol, adjudicator.MotorisedSymbol, adjudicator.MechanisedSymbol, adjudicator.ArmourSymbol, adjudicator.ArtillerySymbol, adjudicator.RocketSymbol,
	} {
		add(phrase.New("map:symbol", "code", symbol), 2, func(p pen) { drawTroopSymbol(p, unit(symbol), neutral, 38, 27) })
	}
	for _, b := range []badge{
		moraleBadges[adjudicator.Disorganized], moraleBadges[adjudicator.BrokenMorale], moraleBadges[adjudicator.Cadre],
		unsuppliedBadge, noAmmoBadge, struckBadge, disruptedBadge,
	} {
		add(phrase.New(b.label), 2.6, b.draw)
	}
	if s.HasStatic {
		add(phrase.New(staticBadge.label), 2.6, staticBadge.draw)
	}
	if s.Fog {
		add(phrase.New("map:last-seen"), 1.2, func(p pen) { drawGhost(p, []adjudicator.Piece{unit("")}, liveries[1]) })
	}
	if s.HasChits() {
		entries = append(entries, chitEntries(s, unit(adjudicator.ArmourSymbol))...)
	} else {
		add(phrase.New("map:breakthru"), 0.7, func(p pen) { drawBreakthru(p, layout{hexes: true}.outline(point{}, 0)) })
	}
	add(phrase.New("map:supply-source"), 2, func(p pen) { drawSupplySource(p, neutral) })
	add(phrase.New("map:strike"), 2, func(p pen) { drawStrikeMark(p, point{}, true) })
	return entries
}

func pieceEntries(s *adjudicator.Scenario, name adjudicator.PieceID) (entries legend) {
	foot := func(label phrase.Phrase, side adjudicator.Side, facing orders.Direction, marks ...adjudicator.Mark) entry {
		u := adjudicator.Piece{ID: name, Kind: adjudicator.Infantry, Strength: 4, Facing: facing, Marks: marks}
		return entry{label, func(p pen) { drawUnit(p, u, liveryOf(s, side.ID)) }}
	}
	for _, side := range s.Sides {
		entries = append(entries, foot(phrase.Text(side.Name), side, ""))
	}
	for _, kind := range []adjudicator.PieceKind{adjudicator.Infantry, adjudicator.LightCavalry, adjudicator.HeavyCavalry} {
		sample := func(p pen) { drawSymbol(p.from(point{12, 24}).zoomed(2.2), adjudicator.Piece{Kind: kind}, neutral) }
		entries = append(entries, entry{phrase.New("map:kind", "code", kind), sample})
	}
	commander := adjudicator.Piece{ID: name, AttackBonus: 3, DefenceBonus: 2}
	return append(entries,
		foot(phrase.New("map:facing-north"), s.Sides[len(s.Sides)-1], orders.North),
		foot(phrase.New("map:elite"), s.Sides[0], "", adjudicator.Elite),
		foot(phrase.New("map:weakened"), s.Sides[0], "", adjudicator.Weakened),
		entry{phrase.New("map:kind", "code", adjudicator.Commander), func(p pen) { drawCommander(p, commander, liveries[0]) }})
}

func actionEntries() legend {
	east := []point{{12, 50}, {96, 50}}
	burst := func(result outcome) func(pen) {
		return func(p pen) { drawBurst(p.from(middle).zoomed(1.8), point{}, point{0, -1}, result) }
	}
	return legend{
		{phrase.New("map:objective"), func(p pen) { drawObjective(p.from(middle).zoomed(2).from(point{0, -2}), 5, neutral) }},
		{phrase.New("map:move"), func(p pen) { drawArrow(p, east, liveries[0].line, false) }},
		{phrase.New("map:retreat"), func(p pen) { drawArrow(p, east, ink, true) }},
		{phrase.New("map:attack-won"), burst(carried)},
		{phrase.New("map:attack-held"), burst(held)},
		{phrase.New("map:attack-to-come"), burst(undecided)},
		{phrase.New("map:eliminated"), func(p pen) { drawGrave(p.from(middle).zoomed(2), point{}, liveries[1]) }},
	}
}

// A legendTable is a legend in one language, set out in columns.
type legendTable struct {
	entries legend
	labels  []string
	style   lettering
	width   float64
	columns int
}

// table has as many columns as leave each label room to be read, in one line or two.
func (l legend) table(lang *catalog.Language, width float64) legendTable {
	t := legendTable{entries: l, labels: lists.Map(l, func(e entry) string { return lang.Say(e.label) }), width: width}
	isCramped := func(label string) bool {
		lines, style := t.style.wrap(label)
		return style.apparentSize(lines...) < smallestLabel
	}
	for _, column := range [...]float64{entryWidth, 1.25 * entryWidth, 1.5 * entryWidth} {
		t.columns = max(1, int(width/column))
		t.style = lettering{size: 17, colour: ink, fit: column - sampleSize - 10, wrapsBelow: smallestLabel}
		if !slices.ContainsFunc(t.labels, isCramped) {
			break
		}
	}
	return t
}

func (t legendTable) height() float64 {
	return entryHeight * float64((len(t.entries)+t.columns-1)/t.columns)
}

func (t legendTable) draw(p pen) {
	for i, e := range t.entries {
		at := point{float64(i%t.columns) * t.width / float64(t.columns), float64(i/t.columns) * entryHeight}
		e.sample(p.from(at).zoomed(sampleSize / side))
		p.write(t.labels[i], at.add(point{sampleSize + 5, sampleSize / 2}), t.style)
	}
}
