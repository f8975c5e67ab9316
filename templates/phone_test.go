package templates_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

var saveTo = flag.String("save", "", "a folder for the letters that are measured, as HTML and as text")

// withPictures is a letter's HTML as a mail program shows it.
func withPictures(r templates.Rendered) string {
	html := r.HTML
	for _, image := range r.Images {
		html = strings.Replace(html, "cid:"+image.ID, "data:image/png;base64,"+base64.StdEncoding.EncodeToString(image.Data), 1)
	}
	return html
}

// A look is what a phone makes of a letter, in CSS pixels.
type look struct {
	Height, Width, SmallestText int
	// AskEnds is the foot of the link, which follows the news and what is wanted.
	AskEnds int
	// Contrast is the least between any words and their ground.
	Contrast float64
}

const phoneWidth, phoneHeight = 390, 844

func openPhone(t *testing.T) *browsertest.Browser {
	b := browsertest.Open(t)
	b.Do(chromedp.EmulateViewport(phoneWidth, phoneHeight, chromedp.EmulateMobile), chromedp.Navigate("data:text/html,<!DOCTYPE html>"))
	return b
}

func show(b *browsertest.Browser, html string) {
	quoted, _ := json.Marshal(html) // Any string can be.
	browsertest.Eval[bool](b, fmt.Sprintf(`Boolean(document.documentElement.innerHTML = %s)`, quoted))
}

// lookAt passes each colour, as [red, green, blue], through a function in JavaScript that is also told if it is a ground.
func lookAt(b *browsertest.Browser, recolour string) look {
	return browsertest.Eval[look](b, fmt.Sprintf(`(() => {
		const recolour = %s, channels = colour => colour.match(/[\d.]+/g).map(Number);
		const light = rgb => rgb.slice(0, 3).map(c => c / 255).map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
			.reduce((sum, c, n) => sum + c * [0.2126, 0.7152, 0.0722][n], 0.05);
		const ground = e => channels(getComputedStyle(e).backgroundColor)[3] === 0 ? ground(e.parentElement) : channels(getComputedStyle(e).backgroundColor);
		const contrast = e => (ratio => Math.max(ratio, 1 / ratio))(light(recolour(channels(getComputedStyle(e).color), false)) / light(recolour(ground(e), true)));
		const worded = [...document.body.querySelectorAll("*")].filter(e => e.alt || [...e.childNodes].some(n => n.nodeType === Node.TEXT_NODE && n.data.trim()));
		return {
			Height: Math.ceil(document.body.getBoundingClientRect().height), Width: document.documentElement.scrollWidth,
			SmallestText: Math.floor(Math.min(...worded.map(e => parseFloat(getComputedStyle(e).fontSize)))),
			AskEnds: Math.ceil(document.querySelector("a")?.getBoundingClientRect().bottom ?? 0), Contrast: Math.min(...worded.map(contrast)),
		};
	})()`, recolour))
}

const asItIs = `rgb => rgb`

func TestLettersOnAPhone(t *testing.T) {
	b := openPhone(t)
	expectShort(t, b)
	expectNarrow(t, b)
	letters := eachKindOfBlock(t)
	expectLegible(t, b, letters)
	expectRoomForPictures(t, b, letters)
}

// expectShort leaves the pictures unloaded, so these are also the lengths with pictures off.
func expectShort(t *testing.T, b *browsertest.Browser) {
	for _, name := range scenario.Names() {
		var turns, firsts, refusals, asks []int
		for n, l := range samplesOf(t, name) {
			r := l.Rendered
			show(b, r.HTML)
			seen := lookAt(b, asItIs)
			if seen.Width > phoneWidth || seen.SmallestText < 14 {
				t.Errorf("%s: it is %d px wide, with text of %d px", r.Subject, seen.Width, seen.SmallestText)
			}
			switch {
			case l.Game.First:
				firsts, asks = append(firsts, seen.Height), append(asks, seen.AskEnds)
			case l.Topic == letter.Refused:
				refusals = append(refusals, seen.Height)
			case l.Topic.Kind() == letter.KindTurn:
				turns, asks = append(turns, seen.Height), append(asks, seen.AskEnds)
			}
			save(t, name, n, l)
		}
		slices.Sort(turns)
		median := turns[len(turns)/2]
		t.Logf("%s: %d turn letters, median %d px, longest %d; first letter %d; refusal %d; link ends by %d",
			name, len(turns), median, slices.Max(turns), slices.Max(firsts), slices.Max(refusals), slices.Max(asks))
		if median > 2000 || slices.Max(firsts) > 3000 || slices.Max(refusals) > 900 {
			t.Errorf("%s: the limits are 2,000 px for the median turn, 3,000 for a first letter and 900 for a refusal", name)
		}
		if slices.Min(asks) == 0 || slices.Max(asks) > phoneHeight {
			t.Errorf("%s: the link to the private page is not always on the first screen", name)
		}
	}
}

