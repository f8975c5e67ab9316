package maps

import (
	"image"
	"slices"
)

// An obstacle's price is how far a mark would move so as not to lie wholly on it.
type obstacle struct {
	rect
	price float64
}

// obstacles are filed by district, as a map may have thousands.
type obstacles struct {
	all        []obstacle
	byDistrict map[image.Point][]int
}

const districtSize = 2 * side

func eachDistrict(r rect, visit func(image.Point)) {
	from, to := r.from.times(1/districtSize).rounded(), r.to.times(1/districtSize).rounded()
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func (o *obstacles) add(more obstacle) {
	if o.byDistrict == nil {
		o.byDistrict = map[image.Point][]int{}
	}
	eachDistrict(more.rect, func(d image.Point) { o.byDistrict[d] = append(o.byDistrict[d], len(o.all)) })
	o.all = append(o.all, more)
}

// in is those that reach into an area.
func (o *obstacles) in(area rect) (found []obstacle) {
	var indexes []int
	eachDistrict(area, func(d image.Point) { indexes = append(indexes, o.byDistrict[d]...) })
	slices.Sort(indexes)
	for _, n := range slices.Compact(indexes) {
		if o.all[n].shared(area) > 0 {
			found = append(found, o.all[n])
		}
	}
	return found
}
