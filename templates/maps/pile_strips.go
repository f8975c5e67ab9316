package maps

import (
	"fmt"
	"strconv"

	"umpire/adjudicator"
)

// stripRoom is what a strip has left beside its strength.
func (p pile) stripRoom(u adjudicator.Piece) float64 { return p.width - 3.5 - figureWidth(u) }

// tab is the width of the formation's colour at the start of a strip. It gives way to a long name.
func (p pile) tab(u adjudicator.Piece) float64 {
	if u.Status == adjudicator.LastSeen || !nameStyle.fits(string(u.ID), p.stripRoom(u)-tabWidth) {
		return 0
	}
	return tabWidth
}

func (p pile) drawStrips(on pen) {
	const highest, lowest = -17.0, 27.6
	shown, lines := p.shown(), float64(min(len(p.pieces), mostInHex))
	pitch := min(13, (lowest-highest)/lines)
	on = on.from(point{0, max(highest, 2-pitch*lines/2) + pitch/2})
	for n, u := range shown {
		badges := badgesOf(u)
		if !nameStyle.fits(string(u.ID), p.nameRoom(n, badges)) {
			badges = nil
		}
		strip := p.asSeen(u)
		strip.drawBlank(on, u, pitch)
		if p.tab(u) > 0 {
			on.box(0.5-p.width/2, 1-pitch/2, tabWidth, pitch-2, 0).fill(fieldOf(u))
		}
		writeName(on, u, point{p.tab(u) + 1.2 - p.width/2, -0.3}, strip.nameStyle(p.nameRoom(n, badges), 0))
		strip.drawEnd(on, u, badges, pitch)
		on = on.from(point{0, pitch})
	}
	if len(shown) < len(p.pieces) {
		strip := p.asSeen(shown[0])
		strip.drawBlank(on, shown[0], pitch)
		strip.writeMore(on, point{})
	}
}

// asSeen gives a pile the colours of one of its pieces, which are pale if that is out of sight.
func (p pile) asSeen(u adjudicator.Piece) pile {
	if p.livery = p.dress(u); u.Status == adjudicator.LastSeen {
		p.livery.body, p.livery.text = white, ink
	}
	return p
}

func (p pile) drawBlank(on pen, u adjudicator.Piece, height float64) {
	strip := func() pen { return on.box(-p.width/2, -height/2, p.width, height, min(p.corner(), 2)) }
	strip().fill(p.livery.body)
	if u.Status == adjudicator.LastSeen {
		strip().dash(p.livery.line, 1, 2.5, 3)
		return
	}
	strip().stroke(ink, 0.7)
}

// drawEnd puts a strength at the right of a strip, on white so that it is not
// read as part of the name, and badges before it.
func (p pile) drawEnd(on pen, u adjudicator.Piece, badges []badge, height float64) {
	right := p.width/2 - 1
	on.box(right-figureWidth(u)-0.4, 0.8-height/2, figureWidth(u)+0.8, height-1.6, 0).fill(white)
	on.write(figureOf(u), point{right, 0}, lettering{typeface: bold, size: stripFigure, colour: ink, align: 1})
	for n, b := range badges {
		b.draw(on.from(point{right - figureWidth(u) - badgeWidth*(float64(n)+0.5) - 0.7, 0}).zoomed(0.42))
	}
}

const stripFigure = 11.5

// figureOf is a piece's strength, or what stands in its place.
func figureOf(u adjudicator.Piece) string {
	switch {
	case u.Status == adjudicator.LastSeen:
		return "?"
	case u.Kind == adjudicator.Commander:
		return fmt.Sprintf("%d/%d", u.AttackBonus, u.DefenceBonus)
	}
	return strconv.Itoa(u.Strength)
}

func figureWidth(u adjudicator.Piece) float64 {
	return lettering{typeface: bold, size: stripFigure}.width(figureOf(u))
}
