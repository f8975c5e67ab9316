package web_test

import (
	"encoding/xml"
	"slices"
	"testing"
	"time"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

func TestACorrectedGameIsNewsInTheFeed(t *testing.T) {
	w := newWorld(t)
	type entry struct {
		ID        string    `xml:"id"`
		Published time.Time `xml:"published"`
		Updated   time.Time `xml:"updated"`
		Summary   string    `xml:"summary"`
	}
	read := func() (feed struct {
		Updated time.Time `xml:"updated"`
		Entries []entry   `xml:"entry"`
	}) {
		clubtest.Must(t, xml.Unmarshal([]byte(w.page("results.atom")), &feed))
		return feed
	}
	id := w.resigned(archivetest.Ford, fox, owl, owl)
	first := read().Entries[0]
	for _, c := range []struct {
		later           int
		ruling, summary string
	}{{0, "award g1 red", "Red won by a referee's ruling. Blue 3, Red 0."}, {50, "void g1", "Void."}} {
		// Enough later games push it out of the feed.
		w.Now = w.Now.AddDate(0, 0, 1)
		clubtest.Must(t, w.DB.Update(func(tx *store.Tx) error {
			l, _, err := tx.Listing(id)
			for n := range c.later {
				clubtest.Must(t, tx.List(store.Listing{Game: store.GameID(2 + n), Ended: w.Now, Scenario: l.Scenario, Sides: l.Sides, Outcome: l.Outcome}))
			}
			return err
		}))
		w.Now = w.Now.AddDate(0, 0, 1)
		w.rule(c.ruling)
		want := entry{first.ID, first.Updated, w.Now, c.summary}
		if feed := read(); feed.Entries[0] != want || !feed.Updated.Equal(w.Now) || len(feed.Entries) != max(1, c.later) {
			t.Errorf("after %q the feed of %v has %d entries, and starts with %+v, want %+v", c.ruling, feed.Updated, len(feed.Entries), feed.Entries[0], want)
		}
	}
	w.page("games/g1/all.html", "4 Mar 2026")
}

func TestAVoidedGamesResultIsNoDraw(t *testing.T) {
	w := newWorld(t)
	for _, isOver := range []bool{true, false} {
		id := w.start(archivetest.Skirmish, fox, owl)
		if changeGame(t, w.Judge, id, func(g *store.Game) { g.Rated = true }); isOver {
			archivetest.Resign(t, w.Judge, id, fox)
		}
		w.rule("void " + id.String())
	}
	got, err := session.Read(w.Env, func(tx *session.Tx) ([]letter.Verdict, error) { return league.Results(tx, "", 9) })
	if err != nil || len(got) != 2 || got[0].Winner != "Player 2" || slices.ContainsFunc(got, func(v letter.Verdict) bool { return v.Draw || !v.Void }) {
		t.Errorf("the results are %+v (%v)", got, err)
	}
}
