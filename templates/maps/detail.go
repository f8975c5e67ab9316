package maps

import (
	"image"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/templates/catalog"
)

// A detail draws a window on a scene as a close-up. It has the whole map's ground,
// arrows and marks, and counters and coordinates of its own.
type detail struct {
	scene
	lang   *catalog.Language
	lens   lens
	window image.Rectangle
	piles  []pile
}

func detailOf(lang *catalog.Language, s scene) detail {
	d := detail{scene: s, lang: lang, lens: lensFor(s.layout)}
	for _, at := range s.ghosts.places() {
		if len(s.stacks[at]) == 0 {
			d.piles = append(d.piles, d.pileOf(s.ghosts[at]))
		}
	}
	for _, at := range s.stacks.places() {
		d.piles = append(d.piles, d.pileOf(s.shownAt(at)))
	}
	return d
}

func (d detail) shows(at adjudicator.Place) bool { return d.block(at).In(d.window) }

func (d detail) sizeFor(window image.Rectangle) image.Point {
	lines := 0
	for i := range d.piles {
		if p := &d.piles[i]; p.cell.In(window) {
			lines += len(p.list)
		}
	}
	return d.lens.pictureSize(window, lines)
}

// origin is where the whole board's corner falls on the picture.
func (d detail) origin() image.Point {
	from, _ := d.bounds(d.window)
	return d.lens.pixels(d.lens.inset).Sub(d.lens.pixels(from))
}

// board is where the window lies on the picture.
func (d detail) board() image.Rectangle {
	from, to := d.bounds(d.window)
	return image.Rectangle{d.lens.pixels(from), d.lens.pixels(to)}.Add(d.origin())
}

func (d detail) pen() pen {
	return pen{origin: pointAt(d.origin()), scale: d.lens.scale, lang: d.lang}
}

func (d detail) paint(back *background, colours *palette) *image.Paletted {
	picture := colours.blank(d.sizeFor(d.window))
	fill(picture.Pix, colours.search(paper))
	board := d.board()
	back.layGround(picture, board, d.origin(), d.view.Scenario, d.lens.scale)

	tracks, rest := &collage{pen: d.pen(), clip: board}, &collage{pen: d.pen(), clip: picture.Rect}
	d.drawTracks(tracks)
	tracks.lay(picture, colours)
	d.drawOverTracks(rest)
	rest.lay(picture, colours)
	return picture
}

// drawOverTracks takes a press at the board's origin.
func (d detail) drawOverTracks(p press) {
	from, to := d.bounds(d.window)
	a := &arrangement{nib: p.nib(), bounds: rect{from, to}.grown(rim)}
	if d.hexes {
		d.blankNeighbours(p)
	} else {
		d.drawFrame(p)
	}
	var badges []figure
	for _, pile := range d.piles {
		if pile.cell.In(d.window) {
			a.fix(figure{d.centre(pile.at), pile.draw}.zoomed(d.dot()))
			badges = append(badges, pile.hangingBadges(d.centre(pile.at), d.dot())...)
		}
	}
	// A hex has no other name. A square has one in the frame, so its own may give way.
	if d.hexes {
		d.eachCoordinate(a.fix)
	}
	for _, b := range badges {
		a.mark(b)
	}
	d.addMarks(a, d.shows)
	if !d.hexes {
		d.eachCoordinate(func(f figure) {
			if a.isClear(f) {
				a.fix(f)
			}
		})
	}
	d.addPlaceNames(a, d.shows, legible*d.dot())
	a.draw(p)
	d.drawLists(p, point{from.x - d.lens.inset.x, to.y + rim})
}

func (d detail) dot() float64 { return d.lens.dot() }

// blankNeighbours hides the parts of hexes round the window, which would look empty whatever stood in them.
func (d detail) blankNeighbours(p press) {
	outline, ring := d.outline(point{}, 0), d.window.Inset(-1).Intersect(d.whole())
	for column := ring.Min.X; column < ring.Max.X; column++ {
		for row := ring.Min.Y; row < ring.Max.Y; row++ {
			if !image.Pt(column, row).In(d.window) {
				p.stamp(d.centreAt(column, row), func(p pen) { p.polygon(outline...).paint(paper, paper, 1) })
			}
		}
	}
}

// drawFrame rules off squares, and names their columns and rows.
func (d detail) drawFrame(p press) {
	from, to := d.bounds(d.window)
	size := to.sub(from)
	p.stamp(from, func(p pen) { p.box(0, 0, size.x, size.y, 0).stroke(frame, 2) })
	style := lettering{typeface: bold, size: 12 * d.dot(), colour: frame, align: 0.5, fit: gutter - 5, narrowest: narrowest}
	for column := d.window.Min.X; column < d.window.Max.X; column++ {
		writeAt(p, d.columnName(column), point{d.centreAt(column, 0).x, from.y - 0.6*gutter}, style)
	}
	for row := d.window.Min.Y; row < d.window.Max.Y; row++ {
		writeAt(p, d.rowName(row), point{from.x - gutter/2, d.centreAt(0, row).y}, style)
	}
}

func (d detail) eachCoordinate(visit func(figure)) {
	style, at := lettering{size: legible * d.dot(), colour: coordinateInk, halo: paper}, point{-46, -38}
	if d.hexes {
		style.align, at = 0.5, point{0, -44.5}
	}
	for c := range grid.Cell(d.Len()) {
		cell, name := image.Pt(d.Position(c)), d.Name(c)
		if !cell.In(d.window) {
			continue
		}
		if slices.ContainsFunc(d.piles, func(p pile) bool { return p.cell == cell && p.list != nil }) {
			name += toList
		}
		visit(written(name, d.centreOf(c).add(at), style))
	}
}

// drawLists sets out, from a corner, the piles that their cells can't hold in full.
func (d detail) drawLists(p press, corner point) {
	for _, pile := range d.piles {
		if !pile.cell.In(d.window) {
			continue
		}
		for n := range pile.list {
			p.stamp(corner, func(p pen) { pile.drawListLine(p.zoomed(d.dot()), n) })
			corner.y += listPitch * d.dot()
		}
	}
}
