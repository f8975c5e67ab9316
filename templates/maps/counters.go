package maps

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A counter leaves room in its square for the coordinate above it, a place name
// below it and its facing on any side.
const (
	counterLeft   = 11.0
	counterTop    = 20.0
	counterWidth  = 78.0
	counterHeight = 56.0
	nameHeight    = 20.0
)

var counterMiddle = point{counterLeft + counterWidth/2, counterTop + counterHeight/2}

// drawUnit takes a pen at the corner of the unit's square.
func drawUnit(p pen, u adjudicator.Piece, l livery) {
	body := func(shift float64) pen {
		return p.box(counterLeft+shift, counterTop+shift, counterWidth, counterHeight, l.corner)
	}
	body(2.5).fill(faded(ink, 90))
	body(0).fill(l.body)
	name := lettering{typeface: bold, size: 17, colour: l.text, align: 0.5, fit: counterWidth - 5, narrowest: 0.8}
	if u.Is(adjudicator.Elite) {
		p.box(counterLeft, counterTop, counterWidth, nameHeight, l.corner).box(counterLeft, counterTop+nameHeight/2, counterWidth, nameHeight/2, 0).fill(gold)
		name.colour = ink
	}
	body(0).stroke(ink, 1.6)
	if d, ok := grid.ParseDirection(string(u.Facing)); ok {
		drawFront(p, heading(d), l)
	}
	p.write(string(u.ID), point{counterMiddle.x, counterTop + nameHeight/2 + 0.5}, name)
	drawSymbol(p.from(point{counterLeft + 7, counterTop + 26}), u, l)
	drawStrength(p, u, l)
}

// drawFront is light on the dark side and dark on the light one.
func drawFront(p pen, forward point, l livery) {
	reach := counterHeight / 2
	if forward.x != 0 {
		reach = counterWidth / 2
	}
	base := counterMiddle.step(forward, reach-1)
	p.polygon(base.step(forward.across(), -20), base.step(forward, 13), base.step(forward.across(), 20)).paint(l.text, ink, 2)
}

// drawSymbol uses the usual map symbols: a cross for foot and a slash for horse,
// half filled when it is heavy.
func drawSymbol(p pen, u adjudicator.Piece, l livery) {
	const width, height = 34.0, 23.0
	field := fieldOf(u)
	line := readableOn(field)
	p.box(0, 0, width, height, 0).fill(field)
	p.line(point{0, height}, point{width, 0})
	if u.Kind == adjudicator.Infantry {
		p.line(point{0, 0}, point{width, height})
	}
	p.stroke(line, 2.2)
	if u.Kind == adjudicator.HeavyCavalry {
		p.polygon(point{0, height}, point{width, 0}, point{width, height}).fill(line)
	}
	p.box(0, 0, width, height, 0).stroke(l.text, 1.8)
}

// drawStrength rings a weakened unit's number in a broken circle.
func drawStrength(p pen, u adjudicator.Piece, l livery) {
	at := point{counterLeft + 60, counterTop + 37.5}
	number := lettering{typeface: bold, size: 34, colour: l.text, align: 0.5, fit: 31}
	if u.Is(adjudicator.Weakened) {
		p.circle(at, 14.5).fill(white)
		p.circle(at, 14.5).dash(alarm, 3, 4.6, 5.5)
		number.size, number.colour, number.fit = 24, alarm, 22
	}
	p.write(strconv.Itoa(u.Strength), at, number)
}

// drawCommander is for one who has a square to himself.
func drawCommander(p pen, c adjudicator.Piece, l livery) {
	plaque := func(shift float64) pen { return p.box(counterLeft+shift, 26+shift, counterWidth, 46, 2*l.corner) }
	plaque(2.5).fill(faded(ink, 90))
	plaque(0).paint(l.body, ink, 1.6)
	p.write(string(c.ID), point{counterMiddle.x, 38}, lettering{typeface: italic, size: 17, colour: l.text, align: 0.5, fit: counterWidth - 8})
	p.star(point{29, 59}, 5, 11, 4.6).paint(gold, ink, 1)
	p.write(fmt.Sprintf("%d/%d", c.AttackBonus, c.DefenceBonus), point{62, 59}, lettering{typeface: bold, size: 19, colour: l.text, align: 0.5, fit: 38})
}

const ribbonPitch = 16.0

// ribbonAt is the middle of a square's nth ribbon, from its corner. Ribbons keep
// off the unit's front, and stack away from the counter.
func ribbonAt(above bool, nth int) point {
	if above {
		return point{62, counterTop + 1 - (float64(nth)+0.5)*ribbonPitch}
	}
	return point{50, counterTop + counterHeight - 2 + (float64(nth)+0.5)*ribbonPitch}
}

// drawRibbon is for a commander who shares his square.
func drawRibbon(p pen, c adjudicator.Piece, l livery) {
	const width, height = 68.0, ribbonPitch
	const left, top = -width / 2, -height / 2
	p.box(left, top, width, height, min(l.corner, height/2)).paint(l.body, ink, 1.3)
	p.star(point{left + 9, top + height/2}, 5, 7, 3).paint(gold, ink, 0.7)
	p.write(string(c.ID), point{left + 17 + (width-20)/2, top + height/2}, lettering{typeface: italic, size: 13.5, colour: l.text, align: 0.5, fit: width - 20, narrowest: 0.8})
}

// drawObjective is a shield in its owner's colours.
func drawObjective(p pen, points int, l livery) {
	outline := slices.Concat([]point{{-12, -12}, {12, -12}}, bend(point{12, 2}, point{12, 11}, point{0, 17}), bend(point{0, 17}, point{-12, 11}, point{-12, 2}))
	p.polygon(outline...).cased(gold, ink, 4.5, 1.2)
	p.polygon(outline...).fill(l.body)
	p.write(strconv.Itoa(points), point{0, 0.5}, lettering{typeface: bold, size: 21, colour: l.text, align: 0.5, fit: 21})
}
