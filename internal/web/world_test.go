package web_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"umpire/internal/club"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/web"
	"umpire/store"
	"umpire/templates/catalog"
)

const (
	fox = archivetest.Fox
	owl = archivetest.Owl
)

// A world is a judge, and its site on loopback.
type world struct {
	*clubtest.Judge
	t    *testing.T
	site *web.Site
	url  string
}

func newWorld(t *testing.T) *world { return newWorldWith(t, nil) }

// newWorldWith has a site in English, and again in each of some languages.
func newWorldWith(t *testing.T, languages []*catalog.Language) *world {
	t.Parallel()
	j := clubtest.New(t, t.Name())

	j.Club = club.New(j.DB, session.Settings{
		Domain: "club.example", Zone: time.UTC, Pace: store.Pace{Days: 4}, Links: web.Links(siteAddress, true), Now: func() time.Time { return j.Now }, Entropy: j.Entropy,
	})
	w, now := &world{Judge: j, t: t}, j.Now
	w.serve(web.Options{
		Languages: languages, URL: siteAddress, Seats: w.seatPage, Judge: "judge@club.example",
		Now: func() time.Time { return now }, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	return w
}

// serve gives the world a new site.
func (w *world) serve(o web.Options) {
	w.site = web.New(w.DB, o)
	server := httptest.NewServer(w.site.Handler())
	w.t.Cleanup(server.Close)
	w.url = server.URL + "/"
}

func (w *world) start(scenario string, first, second store.Address) store.GameID {
	return archivetest.Start(w.t, w.Judge, scenario, first, second)
}

func (w *world) played(scenario string) store.GameID {
	id := w.start(scenario, fox, owl)
	archivetest.Finish(w.t, w.Judge, id)
	return id
}

// resigned is a game that ends at once, a day after the last.
func (w *world) resigned(scenario string, first, second, loser store.Address) store.GameID {
	w.Now = w.Now.AddDate(0, 0, 1)
	id := w.start(scenario, first, second)
	archivetest.Resign(w.t, w.Judge, id, loser)
	return id
}

func (w *world) name(address store.Address, name string) store.PlayerID {
	return archivetest.Name(w.t, w.Judge, address, name)
}

func (w *world) read(response *http.Response, err error) (*http.Response, string) {
	w.t.Helper()
	clubtest.Must(w.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	clubtest.Must(w.t, err)
	return response, string(body)
}

func (w *world) fetch(path string) (*http.Response, string) {
	w.t.Helper()
	return w.read(http.Get(w.url + path))
}

// page must be there, and hold each of some texts.
func (w *world) page(path string, texts ...string) string {
	w.t.Helper()
	response, body := w.fetch(path)
	if response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s: %s", path, response.Status)
	}
	for _, text := range texts {
		if !strings.Contains(body, text) {
			w.t.Errorf("%s lacks %q:\n%.3000s", path, text, body[max(0, strings.Index(body, "<main")):])
		}
	}
	return body
}

func (w *world) publish(folder string) web.Published {
	w.t.Helper()
	p, err := w.site.Publish(w.t.Context(), folder)
	clubtest.Must(w.t, err)
	return p
}

func (w *world) seatPage(pass session.Pass) (game.Page, error) { return game.PageOf(w.Env, pass) }
