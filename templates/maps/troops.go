package maps

import (
	"image/color"
	"strconv"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/internal/text/script"
)

// Pens here are at the middle of a hex.

// addTroops gives a lone unit a full counter, and each unit of a stack a strip,
// so that nothing lies hidden under anything else. It returns their badges.
func addTroops(a *arrangement, at point, stack []adjudicator.Piece, dress func(adjudicator.Piece) livery) (badges []figure) {
	if len(stack) == 1 {
		a.fix(figure{at, func(p pen) { drawLoneUnit(p, stack[0], dress(stack[0])) }})
		for n, b := range badgesOf(stack[0]) {
			badges = append(badges, figure{at.add(point{33 - 21*float64(n), 35}), b.draw})
		}
		return badges
	}
	pitch := min(27, 92/float64(len(stack)))
	top := 5 - pitch*float64(len(stack))/2
	a.fix(figure{at, func(p pen) { p.box(-45+2.5, top+2.5, 90, pitch*float64(len(stack)), 0).fill(faded(ink, 90)) }})
	for n, u := range stack {
		middle := at.add(point{0, top + pitch*(float64(n)+0.5)})
		a.fix(figure{middle, func(p pen) { drawStrip(p, u, dress(u), pitch) }})
		// Badges hang from the two ends in turn.
		for n, b := range badgesOf(u) {
			badges = append(badges, figure{middle.add(point{[2]float64{1, -1}[n%2] * (53 + 12*float64(n/2)), 0}), b.draw}.zoomed(0.82))
		}
	}
	return badges
}

func drawLoneUnit(p pen, u adjudicator.Piece, l livery) {
	const width, height, top = 78.0, 62.0, -29.0
	p.box(-width/2+2.5, top+2.5, width, height, l.corner).fill(faded(ink, 90))
	p.box(-width/2, top, width, height, l.corner).paint(l.body, ink, 1.6)
	p.write(string(u.ID), point{0, top + 12}, lettering{typeface: bold, size: 17, colour: l.text, align: 0.5, fit: width - 6})
	drawTroopSymbol(p.from(point{-15, 11}), u, l, 38, 27)
	p.write(strconv.Itoa(u.Strength), point{22, 11}, lettering{typeface: bold, size: 32, colour: l.text, align: 0.5, fit: 28})
}

func drawStrip(p pen, u adjudicator.Piece, l livery, height float64) {
	const width = 90.0
	p.box(-width/2, -height/2, width, height, min(l.corner, 6)).paint(l.body, ink, 1.4)
	drawTroopSymbol(p.from(point{-32, 0}), u, l, 20, min(16, height-6))
	p.write(string(u.ID), point{5, 0}, lettering{typeface: bold, size: min(15, height-5), colour: l.text, align: 0.5, fit: 49, narrowest: 0.8})
	p.write(strconv.Itoa(u.Strength), point{37, 0}, lettering{typeface: bold, size: min(21, height-2), colour: l.text, align: 0.5, fit: 14})
}

// drawTroopSymbol draws a NATO symbol on its formation's colour.
func drawTroopSymbol(p pen, u adjudicator.Piece, l livery, width, height float64) {
	field := fieldOf(u)
	line, x, y, pen := readableOn(field), width/2, height/2, max(1.4, width/17)
	cross := func() { p.line(point{-x, -y}, point{x, y}).line(point{-x, y}, point{x, -y}) }
	track := func() { p.box(-0.7*x, -0.5*y, 1.4*x, y, 0.5*y) }
	p.box(-x, -y, width, height, 0).fill(field)
	switch u.Troops.Symbol {
	case adjudicator.InfantrySymbol:
		cross()
	case adjudicator.MotorisedSymbol:
		cross()
		p.line(point{0, -y}, point{0, y})
	case adjudicator.MechanisedSymbol:
		cross()
		track()
	case adjudicator.ArmourSymbol:
		track()
	case adjudicator.ReconSymbol:
		p.line(point{-x, y}, point{x, -y})
	case adjudicator.AirborneSymbol:
		cross()
		p.line(bend(point{-0.45 * x, 0.9 * y}, point{-0.2 * x, 0.2 * y}, point{0, 0.9 * y})...).line(bend(point{0, 0.9 * y}, point{0.2 * x, 0.2 * y}, point{0.45 * x, 0.9 * y})...)
	case adjudicator.EngineerSymbol:
		p.line(point{-x / 2, y / 3}, point{-x / 2, -y / 3}, point{x / 2, -y / 3}, point{x / 2, y / 3}).line(point{0, -y / 3}, point{0, y / 3})
	case adjudicator.AntiTankSymbol:
		p.line(point{-x, y}, point{0, -y}, point{x, y})
	case adjudicator.ArtillerySymbol:
		p.circle(point{}, 0.42*y).fill(line)
	case adjudicator.RocketSymbol:
		p.circle(point{0, 0.42 * y}, 0.32*y).fill(line)
		p.line(point{-0.4 * x, 0}, point{0, -0.45 * y}, point{0.4 * x, 0}).line(point{-0.4 * x, -0.4 * y}, point{0, -0.85 * y}, point{0.4 * x, -0.4 * y})
	case adjudicator.HQSymbol:
		p.write(p.lang.Word("map:hq-mark"), point{}, lettering{typeface: bold, size: 0.75 * height, colour: line, align: 0.5, fit: width - 3})
	}
	p.stroke(line, pen)
	p.box(-x, -y, width, height, 0).stroke(l.text, pen*0.8)
}

