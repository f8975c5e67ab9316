package grid

import "strconv"

// Hexes is a rectangle of flat-topped hexes named CCRR, whose even columns sit
// half a hex lower. Cells are numbered column by column, as the names sort.
type Hexes struct{ Columns, Rows int }

// Len implements Shape.
func (g Hexes) Len() int { return g.Columns * g.Rows }

// Sides implements Shape.
func (Hexes) Sides() int { return 6 }

// At implements Shape.
func (g Hexes) At(column, row int) Cell {
	if column < 0 || column >= g.Columns || row < 0 || row >= g.Rows {
		return Nowhere
	}
	return Cell(column*g.Rows + row)
}

// Position implements Shape.
func (g Hexes) Position(c Cell) (column, row int) { return int(c) / g.Rows, int(c) % g.Rows }

// Step implements Shape.
func (g Hexes) Step(c Cell, d Direction) Cell {
	column, row := g.Position(c)
	low := column % 2
	return g.At(column+[6]int{0, 1, 1, 0, -1, -1}[d], row+[6]int{-1, low - 1, low, 1, low, low - 1}[d])
}

// Distance implements Shape. Each step sideways also covers half a row.
func (g Hexes) Distance(a, b Cell) int {
	ax, ay := g.Position(a)
	bx, by := g.Position(b)
	across, halfRows := abs(ax-bx), abs(2*ay+ax%2-2*by-bx%2)
	return across + max(0, halfRows-across)/2
}

func abs(n int) int { return max(n, -n) }

// Name implements Shape.
func (g Hexes) Name(c Cell) string {
	column, row := g.Position(c)
	return strconv.Itoa(10000 + 100*(column+1) + row + 1)[1:]
}

// Parse implements Shape.
func (g Hexes) Parse(name string) Cell {
	number, err := strconv.ParseUint(name, 10, 16)
	if err != nil || len(name) != 4 {
		return Nowhere
	}
	return g.At(int(number)/100-1, int(number)%100-1)
}
