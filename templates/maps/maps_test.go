package maps

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/orders"
)

func opening(t testing.TB, name string) adjudicator.View {
	text, _ := scenario.BuiltIn(name)
	rules, err := scenario.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	state, _ := rules.Start(dice.Committed{})
	return rules.View(state, adjudicator.Umpire)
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
	before := Draw(v, nil)
	square := before.sheet.area(image.Rect(4, 5, 5, 6)).Inset(-4) // Foy's, E6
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
		if area := changedArea(before.image, Draw(changed, nil).image); area.Empty() || !area.In(square) {
			t.Errorf("another %s changed %v, and the unit is in %v", name, area, square)
		}
	}
}

func TestAMoveIsDrawnAlongItsPath(t *testing.T) {
	v := opening(t, "skirmish")
	before := Draw(v, nil)
	move := adjudicator.Event{Type: adjudicator.PieceMoved, Side: "french", From: "A4", Path: []adjudicator.Place{"B4", "B5"}}
	area, path := changedArea(before.image, Draw(v, []adjudicator.Event{move}).image), before.sheet.area(image.Rect(0, 3, 2, 5))
	if !area.In(path) || area.Dx() < path.Dx()/2 || area.Dy() < path.Dy()/2 {
		t.Errorf("the arrow covers %v, and the path %v", area, path)
	}
}

func TestTheCloseUpFollowsTheFighting(t *testing.T) {
	v := opening(t, "waterloo-1815")
	fights := []adjudicator.Event{{Type: adjudicator.Combat, At: "T14"}, {Type: adjudicator.Combat, At: "S13"}}
	if window := newScene(v, fights).busiest(closeUpColumns, closeUpRows); !image.Pt(19, 13).In(window) {
		t.Errorf("the close-up shows %v", window)
	}
}

func TestThePaletteKeepsThePicture(t *testing.T) {
	m := Draw(opening(t, "waterloo-1815"), nil)
	file, err := m.PNG()
	if err != nil {
		t.Fatal(err)
	}
	saved, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	wrong, samples := 0, 0
	for y := 0; y < saved.Bounds().Dy(); y += 3 {
		for x := 0; x < saved.Bounds().Dx(); x += 3 {
			if samples++; math.Abs(luminance(saved.At(x, y))-luminance(m.image.At(x, y))) > 0.06 {
				wrong++
			}
		}
	}
	if wrong > samples/200 {
		t.Errorf("%d of %d pixels are far from their colour", wrong, samples)
	}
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

func BenchmarkLargestMap(b *testing.B) {
	v := opening(b, "waterloo-1815")
	for b.Loop() {
		file, err := Draw(v, nil).PNG()
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(file))/1000, "KB")
	}
}
