package maps

import (
	"cmp"
	"slices"
	"strings"

	"umpire/internal/text/script"
)

// A survey is a surface that draws nothing, but notes the room that each part of a drawing takes.
type survey struct {
	// unit turns pixels, which only the path is kept in, to units.
	unit            float64
	path, whole     rect
	shapes, writing []rect
}

func (s *survey) box(corner, size point, _ float64) {
	s.path = s.path.with(rect{corner, corner.add(size)})
}

func (s *survey) circle(centre point, radius float64) {
	s.path = s.path.with(rect{centre, centre}.grown(radius))
}

func (s *survey) line(points []point, _ bool) { s.path = s.path.with(around(points)) }

func (s *survey) paint(coats ...coat) {
	widest := slices.MaxFunc(coats, func(a, b coat) int { return cmp.Compare(a.width, b.width) })
	if s.path == nowhere {
		return
	}
	shape := s.path.grown(widest.width / 2).times(s.unit)
	s.shapes, s.whole, s.path = append(s.shapes, shape), s.whole.with(shape), nowhere
}

func (s *survey) write(t text) {
	const descent = 0.21
	ascent := 0.78
	if script.IsUnspaced(t.words) {
		ascent = 0.86
	}
	letters := rect{t.baseline.sub(point{0, ascent * t.size}), t.baseline.add(point{t.width, 0})}
	if strings.Trim(t.words, "0123456789") != "" {
		letters.to.y += descent * t.size
	}
	if t.halo != nil {
		letters = letters.grown(t.size / 16)
	}
	letters = letters.times(s.unit)
	s.writing, s.whole = append(s.writing, letters), s.whole.with(letters)
}
