package grid

import (
	"slices"
	"strconv"
)

// The sides of a square.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists the sides of a square in the order that breaks ties.
func Directions() [4]Direction { return [4]Direction{North, East, South, West} }

// Opposite is the other side of a square.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// Offset is one step between squares, in columns and rows.
func (d Direction) Offset() (columns, rows int) {
	return [4]int{0, 1, 0, -1}[d], [4]int{-1, 0, 1, 0}[d]
}

var directionNames = [...]string{"north", "east", "south", "west"}

func (d Direction) String() string { return directionNames[d] }

// ParseDirection reads a direction in lower case.
func ParseDirection(name string) (Direction, bool) {
	at := slices.Index(directionNames[:], name)
	return Direction(max(0, at)), at >= 0
}

// Squares is a rectangle of squares, adjacent only across their sides.
// Cells are numbered row by row.
type Squares struct{ Columns, Rows int }

// Sides implements Shape.
func (Squares) Sides() int { return 4 }

// Len implements Shape.
func (g Squares) Len() int { return g.Columns * g.Rows }

// At returns the cell at a column and row counted from 0, or Nowhere.
func (g Squares) At(column, row int) Cell {
	if column < 0 || column >= g.Columns || row < 0 || row >= g.Rows {
		return Nowhere
	}
	return Cell(row*g.Columns + column)
}

// Position is the inverse of At.
func (g Squares) Position(c Cell) (column, row int) { return int(c) % g.Columns, int(c) / g.Columns }

// Step returns the neighbour of c, or Nowhere.
func (g Squares) Step(c Cell, d Direction) Cell {
	column, row := g.Position(c)
	dx, dy := d.Offset()
	return g.At(column+dx, row+dy)
}

// Distance counts the steps between two cells on an empty board.
func (g Squares) Distance(a, b Cell) int {
	ax, ay := g.Position(a)
	bx, by := g.Position(b)
	return abs(ax-bx) + abs(ay-by)
}

// ToEdge counts the steps from a cell to the row or column along one edge.
func (g Squares) ToEdge(c Cell, edge Direction) int {
	column, row := g.Position(c)
	return [4]int{row, g.Columns - 1 - column, g.Rows - 1 - row, column}[edge]
}

// Name spells a cell, as "D7".
func (g Squares) Name(c Cell) string {
	column, row := g.Position(c)
	return string(rune('A'+column)) + strconv.Itoa(row+1)
}

// Parse reads a name in either letter case. It returns Nowhere for anything
// that is not a square of this board.
func (g Squares) Parse(name string) Cell {
	if len(name) < 2 || name[1] < '0' || name[1] > '9' {
		return Nowhere
	}
	row, err := strconv.Atoi(name[1:])
	if err != nil {
		return Nowhere
	}
	const caseBit = 'a' - 'A'
	return g.At(int(name[0]|caseBit)-'a', row-1)
}
