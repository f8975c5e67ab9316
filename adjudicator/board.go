package adjudicator

import "umpire/adjudicator/grid"

// A Board is the ground, as a map needs it.
type Board struct {
	Tiling  Tiling `json:"tiling"`
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	// Terrain is by the cells of Shape.
	Terrain []Terrain `json:"terrain"`
	// Hills are the cells that are hills besides their Terrain.
	Hills []Place          `json:"hills,omitempty"`
	Edges []Edge           `json:"edges,omitempty"`
	Names map[Place]string `json:"names,omitempty"`
}

// Tiling is the shape of a board's cells.
type Tiling string

// The tilings.
const (
	Squares Tiling = "squares"
	Hexes   Tiling = "hexes"
)

// Shape is the board's geometry.
func (b *Board) Shape() grid.Shape {
	if b.Tiling == Hexes {
		return grid.Hexes{Columns: b.Columns, Rows: b.Rows}
	}
	return grid.Squares{Columns: b.Columns, Rows: b.Rows}
}

// Has reports whether a word is one of the board's places.
func (b *Board) Has(word string) bool { return b.Shape().Parse(word) != grid.Nowhere }

// Distance counts the steps between two places, as if the board were empty.
func (b *Board) Distance(from, to Place) int {
	shape := b.Shape()
	return shape.Distance(shape.Parse(string(from)), shape.Parse(string(to)))
}

// Terrain is what covers a cell.
type Terrain string

// The kinds of terrain.
const (
	Clear   Terrain = "clear"
	Woods   Terrain = "woods"
	Village Terrain = "village"
	Chateau Terrain = "chateau"
	Pond    Terrain = "pond"

	Hill       Terrain = "hill"
	Mountain   Terrain = "mountain"
	City       Terrain = "city"
	Impassable Terrain = "impassable"
)

// An Edge is a feature between two adjacent cells. If it has a low side, that is From.
type Edge struct {
	Feature Feature `json:"feature"`
	From    Place   `json:"from"`
	To      Place   `json:"to"`
}

// Feature is what runs along or across an edge.
type Feature string

// The features of edges.
const (
	Road   Feature = "road"
	Stream Feature = "stream"
	Bridge Feature = "bridge"
	Ridge  Feature = "ridge"

	Highway       Feature = "highway"
	River         Feature = "river"
	HillSide      Feature = "hill side"
	MountainRidge Feature = "mountain ridge"
	Escarpment    Feature = "escarpment"
)
