package web_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/web"
	"umpire/store"
)

// auctionRecords are of a game with three sides, no board and no rulebook, which the last side wins.
func auctionRecords(scores []int) []record.Record {
	s := &adjudicator.Scenario{Ruleset: "auction", Name: "The Sale", Turns: 1, Sides: []adjudicator.Side{{ID: "a", Name: "Amber"}, {ID: "b", Name: "Beryl"}, {ID: "c", Name: "Coral"}}}
	views := func(active adjudicator.SideID, result *adjudicator.Result) (views []adjudicator.View) {
		for _, side := range s.Sides {
			v := adjudicator.View{For: side.ID, Turn: 1, Active: active, Result: result}
			for seat, score := range scores {
				v.Forces = append(v.Forces, adjudicator.Force{Side: s.SideAt(seat), Score: score})
			}
			views = append(views, v)
		}
		return views
	}
	result := &adjudicator.Result{Winner: "c", Ending: "outbid", Scores: scores}
	bid := adjudicator.Event{Type: adjudicator.Ordered, Turn: 1, Side: "c", Detail: "bid 47"}
	return []record.Record{
		{Revision: 1, Views: views("c", nil), Opening: &record.Opening{Scenario: s}},
		{Change: record.Change{Side: "c", Commands: []string{"bid 47"}}, Revision: 1, Views: views("", result), Events: []adjudicator.Event{bid.Privately("c"), result.Event("")}},
	}
}

// auction stores and lists such a game, as the club does one that has ended.
func (w *world) auction(scores ...int) {
	secret := dice.SecretFromSeed("auction")
	g := store.Game{Ended: w.Now, Finished: true, Secret: secret[:], Seats: []store.Seat{{Player: w.name(fox, "Red Fox")}, {Computer: "greedy"}, {Player: w.name(owl, "Grey Owl")}}}
	clubtest.Must(w.t, w.DB.Update(func(tx *store.Tx) (err error) {
		g.ID, err = tx.NewGame([]byte(`ruleset = "auction"`))
		clubtest.Must(w.t, err)
		for _, r := range auctionRecords(scores) {
			data, err := json.Marshal(r)
			clubtest.Must(w.t, err)
			clubtest.Must(w.t, tx.AppendRecord(&g, data))
			g.Head = secret.Extend(g.Head, data)
		}
		clubtest.Must(w.t, tx.PutGame(g))
		return archive.Update(tx, g, w.Now)
	}))
}

func TestAGameOfThreeSidesAndNoBoardIsShownWhole(t *testing.T) {
	w := newWorld(t)
	w.resigned(archivetest.Skirmish, fox, owl, owl)
	w.auction(5, 6, 7)
	const verdict = "Coral won by the rules of the game"
	w.page("index.html", verdict, "Computer (greedy)", "<small>Amber</small>", `swatch seat-2`, "The third side won")
	w.page("results.atom", "The Sale: Red Fox against Computer (greedy) against Grey Owl", verdict+". Amber 5, Beryl 6, Coral 7.")
	w.page("scenarios.html", "Amber</a> <b>0%", "Coral</a> <b>100%", "Drawn</a> <b>0%", "5.0 to 6.0 to 7.0", "by the auction rules")
	w.page("players/1.html", "1–0–1")
	for query, want := range map[string]string{"result=third": "g2", "result=second": "", "player=fox&result=lost": "g2", "player=owl&result=won": "g2"} {
		if got := strings.Join(w.gamesFrom("search.html?"+query), " "); got != want {
			t.Errorf("%s found %q, want %q", query, got, want)
		}
	}
	for viewpoint, seesBid := range map[string]bool{"all": true, "first": false, "second": false, "third": true} {
		page := w.page("games/g2/"+viewpoint+".html", verdict, "Turn 1: Coral", "games/g2/third.html")
		if strings.Contains(page, "bid 47") != seesBid || strings.Contains(page, "boards/") || strings.Contains(page, "<script") {
			t.Errorf("the page of %s is:\n%s", viewpoint, page)
		}
	}
	for _, path := range []string{"games/g2/fourth.html", "games/g2/all-0.svg", "games/g1/third.html", "games/g1/third-0.svg", "games/g1/mine.html"} {
		if response, _ := w.fetch(path); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: %s", path, response.Status)
		}
	}
	f, err := export.Read(strings.NewReader(w.page("games/g2/g2.json")), false)
	clubtest.Must(t, err)
	records, err := f.Records()
	clubtest.Must(t, err)
	clubtest.Must(t, web.CanShow(records))
	if got := strings.Join(f.Label.Computers, ","); got != ",greedy," {
		t.Errorf("the export's computers are %q", got)
	}
	w.publish(t.TempDir()) // It fails on a link that leads nowhere.
}

func TestAGameThatKeepsNoScoreShowsNone(t *testing.T) {
	w := newWorld(t)
	w.auction()
	for _, path := range []string{"index.html", "games/g1/all.html", "scenarios.html", "results.atom"} {
		if page := w.page(path, "Coral"); strings.Contains(page, "score") || strings.Contains(page, "Coral 0") {
			t.Errorf("%s is:\n%s", path, page)
		}
	}
}
