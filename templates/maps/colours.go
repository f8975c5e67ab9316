package maps

import (
	"image/color"
	"strconv"
	"strings"

	"umpire/adjudicator"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func faded(c color.RGBA, alpha uint8) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, alpha} }

// fieldOf is the colour behind a piece's symbol: its own, or else white.
func fieldOf(u adjudicator.Piece) color.RGBA {
	hex, err := strconv.ParseUint(strings.TrimPrefix(u.Colour, "#"), 16, 24)
	if err != nil {
		return white
	}
	return rgb(uint32(hex))
}

var (
	ink    = rgb(0x221d17)
	white  = rgb(0xffffff)
	paper  = rgb(0xf7f2e2)
	frame  = rgb(0x37301f)
	gold   = rgb(0xffd23e)
	flame  = rgb(0xff8a1e)
	alarm  = rgb(0xb3120c)
	scorch = rgb(0x8a1508)

	spotlight = rgb(0x3dff6e)
	darkGrey  = rgb(0x6d7280)
	lightGrey = rgb(0xeeeeee)
	greyInk   = rgb(0x666666)

	coordinateInk = rgb(0x554c36)

	meadow     = rgb(0xe4e8c0)
	steppe     = rgb(0xece6c3)
	rock       = rgb(0x4f4338)
	crop       = rgb(0xd8deae)
	hillside   = rgb(0xdcc590)
	hilltop    = rgb(0xe9d8ab)
	contour    = rgb(0xa8864e)
	ridgeBrown = rgb(0x684420)
	forest     = rgb(0xa3bf7f)
	leafDark   = rgb(0x2f5a31)
	leaf       = rgb(0x55894a)
	leafLight  = rgb(0x7cab62)
	yard       = rgb(0xe6d3bd)
	roofDark   = rgb(0x8e4630)
	roofLight  = rgb(0xc27252)
	stone      = rgb(0xd6d2c8)
	wall       = rgb(0x66625c)
	slate      = rgb(0x76818f)
	water      = rgb(0x86bfe6)
	shore      = rgb(0x2f74ab)
	roadFill   = rgb(0xfdf6df)
	roadEdge   = rgb(0x8a7350)
)

// A livery is how one side is told from the other: one is dark and square, the
// other light and round, so that hue is never the only difference.
type livery struct {
	body, text, line color.RGBA
	corner           float64
}

var liveries = [2]livery{
	{body: rgb(0x1d3f8c), text: white, line: rgb(0x1d3f8c), corner: 1.5},
	{body: rgb(0xffb9a3), text: ink, line: rgb(0xe2502f), corner: 9},
}

var neutral = livery{body: white, text: ink}

func liveryOf(s *adjudicator.Scenario, id adjudicator.SideID) livery {
	switch {
	case s.Seat(id) < 0:
		return neutral
	case s.IsDark(id):
		return liveries[0]
	}
	return liveries[1]
}

func readableOn(c color.RGBA) color.RGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) < 125_000 {
		return white
	}
	return ink
}
