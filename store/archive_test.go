package store

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

func dayOf(n int) time.Time { return time.Date(2026, 1, 1+n, 0, 0, 0, 0, time.UTC) }

func pick[T any](luck *rand.Rand, from ...T) T { return from[luck.IntN(len(from))] }

func anyListing(luck *rand.Rand, id GameID, players, days int) Listing {
	return Listing{
		Game: id, Ended: dayOf(luck.IntN(days)), Scenario: pick[ScenarioKey](luck, "ford", "ford-2", "hill"), Commitment: id.String(), Turns: 1 + luck.IntN(5),
		Outcome: pick(luck, WinFor(0), WinFor(1), GameDrawn, GameVoid),
		Sides:   []ListedSide{{Player: PlayerID(luck.IntN(players))}, {Player: PlayerID(luck.IntN(players))}},
	}
}

func (s Search) matches(l Listing) bool {
	plays := s.Player == 0 && (s.Outcome == "" || s.Outcome == l.Outcome)
	for seat, side := range l.Sides {
		plays = plays || s.Player != 0 && side.Player == s.Player && slices.Contains([]Outcome{"", l.Outcome, l.Outcome.For(seat)}, s.Outcome)
	}
	return plays && (s.Scenario == "" || s.Scenario == l.Scenario) && !l.Ended.Before(s.From) && (s.Until.IsZero() || l.Ended.Before(s.Until))
}

func TestTheIndexAndTotalsAgreeWithAScan(t *testing.T) {
	luck, listed := rand.New(rand.NewPCG(9, 9)), map[GameID]Listing{}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(open(t, t.TempDir()).Update(func(tx *Tx) error {
		for range 400 {
			if id := GameID(1 + luck.IntN(150)); luck.IntN(4) == 0 {
				delete(listed, id)
				must(tx.Unlist(id))
			} else {
				listed[id] = anyListing(luck, id, 5, 20)
				must(tx.List(listed[id]))
			}
		}
		all := slices.SortedFunc(maps.Values(listed), func(a, b Listing) int { return cmp.Or(b.Ended.Compare(a.Ended), cmp.Compare(b.Game, a.Game)) })
		for range 500 {
			s := Search{
				Player: PlayerID(luck.IntN(6)), Scenario: pick[ScenarioKey](luck, "", "", "ford", "none"), Outcome: pick(luck, "", "", PlayerWon, PlayerLost, GameDrawn, WinFor(1)),
				From: pick(luck, time.Time{}, dayOf(5)), Until: pick(luck, time.Time{}, dayOf(15)),
			}
			want := slices.DeleteFunc(slices.Clone(all), func(l Listing) bool { return !s.matches(l) })
			var got []Listing
			for more := true; more; {
				page, err := tx.Find(s, 7)
				must(err)
				if got, more = append(got, page...), len(page) == 7; more {
					s.After = page[6].Game
				}
			}
			if !reflect.DeepEqual(got, want) && len(got)+len(want) > 0 {
				t.Fatalf("%+v found %d games, and a scan %d", s, len(got), len(want))
			}
		}
		var want Totals
		for _, l := range all {
			if l.Scenario == "ford" && l.Outcome != GameVoid {
				want.Turns += l.Turns
			}
			if l.Scenario == "ford" {
				want.Outcomes = addTo(want.Outcomes, l.Outcome, 1)
			}
		}
		if got, err := tx.ScenarioTotals("ford"); err != nil || got.Turns != want.Turns || !maps.Equal(got.Outcomes, want.Outcomes) {
			t.Errorf("the totals are %+v (%v), want %+v", got, err, want)
		}
		for id := range listed {
			must(tx.Unlist(id))
		}
		if first, _ := tx.in(shelvesBucket).Cursor().First(); first != nil || len(tx.ListedScenarios())+len(tx.ListedPlayers()) > 0 {
			t.Errorf("an empty archive keeps %q, %v and %v", first, tx.ListedScenarios(), tx.ListedPlayers())
		}
		return nil
	}))
}

func TestAGameOfEightSeatsIsListedAndLeavesNoTrace(t *testing.T) {
	pair := Listing{Game: 1, Scenario: "ford", Outcome: WinFor(0), Ending: "points", Sides: []ListedSide{{Player: 1, Score: 3}, {Player: 2}}}
	crowd := Listing{Game: 2, Scenario: "fair", Outcome: WinFor(7), Ending: "points"}
	for seat := range 8 {
		crowd.Sides = append(crowd.Sides, ListedSide{Player: PlayerID(1 + seat), Score: 10 + seat})
	}
	must(t, open(t, t.TempDir()).Update(func(tx *Tx) error {
		must(t, tx.List(pair))
		must(t, tx.List(crowd))
		must(t, tx.checkIndexes())
		for _, s := range []Search{{Outcome: WinFor(7)}, {Player: 8, Outcome: PlayerWon}, {Player: 1, Outcome: PlayerLost}, {Player: 3, Outcome: PlayerLost}} {
			if found, err := tx.Find(s, 5); err != nil || !reflect.DeepEqual(found, []Listing{crowd}) {
				t.Errorf("%+v found %+v (%v)", s, found, err)
			}
		}
		if got, err := tx.ScenarioTotals("fair"); err != nil || got.Scores != (Scores{10, 11, 12, 13, 14, 15, 16, 17}) {
			t.Errorf("the totals are %+v (%v)", got, err)
		}
		must(t, tx.Unlist(crowd.Game))
		if got, want := string(tx.in(playerTotalsBucket).Get(keyOf(1))), `{"outcomes":{"won":1},"endings":{"points":1},"scores":[3,0]}`; got != want {
			t.Errorf("the totals are stored as %s, want %s", got, want)
		}
		return tx.checkIndexes()
	}))
}

// BenchmarkFind asks for a page of an archive of 100,000 games by 1,000 players.
func BenchmarkFind(b *testing.B) {
	db, err := Open(b.TempDir(), time.Second)
	luck := rand.New(rand.NewPCG(1, 1))
	for batch := 0; batch < 200 && err == nil; batch++ {
		err = db.Update(func(tx *Tx) (err error) {
			for n := 1; n <= 500 && err == nil; n++ {
				l := anyListing(luck, GameID(500*batch+n), 1000, 1)
				l.Ended = dayOf(batch)
				err = tx.List(l)
			}
			return err
		})
	}
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	for n, s := range []Search{{}, {After: 1000}, {Player: 7}, {Player: 7, Scenario: "hill", Outcome: PlayerWon, Until: dayOf(100)}} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if found, err := Read(db, func(tx *Tx) ([]Listing, error) { return tx.Find(s, 25) }); err != nil || len(found) == 0 {
					b.Fatal(len(found), err)
				}
			}
		})
	}
}
