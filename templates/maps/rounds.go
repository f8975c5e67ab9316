package maps

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// This file draws what only a game of rounds has: fire, wild charges, and the defence points of chateaux.

var (
	disorderedBadge = badge{"map:disordered", lettered(gold, "map:disordered-mark")}
	unwellBadge     = badge{"map:unwell", lettered(alarm, "map:unwell-mark")}
)

// drawShot is a line of fire. It is barred and has no head, so that it is taken for no move.
func drawShot(p press, from, to point) {
	p.stamp(from, func(p pen) { strokeShot(p, to.sub(from).snapped()) })
}

func strokeShot(p pen, to point) {
	p.line(point{}, to).stroke(ink, 7)
	p.line(point{}, to).dash(gold, 4, 6, 9)
}

// hit sits on the edge that fire came in by.
func (s scene) hit(e adjudicator.Event) figure {
	back := s.centre(e.From).sub(s.centre(e.At)).snapped().unit()
	return figure{s.centre(e.At).step(back, side/2).add(s.shotLane(e)), func(p pen) { drawHit(p, back) }}
}

// shotLane keeps a line of fire off the coordinates, and off the middle of the squares, where moves run.
func (s scene) shotLane(e adjudicator.Event) point {
	if s.centre(e.From).x == s.centre(e.At).x {
		return point{24, 0}
	}
	return point{0, 20}
}

// drawHit is cross-hairs with a tail toward the guns, which shows who fired where the two are side by side.
func drawHit(p pen, back point) {
	strokeShot(p, back.times(25))
	drawStrikeMark(p.zoomed(0.85), point{}, true)
}

// drawWildCharge is an arrow that weaves along a straight track.
func drawWildCharge(p press, track []point, colour color.RGBA) {
	const waveLength, waveHeight, pace = 30.0, 11.0, 2.5
	start, tip := track[0], track[len(track)-1]
	forward, length := tip.sub(start).unit(), tip.sub(start).length()-headLength
	waves, steps := max(1, math.Round(length/waveLength)), int(length/pace)
	shaft := make([]point, steps+1)
	for n := range shaft {
		share := float64(n) / float64(steps)
		shaft[n] = start.step(forward, share*length).step(forward.across(), waveHeight*math.Sin(2*math.Pi*waves*share))
	}
	drawAlong(p, shaft, tip, forward, colour, false)
}

// addRoundMarks adds the chateaux and the hits of the places shown.
func (s scene) addRoundMarks(a *arrangement, shown func(adjudicator.Place) bool) {
	if s.view.Round == nil {
		return
	}
	chateaux := s.view.Round.Chateaux
	for _, at := range slices.Sorted(maps.Keys(chateaux)) {
		if shown(at) {
			a.mark(figure{s.centre(at).add(point{-40, 38}), func(p pen) { drawTower(p, chateaux[at]) }})
		}
	}
	drawn := map[[2]adjudicator.Place]bool{}
	for _, e := range s.events {
		if shot := [2]adjudicator.Place{e.From, e.At}; e.Type == adjudicator.Fired && shown(e.At) && !drawn[shot] {
			drawn[shot] = true
			a.mark(s.hit(e))
		}
	}
}

// drawTower bears a chateau's defence points. It is hollow once they are gone.
func drawTower(p pen, points int) {
	body, text := frame, white
	if points == 0 {
		body, text = white, ink
	}
	p.polygon(point{-13, 14}, point{-13, -18}, point{-7.5, -18}, point{-7.5, -13}, point{-2.7, -13}, point{-2.7, -18}, point{2.7, -18},
		point{2.7, -13}, point{7.5, -13}, point{7.5, -18}, point{13, -18}, point{13, 14}).paint(body, text, 1.5)
	p.write(strconv.Itoa(points), point{0, 1}, lettering{typeface: bold, size: 21, colour: text, align: 0.5, fit: 21})
}

// roundEntries are those of the marks that a scenario's cards and ground can bring about.
func roundEntries(s *adjudicator.Scenario) (entries legend) {
	if !s.HasRounds() {
		return nil
	}
	actions := map[orders.Action]bool{}
	for _, side := range s.Sides {
		for _, army := range side.Armies {
			for _, c := range army.Cards {
				actions[c.Action] = true
			}
		}
	}
	add := func(applies bool, label phrase.Phrase, draw func(pen)) {
		if applies {
			entries = append(entries, entry{label, draw})
		}
	}
	add(true, phrase.New(disorderedBadge.label), func(p pen) { disorderedBadge.draw(p.from(middle).zoomed(2.6)) })
	add(actions[orders.Health], phrase.New(unwellBadge.label), func(p pen) { unwellBadge.draw(p.from(middle).zoomed(2.6)) })
	add(actions[orders.Artillery], phrase.New("map:fire"), func(p pen) { drawHit(p.from(point{64, 50}).zoomed(2.2), point{-1, 0}) })
	add(actions[orders.WildCharge], phrase.New("map:wild-charge"), func(p pen) { drawWildCharge(p, []point{{12, 50}, {96, 50}}, liveries[0].line) })
	add(slices.Contains(s.Board.Terrain, adjudicator.Chateau), phrase.New("map:defence-points"), func(p pen) { drawTower(p.from(middle).zoomed(2).from(point{0, 2}), 2) })
	return entries
}
