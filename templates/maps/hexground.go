package maps

import (
	"image/color"
	"math"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

var hexFloors = map[adjudicator.Terrain]color.RGBA{
	adjudicator.Clear: steppe, adjudicator.Woods: forest, adjudicator.Hill: hillside,
	adjudicator.Mountain: rgb(0xbba98f), adjudicator.City: rgb(0xcfc8c0), adjudicator.Impassable: rgb(0x7f93a3),
}

func (g ground) drawHexes(p pen) {
	for c := range grid.Cell(g.Len()) {
		p.polygon(g.outline(g.centreOf(c), -0.005)...).fill(hexFloors[g.board.Terrain[c]])
	}
	g.each(p, adjudicator.Clear, drawScrub)
	g.each(p, adjudicator.Hill, drawKnoll)
	g.each(p, adjudicator.Impassable, func(t tile) { hatch(p, g.outline(g.centreOf(t.cell), 0), faded(ink, 90), 2) })
	for c := range grid.Cell(g.Len()) {
		p.polygon(g.outline(g.centreOf(c), 0)...)
	}
	p.stroke(rgb(0xa59c7c), 1.2)
	g.each(p, adjudicator.Woods, func(t tile) {
		t.pen = t.from(point{9, 14}).zoomed(0.82)
		drawTrees(t)
	})
	g.each(p, adjudicator.Mountain, drawPeaks)
	g.drawEdges(p, adjudicator.HillSide, adjudicator.River, adjudicator.Escarpment, adjudicator.MountainRidge)
	g.each(p, adjudicator.City, drawBlocks)
	g.drawRoads(p, adjudicator.Road)
	g.drawRoads(p, adjudicator.Highway)
	crossed := map[point]bool{}
	for _, road := range slices.Concat(g.edges(adjudicator.Road), g.edges(adjudicator.Highway)) {
		crossed[road.mid.snapped()] = true
	}
	drawBridges(p, slices.DeleteFunc(g.edges(adjudicator.River), func(river edge) bool { return !crossed[river.mid.snapped()] }))
}

func drawScrub(t tile) {
	for range 3 {
		if at := middle.add(point{t.luck.within(32), 6 + t.luck.within(26)}); t.luck.within(1) > 0.2 {
			t.line(at.add(point{-4, -4}), at, at.add(point{4, -4})).line(at, at.add(point{0, -6}))
		}
	}
	t.stroke(rgb(0xd3cba0), 1.6)
}

// drawKnoll is a hill in contour lines.
func drawKnoll(t tile) {
	centre := middle.add(point{t.luck.within(3), 4})
	for ring, radius := range []float64{44, 31, 17} {
		t.polygon(blob(centre, radius, t.luck)...).paint([]color.RGBA{rgb(0xe0ca98), rgb(0xe7d4a6), rgb(0xf0e1b9)}[ring], contour, 1.5)
	}
}

func drawPeaks(t tile) {
	for _, foot := range []point{{50, 58}, {27, 80}, {71, 84}} {
		foot, height := foot.add(point{t.luck.within(3), 0}), 36+t.luck.within(4)
		top, left, right := foot.add(point{0, -height}), foot.add(point{-25, 0}), foot.add(point{25, 0})
		t.polygon(left, top, right).paint(rgb(0xd8ccb6), rock, 1.6)
		t.polygon(top, foot.add(point{5, 0}), right).fill(rgb(0x877660))
		t.polygon(top, top.mix(left, 0.33), top.add(point{0, 8}), top.mix(right, 0.33)).fill(white)
	}
}

func drawBlocks(t tile) {
	for _, at := range []point{{22, 22}, {58, 22}, {4, 42}, {76, 42}, {24, 40}, {56, 40}, {14, 60}, {42, 60}, {66, 60}, {26, 78}, {54, 78}} {
		roof := []color.RGBA{rgb(0x5e5a55), rgb(0x857e76), roofDark}[int(1.5+t.luck.within(1.49))]
		t.box(at.x, at.y, 18+t.luck.within(3), 12+t.luck.within(2), 0).paint(roof, ink, 1)
	}
}

// hatch rules slanting lines across a convex outline.
func hatch(p pen, outline []point, colour color.Color, width float64) {
	const spacing = 16.0
	sum := func(at point) float64 { return at.x + at.y }
	least := sum(slices.MinFunc(outline, func(a, b point) int { return int(sum(a) - sum(b)) }))
	for line := math.Ceil(least/spacing) * spacing; line < least+2*side; line += spacing {
		var ends []point
		for i, a := range outline {
			if b := outline[(i+1)%len(outline)]; (sum(a) < line) != (sum(b) < line) {
				ends = append(ends, a.mix(b, (line-sum(a))/(sum(b)-sum(a))))
			}
		}
		p.line(ends...)
	}
	p.stroke(colour, width)
}

// drawSupplySource takes a pen at the middle of a hex.
func drawSupplySource(p pen, l livery) {
	p.circle(point{}, 15).paint(l.body, ink, 1.6)
	p.line(point{-13, 6}, point{13, 6}).stroke(l.text, 2.5)
	writeMark(p, "map:supply-mark", point{0, -4}, 17, l.text)
}
