// Package grid holds the geometry of boards: squares, hexes and cheapest paths.
package grid

// A Cell is a board position. Cells are numbered so that the lower one wins
// wherever a ruleset breaks a tie by place.
type Cell int16

// Nowhere is off the board.
const Nowhere Cell = -1

// A Direction is one side of a cell, counted clockwise from north.
type Direction uint8

// A Shape is a rectangle of cells.
type Shape interface {
	// Len is the number of cells, and Sides the number of sides of each.
	Len() int
	Sides() int
	// At returns the cell at a column and row counted from 0, or Nowhere.
	At(column, row int) Cell
	Position(c Cell) (column, row int)
	// Step returns the neighbour of c, or Nowhere.
	Step(c Cell, d Direction) Cell
	// Distance counts the steps between two cells on an empty board.
	Distance(a, b Cell) int
	Name(c Cell) string
	// Parse returns Nowhere for anything that is not a cell's name.
	Parse(name string) Cell
}

// Back is the direction straight back.
func Back(s Shape, d Direction) Direction { return (d + Direction(s.Sides()/2)) % Direction(s.Sides()) }

// Toward returns the direction from one cell to another, if they are adjacent.
func Toward(s Shape, from, to Cell) (Direction, bool) {
	for d := range Direction(s.Sides()) {
		if to != Nowhere && s.Step(from, d) == to {
			return d, true
		}
	}
	return 0, false
}

// Neighbours lists each cell's neighbours by direction, so that searches need
// work out none.
type Neighbours [][]Cell

// NeighboursOf builds the table for a shape.
func NeighboursOf(s Shape) Neighbours {
	table := make(Neighbours, s.Len())
	for c := range table {
		for d := range Direction(s.Sides()) {
			table[c] = append(table[c], s.Step(Cell(c), d))
		}
	}
	return table
}

// back is the direction straight back.
func (n Neighbours) back(d Direction) Direction {
	half := Direction(len(n[0]) / 2)
	if d < half {
		return d + half
	}
	return d - half
}
