package maps

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// A figure is a small drawing, and the point where it belongs.
type figure struct {
	at   point
	draw func(pen)
}

func (f figure) zoomed(k float64) figure { return figure{f.at, func(p pen) { f.draw(p.zoomed(k)) }} }

func written(words string, at point, l lettering) figure {
	return figure{at, func(p pen) { p.write(words, point{}, l) }}
}

// An arrangement lays out what stands on a map so that nothing covers any
// writing. Counters are fixed first. Marks, and then labels, move aside for them.
type arrangement struct {
	// nib has the scale of the drawing, as letters are not quite in proportion to it.
	nib pen
	// bounds are where a figure may move to.
	bounds    rect
	obstacles obstacles
	// beneath are the marks that found no room. They go under all the others.
	beneath, figures []figure
}

const (
	counterPrice = 14
	markPrice    = 120
	writingPrice = math.MaxFloat64
	// farthestShift keeps a figure nearer to its own cell than to the next.
	farthestShift = 44
)

// fix puts a figure where it belongs, whatever is there.
func (a *arrangement) fix(f figure) { a.add(f, a.survey(f), counterPrice) }

// mark puts a figure as near to where it belongs as it can, and makes it smaller if it must.
func (a *arrangement) mark(f figure) {
	for _, size := range []float64{1, 0.8, 0.6} {
		if a.fit(f.zoomed(size), a.bounds, writingPrice) {
			return
		}
	}
	a.beneath = append(a.beneath, f)
}

// label puts a figure in an area where it covers nothing, and reports whether there was such a spot.
func (a *arrangement) label(f figure, within rect) bool { return a.fit(f, within, counterPrice) }

// isClear reports whether a figure would cover nothing where it belongs.
func (a *arrangement) isClear(f figure) bool {
	return len(a.obstacles.in(a.survey(f).whole.moved(f.at))) == 0
}

// fit finds the cheapest spot that touches no obstacle of the barred price or more.
func (a *arrangement) fit(f figure, within rect, barred float64) bool {
	s := a.survey(f)
	home := s.whole.moved(f.at)
	near := a.obstacles.in(home.grown(farthestShift))
	best, least := point{}, math.Inf(1)
	for _, shift := range shifts() {
		area, cost := home.moved(shift), shift.length()
		if cost >= least {
			break
		}
		if !within.holds(area) {
			continue
		}
		if cost += toll(area, near, barred); cost < least {
			best, least = shift, cost
		}
	}
	if math.IsInf(least, 1) {
		return false
	}
	a.add(figure{f.at.add(best), f.draw}, s, markPrice)
	return true
}

func toll(area rect, obstacles []obstacle, barred float64) (sum float64) {
	for _, o := range obstacles {
		shared := o.shared(area)
		if shared > 0 && o.price >= barred {
			return math.Inf(1)
		}
		sum += o.price * shared / area.shared(area)
	}
	return sum
}

// shifts are the ways that a figure may move, the shortest first.
var shifts = sync.OnceValue(func() (all []point) {
	const step = 3
	for y := -farthestShift / step; y <= farthestShift/step; y++ {
		for x := -farthestShift / step; x <= farthestShift/step; x++ {
			if shift := (point{float64(x), float64(y)}).times(step); shift.length() <= farthestShift {
				all = append(all, shift)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b point) int { return cmp.Compare(a.length(), b.length()) })
	return all
})

func (a *arrangement) add(f figure, s *survey, price float64) {
	a.figures = append(a.figures, f)
	for _, r := range s.writing {
		a.obstacles.add(obstacle{r.moved(f.at), writingPrice})
	}
	for _, r := range s.shapes {
		a.obstacles.add(obstacle{r.moved(f.at), price})
	}
}

func (a *arrangement) draw(p press) {
	for _, f := range slices.Concat(a.beneath, a.figures) {
		p.stamp(f.at, f.draw)
	}
}

func (a *arrangement) survey(f figure) *survey {
	s, p := &survey{unit: 1 / a.nib.scale, path: nowhere, whole: nowhere}, a.nib
	p.surface = s
	f.draw(p)
	return s
}