// A badge is told by its shape and its letter as well as its colour.
type badge struct {
	label phrase.ID
	draw  func(pen)
}

// writeMark writes a badge's letter. A wide one is smaller, as it fills its square to the corners.
func writeMark(p pen, letter phrase.ID, at point, size float64, colour color.RGBA) {
	mark := p.lang.Word(letter)
	if script.IsUnspaced(mark) {
		size *= 0.86
	}
	p.write(mark, at, lettering{typeface: bold, size: size, colour: colour, align: 0.5, fit: 17})
}

func lettered(inside color.RGBA, letter phrase.ID) func(pen) {
	return func(p pen) {
		p.circle(point{}, 10.5).paint(inside, readableOn(inside), 1.6)
		writeMark(p, letter, point{}, 16, readableOn(inside))
	}
}

func crossedOut(letter phrase.ID) func(pen) {
	return func(p pen) {
		p.box(-10, -10, 20, 20, 2).paint(white, alarm, 2)
		writeMark(p, letter, point{}, 17, ink)
		p.line(point{-9, 9}, point{9, -9}).stroke(alarm, 2.2)
	}
}

var (
	moraleBadges = map[adjudicator.Morale]badge{
		adjudicator.Disorganized: {"map:disorganized", lettered(gold, "map:disorganized-mark")},
		adjudicator.BrokenMorale: {"map:broken", lettered(alarm, "map:broken-mark")},
		adjudicator.Cadre:        {"map:cadre", lettered(ink, "map:cadre-mark")},
	}
	unsuppliedBadge = badge{"map:unsupplied", crossedOut("map:supply-mark")}
	noAmmoBadge     = badge{"map:no-ammunition", crossedOut("map:ammunition-mark")}
	struckBadge     = badge{"map:struck", func(p pen) { p.star(point{}, 7, 12, 6).paint(flame, ink, 1.4) }}
	// staticBadge is the outline of a fort.
	staticBadge = badge{"map:static", func(p pen) {
		p.polygon(point{-10, 9}, point{-10, -10}, point{-5, -10}, point{-5, -4}, point{-2.5, -4}, point{-2.5, -10}, point{2.5, -10},
			point{2.5, -4}, point{5, -4}, point{5, -10}, point{10, -10}, point{10, 9}).paint(white, ink, 1.8)
	}}
	disruptedBadge = badge{"map:disrupted", func(p pen) {
		p.circle(point{}, 10.5).paint(ink, white, 1.6)
		p.polygon(point{3, -9}, point{-6, 2}, point{-1, 2}, point{-3, 9}, point{6, -2}, point{1, -2}).fill(gold)
	}}
)

func badgesOf(u adjudicator.Piece) (badges []badge) {
	switch {
	case u.Is(adjudicator.Disordered):
		return []badge{disorderedBadge}
	case u.Is(adjudicator.Unwell):
		return []badge{unwellBadge}
	case u.Troops == nil || u.Status == adjudicator.LastSeen:
		return nil
	}
	ready := u.Troops.Readiness
	for _, b := range []struct {
		badge
		worn bool
	}{
		{moraleBadges[u.Troops.Morale], moraleBadges[u.Troops.Morale].draw != nil},
		{unsuppliedBadge, ready != nil && !ready.Supplied},
		{noAmmoBadge, ready != nil && !ready.Ammo && u.Kind.IsArtillery()},
		{struckBadge, u.Is(adjudicator.Struck)},
		{disruptedBadge, u.Is(adjudicator.Disrupted)},
		{reorganizingBadge, ready != nil && ready.Reorganizing},
		{staticBadge, u.Troops.IsStatic},
	} {
		if b.worn {
			badges = append(badges, b.badge)
		}
	}
	return badges
}

// drawCoveredGhost marks where enemies were last seen, if a unit stands there now.
func drawCoveredGhost(p pen, l livery) {
	p.circle(point{}, 10).paint(white, l.line, 2)
	p.write("?", point{}, lettering{typeface: bold, size: 16, colour: ink, align: 0.5})
}

// drawGhost marks where enemies were last seen.
func drawGhost(p pen, lost []adjudicator.Piece, l livery) {
	p.box(-36, -24, 72, 54, l.corner).fill(faded(white, 150))
	p.box(-36, -24, 72, 54, l.corner).dash(l.line, 2.5, 5, 6)
	name := string(lost[0].ID)
	if len(lost) > 1 {
		name += " +" + strconv.Itoa(len(lost)-1)
	}
	p.write("?", point{0, -7}, lettering{typeface: bold, size: 26, colour: l.line, align: 0.5})
	p.write(name, point{0, 18}, lettering{size: 15, colour: ink, align: 0.5, fit: 66})
}

// drawBreakthru rings a hex, so that it shows round any counter.
func drawBreakthru(p pen, outline []point) {
	p.polygon(outline...).cased(gold, ink, 7, 1.5)
	p.polygon(outline...).dash(alarm, 4, 6, 12)
}

// drawStrikeMark is cross-hairs, filled when the strike cost morale checks.
func drawStrikeMark(p pen, at point, hit bool) {
	p.circle(at, 12).paint(map[bool]color.RGBA{true: flame, false: white}[hit], ink, 2.4)
	p.line(at.add(point{-17, 0}), at.add(point{17, 0})).line(at.add(point{0, -17}), at.add(point{0, 17})).stroke(ink, 2.4)
}
