package waterloo

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

var terrainLetters = map[rune]adjudicator.Terrain{
	'.': adjudicator.Clear, 'w': adjudicator.Woods, 'v': adjudicator.Village, 'c': adjudicator.Chateau, 'p': adjudicator.Pond,
}

func (l *loader) loadMap(t mapTable) bool {
	if !l.loadRows(t.Rows) {
		return false
	}
	shown := &l.scenario.Board
	for _, name := range t.Hills {
		if c := l.square("map.hills", name); c != grid.Nowhere {
			l.board.squares[c].hill, shown.Hills = true, append(shown.Hills, l.board.place(c))
		}
	}
	for n, road := range t.Roads {
		key := fmt.Sprintf("map.roads[%d]", n+1)
		if len(road) < 2 {
			l.Fail(key, "a road needs at least two squares")
		}
		for i := 1; i < len(road); i++ {
			l.addEdge(key, adjudicator.Road, road[i-1], road[i])
		}
	}
	l.loadEdges("map.streams", adjudicator.Stream, t.Streams)
	l.loadEdges("map.bridges", adjudicator.Bridge, t.Bridges)
	l.loadEdges("map.ridges", adjudicator.Ridge, t.Ridges)
	shown.Names = map[adjudicator.Place]string{}
	for _, name := range slices.Sorted(maps.Keys(t.Names)) {
		if c := l.square("map.names", name); c != grid.Nowhere {
			shown.Names[l.board.place(c)] = l.Text("map.names."+name, t.Names[name])
		}
	}
	return true
}

func (l *loader) loadRows(rows []string) bool {
	if len(rows) == 0 || rows[0] == "" {
		l.Fail("map.rows", `this is missing. Give a row of letters for each row of squares, like ["..w", ".v."]`)
		return false
	}
	b, shown := &l.board, &l.scenario.Board
	b.Squares = grid.Squares{Columns: len([]rune(rows[0])), Rows: len(rows)}
	if b.Columns > grid.MaxColumns || b.Rows > grid.MaxRows {
		l.Fail("map.rows", "the map is %d by %d squares; the largest is %d by %d", b.Columns, b.Rows, grid.MaxColumns, grid.MaxRows)
		return false
	}
	shown.Columns, shown.Rows = b.Columns, b.Rows
	rectangular := true
	for n, row := range rows {
		if width := len([]rune(row)); width != b.Columns {
			l.Fail("map.rows", "row %d has %d squares, and row 1 has %d", n+1, width, b.Columns)
			rectangular = false
			continue
		}
		for column, letter := range []rune(row) {
			name := adjudicator.Place(b.Name(b.At(column, n)))
			terrain, known := terrainLetters[unicode.ToLower(letter)]
			if !known {
				l.Fail("map.rows", "%s is %q. Use . for clear, w woods, v village, c chateau or p pond; hills go in map.hills", name, letter)
			}
			b.squares, shown.Terrain = append(b.squares, square{name: name, terrain: terrain}), append(shown.Terrain, terrain)
		}
	}
	return rectangular
}

func (l *loader) loadEdges(key string, feature adjudicator.Feature, edges []string) {
	for _, written := range edges {
		ends := strings.FieldsFunc(written, func(r rune) bool { return unicode.Is(unicode.Pd, r) })
		if len(ends) != 2 {
			l.Fail(key, `%q is not an edge. Write the two squares that share it, like "A2-A3"`, written)
			continue
		}
		l.addEdge(key, feature, ends[0], ends[1])
	}
}

func (l *loader) addEdge(key string, feature adjudicator.Feature, fromName, toName string) {
	from, to := l.square(key, fromName), l.square(key, toName)
	if from == grid.Nowhere || to == grid.Nowhere {
		return
	}
	shown := adjudicator.Edge{Feature: feature, From: l.board.place(from), To: l.board.place(to)}
	d, adjacent := l.board.Toward(from, to)
	if !adjacent {
		l.Fail(key, "%s and %s share no edge; squares touch only north, east, south and west", shown.From, shown.To)
		return
	}
	out, back := &l.board.squares[from].edges[d], &l.board.squares[to].edges[d.Opposite()]
	switch feature {
	case adjudicator.Road:
		out.road, back.road = true, true
	case adjudicator.Stream:
		out.stream, back.stream = true, true
	case adjudicator.Bridge:
		if !out.stream {
			l.Fail(key, "%s-%s has no stream to bridge. Add it to map.streams", shown.From, shown.To)
		}
		out.bridge, back.bridge = true, true
	case adjudicator.Ridge:
		if back.uphill {
			l.Fail(key, "%s-%s is given both ways. Give it once, low side first", shown.From, shown.To)
		}
		out.ridge, back.ridge, out.uphill = true, true, true
	}
	l.scenario.Board.Edges = append(l.scenario.Board.Edges, shown)
}

func (l *loader) square(key, name string) grid.Cell {
	c := l.board.Parse(strings.TrimSpace(name))
	switch {
	case name == "":
		l.Fail(key, `this is missing. Give a square, like "B3"`)
	case c == grid.Nowhere:
		l.Fail(key, "%q is not a square of this map, which runs from A1 to %s", name, l.board.Name(grid.Cell(l.board.Len()-1)))
	}
	return c
}

func (l *loader) drySquare(key, name string) grid.Cell {
	c := l.square(key, name)
	if c != grid.Nowhere && l.board.isPond(c) {
		l.Fail(key, "%s is a pond, which nothing may enter (WA8)", l.board.place(c))
	}
	return c
}
