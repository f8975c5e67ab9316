package bench

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
	"umpire/adjudicator/vet"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/daemon"
	"umpire/internal/web"
	"umpire/store"
)

// largestForm is the most that the seat's page takes, less room for all but the orders.
const largestForm = 32<<10 - 200

// seatAtOpening serves the first position of a game to any pass.
func seatAtOpening(rules adjudicator.Ruleset) (http.Handler, adjudicator.View) {
	state, events := rules.Start(dice.Committed{})
	page := game.Page{Rules: rules.(adjudicator.Mapped), View: rules.View(state, "n"), News: adjudicator.Visible(events, "n")}
	return web.New(nil, web.Options{Seats: func(session.Pass) (game.Page, error) { return page, nil }}).Handler(), page.View
}

func measureRequest(b *testing.B, site http.Handler, method, path, body string) {
	measure(b, func() {
		request, answer := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Accept-Encoding", "gzip")
		if site.ServeHTTP(answer, request); answer.Code != http.StatusOK {
			b.Fatalf("%.80s gave %d", path, answer.Code)
		}
	})
}

// fitted is the lines of a set that fit in a form and, if asked, that come before its first fault.
func fitted(rules adjudicator.Ruleset, v adjudicator.View, set string, sound bool) string {
	var lines []string
	size := 0
	for line := range strings.Lines(set) {
		if size += len(url.QueryEscape(line)); size <= largestForm {
			lines = append(lines, line)
		}
	}
	for sound {
		refusals := vet.Set(rules, v, rules.Verbs().Read(strings.Join(lines, "")))
		if sound = len(refusals) > 0; sound {
			lines = lines[:max(0, refusals[0].Line-1)]
		}
	}
	return strings.Join(lines, "")
}

// A click is the part of a form that is not the orders so far.
type click struct {
	name string
	form url.Values
}

func clicksIn(battle scenariotest.Battle) []click {
	enemy := battle.Start(1, 0)
	return []click{
		{"open", url.Values{"open": {"1"}, "select": {"Nx1"}}},
		{"travel", url.Values{"piece": {"Nx1"}, "set-mode": {"Travel"}}},
		{"fight", url.Values{"click": {enemy}}},
		{"add", url.Values{"piece": {"Nx1"}, "add": {"retreat Nx1 toward " + enemy}}},
	}
}

func (c click) after(typed string) string {
	form := maps.Clone(c.form)
	form.Set("orders", typed)
	return form.Encode()
}

// BenchmarkWorstPageSeat makes each kind of click after the dearest faulty set, and after the dearest sound one.
func BenchmarkWorstPageSeat(b *testing.B) {
	eachWorstBattle(b, func(b *testing.B, battle scenariotest.Battle, load func() adjudicator.Ruleset) {
		rules := load()
		site, v := seatAtOpening(rules)
		for _, set := range []scenariotest.Sample{
			{Name: "via", Text: fitted(rules, v, battle.WorstSet("via"), false)},
			{Name: "conditions", Text: fitted(rules, v, battle.WorstSet("conditions"), true)},
		} {
			for _, c := range clicksIn(battle) {
				b.Run(set.Name+"/"+c.name, func(b *testing.B) { measureRequest(b, site, http.MethodPost, "/seat.html", c.after(set.Text)) })
			}
		}
	})
}

func BenchmarkScalePageSeat(b *testing.B) {
	for _, battle := range append(scaledBattles(false), scaledBattles(true)...) {
		site, _ := seatAtOpening(admit(b, scenario.FromFile, battle.Text()))
		for _, c := range clicksIn(battle.Battle) {
			b.Run(battle.Name+"/"+c.name, func(b *testing.B) { measureRequest(b, site, http.MethodPost, "/seat.html", c.after("")) })
		}
	}
}

// measureArchive plays a game out, and asks for each of its public pages with no cache to help, and for its result letter.
func measureArchive(b *testing.B, text string) *store.DB {
	j := clubtest.New(b, "pages")
	size := len(archivetest.Finish(b, j, archivetest.Start(b, j, text, archivetest.Fox, archivetest.Owl)).Bytes())
	for _, page := range []string{"all.html", "first-2.svg", "g1.json"} {
		b.Run(page, func(b *testing.B) {
			cold := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { web.New(j.DB, web.Options{}).Handler().ServeHTTP(w, r) })
			measureRequest(b, cold, http.MethodGet, "/games/g1/"+page, "")
			b.ReportMetric(float64(size)/(1<<20), "game-MB")
		})
	}
	b.Run("result-letter", func(b *testing.B) {
		measure(b, func() {
			frozen, err := j.Reply(archivetest.Fox, "resend")[0].Freeze()
			clubtest.Must(b, err)
			_, err = daemon.Compose(frozen, "judge@club.example")
			clubtest.Must(b, err)
		})
	})
	return j.DB
}

// BenchmarkWorstPageArchive takes the longest games that may come by mail, and the longest searches.
func BenchmarkWorstPageArchive(b *testing.B) {
	for _, name := range []string{"waterloo-objectives", "waterloo-commanders", "golan-objectives", "golan-marches"} {
		b.Run(name, func(b *testing.B) { measureArchive(b, scenariotest.WorstNamed(name).Text()) })
	}
	// These come to just under the most that a letter holds.
	for name, turns := range map[string]string{"waterloo-objectives": "turns=28", "golan-objectives": "turns=15"} {
		text := strings.Replace(scenariotest.WorstNamed(name).Text(), "turns=60", turns, 1)
		b.Run(name+"-attached", func(b *testing.B) { measureArchive(b, text) })
	}
	b.Run("search", func(b *testing.B) {
		site := web.New(measureArchive(b, archivetest.Skirmish), web.Options{}).Handler()
		for _, field := range []string{"player", "from", "scenario"} {
			b.Run(field, func(b *testing.B) {
				measureRequest(b, site, http.MethodGet, "/search.html?"+field+"="+strings.Repeat("1+mar+", largestForm/6), "")
			})
		}
	})
}

// BenchmarkScalePageArchive takes games of 6 turns and of 60.
func BenchmarkScalePageArchive(b *testing.B) {
	battle := scenariotest.Battle{Hexes: true, Columns: 16, Rows: 16, Pieces: 20, Leaders: 2, Gap: 5, Objectives: 5, Rules: ",vehicle={points=0}"}
	b.Run("usual", func(b *testing.B) { measureArchive(b, strings.Replace(battle.Text(), "turns=60", "turns=6", 1)) })
	b.Run("tenfold", func(b *testing.B) { measureArchive(b, battle.Text()) })
}
