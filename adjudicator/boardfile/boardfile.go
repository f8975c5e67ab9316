// Package boardfile reads the [map] table of a game on a board.
package boardfile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrase"
)

// A Format is how one ruleset writes its ground.
type Format struct {
	Tiling        adjudicator.Tiling
	Letters       map[rune]adjudicator.Terrain
	Legend        phrase.ID
	Columns, Rows int // the most
	// Example is the name of a cell.
	Example string
}

// A Reader builds a Board, and notes faults in its Checker.
type Reader struct {
	Board  adjudicator.Board
	Shape  grid.Shape
	check  *tomlfile.Checker
	format Format
}

// Read starts from the rows of terrain. It returns nil if they make no board.
func Read(check *tomlfile.Checker, f Format, rows []string) *Reader {
	if len(rows) == 0 || rows[0] == "" {
		check.Fail("map.rows", "scenario:rows-missing", "legend", phrase.New(f.Legend))
		return nil
	}
	r := &Reader{check: check, format: f, Board: adjudicator.Board{Tiling: f.Tiling, Columns: len([]rune(rows[0])), Rows: len(rows)}}
	if r.Board.Columns > f.Columns || r.Board.Rows > f.Rows {
		check.Fail("map.rows", "scenario:map-too-large", "columns", r.Board.Columns, "rows", r.Board.Rows, "widest", f.Columns, "tallest", f.Rows)
		return nil
	}
	r.Shape = r.Board.Shape()
	r.Board.Terrain = make([]adjudicator.Terrain, r.Shape.Len())
	rectangular := true
	for n, row := range rows {
		rectangular = r.readRow(n, []rune(row)) && rectangular
	}
	if !rectangular {
		return nil
	}
	return r
}

func (r *Reader) readRow(n int, letters []rune) bool {
	if len(letters) != r.Board.Columns {
		r.check.Fail("map.rows", "scenario:ragged-row", "row", n+1, "letters", len(letters), "first", r.Board.Columns)
		return false
	}
	for column, letter := range letters {
		c := r.Shape.At(column, n)
		if r.Board.Terrain[c] = r.format.Letters[unicode.ToLower(letter)]; r.Board.Terrain[c] == "" {
			r.check.Fail("map.rows", "scenario:not-terrain", "place", r.Place(c), "letter", strconv.QuoteRune(letter), "legend", phrase.New(r.format.Legend))
		}
	}
	return true
}

// Place names a cell.
func (r *Reader) Place(c grid.Cell) adjudicator.Place { return adjudicator.Place(r.Shape.Name(c)) }

// Cell reads a name, or returns Nowhere.
func (r *Reader) Cell(key, name string) grid.Cell {
	c := r.Shape.Parse(strings.TrimSpace(name))
	switch {
	case name == "":
		r.check.Fail(key, "scenario:place-missing", "hexes", r.format.Tiling == adjudicator.Hexes, "example", r.format.Example)
	case c == grid.Nowhere:
		r.check.Fail(key, "scenario:not-a-place", "value", name, "hexes", r.format.Tiling == adjudicator.Hexes, "first", r.Place(0), "last", r.Place(grid.Cell(r.Shape.Len()-1)))
	}
	return c
}

// Paths reads roads, each a list of adjacent cells.
func (r *Reader) Paths(key string, feature adjudicator.Feature, paths [][]string) {
	for n, path := range tomlfile.Each(r.check, paths) {
		key := fmt.Sprintf("%s[%d]", key, n+1)
		if len(path) < 2 {
			r.check.Fail(key, "scenario:short-road", "highway", feature == adjudicator.Highway)
		}
		for i := 1; i < len(path); i++ {
			r.addEdge(key, feature, path[i-1], path[i])
		}
	}
}

