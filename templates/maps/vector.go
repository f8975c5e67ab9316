package maps

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"umpire/internal/text/script"
)

// A vector is a surface that writes SVG. It uses no style attribute, which a
// page's content security policy would refuse.
type vector struct {
	out  bytes.Buffer
	path strings.Builder
}

func newVector(corner, size point) *vector {
	v := new(vector)
	fmt.Fprintf(&v.out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%s %s" width="%s" height="%s" fill="none" stroke-linejoin="round" stroke-linecap="round"`+
		` font-family="Helvetica,Arial,'Liberation Sans',sans-serif" font-weight="bold" text-rendering="geometricPrecision">`, corner, size, number(size.x), number(size.y))
	return v
}

func (v *vector) finish() []byte { return append(v.out.Bytes(), "</svg>"...) }

func number(n float64) string { return strconv.FormatFloat(math.Round(10*n)/10, 'f', -1, 64) }

func (p point) String() string { return number(p.x) + " " + number(p.y) }

func (v *vector) box(corner, size point, radius float64) {
	if radius == 0 {
		fmt.Fprintf(&v.path, "M%sh%sv%sh%sz", corner, number(size.x), number(size.y), number(-size.x))
		return
	}
	r, across, down := number(radius), number(max(0, size.x-2*radius)), number(max(0, size.y-2*radius))
	fmt.Fprintf(&v.path, "M%[1]sh%[3]sq%[2]s 0 %[2]s %[2]sv%[4]sq0 %[2]s-%[2]s %[2]sh-%[3]sq-%[2]s 0-%[2]s-%[2]sv-%[4]sq0-%[2]s %[2]s-%[2]sz",
		corner.add(point{radius, 0}), r, across, down)
}

func (v *vector) circle(centre point, radius float64) {
	fmt.Fprintf(&v.path, "M%[1]sa%[2]s %[2]s 0 0 1 %[3]s 0a%[2]s %[2]s 0 0 1-%[3]s 0", centre.sub(point{radius, 0}), number(radius), number(2*radius))
}

func (v *vector) line(points []point, closed bool) {
	verb := "M"
	for _, at := range points {
		v.path.WriteString(verb + at.String())
		verb = " "
	}
	if closed {
		v.path.WriteByte('z')
	}
}

func (v *vector) paint(coats ...coat) {
	for len(coats) > 0 && v.path.Len() > 0 {
		fmt.Fprintf(&v.out, `<path d="%s"`, v.path.String())
		if coats[0].width == 0 {
			fmt.Fprintf(&v.out, ` fill="%s"`, hexOf(coats[0].colour))
			coats = coats[1:]
		}
		if len(coats) > 0 {
			v.stroke(coats[0])
			coats = coats[1:]
		}
		v.out.WriteString("/>")
	}
	v.path.Reset()
}

func (v *vector) stroke(c coat) {
	fmt.Fprintf(&v.out, ` stroke="%s" stroke-width="%s"`, hexOf(c.colour), number(c.width))
	if len(c.dashes) > 0 {
		fmt.Fprintf(&v.out, ` stroke-dasharray="%s %s"`, number(c.dashes[0]), number(c.dashes[1]))
	}
}

// write holds the reader's font to the width that the words were fitted to.
func (v *vector) write(t text) {
	fmt.Fprintf(&v.out, `<text x="%s" y="%s" font-size="%s" fill="%s"`, number(t.baseline.x), number(t.baseline.y), number(t.size), hexOf(t.colour))
	if utf8.RuneCountInString(t.words) > 1 {
		fmt.Fprintf(&v.out, ` textLength="%s" lengthAdjust="spacingAndGlyphs"`, number(t.width))
	}
	v.out.WriteString([...]string{medium: ` font-weight="normal"`, italic: ` font-style="italic"`}[t.typeface])
	if script.IsUnspaced(t.words) {
		v.out.WriteString(` xml:lang="ja"`) // A browser then picks kanji in the forms that a PNG has.
	}
	if t.halo != nil {
		v.stroke(coat{colour: t.halo, width: t.size / 4})
		v.out.WriteString(` paint-order="stroke"`)
	}
	v.out.WriteByte('>')
	_ = xml.EscapeText(&v.out, []byte(t.words)) // A buffer takes all that it is given.
	v.out.WriteString("</text>")
}

func hexOf(c color.Color) string {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	if n.A == 255 {
		return fmt.Sprintf("#%02x%02x%02x", n.R, n.G, n.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", n.R, n.G, n.B, n.A)
}
