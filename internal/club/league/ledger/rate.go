package ledger

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/text/dates"
	"umpire/store"
)

// DayOf is a date as the store keeps it.
func DayOf(d dates.Date) store.Day { return store.Day(d.String()) }

// DateOf undoes DayOf. It is zero for a text that DayOf didn't write.
func DateOf(day store.Day) (d dates.Date) {
	_ = d.UnmarshalText([]byte(day))
	return d
}

// A change is a queue of the periods that are out of date.
type change struct {
	tx  *store.Tx
	due map[dates.Month]map[store.Career]bool
	// results are those of each player, from the month in hand when they were first
	// needed, and games the rated ones of each career.
	results map[store.PlayerID][]store.Result
	games   map[store.Career]map[dates.Month][]store.Result
	// rated are the periods that have been made again and not yet saved, oldest first.
	rated map[store.Career][]store.Period
}

func newChange(tx *store.Tx) *change {
	return &change{tx, map[dates.Month]map[store.Career]bool{}, map[store.PlayerID][]store.Result{}, map[store.Career]map[dates.Month][]store.Result{}, map[store.Career][]store.Period{}}
}

func (c *change) touch(career store.Career, month dates.Month) {
	if c.due[month] == nil {
		c.due[month] = map[store.Career]bool{}
	}
	c.due[month][career] = true
}

func (c *change) touchResult(r store.Result) {
	for _, title := range []store.TitleID{store.Overall, r.Title} {
		for _, p := range []store.PlayerID{r.Winner, r.Loser} {
			c.touch(store.Career{Title: title, Player: p}, DateOf(r.Day).InMonth())
		}
	}
}

// Record saves new results and corrected ones, and rates all that follows from
// them. It reads only the results of players whose ratings change.
func Record(tx *store.Tx, results ...*store.Result) error {
	c := newChange(tx)
	for _, r := range results {
		if r.Winner == r.Loser || DateOf(r.Day).IsZero() {
			return errors.New("a result needs two players and a date")
		}
		old, found, err := tx.Result(r.ID)
		if err != nil {
			return err
		}
		if c.touchResult(*r); found {
			c.touchResult(old)
		}
		if err := tx.PutResult(r); err != nil {
			return err
		}
	}
	return c.rate()
}

// SetStartingRatings also rates the players' results again.
func SetStartingRatings(tx *store.Tx, ratings map[store.PlayerID]ladder.Rating) error {
	c := newChange(tx)
	for p, rating := range ratings {
		c.touch(store.Career{Player: p}, 0)
		if err := tx.PutStartingRating(p, store.Rating(rating)); err != nil {
			return err
		}
	}
	return c.rate()
}

// RateAgain makes every period anew from the results, for when the arithmetic has changed.
func RateAgain(tx *store.Tx) error {
	results, err := tx.ResultsSince("")
	if err != nil {
		return err
	}
	c := newChange(tx)
	for _, r := range results {
		c.touchResult(r)
	}
	return c.rate()
}

// rate goes month by month. Within one the order is free, as a period rests only on earlier ones.
func (c *change) rate() error {
	for len(c.due) > 0 {
		month := slices.Min(slices.Collect(maps.Keys(c.due)))
		openings := map[store.Career]Standing{}
		for career := range c.due[month] {
			if err := c.spread(career, month); err != nil {
				return err
			}
			if err := c.ratePeriod(career, month, openings); err != nil {
				return err
			}
		}
		delete(c.due, month)
	}
	return c.save()
}

// save goes in the order of the store's keys. In any other, the time of one
// transaction grows with the square of what it adds.
func (c *change) save() error {
	byKey := func(a, b store.Career) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.Player, b.Player))
	}
	for _, career := range slices.SortedFunc(maps.Keys(c.rated), byKey) {
		for _, period := range c.rated[career] {
			if err := c.tx.PutPeriod(career, period); err != nil {
				return err
			}
		}
	}
	return nil
}

// atStartOf takes in the periods that are not yet saved. The career must have none for this month.
func (c *change) atStartOf(career store.Career, month dates.Month) (Standing, error) {
	if rated := c.rated[career]; len(rated) > 0 {
		return idleSince(rated[len(rated)-1], career.Player, month), nil
	}
	return atStartOf(c.tx, career, month)
}

// spread reads a career once. Its later periods are out of date too, and so are its opponents' in them.
func (c *change) spread(career store.Career, from dates.Month) (err error) {
	if c.games[career] != nil {
		return nil
	}
	results, read := c.results[career.Player]
	if !read {
		results, err = c.tx.ResultsOf(career.Player, DayOf(from.First()))
		c.results[career.Player] = results
	}
	c.games[career] = map[dates.Month][]store.Result{}
	for _, r := range results {
		if !r.Rated() || career.Title != store.Overall && career.Title != r.Title {
			continue
		}
		month := DateOf(r.Day).InMonth()
		if c.games[career][month] = append(c.games[career][month], r); month > from {
			c.touch(store.Career{Title: career.Title, Player: r.Winner}, month)
			c.touch(store.Career{Title: career.Title, Player: r.Loser}, month)
		}
	}
	return err
}

func (c *change) ratePeriod(career store.Career, month dates.Month, openings map[store.Career]Standing) (err error) {
	results := c.games[career][month]
	if len(results) == 0 {
		return c.tx.DeletePeriod(career, int(month))
	}
	opening := func(p store.PlayerID) Standing {
		of := store.Career{Title: career.Title, Player: p}
		if _, known := openings[of]; !known && err == nil {
			openings[of], err = c.atStartOf(of, month)
		}
		return openings[of]
	}
	standing, games := opening(career.Player), []ladder.Encounter{}
	for _, r := range results {
		games = append(games, ladder.Encounter{Opponent: opening(Opponent(r.Verdict, career.Player)).Rating, Score: count(&standing.Tally, r.Verdict, career.Player)})
	}
	if err != nil {
		return err
	}
	c.rated[career] = append(c.rated[career], store.Period{Month: int(month), Rating: store.Rating(standing.After(games)), Tally: standing.Tally})
	return nil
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
