package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/testkit/browsertest"
)

// atFrame waits for a frame's map to load, and checks that its log is the one shown.
func atFrame(t *testing.T, b *browsertest.Browser, viewpoint string, n int) {
	t.Helper()
	b.Await(`document.querySelector("#position").complete`)
	got := browsertest.Eval[string](b, `{
		const map = document.querySelector("#position");
		[map.src.split("/").at(-1), map.naturalWidth > 500, location.hash, document.querySelector("#slider").value].join(" ")
	}`)
	if want := fmt.Sprintf("%s-%d.svg true #frame-%[2]d %[2]d", viewpoint, n); got != want || b.Count(".frame") != 1 || b.Count(fmt.Sprint("#frame-", n)) != 1 {
		t.Fatalf("the page is at %q, want %q", got, want)
	}
}

func TestAGameOfEachRulesetIsReplayedInABrowser(t *testing.T) {
	w := newWorld(t)
	b, folder := browsertest.Open(t), t.TempDir()
	squares, hexes := w.played(archivetest.Skirmish), w.played(archivetest.Ford)
	w.publish(folder)
	for _, page := range []string{fmt.Sprintf("%sgames/%s/all.html", w.url, squares), fmt.Sprintf("file://%s/games/%s/all.html", folder, hexes)} {
		b.Visit(page)
		last := browsertest.Eval[int](b, `+document.querySelector("#slider").max`)
		for n := 1; n <= last; n++ {
			b.Press(kb.ArrowRight)
			atFrame(t, b, "all", n)
		}
		if log := b.Text(".frame.current .log"); last < 4 || (!strings.Contains(log, " won") && !strings.Contains(log, "drawn")) {
			t.Errorf("frame %d, the last, says:\n%s", last, log)
		}
		b.Press(kb.ArrowRight)
		b.Click("#back")
		atFrame(t, b, "all", last-1)
		b.Click("#play")
		atFrame(t, b, "all", last)
		b.Click("#play")
		b.Await(`location.hash != "#frame-0"`)
		b.Press(kb.Home)
		atFrame(t, b, "all", 0)
		b.Click("#slider")
		middle := browsertest.Eval[int](b, `+document.querySelector("#slider").value`)
		if atFrame(t, b, "all", middle); middle != last/2 && middle != (last+1)/2 || b.Text("#play") != "Play" {
			t.Errorf("the middle of the slider is frame %d of %d, and the button says %s", middle, last, b.Text("#play"))
		}
		b.Follow("#viewpoints a:last-child")
		atFrame(t, b, "second", middle)
	}

	// Each side's replay keeps what was kept from it.
	for path, secret := range map[string]string{"games/g1/%s.html": "French drew 7 cards:", "games/g2/%s-0.svg": ">Scout<"} {
		w.page(fmt.Sprintf(path, "all"), secret)
		w.page(fmt.Sprintf(path, "first"), secret)
		if strings.Contains(w.page(fmt.Sprintf(path, "second")), secret) {
			t.Errorf("the second side sees %q", secret)
		}
	}

	width := func() float64 { return browsertest.Eval[float64](b, `document.querySelector("#position").width`) }
	left := func() float64 { return browsertest.Eval[float64](b, `document.querySelector("#viewer").scrollLeft`) }
	whole := width()
	b.Press("+")
	b.Click("[data-zoom=in]")
	zoomed, before := width(), left()
	b.Do(chromedp.DragAndDropXY(500, 400, 400, 400))
	if dragged := left() - before; zoomed < 1.9*whole || dragged < 99 || dragged > 101 {
		t.Errorf("the map went from %v to %v wide, and a drag of 100 moved it by %v", whole, zoomed, dragged)
	}
	if b.Press("0"); width() != whole {
		t.Errorf("the whole map is %v wide, and was %v", width(), whole)
	}

	b.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile))
	for _, path := range []string{"", "games/g1/all.html#frame-3", "scenarios.html", "players/page-1.html", "players/1.html", "rules/golan.html"} {
		b.Visit(w.url + path)
		if got := browsertest.Eval[[2]int](b, `[document.documentElement.scrollWidth, scrollY]`); got != [2]int{360, 0} {
			t.Errorf("on a phone %q is %d wide, and scrolled down by %d", path, got[0], got[1])
		}
	}

	b.DisableScripts()
	b.Visit(w.url + "games/g2/all.html")
	if frames := b.Count(".frame"); frames < 5 || b.Count(".frame figure img") != 2*frames || b.Count("#play") != 0 {
		t.Errorf("without scripts %d frames show, with %d pictures", frames, b.Count(".frame figure img"))
	}
}
