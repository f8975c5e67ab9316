package web_test

import (
	"bytes"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/store"
)

func (w *world) passOf(player store.Address) string {
	w.t.Helper()
	page, pass, _ := strings.Cut(w.Latest[player].Game.Page, "#")
	if page != "https://club.example/games/seat.html" {
		w.t.Fatalf("the letter links to %q", page)
	}
	return pass
}

func (w *world) desk(pass string, fields ...string) (*http.Response, string) {
	w.t.Helper()
	form := url.Values{"pass": {pass}, "open": {"yes"}}
	for n := 0; n < len(fields); n += 2 {
		form.Set(fields[n], fields[n+1])
	}
	return w.read(http.PostForm(w.url+"seat.html", form))
}

func (w *world) opens(pass string) bool {
	w.t.Helper()
	response, _ := w.desk(pass)
	return response.StatusCode == http.StatusOK
}

func TestAPageShowsOneSidesViewAndChangesNothing(t *testing.T) {
	w := newWorld(t)
	w.start(archivetest.Ford, fox, owl)
	before := w.File()
	_, blue := w.desk(w.passOf(fox))
	response, red := w.desk(w.passOf(owl), "orders", "attack 0703 with Tanks", "select", "Scout")
	if !strings.Contains(blue, "Scout") || strings.Contains(red, "Scout") || !strings.Contains(red, "mailto:judge@club.example?") {
		t.Errorf("Red's page is:\n%s", red)
	}
	if !bytes.Equal(before, w.File()) || response.Header.Get("Cache-Control") != "no-store" || len(response.Cookies()) > 0 {
		t.Errorf("the page left a trace, with the headers %v", response.Header)
	}
	if _, page := w.desk(w.passOf(owl), "orders", "<script>alert(1)</script>\nmove <script>alert(1) to 0101"); strings.Contains(page, "<script>") {
		t.Error("typed text became a script")
	}
	if response, _ := w.desk(w.passOf(owl), "orders", strings.Repeat("pass\n", 10_000)); response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("a huge form got %s", response.Status)
	}
}

func TestALinkLastsAsLongAsItsLettersKey(t *testing.T) {
	w := newWorld(t)
	for what, c := range map[string]struct {
		happen func(store.GameID)
		lasts  bool
	}{
		"a standing order": {func(store.GameID) { w.Reply(fox, "defend all none") }, true},
		"a turn":           {func(store.GameID) { w.Reply(fox, "pass") }, false},
		"a new key":        {func(store.GameID) { w.Reply(fox, "new key") }, false},
		"a substitution": {func(store.GameID) {
			const cub = "cub@players.example"
			for _, l := range w.Reply(fox, "substitute "+cub) {
				if l.To == cub {
					w.Deliver(w.Mail(cub, "Re: "+l.Tag, "ok"))
				}
			}
			if !w.opens(w.passOf(cub)) {
				t.Error("the substitute's link does not open")
			}
		}, false},
	} {
		id := w.start(archivetest.Skirmish, fox, owl)
		pass := w.passOf(fox)
		if !w.opens(pass) {
			t.Fatal("a new link does not open")
		}
		if c.happen(id); w.opens(pass) != c.lasts {
			t.Errorf("after %s the old link opens: %v", what, !c.lasts)
		}
	}

	w.start(archivetest.Skirmish, fox, owl)
	pass := w.passOf(fox)
	for _, wrong := range []string{"", "..", pass[:len(pass)-1], strings.Replace(pass, ".0.", ".1.", 1), strings.Replace(pass, ".0.", ".2.", 1), "g1" + pass[2:], "g99" + pass[2:]} {
		if response, text := w.desk(wrong); response.StatusCode != http.StatusNotFound || !strings.Contains(text, "out of date") {
			t.Errorf("%q got %s", wrong, response.Status)
		}
	}
}
