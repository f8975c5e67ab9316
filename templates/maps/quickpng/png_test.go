package quickpng

import (
	"bytes"
	standard "hash/adler32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

var greys = func() (palette []color.RGBA) {
	for i := range 256 {
		palette = append(palette, color.RGBA{uint8(i), uint8(i), uint8(i), 255})
	}
	return palette
}()

// scribble covers a share of a picture with runs, noise and copies of other parts.
func scribble(p *Picture, luck *rand.Rand, colours int, share float64) {
	for left := int(share * float64(p.Size.X*p.Size.Y)); left > 0; {
		part := p.Row(luck.IntN(p.Size.Y))[luck.IntN(p.Size.X):]
		part = part[:1+luck.IntN(min(len(part), 1<<luck.IntN(11)))]
		switch left -= len(part); luck.IntN(3) {
		case 0:
			copy(part, bytes.Repeat([]byte{byte(luck.IntN(colours))}, len(part)))
		case 1:
			for i := range part {
				part[i] = byte(luck.IntN(colours))
			}
		case 2:
			copy(part, p.Row(luck.IntN(p.Size.Y))[luck.IntN(p.Size.X):])
		}
	}
}

func blank(width, height int) *Picture {
	p := new(Picture)
	p.Resize(image.Pt(width, height))
	return p
}

func checkDecodes(t rapid.TB, p *Picture, file []byte) {
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	img := decoded.(*image.Paletted)
	if img.Rect.Max != p.Size || img.Palette[200] != greys[200] {
		t.Fatalf("the picture is %v, and its colour 200 is %v", img.Rect, img.Palette[200])
	}
	for y := range p.Size.Y {
		if !bytes.Equal(img.Pix[y*img.Stride:][:p.Size.X], p.Row(y)) {
			t.Fatalf("row %d is wrong", y)
		}
	}
}

func TestAnyPictureIsSavedExactlyWithAnyPlan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		luck, colours := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(1, 256).Draw(t, "colours")
		fresh := func() *Picture {
			p := blank(1+luck.IntN(700), 1+luck.IntN(150))
			scribble(p, luck, colours, 2*luck.Float64())
			return p
		}
		p := fresh()
		own := PlanFor(p)
		checkDecodes(t, p, Encode(p, greys, own))
		scribble(p, luck, colours, 0.2)
		for _, plan := range []*Plan{nil, own, PlanFor(fresh())} {
			checkDecodes(t, p, Encode(p, greys, plan))
		}
	})
}

func TestPicturesOfExtremeShapesAreSavedExactly(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 5000}, {window - 1, 3}, {window, 3}, {window + 1, 3}} {
		p := blank(size.X, size.Y)
		scribble(p, rand.New(rand.NewPCG(1, 2)), 256, 2)
		copy(p.Row(size.Y-1), p.Row(max(size.Y-2, 0)))
		checkDecodes(t, p, Encode(p, greys, nil))
		checkDecodes(t, p, Encode(p, greys, PlanFor(p)))
	}
}

func TestARepeatedPatternIsSavedOnce(t *testing.T) {
	const width, height, period = 1000, 100, 50
	p, luck := blank(width, height), rand.New(rand.NewPCG(1, 2))
	for y := range height {
		for x, row := 0, p.Row(y); x < width; x++ {
			if row[x] = byte(luck.Uint32()); x >= period {
				row[x] = row[x-period]
			}
		}
	}
	for _, plan := range []*Plan{nil, PlanFor(p)} {
		if size := len(Encode(p, greys, plan)); size > 2*period*height {
			t.Errorf("%d random bytes took %d", period*height, size)
		}
	}
}

func TestCodesAreCompleteAndNoLongerThanAllowed(t *testing.T) {
	// Fibonacci counts make the deepest tree.
	counts := []int{1, 1}
	for len(counts) < 19 {
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
	for _, longest := range []uint32{7, 15} {
		space := 0
		for symbol, c := range huffman(counts, longest) {
			if c.size == 0 || c.size > longest {
				t.Fatalf("symbol %d has %d bits, of %d allowed", symbol, c.size, longest)
			}
			space += 1 << (longest - c.size)
		}
		if space != 1<<longest {
			t.Errorf("the codes fill %d of %d", space, 1<<longest)
		}
	}
}

func TestTheChecksumHoldsForTheLargestSums(t *testing.T) {
	data := bytes.Repeat([]byte{255}, 3<<20+77)
	if got, want := adler32(data), standard.Checksum(data); got != want {
		t.Errorf("the checksum is %x, not %x", got, want)
	}
}
