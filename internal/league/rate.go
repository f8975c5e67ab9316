package league

import (
	"errors"
	"maps"
	"slices"

	"umpire/internal/dates"
	"umpire/internal/ladder"
	"umpire/store"
)

// DayOf is a date as the store keeps it.
func DayOf(d dates.Date) store.Day { return store.Day(d.String()) }

// DateOf undoes DayOf. It is zero for a text that DayOf didn't write.
func DateOf(day store.Day) (d dates.Date) {
	_ = d.UnmarshalText([]byte(day))
	return d
}

// A change lists the players whose ratings are out of date, in each title, from a month on.
type change struct {
	from    dates.Month
	players map[store.TitleID]map[store.PlayerID]bool
}

func (c *change) touch(career store.Career, month dates.Month) {
	if c.players == nil {
		c.from, c.players = month, map[store.TitleID]map[store.PlayerID]bool{}
	}
	if c.players[career.Title] == nil {
		c.players[career.Title] = map[store.PlayerID]bool{}
	}
	c.from, c.players[career.Title][career.Player] = min(c.from, month), true
}

// clear forgets the periods that a result is part of, since it may have been their only one.
func (c *change) clear(tx *store.Tx, r store.Result) (err error) {
	month := DateOf(r.Day).InMonth()
	for _, title := range []store.TitleID{store.Overall, r.Title} {
		for _, p := range []store.PlayerID{r.Winner, r.Loser} {
			c.touch(store.Career{Title: title, Player: p}, month)
			err = errors.Join(err, tx.DeletePeriod(store.Career{Title: title, Player: p}, int(month)))
		}
	}
	return err
}

// Record saves new results and corrected ones, and rates all that follows from
// them. It reads no result from before the earliest month that they touch.
func Record(tx *store.Tx, results ...*store.Result) error {
	var c change
	for _, r := range results {
		if r.Winner == r.Loser || DateOf(r.Day).IsZero() {
			return errors.New("a result needs two players and a date")
		}
		old, found, err := tx.Result(r.ID)
		if found && err == nil {
			err = c.clear(tx, old)
		}
		if err = errors.Join(err, c.clear(tx, *r), tx.PutResult(r)); err != nil {
			return err
		}
	}
	return c.rate(tx)
}

// SetStartingRatings also rates the players' results again.
func SetStartingRatings(tx *store.Tx, ratings map[store.PlayerID]ladder.Rating) error {
	var c change
	for p, rating := range ratings {
		c.touch(store.Career{Player: p}, 0)
		if err := tx.PutStartingRating(p, store.Rating(rating)); err != nil {
			return err
		}
	}
	return c.rate(tx)
}

func (c *change) rate(tx *store.Tx) error {
	if c.players == nil {
		return nil
	}
	results, err := tx.ResultsSince(DayOf(c.from.First()))
	if err != nil {
		return err
	}
	months := map[store.TitleID]map[dates.Month][]store.Result{}
	for title := range c.players {
		months[title] = map[dates.Month][]store.Result{}
	}
	for _, r := range results {
		for _, title := range slices.Compact([]store.TitleID{store.Overall, r.Title}) {
			if month := DateOf(r.Day).InMonth(); r.Rated() && months[title] != nil {
				months[title][month] = append(months[title][month], r)
			}
		}
	}
	for title, stale := range c.players {
		for _, month := range slices.Sorted(maps.Keys(months[title])) {
			if err := rateMonth(tx, title, month, months[title][month], stale); err != nil {
				return err
			}
		}
	}
	return nil
}

// rateMonth rates the stale players and their opponents, who are stale from then on.
func rateMonth(tx *store.Tx, title store.TitleID, month dates.Month, results []store.Result, stale map[store.PlayerID]bool) (err error) {
	affected := map[store.PlayerID][]store.Result{}
	for _, r := range results {
		if stale[r.Winner] || stale[r.Loser] {
			affected[r.Winner], affected[r.Loser] = nil, nil
		}
	}
	opening := map[store.PlayerID]Standing{}
	for _, r := range results {
		for _, p := range []store.PlayerID{r.Winner, r.Loser} {
			if games, ok := affected[p]; ok {
				affected[p] = append(games, r)
			}
		}
	}
	open := func(p store.PlayerID) Standing {
		if _, known := opening[p]; !known && err == nil {
			opening[p], err = atStartOf(tx, store.Career{Title: title, Player: p}, month)
		}
		return opening[p]
	}
	for _, p := range slices.Sorted(maps.Keys(affected)) {
		standing, games := open(p), []ladder.Encounter{}
		for _, r := range affected[p] {
			games = append(games, ladder.Encounter{Opponent: open(Opponent(r.Verdict, p)).Rating, Score: count(&standing.Tally, r.Verdict, p)})
		}
		if err != nil {
			return err
		}
		stale[p] = true
		err = tx.PutPeriod(store.Career{Title: title, Player: p}, store.Period{Month: int(month), Rating: store.Rating(standing.After(games)), Tally: standing.Tally})
	}
	return err
}

// Opponent is the other of a result's two players.
func Opponent(v store.Verdict, p store.PlayerID) store.PlayerID {
	if v.Winner == p {
		return v.Loser
	}
	return v.Winner
}

func count(t *store.Tally, v store.Verdict, p store.PlayerID) ladder.Score {
	switch {
	case v.Draw:
		t.Drawn++
		return ladder.Draw
	case v.Winner == p:
		t.Won++
		return ladder.Win
	}
	t.Lost++
	return ladder.Loss
}
