package golan

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
)

type loader struct {
	tomlfile.Checker
	*rules
	ground *boardfile.Reader
	// formationKeys finds a formation by the orders.Key of its id.
	formationKeys map[string]formationIndex
	// unmarkedFormations does so by fold.Unmarked, as a stored scenario may rely on that.
	unmarkedFormations map[string][]formationIndex
}

// small suits counts, ranges and points, none of which a game needs larger.
var small = tomlfile.Range{Least: 0, Most: 99}

// Load reads a scenario. Its error is an adjudicator.Faults.
func Load(text string) (adjudicator.Ruleset, error) {
	f := file{Rules: defaultTables()}
	if faults := tomlfile.Decode(text, &f); faults != nil {
		return nil, faults
	}
	l := &loader{rules: &rules{tables: f.Rules}, formationKeys: map[string]formationIndex{}, unmarkedFormations: map[string][]formationIndex{}}
	l.Sequence = tomlfile.Pick(&l.Checker, "rules.sequence", string(l.Sequence), armySequence, chitSequence)
	l.Checker.Verbs = l.rules.Verbs()
	l.scenario = l.Checker.Scenario(Name, f.Head)
	l.scenario.Fog, l.scenario.Sides = l.Fog, tomlfile.Sides(&l.Checker, f.Sides, tomlfile.Range{Least: 2, Most: 2})
	columns := l.checkTables()
	if l.loadMap(f.Map) && l.scenario.Sides != nil {
		l.board.prepare(columns)
		l.first = seat(l.Seat("first", f.First, l.scenario.Sides))
		l.loadSides(f.Sides)
		if l.loadFormations(f.Formations); l.drawsChits() {
			l.loadChits(f.Formations)
		}
		l.loadUnits(f.Units)
		l.objectives = l.ground.Objectives(f.Objectives, l.scenario.Sides)
	}
	if l.Faults != nil {
		return nil, l.Faults
	}
	l.findIdleKeys(f)
	l.indexUnits()
	l.indexObjectives()
	r := l.rules
	r.approaches = sync.OnceValue(r.findApproaches)
	r.standingRead = lo.Must(lru.New[string, orders.Set](mostStandingRead))
	for side, a := range r.armies {
		r.armies[side].toSupply = sync.OnceValue(func() []int16 { return r.board.distancesTo(a.supply) })
	}
	return r, nil
}

var mapFormat = boardfile.Format{
	Tiling: adjudicator.Hexes, Columns: 60, Rows: 60, Example: "0202", Legend: "scenario:golan-legend",
	Letters: map[rune]adjudicator.Terrain{
		'.': adjudicator.Clear, 'w': adjudicator.Woods, 'h': adjudicator.Hill, 'm': adjudicator.Mountain, 'c': adjudicator.City, 'x': adjudicator.Impassable,
	},
}

func (l *loader) loadMap(t mapTable) bool {
	if l.ground = boardfile.Read(&l.Checker, mapFormat, t.Rows); l.ground == nil {
		return false
	}
	r, b := l.ground, &l.board
	b.Hexes, b.neighbours = grid.Hexes{Columns: r.Board.Columns, Rows: r.Board.Rows}, grid.NeighboursOf(r.Shape)
	for c, terrain := range r.Board.Terrain {
		column, row := b.Position(grid.Cell(c))
		b.hexes = append(b.hexes, hex{name: r.Place(grid.Cell(c)), terrain: terrain})
		b.axes = append(b.axes, axes{q: int16(column), r: int16(row - column/2)})
	}
	r.Paths("map.roads", adjudicator.Road, t.Roads)
	r.Paths("map.highways", adjudicator.Highway, t.Highways)
	r.Edges("map.hill_sides", adjudicator.HillSide, t.HillSides)
	r.Edges("map.ridges", adjudicator.MountainRidge, t.Ridges)
	r.Edges("map.rivers", adjudicator.River, t.Rivers)
	r.Slopes("map.escarpments", adjudicator.Escarpment, t.Escarpments)
	for _, e := range r.Board.Edges {
		out, back := r.Crossings(e)
		b.hexes[out.From].sides[out.Direction].mark(e.Feature, true)
		b.hexes[back.From].sides[back.Direction].mark(e.Feature, false)
	}
	r.Names(t.Names)
	l.scenario.Board = r.Board
	return true
}

func (s *hexside) mark(feature adjudicator.Feature, asWritten bool) {
	switch feature {
	case adjudicator.Highway:
		s.highway, s.road = true, true // GH2
	case adjudicator.Road:
		s.road = true
	case adjudicator.HillSide:
		s.hill = true
	case adjudicator.MountainRidge:
		s.ridge = true
	case adjudicator.River:
		s.river = true
	case adjudicator.Escarpment:
		s.escarpment, s.climb = true, s.climb || asWritten
	}
}

func (l *loader) loadSides(tables []sideTable) {
	for n, t := range tables {
		key, side := tomlfile.Entry("side", n, t.ID), &l.scenario.Sides[n]
		l.armies[n] = army{
			air:          l.Optional(key+".air", t.Air, small, l.Air),
			activations:  l.Optional(key+".activations", t.Activations, small, l.Activations),
			momentum:     l.Optional(key+".momentum", t.Momentum, tomlfile.Amounts, 0),
			replacements: l.Optional(key+".replacements", t.Replacements, small, 0),
		}
		if l.drawsChits() {
			l.armies[n].activations = 0 // GP1
		} else {
			l.armies[n].replacements = 0
		}
		if t.Supply == nil {
			l.Fail(key+".supply", "scenario:supply-missing")
		}
		for _, name := range t.Supply {
			if c := l.ground.Open(key+".supply", name); c != grid.Nowhere {
				l.armies[n].supply, side.Supply = append(l.armies[n].supply, c), append(side.Supply, l.board.place(c))
			}
		}
		// A hex may be given any number of times, and play need look at it only once.
		l.armies[n].supply = lo.Uniq(l.armies[n].supply)
	}
}
