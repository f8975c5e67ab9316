package maps

import (
	"image/color"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
)

// drawTracks draws the rings round hexes and the moves, which go under the counters.
func (s scene) drawTracks(p press) {
	s.drawSpotlights(p)
	s.drawBreakthrus(p)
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
		case adjudicator.Fired:
			drawShot(p, s.centre(e.From).add(s.shotLane(e)), s.hit(e).at)
		case adjudicator.Bolted:
			if len(e.Path) > 0 { // The card is one side's, and the cavalry the other's.
				drawWildCharge(p, s.track(lanes.free(e), e.From, e.Path...), s.livery(s.view.Scenario.After(e.Side)).line)
			}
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
		points[last] = points[last].mix(points[last-1], 0.42)
	}
	return points
}

const headLength, headWidth = 20.0, 13.0

func drawArrow(p press, track []point, colour color.RGBA, broken bool) {
	last := len(track) - 1
	tip, forward := track[last], track[last].sub(track[last-1]).unit()
	neck := tip.step(forward, -headLength)
	shaft := []point{track[0]}
	for i := 1; i < last; i++ {
		in, out := track[i-1].sub(track[i]).unit(), track[i+1].sub(track[i]).unit()
		shaft = append(shaft, bend(track[i].step(in, 30), track[i], track[i].step(out, 30))...)
	}
	drawAlong(p, append(shaft, neck), tip, forward, colour, broken)
}

// drawAlong draws an arrow whose shaft ends at the neck of its head.
func drawAlong(p press, shaft []point, tip, forward point, colour color.RGBA, broken bool) {
	start := shaft[0]
	head := func(p pen) pen {
		back := forward.times(-headLength)
		return p.polygon(point{}, back.step(forward.across(), headWidth).snapped(), back.step(forward.across(), -headWidth).snapped())
	}
	p.trail(shaft, white, 11)
	p.stamp(tip, func(p pen) { head(p).stroke(white, 4) })
	p.stamp(start, func(p pen) { p.circle(point{}, 8).stroke(white, 4) })
	if broken {
		for i, at := range shaft {
			shaft[i] = at.sub(start).snapped()
		}
		p.stamp(start, func(p pen) { p.line(shaft...).dash(colour, 6, 3, 10) })
	} else {
		p.trail(shaft, colour, 7)
	}
	p.stamp(tip, func(p pen) { head(p).fill(colour) })
	p.stamp(start, func(p pen) { p.circle(point{}, 6).paint(white, colour, 4) })
}

func isFightOrForecast(e adjudicator.Event) bool {
	return e.IsFight() || e.Type == adjudicator.Forecast || e.Type == adjudicator.Odds
}

// attacksFrom is where a fight's attackers stood. A strike has none.
func (s scene) attacksFrom(e adjudicator.Event) (places []adjudicator.Place) {
	if e.Fight == nil {
		return nil
	}
	for _, attacker := range e.Attackers.Terms {
		if !attacker.Support && s.Distance(s.cell(attacker.At), s.cell(e.At)) == 1 {
			places = append(places, attacker.At)
		}
	}
	return places
}

func (s scene) threatsFrom(t adjudicator.Threat) (places []adjudicator.Place) {
	for _, piece := range s.view.Pieces {
		if slices.Contains(t.Attackers, piece.ID) {
			places = append(places, piece.At)
		}
	}
	return places
}

// A blow is an attack across one edge or, from nowhere, a strike.
type blow struct {
	from, at adjudicator.Place
	result   outcome
}

// blows has each once, however many units shared in it.
func (s scene) blows() (blows []blow) {
	for _, t := range s.view.Threats {
		for _, from := range s.threatsFrom(t) {
			blows = append(blows, blow{from, t.At, undecided})
		}
	}
	for _, e := range s.events {
		if !isFightOrForecast(e) {
			continue
		}
		if e.Fight == nil {
			blows = append(blows, blow{"", e.At, lo.Ternary(e.Count > 0, carried, held)})
		}
		for _, from := range s.attacksFrom(e) {
			blows = append(blows, blow{from, e.At, outcomeOf(e)})
		}
	}
	return lo.Uniq(blows)
}

func (s scene) addFights(a *arrangement, shown func(adjudicator.Place) bool) {
	for _, b := range s.blows() {
		switch {
		case !shown(b.at):
		case b.from == "":
			a.mark(figure{s.centre(b.at).add(point{-42, -30}), func(p pen) { drawStrikeMark(p, point{}, b.result == carried) }})
		default:
			a.mark(s.clash(b))
		}
	}
	for _, e := range s.events {
		if (e.Type == adjudicator.PieceLost || e.Type == adjudicator.UnitLost) && shown(e.At) {
			a.mark(figure{s.centre(e.At).add(point{-21, 36}), func(p pen) { drawGrave(p, point{}, s.livery(e.Side)) }})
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

// clash sits on the edge fought across, to one side of the facing marks.
func (s scene) clash(b blow) figure {
	from, to := b.from, b.at
	forward := s.centre(to).sub(s.centre(from)).snapped().unit()
	aside, size := point{0, 24}, 0.92
	if s.hexes {
		aside, size = point{}, 0.8 // Stacks leave less room.
	} else if forward.x == 0 {
		aside = point{33, 5}
	}
	return figure{s.centre(from).mix(s.centre(to), 0.5).add(aside), func(p pen) { drawBurst(p, point{}, forward, b.result) }}.zoomed(size)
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
