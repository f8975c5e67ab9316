package maps

import (
	"math"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// eachEdge gives the middle of each edge with a feature, and the way across it.
func (g ground) eachEdge(feature adjudicator.Feature, draw func(mid, over point)) {
	for _, e := range g.board.Edges {
		if e.Feature == feature {
			from, to := g.centre(e.From), g.centre(e.To)
			draw(from.mix(to, 0.5), to.sub(from).unit())
		}
	}
}

func (g ground) drawRidges(p pen) {
	g.eachEdge(adjudicator.Ridge, func(mid, uphill point) { drawRidge(p, mid, uphill) })
}

// drawRidge points its teeth downhill, as surveyors do.
func drawRidge(p pen, mid, uphill point) {
	along, crest := uphill.across(), mid.step(uphill, 4)
	for at := -42.0; at <= 42; at += 12 {
		root := crest.step(along, at)
		p.polygon(root.step(along, -4), root.step(uphill, -11), root.step(along, 4))
	}
	p.fill(ridgeBrown)
	p.line(crest.step(along, -side/2), crest.step(along, side/2)).stroke(ridgeBrown, 4)
}

func (g ground) drawStreams(p pen) {
	g.eachEdge(adjudicator.Stream, func(mid, over point) { traceStream(p, mid, over) })
	strokeStream(p)
}

// traceStream winds along an edge, and meets its neighbours at the corners.
func traceStream(p pen, mid, over point) {
	along, luck := point{math.Abs(over.y), math.Abs(over.x)}, scatterAt(mid)
	swing := 3.5 + luck.within(1.5)
	var course []point
	for at := -side / 2; at <= side/2; at += 5 {
		course = append(course, mid.step(along, at).step(along.across(), swing*math.Sin(2*math.Pi*at/side)))
	}
	p.line(course...)
}

func strokeStream(p pen) { p.cased(water, shore, 6, 1.6) }

// roadExits lists the sides by which roads leave each square. A road that ends
// heading for the map's edge runs on to it.
func (g ground) roadExits() [][4]bool {
	exits := make([][4]bool, g.Len())
	for _, e := range g.board.Edges {
		from, to := g.cell(e.From), g.cell(e.To)
		if d, ok := g.Toward(from, to); ok && e.Feature == adjudicator.Road {
			exits[from][d], exits[to][d.Opposite()] = true, true
		}
	}
	for c := range grid.Cell(g.Len()) {
		if ways := exitList(exits[c]); len(ways) == 1 && g.Step(c, ways[0].Opposite()) == grid.Nowhere {
			exits[c][ways[0].Opposite()] = true
		}
	}
	return exits
}

func exitList(exits [4]bool) []grid.Direction {
	var list []grid.Direction
	for _, d := range grid.Directions() {
		if exits[d] {
			list = append(list, d)
		}
	}
	return list
}

func (g ground) drawRoads(p pen) {
	for c := range grid.Cell(g.Len()) {
		centre, ways := g.corner(c).add(middle), exitList(g.roads[c])
		gate := func(d grid.Direction) point { return centre.step(heading(d), side/2) }
		if len(ways) == 2 {
			p.line(bend(gate(ways[0]), centre, gate(ways[1]))...)
			continue
		}
		for _, d := range ways {
			p.line(centre, gate(d))
		}
	}
	strokeRoad(p)
}

func strokeRoad(p pen) { p.cased(roadFill, roadEdge, 7, 1.7) }

func (g ground) drawBridges(p pen) {
	g.eachEdge(adjudicator.Bridge, func(mid, over point) { drawBridge(p, mid, over) })
}

func drawBridge(p pen, mid, over point) {
	at := func(forward, sideways float64) point { return mid.step(over, forward).step(over.across(), sideways) }
	p.polygon(at(-11, -8), at(11, -8), at(11, 8), at(-11, 8)).fill(roadFill)
	for _, hand := range []float64{-1, 1} {
		p.line(at(-16, 14*hand), at(-10, 8*hand), at(10, 8*hand), at(16, 14*hand))
	}
	p.stroke(ink, 3)
}
