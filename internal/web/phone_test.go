package web_test

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/testkit/browsertest"
)

// inReach is true if each element is wholly on the screen, with nothing over it.
func inReach(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].every(e => {
		const box = e.getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight && e.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
	})`, selector)
}

func TestAReplayOnAPhoneWithABadLine(t *testing.T) {
	w := newWorld(t)
	w.played(archivetest.Skirmish)
	var lost atomic.Value
	lost.Store("nothing")
	slow, site := make(chan struct{}), w.site.Handler()
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "first-1.svg") {
			select {
			case <-slow:
			case <-r.Context().Done():
			}
		}
		if strings.HasSuffix(r.URL.Path, lost.Load().(string)) {
			http.Error(out, "", http.StatusBadGateway)
			return
		}
		site.ServeHTTP(out, r)
	}))
	t.Cleanup(server.Close)
	b, game := browsertest.Open(t), server.URL+"/games/g1/"

	const steps = "#back, #play, #forward, #slider, #turn"
	for _, size := range [][2]int64{{932, 430}, {740, 360}, {390, 664}} {
		b.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile))
		b.Visit(game + "all.html#frame-3")
		shows(t, b, fmt.Sprint("the steps at ", size), inReach(steps)+` && document.querySelector("#turn").innerText == "Turn 2: French"`)
		browsertest.Eval[any](b, `for (const d of document.querySelectorAll("details")) d.open = true; scrollTo(0, 1e5); document.querySelector(".story").scrollTo(0, 1e5)`)
		shows(t, b, fmt.Sprint("the steps from the foot of the log at ", size), inReach(steps))
		b.Click("#forward")
		shows(t, b, fmt.Sprint("the start of the next log at ", size), inReach(steps+", #frame-4 .forces"))
	}

	sight := func() [3]float64 {
		return browsertest.Eval[[3]float64](b, `{ const v = document.querySelector("#viewer"); [v.scrollWidth, v.scrollLeft, v.scrollTop] }`)
	}
	b.Press("+++")
	browsertest.Eval[any](b, `document.querySelector("#viewer").scrollTo(90, 310)`)
	before := sight()
	b.Follow("#viewpoints a:nth-child(2)")
	for n, after := range sight() {
		if math.Abs(after-before[n]) > 1 || after < 80 {
			t.Errorf("the map's width and place went from %v to %v", before, sight())
		}
	}

	browsertest.Eval[any](b, `location.hash = "frame-1"`)
	b.Await(`getComputedStyle(document.querySelector("#viewer .board")).opacity < 1`) // The last turn's pieces are still there.
	close(slow)
	b.Await(`getComputedStyle(document.querySelector("#viewer .board")).opacity == 1`)

	for _, layer := range []string{"second-2.svg", "ground.svg"} {
		lost.Store(layer)
		b.Visit(game + "second.html#frame-2")
		shows(t, b, "that "+layer+" is lost", inReach("#retry, #no-map .notice")+` && document.querySelector("#no-map").innerText.includes("could not be loaded")`)
		lost.Store("nothing")
		b.Click("#retry")
		shows(t, b, "the map", visible("#viewer img")+`.every(image => image.naturalWidth) && !`+visible("#no-map")+".length")
	}
}
