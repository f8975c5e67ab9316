package maps

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A layout places a board's squares, in units from its north-west corner.
type layout struct{ grid.Squares }

func layoutOf(b *adjudicator.Board) layout {
	return layout{grid.Squares{Columns: b.Columns, Rows: b.Rows}}
}

func (l layout) cell(place adjudicator.Place) grid.Cell { return l.Parse(string(place)) }

func (l layout) corner(c grid.Cell) point {
	column, row := l.Position(c)
	return point{float64(column) * side, float64(row) * side}
}

var middle = point{side / 2, side / 2}

func (l layout) centre(place adjudicator.Place) point { return l.corner(l.cell(place)).add(middle) }

func (l layout) size() point { return point{float64(l.Columns) * side, float64(l.Rows) * side} }

func heading(d grid.Direction) point {
	dx, dy := d.Offset()
	return point{float64(dx), float64(dy)}
}

// scatter is a repeatable stand-in for chance, so that no two woods look alike
// and a map looks the same in every letter.
type scatter uint32

func scatterAt(p point) scatter { return scatter(int(p.x)*7349 + int(p.y)*91571 + 17) }

// within returns a number between -reach and reach.
func (s *scatter) within(reach float64) float64 {
	*s = (*s ^ *s>>15) * 2246822519
	*s = (*s^*s>>13)*3266489917 + 1
	return (float64(*s>>16)/32768 - 1) * reach
}
