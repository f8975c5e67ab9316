package maps

import (
	"image/color"

	"umpire/adjudicator"
)

// drawMoves goes under the counters.
func (s scene) drawMoves(p press) {
	lanes := lanes{}
	for _, e := range s.events {
		switch e.Type {
		case adjudicator.PieceMoved, adjudicator.Marched:
			if e.Cause == adjudicator.Retreat && len(e.Path) > 0 {
				drawArrow(p, s.track(lanes.free(e), e.From, e.Path...), ink, true)
			} else if len(e.Path) > 0 {
				drawArrow(p, s.track(lanes.free(e), e.From, e.Path...), s.livery(e.Side).line, false)
			}
		case adjudicator.Advanced:
			drawArrow(p, s.track(point{}, e.From, e.At), s.livery(e.Side).line, false)
		case adjudicator.Retreated:
			drawArrow(p, s.track(point{}, e.From, e.At), ink, true)
		}
	}
}

// lanes counts the arrows through each square, so that they run side by side.
type lanes map[adjudicator.Place]int

func (l lanes) free(move adjudicator.Event) point {
	squares, lane := append([]adjudicator.Place{move.From}, move.Path...), 0
	for _, place := range squares {
		lane = max(lane, l[place])
	}
	for _, place := range squares {
		l[place] = lane + 1
	}
	return point{1, 1}.times([...]float64{0, -13, 13}[lane%3])
}

// track runs through the middles of squares, moved aside to a lane, and stops short of a counter.
func (s scene) track(lane point, from adjudicator.Place, path ...adjudicator.Place) []point {
	points := []point{s.centre(from).add(lane)}
	for _, place := range path {
		points = append(points, s.centre(place).add(lane))
	}
	if last := len(points) - 1; len(s.stacks[path[len(path)-1]]) > 0 {
		points[last] = points[last].mix(points[last-1], 0.38)
	}
	return points
}

func drawArrow(p press, track []point, colour color.RGBA, broken bool) {
	const headLength, headWidth = 20.0, 13.0
	last := len(track) - 1
	tip, forward := track[last], track[last].sub(track[last-1]).unit()
	neck := tip.step(forward, -headLength)
	shaft := []point{track[0]}
	for i := 1; i < last; i++ {
		in, out := track[i-1].sub(track[i]).unit(), track[i+1].sub(track[i]).unit()
		shaft = append(shaft, bend(track[i].step(in, 30), track[i], track[i].step(out, 30))...)
	}
	shaft = append(shaft, neck)
	head := func(p pen) pen {
		back := forward.times(-headLength)
		return p.polygon(point{}, back.step(forward.across(), headWidth).snapped(), back.step(forward.across(), -headWidth).snapped())
	}
	p.trail(shaft, white, 11)
	p.stamp(tip, func(p pen) { head(p).stroke(white, 4) })
	p.stamp(track[0], func(p pen) { p.circle(point{}, 8).stroke(white, 4) })
	if broken {
		for i, at := range shaft {
			shaft[i] = at.sub(track[0]).snapped()
		}
		p.stamp(track[0], func(p pen) { p.line(shaft...).dash(colour, 6, 3, 10) })
	} else {
		p.trail(shaft, colour, 7)
	}
	p.stamp(tip, func(p pen) { head(p).fill(colour) })
	p.stamp(track[0], func(p pen) { p.circle(point{}, 6).paint(white, colour, 4) })
}

// drawFights goes over the counters.
func (s scene) drawFights(p press) {
	for _, e := range s.events {
		switch e.Type {
		case adjudicator.Combat, adjudicator.Forecast, adjudicator.Battle, adjudicator.Odds, adjudicator.Strike:
			if e.Fight == nil {
				p.stamp(s.centre(e.At).add(point{-42, -30}), func(p pen) { drawStrikeMark(p, point{}, e.Count > 0) })
				continue
			}
			for _, attacker := range e.Attackers.Terms {
				if !attacker.Support && s.Distance(s.cell(attacker.At), s.cell(e.At)) == 1 {
					s.drawClash(p, attacker.At, e.At, outcomeOf(e))
				}
			}
		case adjudicator.PieceLost, adjudicator.UnitLost:
			p.stamp(s.centre(e.At).add(point{-21, 36}), func(p pen) { drawGrave(p, point{}, s.livery(e.Side)) })
		}
	}
	for _, threat := range s.view.Threats {
		for _, piece := range s.view.Pieces {
			for _, attacker := range threat.Attackers {
				if piece.ID == attacker {
					s.drawClash(p, piece.At, threat.At, undecided)
				}
			}
		}
	}
}

type outcome int

const (
	undecided outcome = iota
	carried
	held
)

func outcomeOf(e adjudicator.Event) outcome {
	switch {
	case e.Type == adjudicator.Forecast || e.Type == adjudicator.Odds:
		return undecided
	case e.Carried:
		return carried
	}
	return held
}

// drawClash sits on the edge fought across, to one side of the facing marks.
func (s scene) drawClash(p press, from, to adjudicator.Place, result outcome) {
	forward := s.centre(to).sub(s.centre(from)).snapped().unit()
	aside, size := point{0, 24}, 0.92
	if s.hexes {
		aside, size = point{}, 0.7 // Stacks leave less room.
	} else if forward.x == 0 {
		aside = point{33, 5}
	}
	p.stamp(s.centre(from).mix(s.centre(to), 0.5).add(aside), func(p pen) { drawBurst(p.zoomed(size), point{}, forward, result) })
}

// drawBurst holds an arrow for an attack that won, a bar for one that was held
// and a question mark for one still to be fought.
func drawBurst(p pen, at, forward point, result outcome) {
	p.star(at, 10, 19.5, 13).paint([...]color.RGBA{undecided: white, carried: gold, held: flame}[result], scorch, 1.8)
	across := forward.across()
	switch result {
	case carried:
		neck := at.step(forward, -1)
		p.line(at.step(forward, -8), neck).stroke(ink, 5)
		p.polygon(at.step(forward, 11), neck.step(across, 8), neck.step(across, -8)).fill(ink)
	case held:
		p.line(at.step(across, -8), at.step(across, 8)).stroke(ink, 6)
	case undecided:
		p.write("?", at, lettering{typeface: bold, size: 22, colour: ink, align: 0.5})
	}
}

func drawGrave(p pen, at point, l livery) {
	p.circle(at, 12).paint(l.body, ink, 1.5)
	p.line(at.add(point{-6, -6}), at.add(point{6, 6})).line(at.add(point{-6, 6}), at.add(point{6, -6})).stroke(l.text, 3.5)
}
