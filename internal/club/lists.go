package club

import (
	"errors"
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/store"
	"umpire/templates/letter"
)

// A Rated player is a line of the club's rating list.
type Rated struct {
	ledger.Standing
	Name        string
	Reliability *int
}

// Ratings lists those who are rated in a title, the best first. With no title it
// lists every member, rated or not.
func (c *Club) Ratings(titleName string) (list []Rated, err error) {
	err = c.view(func(s *sitting) error {
		title, err := s.titleCalled(titleName)
		players, playersErr := s.tx.Players()
		if err = errors.Join(err, playersErr); err != nil {
			return err
		}
		listed, byID := s.tx.RatedPlayers(title.ID), map[store.PlayerID]store.Player{}
		for _, p := range players {
			if byID[p.ID] = p; title.ID == store.Overall && (p.Name != "" || len(s.tx.SeatsOf(p.ID)) > 0) {
				listed = append(listed, p.ID)
			}
		}
		standings, err := ledger.StandingsOf(s.tx, listed, title.ID, s.today().InMonth())
		for _, standing := range standings {
			p := byID[standing.Player]
			list = append(list, Rated{standing, p.Called(), p.Reliability()})
		}
		return err
	})
	return list, err
}

// Results lists the latest of one player's, or of all if none is named, oldest first.
func (c *Club) Results(who string, most int) (list []letter.Verdict, err error) {
	err = c.view(func(s *sitting) error {
		results, err := s.resultsOf(who)
		for _, r := range results[max(0, len(results)-most):] {
			about, aboutErr := s.aboutResult(r, 0)
			list, err = append(list, *about.Verdict), errors.Join(err, aboutErr)
		}
		return err
	})
	return list, err
}

func (s *sitting) resultsOf(who string) ([]store.Result, error) {
	if who == "" {
		return s.tx.ResultsSince("")
	}
	p, err := s.findPlayer(who)
	if err != nil {
		return nil, err
	}
	return s.tx.ResultsOf(p.ID, "")
}

// An Overview is a ladder or a tournament, as its organiser sees it.
type Overview struct {
	letter.Contest
	Settings map[string]int `json:"settings,omitempty"`
	Table    []letter.Line  `json:"table"`
}

// Ladders gives the one with a name, or all that are running.
func (c *Club) Ladders(name string) ([]Overview, error) { return c.overviews(name, aLadder) }

// Tournaments is Ladders for tournaments.
func (c *Club) Tournaments(name string) ([]Overview, error) { return c.overviews(name, aTournament) }

func (c *Club) overviews(name string, of contestSort) (list []Overview, err error) {
	err = c.view(func(s *sitting) error {
		if running, err := s.tx.RunningCompetitions(); err != nil || name == "" && !slices.ContainsFunc(running, of.covers) {
			return err
		}
		contests, err := s.contestsCalled(name, of)
		for _, in := range contests {
			overview, overviewErr := in.overview()
			list, err = append(list, overview), errors.Join(err, overviewErr)
		}
		return err
	})
	return list, err
}

func (c contest) overview() (Overview, error) {
	table, linesErr := c.lines()
	about, err := c.about(ladder.Nobody)
	o := Overview{Contest: *about.Contest, Table: around(table, ladder.Nobody, len(table))}
	for _, m := range c.State().OpenMatches() {
		line, lineErr := c.describeMatch(m, store.Player{})
		o.Matches, err = append(o.Matches, line), errors.Join(err, lineErr)
	}
	if c.Ladder != nil {
		o.Settings = c.Ladder.Rules.Settings()
	}
	return o, errors.Join(err, linesErr)
}
