package maps

import (
	"cmp"
	"image/color"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
)

// This file draws what only a game of chits has: who may act, who sits out, and whose each Breakthru is.

var reorganizingBadge = badge{"map:reorganizing", func(p pen) {
	p.circle(point{}, 10.5).paint(white, ink, 1.6)
	p.line(point{-6.5, 0}, point{6.5, 0}).line(point{0, -6.5}, point{0, 6.5}).stroke(leafDark, 4.5)
}}

// isInOperation is for a piece of the side whose chits have been drawn.
func (s scene) isInOperation(u adjudicator.Piece) bool {
	return s.view.Cup != nil && s.view.Result == nil && u.Side == s.view.Active && u.Status == adjudicator.OnMap
}

func (s scene) acts(u adjudicator.Piece) bool { return s.isInOperation(u) && !s.view.SitsOut(u) }

// isReadersOperation is for a map from which the reader is to order some formations.
func (s scene) isReadersOperation() bool {
	return slices.ContainsFunc(s.view.Pieces, func(u adjudicator.Piece) bool { return u.Side == s.view.For && s.acts(u) })
}

// dress is a piece's livery, which is greyed while others of its side act without it. An enemy's never is, as it is no less a threat.
func (s scene) dress(u adjudicator.Piece) livery {
	if s.isInOperation(u) && !s.acts(u) && s.isReaders(u) {
		return s.livery(u.Side).greyed()
	}
	return s.livery(u.Side)
}

// greyed is still dark and square, or light and round.
func (l livery) greyed() livery {
	if l.text == white {
		l.body = darkGrey
	} else {
		l.body, l.text = lightGrey, greyInk
	}
	return l
}

// greyRamps are added to a palette only for a game of chits, so that other maps keep their colours.
var greyRamps = []ramp{{darkGrey, white, 2}, {lightGrey, greyInk, 2}, {spotlight, ink, 2}}

// spotlit are the hexes that hold a unit which may act.
func (s scene) spotlit() []adjudicator.Place {
	return lists.Where(s.stacks.places(), func(at adjudicator.Place) bool { return slices.ContainsFunc(s.stacks[at], s.acts) })
}

func (s scene) drawSpotlights(p press) {
	for _, at := range s.spotlit() {
		p.stamp(s.centre(at), drawSpotlight)
	}
}

// drawSpotlight is an unbroken ring, which no Breakthru's is.
func drawSpotlight(p pen) {
	p.polygon(layout{hexes: true}.outline(point{}, 0.1)...).cased(spotlight, ink, 7, 2.2)
}

// drawOwnedBreakthru is a ring in a side's colours. It goes inside any other ring of its hex.
func drawOwnedBreakthru(p pen, l livery, isSecond bool) {
	outline := layout{hexes: true}.outline(point{}, map[bool]float64{false: 0.07, true: 0.26}[isSecond])
	p.polygon(outline...).cased(l.body, ink, 8, 1.5)
	p.polygon(outline...).dash(map[bool]color.RGBA{true: gold, false: alarm}[l.text == white], 4, 6, 12)
}

// drawBreakthrus rings each in its side's colours, where both sides may have one.
func (s scene) drawBreakthrus(p press) {
	first := map[adjudicator.Place]adjudicator.SideID{}
	for _, m := range s.view.Markers {
		switch other, isRinged := first[m.At]; {
		case m.Mark != adjudicator.Breakthru:
		case m.Side == "":
			p.stamp(s.centre(m.At), func(p pen) { drawBreakthru(p, s.outline(point{}, 0.07)) })
		case other != m.Side:
			first[m.At] = cmp.Or(other, m.Side)
			isSecond := isRinged || slices.ContainsFunc(s.stacks[m.At], s.acts)
			p.stamp(s.centre(m.At), func(p pen) { drawOwnedBreakthru(p, s.livery(m.Side), isSecond) })
		}
	}
}

// operation says who acts, for the title bar. It says nothing in a game that has no chits, or that is over.
func (s scene) operation() phrase.Phrase {
	acting := gamelog.Acting(s.view)
	if acting.IsZero() {
		return acting
	}
	return phrase.New("map:operation", "operation", s.view.OperationNumber(), "side", s.view.Scenario.SideName(s.view.Active), "formations", acting)
}

// chitEntries explain those marks. The unit is a sample.
func chitEntries(s *adjudicator.Scenario, u adjudicator.Piece) legend {
	entries := legend{
		centred(phrase.New("map:acts"), 0.7, drawSpotlight),
		centred(phrase.New("map:sits-out"), 0.8, func(p pen) {
			drawLoneUnit(p.from(point{-18, -24}), u, liveries[0].greyed())
			drawLoneUnit(p.from(point{18, 24}), u, liveries[1].greyed())
		}),
		centred(phrase.New(reorganizingBadge.label), 2.6, reorganizingBadge.draw),
	}
	for _, side := range s.Sides {
		entries = append(entries, centred(phrase.New("map:breakthru-of", "side", side.Name), 0.7, func(p pen) { drawOwnedBreakthru(p, liveryOf(s, side.ID), false) }))
	}
	return entries
}