func save(t *testing.T, name string, n int, l sample) {
	if *saveTo != "" {
		file := filepath.Join(*saveTo, fmt.Sprintf("%s-%03d-%s", name, n, l.Topic))
		clubtest.Must(t, os.WriteFile(file+".html", []byte(withPictures(l.Rendered)), 0o644))
		clubtest.Must(t, os.WriteFile(file+".txt", []byte(l.Text), 0o644))
	}
}

// expectNarrow is for the transcripts' letters, in every language. They have what no built-in game has among its samples, such as one that asks a defender.
func expectNarrow(t *testing.T, b *browsertest.Browser) {
	for _, lang := range catalog.All() {
		for _, s := range scripts {
			for n, l := range s.letters(t, lang.Code()) {
				show(b, l.HTML)
				if seen := lookAt(b, asItIs); seen.Width > phoneWidth || seen.SmallestText < 14 {
					t.Errorf("%s: it is %d px wide, with text of %d px", l.Subject, seen.Width, seen.SmallestText)
				}
				save(t, fmt.Sprint(lang.Code(), "-", s.book), n, l)
			}
		}
	}
}

// turnRound flips a colour's lightness and keeps its hue, as mail programs do that force a dark mode.
const turnRound = `(rgb => rgb.slice(0, 3).map(c => c + 255 - Math.max(...rgb.slice(0, 3)) - Math.min(...rgb.slice(0, 3))))`

func eachKindOfBlock(t *testing.T) []templates.Rendered {
	j, _ := start(t, "skirmish")
	letters := []templates.Rendered{render(t, j.Reply(french, "status")[0]), render(t, j.Reply(french, "move Foy to E5\nmove Quiot to C4\nattack C3 with Quiot\npreview")[0])}
	for _, mark := range []string{"\n▲ You held", "\n▼ You lost at", "\n! ", "What is wrong", " battle  "} {
		letters = append(letters, samples(t)[slices.IndexFunc(samples(t), func(l sample) bool { return strings.Contains(l.Text, mark) })].Rendered)
	}
	return letters
}

func expectLegible(t *testing.T, b *browsertest.Browser, letters []templates.Rendered) {
	for _, mode := range []struct{ name, scheme, recolour string }{
		{"light", "light", asItIs},
		{"dark", "dark", asItIs},
		{"all turned round", "light", turnRound},
		{"light grounds and dark inks turned round", "light", `(rgb, isGround) => (rgb[0] + rgb[1] + rgb[2] > 384) === isGround ? ` + turnRound + `(rgb) : rgb`},
	} {
		b.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: mode.scheme}}})
			return err
		}))
		for _, r := range letters {
			show(b, r.HTML)
			isDark := browsertest.Eval[bool](b, `parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128`)
			if seen := lookAt(b, mode.recolour); seen.Contrast < 4.5 || isDark != (mode.scheme == "dark") {
				t.Errorf("%s, %s: the least contrast is %.1f, and the paper is dark: %v", r.Subject, mode.name, seen.Contrast, isDark)
			}
		}
	}
}

// A letter must not jump about when its pictures come.
func expectRoomForPictures(t *testing.T, b *browsertest.Browser, letters []templates.Rendered) {
	for _, r := range letters {
		show(b, r.HTML)
		without := lookAt(b, asItIs).Height
		show(b, withPictures(r))
		b.Await(`[...document.images].every(picture => picture.naturalWidth > 0)`)
		if with := lookAt(b, asItIs).Height; max(with-without, without-with) > 3 {
			t.Errorf("%s is %d px long with pictures, and %d without", r.Subject, with, without)
		}
	}
}
