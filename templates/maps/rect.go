package maps

import "math"

// A rect is an upright box, from its north-west corner to its south-east one.
type rect struct{ from, to point }

// nowhere is the rect that adds nothing to another.
var nowhere = rect{point{math.MaxInt32, math.MaxInt32}, point{math.MinInt32, math.MinInt32}}

func (r rect) moved(by point) rect { return rect{r.from.add(by), r.to.add(by)} }

func (r rect) times(k float64) rect { return rect{r.from.times(k), r.to.times(k)} }

func (r rect) grown(by float64) rect { return rect{r.from.sub(point{by, by}), r.to.add(point{by, by})} }

// with is the box round two.
func (r rect) with(o rect) rect {
	return rect{point{min(r.from.x, o.from.x), min(r.from.y, o.from.y)}, point{max(r.to.x, o.to.x), max(r.to.y, o.to.y)}}
}

func (r rect) holds(o rect) bool {
	return r.from.x <= o.from.x && r.from.y <= o.from.y && r.to.x >= o.to.x && r.to.y >= o.to.y
}

// shared is the area that two have in common.
func (r rect) shared(o rect) float64 {
	if r.to.x <= o.from.x || o.to.x <= r.from.x || r.to.y <= o.from.y || o.to.y <= r.from.y {
		return 0
	}
	return (min(r.to.x, o.to.x) - max(r.from.x, o.from.x)) * (min(r.to.y, o.to.y) - max(r.from.y, o.from.y))
}

func around(points []point) rect {
	r := nowhere
	for _, at := range points {
		r = r.with(rect{at, at})
	}
	return r
}
