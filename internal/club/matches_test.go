package club_test

import (
	"bytes"
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/matter"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// paired is a club whose two members have the match m1.1, which is played elsewhere. It gives their letters of it.
func paired(t *testing.T) (g fixture, fox, owl letter.Letter) {
	g = movedIn(t, ladder.ByChallenge)
	clubtest.Must(t, g.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: "Club", Plays: league.Programme{Title: "Hex Front"}})
	}))
	letters := g.expect(g.Answer(g.challenge(), "accept"), "two match-begun", "one done")
	return g, letters[1], letters[0]
}

func TestWhatTheForgottenSentInAMatchIsErasedUnsent(t *testing.T) {
	g, _, owl := paired(t)
	g.Appoint("", "referee@club.example")
	confirm, data := g.Answer(owl, "forget me")[0], []byte("a log of our game")
	for _, text := range []string{"say my own words", "dispute my own words"} {
		m := g.Mail(allies, owl.Tag, text)
		m.Files, m.Encloses = []session.File{{Name: "game.log", Data: data}}, true
		_, err := g.Receive(m)
		clubtest.Must(t, err)
	}
	holdsTheirs := func(row store.Row) bool {
		frozen, err := g.Peek(row).Freeze()
		clubtest.Must(t, err)
		return bytes.Contains(frozen, []byte("my own words")) || bytes.Contains(frozen, base64.StdEncoding.AppendEncode(nil, data))
	}
	if !slices.ContainsFunc(g.Outbox(), holdsTheirs) {
		t.Fatal("nothing waits to be passed on")
	}
	if g.Write(allies, confirm.Tag, "ok"); slices.ContainsFunc(g.Outbox(), holdsTheirs) {
		t.Errorf("their words or files are still in %+v", g.Collect())
	}
}

func TestAForgedMailPassesNothingOn(t *testing.T) {
	g, _, owl := paired(t)
	withoutKey, _, _ := strings.Cut(owl.Tag, "[umpire player")
	for text, want := range map[string]string{"say Hello": "two confirm-account", "": "two not-done"} {
		m := g.Mail(allies, withoutKey, text)
		m.Files, m.Encloses = []session.File{{Name: "game.log", Data: []byte("log")}}, true
		g.expect(g.Deliver(m), want)
	}
}

func TestAReportOfAMatchThatHasEndedMeanwhileIsOnlyRated(t *testing.T) {
	g, _, owl := paired(t)
	asked := g.expect(g.Answer(owl, "report win"), "one confirm-result", "two done")[0]
	g.Answer(owl, "leave ladder")
	g.Answer(owl, "join ladder")
	// The same two have another match by now, which the report must not decide.
	g.Answer(g.Answer(owl, "challenge Red Fox")[0], "accept")
	g.Answer(asked, "confirm")
	g.expectStanding("Red Fox 2, Grey Owl 2")
}

func TestAReportThatWaitedAtAnUpgradeStillMovesItsLadder(t *testing.T) {
	g, _, owl := paired(t)
	asked := g.Answer(owl, "report win")[0]
	clubtest.Must(t, g.Update(func(tx *session.Tx) error {
		// Format 4 had no match in a report, no time for a match, and a title as its organiser had typed it.
		claim, _, err := tx.Claim(2)
		clubtest.Must(t, err)
		claim.Match = store.MatchRef{}
		clubtest.Must(t, tx.PutClaim(&claim))
		c, err := ledger.Load(tx.Tx, 1)
		clubtest.Must(t, err)
		c.Plays, c.Ladder.Rules.MatchDays = "hex-front", 0
		clubtest.Must(t, c.Save(tx.Tx))
		clubtest.Must(t, league.Upgrade(tx))
		if c, err = ledger.Load(tx.Tx, 1); err != nil || c.Ladder.Rules.MatchDays != ladder.DefaultRoundDays {
			t.Errorf("the ladder has %+v, %v", c.Ladder.Rules, err)
		}
		return matter.Upgrade(tx)
	}))
	g.Answer(asked, "confirm")
	g.expectStanding("Grey Owl 2, Red Fox 2")
}
