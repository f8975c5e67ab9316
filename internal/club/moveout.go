package club

import (
	"errors"
	"regexp"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/transfer/clubfile"
	"umpire/store"
)

// numbered is how a file names a player who has no name.
var numbered = regexp.MustCompile(`(?i)^player \d+$`)

// ExportMembers gives the ratings that they started with, so that the two files
// together make the same ratings again.
func (c *Club) ExportMembers(ladderName string) (text string, err error) {
	err = c.view(func(s *sitting) error {
		in, hasLadder, err := s.ladderOfFile(ladderName)
		players, playersErr := s.tx.Players()
		if err = errors.Join(err, playersErr); err != nil {
			return err
		}
		members := make([]clubfile.Member, len(players))
		for n, p := range players {
			first, _, firstErr := s.tx.StartingRating(p.ID)
			now, nowErr := ledger.StandingOf(s.tx, store.Career{Player: p.ID}, s.today().InMonth())
			members[n] = clubfile.Member{Name: p.Called(), Address: string(p.Address), Zone: p.Zone, Rating: first.Value, Deviation: first.Deviation, Current: now.Value, Games: now.Games()}
			if err = errors.Join(err, firstErr, nowErr); hasLadder {
				members[n].Rung = in.Ladder.Rung(ladder.Player(p.ID))
			}
		}
		text = clubfile.WriteMembers(members)
		return err
	})
	return text, err
}

// ExportResults gives those that are rated.
func (c *Club) ExportResults() (text string, err error) {
	err = c.view(func(s *sitting) error {
		results, err := s.tx.ResultsSince("")
		titles, titlesErr := ledger.TitleNames(s.tx)
		var rows []clubfile.Result
		for _, r := range results {
			if row := (clubfile.Result{Date: ledger.DateOf(r.Day), Title: titles[r.Title], Draw: r.Draw}); r.Rated() {
				err = errors.Join(err, s.name(&row.Winner, r.Winner), s.name(&row.Loser, r.Loser))
				rows = append(rows, row)
			}
		}
		text = clubfile.WriteResults(rows)
		return errors.Join(err, titlesErr)
	})
	return text, err
}

// personalLeague is a player's part in the club's results.
type personalLeague struct {
	StartingRating *store.Rating     `json:"starting_rating,omitempty"`
	Ratings        []ledger.Standing `json:"ratings_by_month,omitempty"`
	Results        []store.Result    `json:"results,omitempty"`
	Reports        []store.Claim     `json:"reports_waiting,omitempty"`
	Places         map[string]int    `json:"places,omitempty"`
}

func (v *visit) gatherLeague(data *personalLeague) error {
	s, p := v.sitting, v.player.ID
	first, imported, firstErr := s.tx.StartingRating(p)
	if imported {
		data.StartingRating = &first
	}
	history, historyErr := ledger.History(s.tx, store.Career{Player: p})
	results, resultsErr := s.tx.ResultsOf(p, "")
	claims, claimsErr := s.tx.Claims()
	all, err := ledger.All(s.tx)
	data.Ratings, data.Results, data.Places = history, results, map[string]int{}
	for _, claim := range claims {
		if claim.Has(p) {
			data.Reports = append(data.Reports, claim)
		}
	}
	for _, c := range all {
		if place := (contest{s, c}).placeOf(ladder.Player(p)); place > 0 {
			data.Places[c.Name] = place
		}
	}
	return errors.Join(err, firstErr, historyErr, resultsErr, claimsErr)
}
