package maps

import (
	"math"
	"slices"
	"strings"
)

// A tracing is a surface that keeps all the writing of a drawing, and notes any
// that is then painted or written over. It shares no sums with an arrangement.
type tracing struct {
	path    []stroke
	writing []writing
}

type stroke struct {
	points []point
	closed bool
}

type writing struct {
	text
	covered bool
}

// letters is the box from the line that the words stand on to the top of their capitals.
func (w writing) letters() (from, to point) {
	return w.baseline.add(point{0.5, -0.72*w.size + 0.5}), w.baseline.add(point{w.width - 0.5, -0.5})
}

func (t *tracing) box(corner, size point, _ float64) {
	t.line([]point{corner, corner.add(point{size.x, 0}), corner.add(size), corner.add(point{0, size.y})}, true)
}

func (t *tracing) circle(centre point, radius float64) {
	points := make([]point, 16)
	for n := range points {
		sin, cos := math.Sincos(float64(n) * math.Pi / 8)
		points[n] = centre.step(point{cos, sin}, radius)
	}
	t.line(points, true)
}

func (t *tracing) line(points []point, closed bool) { t.path = append(t.path, stroke{points, closed}) }

func (t *tracing) paint(coats ...coat) {
	for _, s := range t.path {
		for _, c := range coats {
			t.cover(s, c.width)
		}
	}
	t.path = nil
}

func (t *tracing) write(words text) {
	w := writing{text: words}
	from, to := w.letters()
	t.cover(stroke{[]point{from, {to.x, from.y}, to, {from.x, to.y}}, true}, 0)
	t.writing = append(t.writing, w)
}

// cover strokes a line or, with no width, fills it.
func (t *tracing) cover(s stroke, width float64) {
	reach := around(s.points).grown(width)
	for n := range t.writing {
		from, to := t.writing[n].letters()
		if from.x > reach.to.x || to.x < reach.from.x || from.y > reach.to.y || to.y < reach.from.y {
			continue
		}
		if s.crosses(from.sub(point{width / 2, width / 2}), to.add(point{width / 2, width / 2})) || (width == 0 && s.encloses(from)) {
			t.writing[n].covered = true
		}
	}
}

func (s stroke) crosses(from, to point) bool {
	points := s.points
	if s.closed {
		points = append(slices.Clone(points), points[0])
	}
	for n := 1; n < len(points); n++ {
		steps := 1 + int(points[n].sub(points[n-1]).length())
		for step := range steps + 1 {
			if at := points[n-1].mix(points[n], float64(step)/float64(steps)); at.x > from.x && at.x < to.x && at.y > from.y && at.y < to.y {
				return true
			}
		}
	}
	return false
}

func (s stroke) encloses(at point) (inside bool) {
	for n, a := range s.points {
		if b := s.points[(n+1)%len(s.points)]; (a.y > at.y) != (b.y > at.y) && at.x < a.mix(b, (at.y-a.y)/(b.y-a.y)).x {
			inside = !inside
		}
	}
	return inside
}

// covered is the words that can't all be seen, but for those that their own badge strikes out or symbol frames.
func (t *tracing) covered() (words []string) {
	for _, w := range t.writing {
		if w.covered && w.words != "S" && w.words != "A" && w.words != "HQ" {
			words = append(words, w.words)
		}
	}
	return words
}

// find is the index of some words, which may point to a list, or -1.
func (t *tracing) find(words string) int {
	return slices.IndexFunc(t.writing, func(w writing) bool { return strings.TrimSuffix(w.words, toList) == words })
}
