package maps

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
)

// A fingerprint is a surface that draws nothing, but notes all that it is told
// to draw, and how far that reaches. Drawings with the same notes have the same pixels.
type fingerprint struct {
	notes    []byte
	from, to point
	// widest is the thickest stroke, which may reach beyond its path.
	widest float64
}

// An instruction starts each note, so that no two drawings run together alike.
type instruction byte

const (
	boxNote instruction = iota
	circleNote
	lineNote
	polygonNote
	paintNote
	textNote
)

func (f *fingerprint) reset() {
	far := point{math.MaxInt32, math.MaxInt32}
	*f = fingerprint{notes: f.notes[:0], from: far, to: far.times(-1)}
}

func (f *fingerprint) note(numbers ...float64) {
	for _, n := range numbers {
		f.notes = binary.LittleEndian.AppendUint64(f.notes, math.Float64bits(n))
	}
}

func (f *fingerprint) begin(kind instruction, count int) {
	f.notes = binary.AppendUvarint(append(f.notes, byte(kind)), uint64(count))
}

func (f *fingerprint) noteColour(c color.Color) {
	r, g, b, a := c.RGBA()
	f.notes = binary.LittleEndian.AppendUint64(f.notes, uint64(r)<<48|uint64(g)<<32|uint64(b)<<16|uint64(a))
}

func (f *fingerprint) reach(from, to point) {
	f.from, f.to = point{min(f.from.x, from.x), min(f.from.y, from.y)}, point{max(f.to.x, to.x), max(f.to.y, to.y)}
}

func (f *fingerprint) bounds() image.Rectangle {
	if f.from.x > f.to.x {
		return image.Rectangle{}
	}
	return image.Rect(int(f.from.x), int(f.from.y), int(f.to.x), int(f.to.y)).Inset(-3 - int(f.widest/2))
}

func (f *fingerprint) box(corner, size point, radius float64) {
	f.begin(boxNote, 0)
	f.note(corner.x, corner.y, size.x, size.y, radius)
	f.reach(corner, corner.add(size))
}

func (f *fingerprint) circle(centre point, radius float64) {
	f.begin(circleNote, 0)
	f.note(centre.x, centre.y, radius)
	f.reach(centre.sub(point{radius, radius}), centre.add(point{radius, radius}))
}

func (f *fingerprint) line(points []point, closed bool) {
	if closed {
		f.begin(polygonNote, len(points))
	} else {
		f.begin(lineNote, len(points))
	}
	for _, at := range points {
		f.note(at.x, at.y)
		f.reach(at, at)
	}
}

func (f *fingerprint) paint(coats ...coat) {
	f.begin(paintNote, len(coats))
	for _, c := range coats {
		f.noteColour(c.colour)
		f.note(c.width, float64(len(c.dashes)))
		f.note(c.dashes...)
		f.widest = max(f.widest, c.width)
	}
}

func (f *fingerprint) write(t text) {
	f.begin(textNote, len(t.words))
	f.notes = append(f.notes, t.words...)
	f.note(float64(t.face.typeface), float64(t.face.halfPixels), t.size, t.pressed, t.baseline.x, t.baseline.y)
	f.noteColour(t.colour)
	if t.halo != nil {
		f.noteColour(t.halo)
	} else {
		f.noteColour(color.Transparent)
	}
	f.reach(t.extent())
}
