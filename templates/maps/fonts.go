package maps

import (
	_ "embed"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

type typeface int

const (
	medium typeface = iota
	bold
	italic
	// gothic lends the others the letters that they lack, which are mostly Japanese.
	gothic
)

//go:embed font/gothic.ttf
var gothicTTF []byte

// typefaces are each parsed at their first use.
var typefaces = [...]func() *opentype.Font{
	medium: parsedOnce(gomedium.TTF),
	bold:   parsedOnce(gobold.TTF),
	italic: parsedOnce(gobolditalic.TTF),
	gothic: parsedOnce(gothicTTF),
}

func parsedOnce(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, _ := opentype.Parse(ttf) // The fonts are compiled in, and the tests read them all.
		return parsed
	})
}

// A face is a typeface at one size.
type face struct {
	typeface   typeface
	halfPixels int
}

// A typeCase holds opened faces, which can't be shared between goroutines.
type typeCase map[face]font.Face

var typeCases = sync.Pool{New: func() any { return typeCase{} }}

func (c typeCase) open(f face) font.Face {
	if c[f] == nil {
		// NewFace returns no error for any options.
		c[f], _ = opentype.NewFace(typefaces[f.typeface](), &opentype.FaceOptions{Size: float64(f.halfPixels) / 2, DPI: 72})
	}
	return c[f]
}

// eachLetter visits the letters of some words, each with the opened face that draws it.
func (f face) eachLetter(words string, visit func(font.Face, rune)) {
	opened := typeCases.Get().(typeCase)
	defer typeCases.Put(opened)
	own := opened.open(f)
	for _, r := range words {
		if r < utf8.RuneSelf || hasLetter(own, r) {
			visit(own, r)
		} else {
			visit(opened.open(face{gothic, f.halfPixels}), r)
		}
	}
}

func hasLetter(f font.Face, r rune) bool {
	_, found := f.GlyphAdvance(r)
	return found
}

// width is in pixels. No font here has kerning.
func (f face) width(words string) float64 {
	var sum fixed.Int26_6
	f.eachLetter(words, func(f font.Face, r rune) {
		advance, _ := f.GlyphAdvance(r)
		sum += advance
	})
	return float64(sum) / 64
}
