// Package yeartest runs a club for a year, by mail alone.
package yeartest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer"
	"umpire/internal/text/dates"
	"umpire/orders"
	"umpire/templates/letter"
)

func TestAYearOfASixtyMemberClubRunsByMail(t *testing.T) {
	y := NewYear(t)
	for range 366 {
		y.Day()
		checkRungs(t, y)
	}
	t.Logf("%d mails, %d rated results; the letters: %v", y.Mails, len(y.Ledger), y.Topics)
	_, err := game.Check(y.Env)
	clubtest.Must(t, err)
	checkChallenges(t, y)
	checkCompetitions(t, y)
	checkResults(t, y)
	checkRatings(t, y)
	checkMembers(t, y)
	for _, topic := range []letter.Topic{
		letter.ChallengeRefused, letter.ChallengeExcused, letter.ChallengeForfeited, letter.Idled, letter.Bye, letter.DroppedOut,
		letter.MatchAbandoned, letter.MatchNearing, letter.MatchOverdue, letter.MatchRuled, letter.ReportReferred, letter.TimedOut, letter.Forgotten,
	} {
		if y.Topics[topic] == 0 {
			t.Errorf("the year had no %s", topic)
		}
	}
}

// checkRungs wants each member who has not left on one rung of each ladder.
func checkRungs(t *testing.T, y *Year) {
	ladders, err := session.Read(y.Env, func(tx *session.Tx) ([]league.Overview, error) { return league.Overviews(tx, "", league.Ladders) })
	clubtest.Must(t, err)
	for _, l := range ladders {
		var got, want []string
		for _, line := range l.Table {
			got = append(got, line.Name)
		}
		for _, m := range y.Members {
			if !m.Left {
				want = append(want, m.Name)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("on %v the ladder %s has %q, want %q", y.Now, l.Name, got, want)
		}
	}
}

// checkChallenges reads the challengers' letters for the ladder's rules.
func checkChallenges(t *testing.T, y *Year) {
	lastMet, climbs := map[[2]string]dates.Date{}, 0
	for _, n := range y.Notes {
		a := n.About
		if a.Match == nil || !a.Match.Challenging {
			continue
		}
		pair := [2]string(slices.Sorted(slices.Values(a.Match.Players[:])))
		switch met, before := lastMet[pair]; n.Topic {
		case letter.ChallengeSent:
			if above := a.Contest.Place - a.Number; above < 1 || above > 5 || before && met.DaysUntil(n.Day) < 60 {
				t.Errorf("on %v %v met %d rungs apart, and had last on %v", n.Day, pair, above, met)
			}
		case letter.RungMoved:
			lastMet[pair] = n.Day
			won, c := a.Match.Winner == n.Reader.Name, a.Contest
			if c.Place < c.Was {
				climbs++
			}
			if won && c.Place > a.Number || c.Place < c.Was && a.Number != c.Place+1 || !won && c.Place != c.Was {
				t.Errorf("on %v %s went from rung %d to %d after %+v, and the defender is on %d", n.Day, n.Reader.Name, c.Was, c.Place, a.Match, a.Number)
			}
		}
	}
	if climbs < 30 {
		t.Errorf("only %d challengers climbed", climbs)
	}
}

func checkCompetitions(t *testing.T, y *Year) {
	rounds, err := session.Read(y.Env, func(tx *session.Tx) ([]league.Overview, error) {
		return league.Overviews(tx, RoundsLadder, league.Ladders)
	})
	clubtest.Must(t, err)
	if l := rounds[0]; l.Round != 3 || slices.ContainsFunc(l.Matches, func(m letter.Match) bool { return m.Round < 3 }) {
		t.Errorf("the ladder is in round %d, with these matches open: %+v", l.Round, l.Matches)
	}
	for _, name := range slices.Sorted(maps.Keys(Tournaments)) {
		tournaments, err := session.Read(y.Env, func(tx *session.Tx) ([]league.Overview, error) { return league.Overviews(tx, name, league.Tournaments) })
		clubtest.Must(t, err)
		if c := tournaments[0]; c.Stage != string(ladder.Over) || c.Winner != c.Table[0].Name || c.Size < 6 || c.Round < 3 {
			t.Errorf("%s has not been played out: %+v", name, c.Contest)
		}
	}
}

// checkResults wants each game that was played face to face rated once, in its own title, and deciding its own match and no other.
func checkResults(t *testing.T, y *Year) {
	results, err := session.Read(y.Env, func(tx *session.Tx) ([]letter.Verdict, error) { return league.Results(tx, "", math.MaxInt) })
	clubtest.Must(t, err)
	seen, inContest, asked := map[string]bool{}, map[string]int{}, 0
	for _, r := range slices.DeleteFunc(results, func(r letter.Verdict) bool { return r.Game != "" }) {
		g := y.Games[r.Scenario]
		if seen[r.Scenario] || r.Match != g.Match || r.Contest != g.Contest || r.Title != g.Title {
			t.Errorf("the game %+v has the result %+v", g, r)
		}
		if seen[r.Scenario], inContest[r.Contest] = true, inContest[r.Contest]+1; g.WasAsked {
			asked++
		}
		if g.Match != "" {
			checkMatch(t, y, g)
		}
	}
	for name, event := range Tournaments {
		if event.Title != "" && inContest[name] < 5 {
			t.Errorf("%s has %d results", name, inContest[name])
		}
	}
	if t.Logf("results by contest: %v; the judge asked about %d", inContest, asked); asked < 3 {
		t.Errorf("only %d reports could have been of several matches", asked)
	}
}

func checkMatch(t *testing.T, y *Year, g Game) {
	m, err := session.Read(y.Env, func(tx *session.Tx) (*ladder.Match, error) {
		_, m, err := league.OpenMatch(tx, orders.Matter(g.Match))
		return m, err
	})
	clubtest.Must(t, err)
	want := ladder.Nobody
	if g.Winner != "" {
		want = ladder.Player(y.called(g.Winner).number + 1)
	}
	if !m.Counts() || m.Winner != want {
		t.Errorf("the game %+v has left its match as %+v", g, m)
	}
}

// checkRatings rates the year from scratch, from the results that the members were told of.
func checkRatings(t *testing.T, y *Year) {
	ratings, played := map[*Member]ladder.Rating{}, map[*Member]int{}
	for _, m := range y.Members {
		ratings[m] = ladder.Unrated()
	}
	last := dates.Of(y.Now).InMonth()
	for month := last - 13; month <= last; month++ {
		games := map[*Member][]ladder.Encounter{}
		for _, r := range y.Ledger {
			if r.Month == month {
				games[r.Winner] = append(games[r.Winner], ladder.Encounter{Opponent: ratings[r.Loser], Score: r.Score})
				games[r.Loser] = append(games[r.Loser], ladder.Encounter{Opponent: ratings[r.Winner], Score: 1 - r.Score})
			}
		}
		for m, rating := range ratings {
			if played[m] += len(games[m]); played[m] > 0 && (month < last || len(games[m]) > 0) {
				ratings[m] = rating.After(games[m])
			}
		}
	}
	list, err := session.Read(y.Env, func(tx *session.Tx) ([]league.Rated, error) { return league.Ratings(tx, "") })
	clubtest.Must(t, err)
	if len(list) != len(y.Members) || len(y.Ledger) < 300 {
		t.Fatalf("%d players are rated, by %d results", len(list), len(y.Ledger))
	}
	for _, got := range list {
		m := y.Members[got.Player-1]
		if want := ratings[m]; math.Abs(got.Value-want.Value)+math.Abs(got.Deviation-want.Deviation) > 1e-3 || got.Games() != played[m] {
			t.Errorf("%s is rated %+v, want %+v after %d games", m.Name, got.Standing, want, played[m])
		}
		if reliable := got.Reliability == nil || *got.Reliability == 100; reliable == (m.Habit == Vanishes) {
			t.Errorf("%s, who %s, kept %s of the deadlines", m.Name, m.Habit, letter.Percent(got.Reliability))
		}
	}
}

func checkMembers(t *testing.T, y *Year) {
	for _, m := range y.Members {
		want := 12
		if m.Habit == WantsNoNews {
			want = 0
		}
		if got := m.Topics[letter.MonthlyStandings]; got != want && !m.Left {
			t.Errorf("%s, who %s, had %d standings", m.Name, m.Habit, got)
		}
		if lost := m.Topics[letter.TimedOut] > 0; lost != (m.Habit == Vanishes) || lost && m.Topics[letter.Idled]+m.Topics[letter.ChallengeForfeited] == 0 {
			t.Errorf("%s, who %s, was sent %v", m.Name, m.Habit, m.Topics)
		}
	}
	members, err := session.Read(y.Env, func(tx *session.Tx) (string, error) { return transfer.ExportMembers(tx, "") })
	clubtest.Must(t, err)
	for n, m := range y.Members {
		if forgotten := m.Habit == AsksToBeForgotten; strings.Contains(members, m.Name) == forgotten || strings.Contains(members, fmt.Sprintf("Player %d,", n+1)) != forgotten {
			t.Errorf("%s, who %s, is exported wrongly", m.Name, m.Habit)
		}
	}
}
