package web_test

import (
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/chromedp"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/transfer"
	"umpire/internal/testkit/browsertest"
	"umpire/internal/text/fold"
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
		w.addOddPlayers()
		b, folder := browsertest.Open(t), t.TempDir()
		w.publish(folder)
		for query, want := range oddSearches {
			if got := strings.Join(w.gamesFrom("search.html?player="+strings.ReplaceAll(query, " ", "+")), " "); got != want {
				t.Errorf("%q found %q, want %q", query, got, want)
			}
		}
		queries := slices.Concat(slices.Collect(maps.Keys(searches)), strings.Fields(otherQueries))
		for query := range oddSearches {
			queries = append(queries, "player="+strings.ReplaceAll(query, " ", "+"))
		}
		for _, query := range queries {
			b.Do(chromedp.Navigate("file://" + folder + "/search.html?" + query))
			served, _ := json.Marshal(w.page("search.html?" + query))
			got := browsertest.Eval[[2]string](b, fmt.Sprintf(`[document, new DOMParser().parseFromString(%s.replace(/<(meta|base)[^>]*>/g, ""), "text/html")].map(%s)`, served, answerOn))
			if got[0] != got[1] || got[0] == "" {
				t.Errorf("%q gives\n%s from a disk, and\n%s when served", query, got[0], got[1])
			}
		}
		foldsAsTheJudgeDoes(t, b)
	})
}

// addOddPlayers makes g29 to g35. A member's name is like the computer's, and one is not public.
func (w *world) addOddPlayers() {
	for n, name := range []string{"Zoë", "O’Brien", "Strauß", "Strauss", "ｻﾄｳ Ｆａｎ", "Strong Ox"} {
		address := store.Address(fmt.Sprintf("odd%d@players.example", n))
		w.name(address, name)
		w.resigned(archivetest.Ford, address, owl, owl)
	}
	_, err := transfer.ImportMembers(w.Env, "name,address\nShy Vole,shy@players.example", "", false)
	clubtest.Must(w.t, err)
	w.resigned(archivetest.Ford, "shy@players.example", owl, owl)
	clubtest.Must(w.t, w.DB.Update(func(tx *store.Tx) error {
		// The owl's seat, which lost, goes to others in some. In the last, two computers meet.
		for id, computer := range map[store.GameID]string{29: "greedy", 30: "strong", 31: "", 32: "oracle", 1: "greedy"} {
			l, _, err := tx.Listing(id)
			clubtest.Must(w.t, err)
			if l.Sides[1].Player, l.Sides[1].Computer = 0, computer; id == 1 {
				l.Sides[0].Player, l.Sides[0].Computer = 0, "strong"
			}
			clubtest.Must(w.t, tx.List(l))
		}
		return nil
	}))
}

// oddSearches are by what follows "player=".
var oddSearches = map[string]string{
	"Zoe": "g29", "ZOË": "g29", "O'Brien": "g30", "o brien": "g30", "サトウ fan": "g33", "サドウ": "", "strauss": "", "strong": "", "strong ox": "g34",
	"Shy Vole": "", "Player 10": "g35", "!!!": "", "$%26<b>": "", "guest": "g31", "random": "", "oracle": "",
	"computer": "g32 g30 g29 g1", "comp&result=won": "g1", "comp&result=second": "", "Computer (greedy)": "g29 g1", "greedy&result=lost": "g29 g1", "greedy&result=won": "",
}

const otherQueries = `player=r player=strong&id=strong id=0 id=03 id=99 id=guest&result=lost result=won result=first result=void result=x scenario=x
	after=g11 after=G11&player=fox&result=lost after=g99 after=x from=soon from=2026-02-30 to=5+March+2026 from=2026-04-01&to=2026-03-01 player=+&to=+2026-03-05`

// answerOn is a script's function that gives all that a page of a search tells its reader.
const answerOn = `page => [...page.querySelectorAll(".game-list li:not([hidden]) .title, [role=alert], [role=alert] a, #no-match:not([hidden]), .pager a")]
	.map(e => e.textContent + [...new URLSearchParams(e.getAttribute("href")?.replace(/.*\?/, ""))].sort()).join("|")`

// foldsAsTheJudgeDoes tries each character that Go knows, alone and after letters of several kinds.
func foldsAsTheJudgeDoes(t *testing.T, b *browsertest.Browser) {
	var names []string
	for r := range rune(0x1F000) {
		// Of the ideographs and the syllables of Hangul, a few stand for all.
		if unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.Cf) && (r%97 == 0 || !unicode.In(r, unicode.Han, unicode.Hangul, unicode.Tangut)) {
			names = append(names, strings.ReplaceAll("_e_ カ_ क_", "_", string(r)))
		}
	}
	list, _ := json.Marshal(names)
	var wrong []string
	for n, got := range browsertest.Eval[[]string](b, string(list)+".map(foldName)") {
		if want := fold.Name(names[n]); got != want {
			wrong = append(wrong, fmt.Sprintf("%+q gives %+q, want %+q", names[n], got, want))
		}
	}
	if len(wrong) > 0 {
		t.Errorf("the script folds %d names wrongly:\n%.2000s", len(wrong), strings.Join(wrong, "\n"))
	}
}
