package league_test

import (
	"math"
	"slices"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/store"
)

func TestAnUpgradeRatesWildPeriodsAgain(t *testing.T) {
	j := clubtest.New(t, t.Name())
	clubtest.Must(t, j.Update(func(tx *session.Tx) error {
		month, careers := tx.Today().InMonth()-2, []store.Career{{Player: 1}, {Player: 2}, {Title: 1, Player: 1}, {Title: 1, Player: 2}}
		for n := range dates.Month(2) {
			clubtest.Must(t, tx.PutResult(&store.Result{Day: ledger.DayOf((month + n).First()), Title: 1, Verdict: store.Verdict{Winner: 1, Loser: 2}}))
			for _, c := range careers {
				clubtest.Must(t, tx.PutPeriod(c, store.Period{Month: int(month + n), Rating: store.Rating{Value: 17748, Deviation: 350, Volatility: 40}}))
			}
		}
		clubtest.Must(t, league.Upgrade(tx))
		for n, c := range careers {
			history, err := ledger.History(tx.Tx, c)
			if want := [][2]float64{{1662, 1720}, {1338, 1280}}[n%2]; len(history) != 2 || [2]float64{math.Round(history[0].Value), math.Round(history[1].Value)} != want {
				t.Errorf("%+v: got %+v, %v", c, history, err)
			}
		}
		return nil
	}))
}

func TestAnUpgradedLadderKnowsWhoHasPlayed(t *testing.T) {
	// 3 drew with 2 on 1 February, and 4 joined on that day.
	const formatFour = `{"rules":{"kind":"challenge","reach":5,"idle_days":90,"idle_rungs":5},"rungs":[1,2,3,4],"base":[1,2,3,4],"byes":{},
		"members":{"1":{"active":"2026-01-01T00:00:00Z"},"2":{"active":"2026-02-01T00:00:00Z"},"3":{"active":"2026-02-01T00:00:00Z"},"4":{"active":"2026-02-01T00:00:00Z"}},
		"matches":[{"id":1,"players":[3,2],"challenger":3,"state":"settled","made":"2026-01-20T00:00:00Z","ended":"2026-02-01T00:00:00Z"}],"last_match":1}`
	j := clubtest.New(t, t.Name())
	clubtest.Must(t, j.Update(func(tx *session.Tx) error {
		stored := store.Competition{Heading: store.Heading{Name: "Club"}, State: []byte(formatFour)}
		clubtest.Must(t, tx.PutCompetition(&stored, tx.Now))
		clubtest.Must(t, league.Upgrade(tx))
		c, err := ledger.Load(tx.Tx, stored.ID)
		clubtest.Must(t, err)
		if c.Ladder.Tick(c.Ladder.Due(), nil); !slices.Equal(c.Ladder.Rungs, []ladder.Player{2, 3, 1, 4}) {
			t.Errorf("the rungs are %v", c.Ladder.Rungs)
		}
		return nil
	}))
}
