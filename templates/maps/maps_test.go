package maps

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/catalog"
)

func opening(t testing.TB, name string) adjudicator.View {
	rules := rulesOf(t, name)
	state, _ := rules.Start(dice.Committed{})
	return rules.View(state, adjudicator.Umpire)
}

// saved is a picture as a mail program shows it.
func saved(t testing.TB, save func() ([]byte, error)) *image.RGBA {
	file, err := save()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

// drawnDirectly uses no palette, sprite or cache.
func drawnDirectly(s scene, f format) *image.RGBA {
	page, img := drawInFullColour(catalog.English(), s.view.Scenario, f)
	p := penOn(newRaster(img), page.scale)
	s.draw(page.boardPen(p))
	page.drawTitle(p, s.title(), s.caption(), phrase.Phrase{})
	return img
}

// area is where some columns and rows lie on the page.
func (s sheet) area(window image.Rectangle) image.Rectangle {
	from, to := s.bounds(window)
	return image.Rectangle{s.pixels(from), s.pixels(to)}.Add(s.origin())
}

func changedArea(a, b *image.RGBA) (area image.Rectangle) {
	for i := range a.Pix {
		if x, y := i%a.Stride/4, i/a.Stride; a.Pix[i] != b.Pix[i] {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}

func TestAllThatMattersAboutAUnitShowsInItsSquare(t *testing.T) {
	v := opening(t, "skirmish")
	plain := Draw(catalog.English(), v, nil)
	before := saved(t, plain.PNG)
	square := plain.back.sheet.area(image.Rect(4, 5, 5, 6)).Inset(-4) // Foy's, E6
	for name, change := range map[string]func(*adjudicator.Piece){
		"name":     func(p *adjudicator.Piece) { p.ID = "Fay" },
		"strength": func(p *adjudicator.Piece) { p.Strength++ },
		"type":     func(p *adjudicator.Piece) { p.Kind = adjudicator.LightCavalry },
		"facing":   func(p *adjudicator.Piece) { p.Facing = orders.East },
		"side":     func(p *adjudicator.Piece) { p.Side = "allies" },
		"colour":   func(p *adjudicator.Piece) { p.Colour = "#008000" },
		"elite":    func(p *adjudicator.Piece) { p.Marks = []adjudicator.Mark{adjudicator.Elite} },
		"weakened": func(p *adjudicator.Piece) { p.Marks = []adjudicator.Mark{adjudicator.Weakened} },
	} {
		changed := v
		changed.Pieces = slices.Clone(v.Pieces)
		change(&changed.Pieces[0])
		if area := changedArea(before, saved(t, Draw(catalog.English(), changed, nil).PNG)); area.Empty() || !area.In(square) {
			t.Errorf("another %s changed %v, and the unit is in %v", name, area, square)
		}
	}
}

func TestAMoveIsDrawnAlongItsPath(t *testing.T) {
	v := opening(t, "skirmish")
	plain := Draw(catalog.English(), v, nil)
	before := saved(t, plain.PNG)
	move := adjudicator.Event{Type: adjudicator.PieceMoved, Side: "french", From: "A4", Path: []adjudicator.Place{"B4", "B5"}}
	area, path := changedArea(before, saved(t, Draw(catalog.English(), v, []adjudicator.Event{move}).PNG)), plain.back.sheet.area(image.Rect(0, 3, 2, 5))
	if !area.In(path) || area.Dx() < path.Dx()/2 || area.Dy() < path.Dy()/2 {
		t.Errorf("the arrow covers %v, and the path %v", area, path)
	}
}

func TestOnlyTheWholeOfAVeryLargeMapIsDrawnSmaller(t *testing.T) {
	large, middling := Draw(catalog.English(), opening(t, "golan-1973"), nil), Draw(catalog.English(), opening(t, "valley-of-tears"), nil)
	if large.back.sheet.scale >= middling.back.sheet.scale {
		t.Errorf("the large map's scale is %v, and the other's %v", large.back.sheet.scale, middling.back.sheet.scale)
	}
	if got, want := large.CloseUps(1000)[0].Width, middling.CloseUps(1000)[0].Width; got != want {
		t.Errorf("its close-up is %v, and the other's %v", got, want)
	}
}

func TestPaletteAndSpritesKeepThePicture(t *testing.T) {
	squares, hexes := busiestOf(played(t, "quatre-bras", "keep", 2)), busiestOf(played(t, "crossroads", "keep", 2))
	for name, m := range map[string]*Map{
		"squares":    Draw(catalog.English(), squares.view, squares.events),
		"hexes":      Draw(catalog.English(), hexes.view, hexes.events),
		"an overlay": DrawOverlay(catalog.English(), hexes.view, overlayOf(t, "crossroads", hexes.view, "map detection")),
	} {
		got, want := saved(t, m.PNG), drawnDirectly(m.scene, forLetters)
		if wrong := strayPixels(got, want); wrong > len(want.Pix)/4/500 {
			t.Errorf("%s: %d of %d pixels are far from their colour", name, wrong, len(want.Pix)/4)
		}
	}
}

// strayPixels counts those unlike any that is wanted within a pixel, as sprites
// may lie half a pixel off.
func strayPixels(got, want *image.RGBA) (stray int) {
	for y := 1; y < want.Rect.Dy()-1; y++ {
		for x := 1; x < want.Rect.Dx()-1; x++ {
			c := got.RGBAAt(x, y)
			least := difference(c, want.RGBAAt(x, y))
			for i := 0; i < 9 && least > 0; i++ {
				least = min(least, difference(c, want.RGBAAt(x-1+i%3, y-1+i/3)))
			}
			if least > difference(rgb(0), rgb(0x303030)) {
				stray++
			}
		}
	}
	return stray
}

// luminance is as WCAG defines it. It is all that is left to the fully colour-blind.
func luminance(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestNothingDependsOnHueAlone(t *testing.T) {
	for name, pair := range map[string][2]color.RGBA{
		"the two sides":          {liveries[0].body, liveries[1].body},
		"the first side's text":  {liveries[0].body, liveries[0].text},
		"the second side's text": {liveries[1].body, liveries[1].text},
		"an elite name":          {gold, ink},
	} {
		a, b := luminance(pair[0])+0.05, luminance(pair[1])+0.05
		if contrast := max(a/b, b/a); contrast < 4.5 {
			t.Errorf("%s: the contrast is %.1f", name, contrast)
		}
	}
}
