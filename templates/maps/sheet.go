package maps

import (
	"image"
	"image/draw"
	"math"
	"strconv"
)

const (
	margin      = 34.0
	titleHeight = 64.0
	// A board narrower than this is centred, to leave room for title and legend.
	narrowestBoard = 6 * side
)

// A sheet is a blank page with a title bar, and a frame for some squares.
type sheet struct {
	scale float64
	// window is the squares shown.
	window image.Rectangle
	// footer is the height of what goes under the frame.
	footer float64
}

func (s sheet) boardSize() point {
	return point{float64(s.window.Dx()), float64(s.window.Dy())}.times(side)
}
func (s sheet) innerWidth() float64 { return max(s.boardSize().x, narrowestBoard) }

// boardCorner is on a whole pixel, so that a close-up can be cut from a map.
func (s sheet) boardCorner() image.Point {
	return image.Pt(s.pixels(margin+(s.innerWidth()-s.boardSize().x)/2), s.pixels(titleHeight+margin))
}

func (s sheet) footerCorner() point {
	return point{margin, titleHeight + 2*margin + s.boardSize().y + 6}
}

func (s sheet) pixels(units float64) int { return int(math.Round(units * s.scale)) }

// squares is where some of the squares shown lie on the page.
func (s sheet) squares(r image.Rectangle) image.Rectangle {
	r = r.Sub(s.window.Min)
	return image.Rectangle{r.Min.Mul(s.pixels(side)), r.Max.Mul(s.pixels(side))}.Add(s.boardCorner())
}

func (s sheet) boardPen(p pen) pen {
	p.origin = point{float64(s.boardCorner().X), float64(s.boardCorner().Y)}
	return p
}

func (s sheet) blank() pen {
	width := s.innerWidth() + 2*margin
	img := image.NewRGBA(image.Rect(0, 0, s.pixels(width), s.pixels(s.footerCorner().y+s.footer)))
	draw.Draw(img, img.Bounds(), image.NewUniform(paper), image.Point{}, draw.Src)
	p := newPen(img, s.scale)
	p.box(0, 0, width+1, titleHeight, 0).fill(frame)
	return p
}

// drawFrame rules off the board, and names its columns and rows on all sides.
func (s sheet) drawFrame(p pen) {
	p, size := s.boardPen(p), s.boardSize()
	p.box(0, 0, size.x, size.y, 0).stroke(frame, 3)
	style := lettering{typeface: bold, size: 22, colour: frame, align: 0.5}
	for i := range s.window.Dx() {
		name, x := string(rune('A'+s.window.Min.X+i)), (float64(i)+0.5)*side
		p.write(name, point{x, -margin / 2}, style)
		p.write(name, point{x, size.y + margin/2}, style)
	}
	for i := range s.window.Dy() {
		name, y := strconv.Itoa(s.window.Min.Y+i+1), (float64(i)+0.5)*side
		p.write(name, point{-margin / 2, y}, style)
		p.write(name, point{size.x + margin/2, y}, style)
	}
}

func (s sheet) drawTitle(p pen, title, caption string) {
	width := s.innerWidth()
	p.write(title, point{margin, titleHeight / 2}, lettering{typeface: bold, size: 34, colour: paper, fit: 0.38 * width})
	p.write(caption, point{margin + width, titleHeight / 2}, lettering{size: 26, colour: paper, align: 1, fit: 0.58 * width})
}
