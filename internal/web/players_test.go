package web_test

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/internal/web"
	"umpire/store"
)

func (w *world) moveIn() {
	_, err := transfer.ImportMembers(w.Env, fmt.Sprintf("name,address,rung,rating,deviation\nRed Fox,%s,1,1700,60\nGrey Owl,%s,2,1500,300", fox, owl), "", false)
	clubtest.Must(w.t, err)
}

// textOf is all the files of a static site, and their names.
func textOf(t *testing.T, folder string) string {
	var all strings.Builder
	files := os.DirFS(folder)
	clubtest.Must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		fmt.Fprintln(&all, name, string(data))
		return err
	}))
	return all.String()
}

func TestNoPageHasANameWhoseOwnerWasNotAsked(t *testing.T) {
	w := newWorld(t)
	w.moveIn()
	skirmish, _ := scenario.BuiltIn("skirmish")
	w.resigned(skirmish, fox, owl, fox) // Its first letter tells them both, and only the fox writes.
	folder := t.TempDir()
	_, err := web.New(w.DB, web.Options{PublicNames: true}).Publish(t.Context(), folder)
	if clubtest.Must(t, err); !strings.Contains(textOf(t, folder), "Grey Owl") {
		t.Error("a name that was declared public is not shown")
	}
	w.publish(folder)
	if all := textOf(t, folder); strings.Contains(all, "Owl") || !strings.Contains(all, "Red Fox") {
		t.Error("the site has the owl's name, or lacks the fox's")
	}
	w.page("players/page-1.html", "Player 2", "shown by number")
	w.page("search.html?player=Grey", "Nobody with a name like")
	w.page("search.html?player=Player+2", "Red Fox")
}

func TestAProvisionalRatingIsMarkedAndExplained(t *testing.T) {
	w := newWorld(t)
	w.moveIn()
	for _, path := range []string{"players/page-1.html", "ladders.html", "ladders/1.html"} {
		w.page(path, `1500<abbr title="Provisional">?</abbr>`, "1700 <small>", "? is provisional")
	}
	w.page("players/2.html", "? is provisional")
}

func TestAPlayersPageListsResultsFromElsewhere(t *testing.T) {
	w := newWorld(t)
	w.moveIn()
	won := store.Verdict{Winner: 1, Loser: 2}
	clubtest.Must(t, w.Update(func(tx *session.Tx) error {
		title, err := ledger.EnsureTitle(tx.Tx, "Hex Front")
		results := []store.Result{
			{Day: "2026-03-01", Verdict: won, Title: title.ID, Details: store.Details{WinnerSide: "North", LoserSide: "<South>", Scenario: "The Bridge", Score: "12:7"}},
			{Day: "2026-03-02", Verdict: won, Void: true, Details: store.Details{Score: "struck out"}},
			{Day: "2026-03-02", Verdict: won, Game: 9, Details: store.Details{Score: "struck out"}},
		}
		for n := range 100 {
			day := time.Date(2025, 1, 1+n, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			results = append(results, store.Result{Day: store.Day(day), Verdict: store.Verdict{Winner: 2, Loser: 1, Draw: true}})
		}
		for _, r := range results {
			err = errors.Join(err, tx.PutResult(&r))
		}
		return err
	}))
	page := w.page("players/1.html", ">Won<", ">Drew<", "1 Mar 2026", "Hex Front", "as North", "(<bdi>&lt;South&gt;", "The Bridge", "score 12:7", "Player 2", "players/1/results-1.html")
	if strings.Contains(page, "struck out") || strings.Count(page, ">Drew<") != 9 {
		t.Errorf("the page has the wrong results:\n%s", page)
	}
	w.page("players/2.html", ">Lost<", "as &lt;South&gt;")
	w.page("players/1/results-1.html", "101 games", "players/1/results-2.html")
	if last := w.page("players/1/results-2.html", "1 Jan 2025"); strings.Count(last, "<li>") != 1 {
		t.Errorf("the last page has the wrong results:\n%s", last)
	}
	if response, _ := w.fetch("players/1/results-3.html"); response.StatusCode != http.StatusNotFound {
		t.Errorf("a page past the last gave %s", response.Status)
	}
}
