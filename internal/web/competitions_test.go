package web_test

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/internal/web"
)

func TestThePagesShowALadderAsItIsPlayed(t *testing.T) {
	w := newWorld(t)
	skirmish, _ := scenario.BuiltIn("skirmish")
	clubtest.Must(t, w.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: "Club", Kind: ladder.ByChallenge, Plays: league.Programme{Scenario: skirmish}})
	}))
	_, membersErr := transfer.ImportMembers(w.Env, fmt.Sprintf("name,address,rung\nRed Fox,%s,1\nGrey Owl,%s,2", fox, owl), "", false)
	_, resultsErr := transfer.ImportResults(w.Env, "date,winner,loser,title\n2026-03-01,Grey Owl,Red Fox,Hex Front", "", false)
	_, err := session.Write(w.Env, league.Invite)
	clubtest.Must(t, errors.Join(membersErr, resultsErr, err))
	w.Answer(w.Answer(w.Collect()[1], "challenge Red Fox")[0], "accept")
	w.page("ladders/1.html", "Being played", "Grey Owl", "1662")

	w.Reply(owl, "pass")
	archivetest.Resign(t, w.Judge, 1, fox)
	w.page("ladders/1.html", "Recent results", "replay")
	w.page("players/2.html", "Rung 1 of 2, Club", "Hex Front", "Deadlines kept</dt><dd>100%")

	clubtest.Must(t, w.Update(func(tx *session.Tx) error { return league.Arrange(tx, league.Arrangement{Act: league.Close}) }))
	w.page("ladders.html", "Ended", "now closed")
}

func TestACompetitionsDaysAreThoseOfTheClubsZone(t *testing.T) {
	w := newWorld(t)
	tokyo := time.FixedZone("JST", 9*60*60)
	w.Settings.Zone = tokyo
	plays := league.Programme{Title: "Hex Front"}
	clubtest.Must(t, w.Update(func(tx *session.Tx) error {
		return league.SetLadder(tx, league.LadderChange{Name: "Seasons", Kind: ladder.ByRounds, Plays: plays, NextRound: "2026-05-01"})
	}))
	page := httptest.NewRecorder()
	web.New(w.DB, web.Options{Zone: tokyo}).Handler().ServeHTTP(page, httptest.NewRequest("GET", "/ladders.html", nil))
	if !strings.Contains(page.Body.String(), "1 May 2026") {
		t.Errorf("the day is wrong in:\n%s", page.Body)
	}
}
