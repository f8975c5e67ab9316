package maps

import "math"

// drawField gives some open ground faint furrows, too pale to pass for terrain.
func drawField(t tile) {
	kind := t.luck.within(1)
	if math.Abs(kind) < 0.55 {
		return
	}
	along := point{1, 0}
	if kind < 0 {
		along = point{0, 1}
	}
	centre, length := middle.add(point{t.luck.within(10), 4 + t.luck.within(6)}), 28+t.luck.within(6)
	for across := -24.0; across <= 24; across += 8 {
		furrow := centre.step(along.across(), across)
		t.line(furrow.step(along, -length), furrow.step(along, length))
	}
	t.stroke(crop, 3)
}

func drawTrees(t tile) {
	for _, spot := range []point{{52, 16}, {82, 18}, {17, 38}, {43, 43}, {71, 44}, {88, 58}, {27, 63}, {57, 67}, {14, 84}, {44, 85}, {80, 83}} {
		at, radius := spot.add(point{t.luck.within(3), t.luck.within(3)}), 8+t.luck.within(1.2)
		crown := func(offset point, r float64) pen {
			for _, lobe := range []point{{-0.6, 0.35}, {0.6, 0.35}, {0, -0.55}} {
				t.circle(at.add(offset).step(lobe, radius), r)
			}
			return t.pen
		}
		crown(point{0.6, 1}, radius+1.2).fill(leafDark)
		crown(point{}, radius-0.4).fill(leaf)
		t.circle(at.add(point{-2, -3.5}), radius/2).fill(leafLight)
	}
}

// blob is a rough circle.
func blob(centre point, radius float64, luck *scatter) (outline []point) {
	corners := make([]point, 9)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = centre.step(point{cos, sin}, radius*(1+luck.within(0.14)))
	}
	for i, corner := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		outline = append(outline, bend(before.mix(corner, 0.5), corner, corner.mix(after, 0.5))...)
	}
	return outline
}

func drawPond(t tile) {
	t.polygon(blob(middle, 44, t.luck)...).paint(water, shore, 2.5)
	for _, at := range []point{{36, 38}, {58, 52}, {40, 66}} {
		t.line(bend(at.add(point{-9, 0}), at.add(point{-4, -5}), at)...)
		t.line(bend(at, at.add(point{4, 5}), at.add(point{9, 0}))...)
	}
	t.stroke(white, 1.8)
}

// drawHouses keeps to the corners and sides, where a counter hides least, and
// off the roads.
func drawHouses(t tile) {
	house := func(foot point, width float64) {
		left, right, eaves := foot.x-width/2, foot.x+width/2, foot.y-11
		t.box(left, eaves, width, 11, 0).paint(paper, ink, 1.2)
		t.polygon(point{left - 3, eaves}, point{left + 3, eaves - 10}, point{right - 3, eaves - 10}, point{right + 3, eaves}).paint(roofLight, roofDark, 1.5)
		t.box(foot.x-2, foot.y-7, 4, 7, 0).fill(ink)
	}
	church := point{76, 40}
	t.box(church.x+6, church.y-25, 10, 25, 0).paint(paper, ink, 1.2)
	t.polygon(church.add(point{4.5, -25}), church.add(point{11, -38}), church.add(point{17.5, -25})).paint(slate, ink, 1.2)
	house(church.add(point{-4, 0}), 19)
	house(point{21, 42}, 22)
	house(point{20, 86}, 23)
	house(point{80, 85}, 22)
	if len(t.roads) == 0 {
		house(point{47, 66}, 24)
	}
}

// drawChateau walls the whole square, so that it shows round any counter.
func (g ground) drawChateau(t tile) {
	inset := 6.0
	if g.hills[t.cell] {
		inset = 8
	}
	far := side - inset
	t.box(inset, inset, far-inset, far-inset, 0).paint(stone, wall, 5)
	for _, d := range t.roads {
		gate := middle.step(heading(d), side/2-inset)
		t.box(gate.x-5, gate.y-5, 10, 10, 0).fill(roadFill)
	}
	for _, tower := range []point{{far, inset}, {inset, far}, {far, far}, {inset, inset}} {
		t.circle(tower, 6.5).paint(stone, wall, 3)
	}
	t.box(32, 48, 36, 24, 0).paint(paper, ink, 1.2)
	t.polygon(point{30, 48}, point{37, 36}, point{63, 36}, point{70, 48}).paint(slate, ink, 1.2)
	for _, x := range []float64{21, 66} {
		t.box(x, 42, 13, 30, 0).paint(paper, ink, 1.2)
		t.polygon(point{x - 2, 42}, point{x + 6.5, 24}, point{x + 15, 42}).paint(slate, ink, 1.2)
		t.box(x+4.5, 49, 4, 7, 0).fill(ink)
	}
	t.box(46, 58, 8, 14, 3).fill(ink)
}
