package web_test

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/testkit/browsertest"
	"umpire/store"
)

// newArchive has 28 games, one a day from 4 March 2026. Fox loses each ninth, and the last is of another scenario.
func newArchive(t *testing.T) *world {
	w := newWorld(t)
	const cub = "cub@players.example"
	w.name(fox, "Red Fox")
	w.name(owl, "Grey Owl")
	w.name(cub, "Red Fox Cub")
	for n := 1; n <= 27; n++ {
		w.resigned(archivetest.Ford, fox, owl, map[bool]store.Address{true: fox, false: owl}[n%9 == 0])
	}
	changeGame(t, w.Judge, w.start(archivetest.Skirmish, cub, owl), func(g *store.Game) { g.Scenario = "skirmish" })
	w.Now = w.Now.AddDate(0, 0, 1)
	archivetest.Resign(t, w.Judge, 28, owl)
	return w
}

func gamesDown(from, to int) (ids []string) {
	for n := from; n >= to; n-- {
		ids = append(ids, fmt.Sprint("g", n))
	}
	return ids
}

// searches give the games of all their pages.
var searches = map[string][]string{
	"":                                      gamesDown(28, 1),
	"player=red+fox":                        gamesDown(27, 1),
	"player=CUB":                            {"g28"},
	"id=3":                                  {"g28"},
	"player=Red+Fox&result=lost":            {"g27", "g18", "g9"},
	"player=owl&result=won&from=2026-03-13": {"g27", "g18"},
	"result=second&to=2026-03-21":           {"g18", "g9"},
	"scenario=skirmish":                     {"g28"},
	"scenario=skirmish&result=drawn":        nil,
	"from=2026-03-05&to=2026-03-06":         {"g3", "g2"},
	"player=nobody":                         nil,
}

var (
	listedGame = regexp.MustCompile(`class="title" href="games/(g\d+)/`)
	nextPage   = regexp.MustCompile(`rel="next" href="([^"]+)"`)
)

func (w *world) gamesFrom(path string) (ids []string) {
	page := w.page(path)
	for _, match := range listedGame.FindAllStringSubmatch(page, -1) {
		ids = append(ids, match[1])
	}
	if len(ids) > 25 {
		w.t.Errorf("%s lists %d games", path, len(ids))
	}
	if next := nextPage.FindStringSubmatch(page); next != nil {
		ids = append(ids, w.gamesFrom(html.UnescapeString(next[1]))...)
	}
	return ids
}

func TestSearch(t *testing.T) {
	w := newArchive(t)
	t.Run("served", func(t *testing.T) {
		for query, want := range searches {
			if got := w.gamesFrom("search.html?" + query); !slices.Equal(got, want) {
				t.Errorf("%q found %v, want %v", query, got, want)
			}
		}
		if got := w.gamesFrom("index.html"); !slices.Equal(got, searches[""]) {
			t.Errorf("the front page leads through %v", got)
		}
		w.page("search.html?player=red", "Which player do you mean?", "id=3")
		w.page("search.html?from=soon", "Give a date like")
		w.page("search.html?result=won", "Name the player")
	})
	t.Run("static, from a disk", func(t *testing.T) {
		b, folder := browsertest.Open(t), t.TempDir()
		w.publish(folder)
		shown := func() []string {
			return browsertest.Eval[[]string](b, `[...document.querySelectorAll(".game-list li:not([hidden]) .title")].map(a => a.href.split("/").at(-2))`)
		}
		for query, want := range searches {
			b.Visit("file://" + folder + "/search.html?" + query)
			got := shown()
			if len(want) > 25 {
				b.Follow("[rel=next]")
				got = append(got, shown()...)
			}
			if !slices.Equal(got, want) || (b.Count("#no-match") == 1) != (want == nil) {
				t.Errorf("%q found %v, want %v", query, got, want)
			}
		}
		b.Visit("file://" + folder + "/index.html")
		b.Click("[name=player]")
		b.Press("cub")
		b.Follow(".search button")
		if got := strings.Join(shown(), " "); got != "g28" {
			t.Errorf("the form found %s", got)
		}
	})
}
