package maps

import (
	"image"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// A pile is the pieces of one cell, as a close-up draws them. Its measurements
// are in CSS pixels, and its pens are at the middle of the cell.
type pile struct {
	at     adjudicator.Place
	cell   image.Point
	pieces []adjudicator.Piece
	// livery is that of the piece that is being drawn, and dress gives each one's.
	livery livery
	dress  func(adjudicator.Piece) livery
	width  float64
	// list is all the pieces again, in lines under the picture, if the cell can't say all about them.
	list [][]adjudicator.Piece
}

const (
	// narrowest is the share of their width that letters may be pressed to.
	narrowest = 0.58
	// A hex has room for so many strips, and a square for a unit and one commander.
	mostInHex, mostInSquare = 4, 2

	faceHeight, nameBand, ribbonHeight = 28.0, 12.5, 11.5

	// toList points from a cell down to its list.
	toList = "↓"

	tabWidth, badgeWidth = 3.5, 10.0
)

var nameStyle = lettering{typeface: bold, size: legible, narrowest: narrowest}

func (d detail) pileOf(pieces []adjudicator.Piece) pile {
	at := pieces[0].At
	p := pile{at: at, cell: d.block(at).Min, pieces: pieces, livery: d.dress(pieces[0]), dress: d.dress, width: d.lens.cellRoom()}
	isCramped := len(p.shown()) < len(pieces)
	for n, u := range pieces {
		isCramped = isCramped || !nameStyle.fits(string(u.ID), p.nameRoom(n, badgesOf(u)))
	}
	if isCramped {
		p.list = inLines(pieces)
	}
	return p
}

// isStrips is true of a pile that has a strip for each piece, and no whole counter.
func (p pile) isStrips() bool {
	return p.pieces[0].Status == adjudicator.LastSeen || (p.pieces[0].Troops != nil && len(p.pieces) > 1)
}

// shown are the pieces that the cell has room for. If that is not all, it keeps a line to say so.
func (p pile) shown() []adjudicator.Piece {
	most := mostInSquare
	if p.isStrips() {
		most = mostInHex
	}
	if len(p.pieces) > most {
		return p.pieces[:most-1]
	}
	return p.pieces
}

// nameRoom is the width that is left for the nth piece's name, if it wears some badges.
func (p pile) nameRoom(n int, badges []badge) float64 {
	switch {
	case p.isStrips():
		return p.stripRoom(p.pieces[n]) - p.tab(p.pieces[n]) - badgeWidth*float64(len(badges))
	case n > 0:
		return p.width - 11
	}
	return p.width - 2.5
}

// writeName cuts short a name that is too long, which the list then has in full.
func writeName(p pen, u adjudicator.Piece, at point, style lettering) {
	p.write(shortened(string(u.ID), "…", func(name string) bool { return style.fits(name, style.fit) }), at, style)
}

// nameStyle is for a name that has some room.
func (p pile) nameStyle(room, align float64) lettering {
	style := nameStyle
	style.colour, style.fit, style.align = p.livery.text, room, align
	return style
}

func (p pile) draw(on pen) {
	if p.isStrips() {
		p.drawStrips(on)
		return
	}
	top, lines := p.pieces[0], min(len(p.pieces), mostInSquare)
	height := faceHeight + ribbonHeight*float64(lines-1)
	on = on.from(point{0, p.top(height)})
	on.box(-p.width/2, 0, p.width, height, p.corner()).paint(p.livery.body, ink, 0.9)
	p.drawFace(on, top)
	if lines > 1 {
		p.drawRibbon(on.from(point{0, faceHeight}))
	}
	if d, ok := grid.ParseDirection(string(top.Facing)); ok {
		p.drawFront(on, heading(d), height)
	}
}

func (p pile) corner() float64 { return p.livery.corner / 2 }

// top is where a counter starts. One that has room is low in its cell, under the coordinate.
func (p pile) top(height float64) float64 {
	if height > faceHeight {
		return -height / 2
	}
	return 2.4 - height/2
}

// drawFace takes a pen at the middle of the counter's top.
func (p pile) drawFace(on pen, u adjudicator.Piece) {
	name, lower := p.nameStyle(p.nameRoom(0, nil), 0.5), on.from(point{0, 20})
	if u.Is(adjudicator.Elite) {
		on.box(-p.width/2, 0, p.width, nameBand, p.corner()).paint(gold, ink, 0.9)
		name.colour = ink
	}
	writeName(on, u, point{0, nameBand / 2}, name)
	number := lettering{typeface: bold, size: 15, colour: p.livery.text, align: 0.5, fit: 13, narrowest: narrowest}
	switch {
	case u.Kind == adjudicator.Commander:
		lower.star(point{-12, 0}, 5, 6, 2.5).paint(gold, ink, 0.5)
		number.size, number.fit = 12, 24
		lower.write(figureOf(u), point{7, 0}, number)
		return
	case u.Troops != nil:
		drawTroopSymbol(lower.from(point{-8, 0}).zoomed(0.5), u, p.livery, 38, 24)
	default:
		drawSymbol(lower.from(point{-14, -5}).zoomed(0.44), u, p.livery)
	}
	at := point{8.5, 0}
	if u.Troops != nil {
		at.x = 11.5
	}
	if u.Is(adjudicator.Weakened) {
		lower.circle(at, 6.8).fill(white)
		lower.circle(at, 6.8).dash(alarm, 1.3, 2.2, 2.55)
		number.size, number.colour, number.fit = 12, alarm, 10
	}
	lower.write(figureOf(u), at, number)
}

// drawRibbon names the commander who is with a unit, or counts them if there are more.
func (p pile) drawRibbon(on pen) {
	on.line(point{-p.width / 2, 0}, point{p.width / 2, 0}).stroke(p.livery.text, 0.5)
	on.star(point{5 - p.width/2, ribbonHeight / 2}, 5, 4.2, 1.8).paint(gold, ink, 0.4)
	at, style := point{4, ribbonHeight/2 - 0.4}, p.nameStyle(p.nameRoom(1, nil), 0.5)
	if len(p.pieces) > mostInSquare {
		p.writeMore(on, at)
		return
	}
	writeName(on, p.pieces[1], at, style)
}

// writeMore counts the pieces that are only in the list, and points down to it.
func (p pile) writeMore(on pen, at point) {
	on.write("+"+strconv.Itoa(len(p.pieces)-len(p.shown()))+toList, at, p.nameStyle(p.width-11, 0.5))
}

// drawFront keeps a front to east or west beside the strength, where a name doesn't need the room.
func (p pile) drawFront(on pen, forward point, height float64) {
	base, half, length := point{0, height/2 + forward.y*(height/2-0.3)}, 7.0, 5.5
	if forward.x != 0 {
		base, half, length = point{forward.x * (p.width/2 - 4), 20}, 6.5, 6.5
	}
	on.polygon(base.step(forward.across(), -half), base.step(forward, length), base.step(forward.across(), half)).paint(p.livery.text, ink, 0.9)
}

// hangingBadges are those of a whole counter and its ribbon, in units, for an arrangement to find room for.
func (p pile) hangingBadges(centre point, dot float64) (badges []figure) {
	if p.isStrips() {
		return nil
	}
	if p.pieces[0].Troops == nil {
		// A unit's goes at its right and a commander's at the left, by his star.
		for n, u := range p.shown() {
			for _, b := range badgesOf(u) {
				badges = append(badges, figure{centre.step([mostInSquare]point{{p.width/2 - 1, 17}, {3 - p.width/2, 19}}[n], dot), b.draw}.zoomed(0.68*dot))
			}
		}
		return badges
	}
	for n, b := range badgesOf(p.pieces[0]) {
		badges = append(badges, figure{centre.step(point{16 - 12.5*float64(n), p.top(faceHeight) + faceHeight + 4}, dot), b.draw}.zoomed(0.56*dot))
	}
	return badges
}