// Edges reads features that are written as the two cells that share them.
func (r *Reader) Edges(key string, feature adjudicator.Feature, edges []string) {
	for _, written := range tomlfile.Each(r.check, edges) {
		if ends := strings.FieldsFunc(written, func(r rune) bool { return unicode.Is(unicode.Pd, r) }); len(ends) == 2 {
			r.addEdge(key, feature, ends[0], ends[1])
		} else {
			r.check.Fail(key, "scenario:not-an-edge", "value", written)
		}
	}
}

// Slopes is Edges for a feature with a low side, which is written first.
func (r *Reader) Slopes(key string, feature adjudicator.Feature, edges []string) {
	before := len(r.Board.Edges)
	r.Edges(key, feature, edges)
	given := map[adjudicator.Edge]bool{}
	for _, e := range r.Board.Edges[before:] {
		if given[e] = true; given[adjudicator.Edge{Feature: feature, From: e.To, To: e.From}] {
			r.check.Fail(key, "scenario:slope-both-ways", "from", e.From, "to", e.To)
		}
	}
}

func (r *Reader) addEdge(key string, feature adjudicator.Feature, fromName, toName string) {
	from, to := r.Cell(key, fromName), r.Cell(key, toName)
	if from == grid.Nowhere || to == grid.Nowhere {
		return
	}
	if _, adjacent := grid.Toward(r.Shape, from, to); !adjacent {
		r.check.Fail(key, "scenario:no-shared-edge", "from", r.Place(from), "to", r.Place(to))
		return
	}
	r.Board.Edges = append(r.Board.Edges, adjudicator.Edge{Feature: feature, From: r.Place(from), To: r.Place(to)})
}

// Names reads the names of places.
func (r *Reader) Names(names map[string]string) {
	r.Board.Names = map[adjudicator.Place]string{}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if c := r.Cell("map.names", name); c != grid.Nowhere {
			r.Board.Names[r.Place(c)] = r.check.Text("map.names."+name, names[name])
		}
	}
}

// A Crossing is one way over an edge.
type Crossing struct {
	From      grid.Cell
	Direction grid.Direction
}

// Crossings returns the way over an edge as it was written, and the way back.
func (r *Reader) Crossings(e adjudicator.Edge) (out, back Crossing) {
	from, to := r.Shape.Parse(string(e.From)), r.Shape.Parse(string(e.To))
	d, _ := grid.Toward(r.Shape, from, to)
	return Crossing{from, d}, Crossing{to, grid.Back(r.Shape, d)}
}

// An ObjectiveTable is one [[objective]].
type ObjectiveTable struct {
	At     string `toml:"at"`
	Points *int   `toml:"points"`
	Owner  string `toml:"owner"`
}

// An Objective's Owner is a side's position in the scenario, or -1.
type Objective struct {
	At            grid.Cell
	Points, Owner int
}

// Open is Cell for a place where something is to stand.
func (r *Reader) Open(key, name string) grid.Cell {
	c := r.Cell(key, name)
	if c != grid.Nowhere && (r.Board.Terrain[c] == adjudicator.Pond || r.Board.Terrain[c] == adjudicator.Impassable) {
		r.check.Fail(key, "scenario:closed-place", "place", r.Place(c), "pond", r.Board.Terrain[c] == adjudicator.Pond)
	}
	return c
}

// Objectives reads the places that score.
func (r *Reader) Objectives(tables []ObjectiveTable, sides []adjudicator.Side) []Objective {
	var objectives []Objective
	taken := map[grid.Cell]bool{}
	for n, t := range tomlfile.Each(r.check, tables) {
		key := fmt.Sprintf("objective[%d]", n+1)
		o := Objective{At: r.Open(key+".at", t.At), Points: r.check.Required(key+".points", t.Points, tomlfile.Amounts), Owner: -1}
		if t.Owner != "" {
			o.Owner = r.check.Seat(key+".owner", t.Owner, sides)
		}
		if o.At != grid.Nowhere && taken[o.At] {
			r.check.Fail(key+".at", "scenario:objective-twice", "place", r.Place(o.At))
		}
		objectives, taken[o.At] = append(objectives, o), true
	}
	return objectives
}
