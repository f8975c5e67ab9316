package ledger

import (
	"cmp"
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/text/dates"
	"umpire/store"
)

// A Standing is a player's rating in a month, and all their rated games up to then.
type Standing struct {
	Player store.PlayerID
	Month  dates.Month
	ladder.Rating
	store.Tally
}

// atStartOf is where a player stood when a month began. A starting rating
// doesn't age before the player's first result.
func atStartOf(tx *store.Tx, c store.Career, month dates.Month) (Standing, error) {
	s := Standing{Player: c.Player, Month: month, Rating: ladder.Unrated()}
	last, played, err := tx.PeriodBefore(c, int(month))
	if played || err != nil {
		return idleSince(last, c.Player, month), err
	}
	starting, imported, err := tx.StartingRating(c.Player)
	if imported && c.Title == store.Overall {
		s.Rating = ladder.Rating(starting)
	}
	return s, err
}

func idleSince(last store.Period, p store.PlayerID, month dates.Month) Standing {
	return Standing{p, month, ladder.Rating(last.Rating).Idle(int(month) - last.Month - 1), last.Tally}
}

// StandingOf shows a month as it stands: its games count, but it is not idle until it is over.
func StandingOf(tx *store.Tx, c store.Career, month dates.Month) (Standing, error) {
	last, played, err := tx.PeriodBefore(c, int(month)+1)
	if err != nil || played && last.Month == int(month) {
		return Standing{c.Player, month, ladder.Rating(last.Rating), last.Tally}, err
	}
	return atStartOf(tx, c, month)
}

// Standings lists all who are rated in a title, the best first.
func Standings(tx *store.Tx, title store.TitleID, month dates.Month) ([]Standing, error) {
	return StandingsOf(tx, tx.RatedPlayers(title), title, month)
}

// StandingsOf lists each of the players once, the best first.
func StandingsOf(tx *store.Tx, players []store.PlayerID, title store.TitleID, month dates.Month) (standings []Standing, err error) {
	for _, p := range slices.Compact(slices.Sorted(slices.Values(players))) {
		s, err := StandingOf(tx, store.Career{Title: title, Player: p}, month)
		if err != nil {
			return nil, err
		}
		standings = append(standings, s)
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Value, a.Value) })
	return standings, nil
}

// History has a standing for the end of each month in which the player played, oldest first.
func History(tx *store.Tx, c store.Career) (history []Standing, err error) {
	periods, err := tx.Periods(c)
	for _, p := range periods {
		history = append(history, Standing{c.Player, dates.Month(p.Month), ladder.Rating(p.Rating), p.Tally})
	}
	return history, err
}
