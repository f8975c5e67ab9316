package ledger

import (
	"errors"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"umpire/internal/club/league/ladder"
	"umpire/internal/text/dates"
	"umpire/store"
)

var january = dates.Date{Year: 2027, Month: time.January, Day: 1}

func open(t *testing.T) *store.DB {
	db, err := store.Open(t.TempDir(), time.Second)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// try works in a transaction that is never committed.
func try(db *store.DB, work func(*store.Tx)) {
	_ = db.Update(func(tx *store.Tx) error {
		work(tx)
		return errors.New("rolled back")
	})
}

func TestAStartingRatingIsThatOfTheFirstMonthPlayed(t *testing.T) {
	try(open(t), func(tx *store.Tx) {
		rating := func(value, deviation float64) ladder.Rating {
			return ladder.Rating{Value: value, Deviation: deviation, Volatility: 0.06}
		}
		won := func(winner, loser store.PlayerID) *store.Result {
			return &store.Result{Day: DayOf(january), Verdict: store.Verdict{Winner: winner, Loser: loser}}
		}
		err := errors.Join(Record(tx, won(1, 2), won(3, 1)),
			SetStartingRatings(tx, map[store.PlayerID]ladder.Rating{1: rating(1500, 200), 2: rating(1400, 30), 3: rating(1550, 100), 4: rating(1700, 300)}),
			Record(tx, won(4, 1)))
		if err != nil {
			t.Fatal(err)
		}
		// February is not idle until it is over.
		for months, deviation := range []float64{151.52, 151.52, 151.87} {
			s, err := StandingOf(tx, store.Career{Player: 1}, january.InMonth()+dates.Month(months))
			if err != nil || math.Abs(s.Value-1464.06) > 0.05 || math.Abs(s.Deviation-deviation) > 0.05 || s.Tally != (store.Tally{Won: 1, Lost: 2}) {
				t.Errorf("after %d months: got %+v, %v", months, s, err)
			}
		}
	})
}

const players, months = 6, 5

// fromScratch rates every player in every month, with nothing stored.
func fromScratch(results []*store.Result, title store.TitleID) map[store.PlayerID]ladder.Rating {
	ratings := map[store.PlayerID]ladder.Rating{}
	for p := range store.PlayerID(players) {
		ratings[p+1] = ladder.Unrated()
	}
	for month := range dates.Month(months) {
		games := map[store.PlayerID][]ladder.Encounter{}
		for _, r := range results {
			if r.Rated() && DateOf(r.Day).InMonth() == january.InMonth()+month && (title == store.Overall || title == r.Title) {
				score := map[bool]ladder.Score{true: ladder.Draw, false: ladder.Win}[r.Draw]
				games[r.Winner] = append(games[r.Winner], ladder.Encounter{Opponent: ratings[r.Loser], Score: score})
				games[r.Loser] = append(games[r.Loser], ladder.Encounter{Opponent: ratings[r.Winner], Score: 1 - score})
			}
		}
		for p, rating := range ratings {
			ratings[p] = rating.After(games[p])
		}
	}
	return ratings
}

func TestResultsAndCorrectionsInAnyOrderRateAsIfFromScratch(t *testing.T) {
	db := open(t)
	rapid.Check(t, func(t *rapid.T) {
		try(db, func(tx *store.Tx) {
			var results []*store.Result
			for range rapid.IntRange(1, 25).Draw(t, "changes") {
				n := rapid.IntRange(0, 2*len(results)).Draw(t, "result")
				if n >= len(results) {
					n, results = len(results), append(results, &store.Result{})
				}
				pair := rapid.SliceOfNDistinct(rapid.IntRange(1, players), 2, 2, rapid.ID).Draw(t, "players")
				*results[n] = store.Result{
					ID: results[n].ID, Day: DayOf(january.AddDays(rapid.IntRange(0, 30*months).Draw(t, "day"))),
					Verdict: store.Verdict{Winner: store.PlayerID(pair[0]), Loser: store.PlayerID(pair[1]), Draw: rapid.Bool().Draw(t, "draw")},
					Title:   store.TitleID(rapid.IntRange(0, 2).Draw(t, "title")), Void: rapid.IntRange(0, 4).Draw(t, "void") == 4,
				}
				if err := Record(tx, results[n]); err != nil {
					t.Fatal(err)
				}
			}
			for title := range store.TitleID(3) {
				for p, want := range fromScratch(results, title) {
					got, err := StandingOf(tx, store.Career{Title: title, Player: p}, january.InMonth()+months)
					if err != nil || math.Abs(got.Value-want.Value)+math.Abs(got.Deviation-want.Deviation) > 1e-4 {
						t.Fatalf("player %d in title %d: got %+v, %v; want %+v", p, title, got, err, want)
					}
				}
			}
		})
	})
}

func TestATitleNeedsNoExactSpelling(t *testing.T) {
	try(open(t), func(tx *store.Tx) {
		for _, c := range []struct {
			name string
			want store.TitleID
		}{{"Napoléon: 1815", 1}, {"napoleon 1815", 1}, {"Napoleon 1814", 2}, {"", store.Overall}} {
			if title, err := EnsureTitle(tx, c.name); err != nil || title.ID != c.want {
				t.Errorf("%q: got %+v, %v", c.name, title, err)
			}
		}
	})
}
