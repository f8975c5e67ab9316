package web_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/samber/lo"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/testkit/browsertest"
)

func TestAGameOfChitsIsPrivateUntilItEndsAndIsReplayedByOperation(t *testing.T) {
	w := newWorld(t)
	id := w.start(archivetest.Ridge, owl, fox)
	w.Reply(fox, "lead Spear\nrest Horse on")
	if _, desk := w.desk(w.passOf(owl)); !strings.Contains(desk, "turn 1 of 3, operation 1.") || strings.Contains(desk, "rest Horse") || strings.Contains(desk, "lead Spear") {
		t.Errorf("the enemy's page is:\n%s", desk)
	}
	for _, path := range []string{"games/g1/all.html", "games/g1/first.html", "games/g1/all-0.svg", "games/g1/g1.json"} {
		if response, _ := w.fetch(path); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s of a running game gives %s", path, response.Status)
		}
	}
	archivetest.Finish(t, w.Judge, id)

	all := w.page("games/g1/all.html", `href="rules/golan-chits.html#GP3"`, "<code>1//draw/shuffle/cup/1</code>", "<code>2//draw/shuffle/cup/1</code></dt><dd>Spear was led. Drawn: ")
	var titles []string
	for _, match := range regexp.MustCompile(`<h2><a [^>]*>([^<]*)`).FindAllStringSubmatch(all, 4) {
		titles = append(titles, match[1])
	}
	if want := []string{"Set-up", "Turn 1, operation 1: Blue (Guard)", "Turn 1, operation 2: Red (Spear)", "Turn 1, operation 3: Blue (Watch)"}; !slices.Equal(titles, want) {
		t.Errorf("the frames are %q, want %q", titles, want)
	}
	if blue := w.page("games/g1/first.html"); strings.Contains(blue, "rest Horse") || !strings.Contains(all, "rest Horse") {
		t.Error("the order to rest is not shown to its side alone")
	}
	for _, path := range []string{"index.html", "scenarios.html", "results.atom"} {
		w.page(path, "The Ridge")
	}
}

func TestAnOwedAttackIsInSightOnAPhoneAndHoldsBackTheMail(t *testing.T) {
	w := newWorld(t)
	id := w.start(archivetest.Ridge, owl, fox)
	for _, desk := w.desk(w.passOf(fox)); !strings.Contains(desk, "May act now: Spear<"); _, desk = w.desk(w.passOf(fox)) {
		if w.Reply(lo.Ternary(strings.Contains(desk, "May act now"), fox, owl), "pass"); w.Game(id).Finished {
			t.Fatal("Spear never acted alone")
		}
	}
	s := sitter{Browser: browsertest.Open(t), t: t}
	s.Do(chromedp.EmulateViewport(390, 760, chromedp.EmulateMobile))
	s.Visit(w.url + "seat.html#" + string(w.passOf(fox)))
	s.settle()
	shows(t, s.Browser, "who may act", inReach("#cup li"))
	s.press("0804")
	s.press("[name=clear]", "0703")
	s.expect("#obliges", "0704 must be attacked too")
	s.press("#add-fight")
	shows(t, s.Browser, "what is owed", inReach(".debt button")+` && !document.querySelector("#send")`)
	s.press(".debt button", "#add-fight", "#lead summary", "#lead [value='lead Horse']", "#rest summary", "#rest [value='rest Train on']")
	shows(t, s.Browser, "the mail", `!!document.querySelector("#send") && document.documentElement.scrollWidth == 390`)
	if want := "attack 0703 with Tanks\nattack 0704 with Rifles\nlead Horse\nrest Train on\n"; s.orders() != want {
		t.Errorf("the page holds %q", s.orders())
	}
}
