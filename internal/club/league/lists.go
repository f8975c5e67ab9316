package league

import (
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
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
func Ratings(tx *session.Tx, titleName string) (list []Rated, err error) {
	title, err := titleCalled(tx, titleName)
	if err != nil {
		return nil, err
	}
	players, err := tx.Players()
	if err != nil {
		return nil, err
	}
	listed, byID := tx.RatedPlayers(title.ID), map[store.PlayerID]store.Player{}
	for _, p := range players {
		if byID[p.ID] = p; title.ID == store.Overall && (p.Name != "" || len(tx.SeatsOf(p.ID)) > 0) {
			listed = append(listed, p.ID)
		}
	}
	standings, err := ledger.StandingsOf(tx.Tx, listed, title.ID, tx.Today().InMonth())
	for _, standing := range standings {
		p := byID[standing.Player]
		list = append(list, Rated{standing, p.Called(), p.Reliability()})
	}
	return list, err
}

// Results lists the latest of one player's, or of all if none is named, oldest first.
func Results(tx *session.Tx, who string, most int) (list []letter.Verdict, err error) {
	results, err := resultsOf(tx, who)
	for _, r := range results[max(0, len(results)-most):] {
		verdict, err := verdictOn(tx, store.Claim{Result: r})
		if err != nil {
			return nil, err
		}
		list = append(list, *verdict)
	}
	return list, err
}

func resultsOf(tx *session.Tx, who string) ([]store.Result, error) {
	if who == "" {
		return tx.ResultsSince("")
	}
	p, err := tx.PlayerMeant(who)
	if err != nil {
		return nil, err
	}
	return tx.ResultsOf(p.ID, "")
}

// RulingsWanted are the reports and the matches that wait for a referee, but for one player's own.
func RulingsWanted(tx *session.Tx, except store.PlayerID) (wanted letter.League, err error) {
	claims, err := tx.Claims()
	if err != nil {
		return wanted, err
	}
	for _, claim := range claims {
		if claim.Due.IsZero() && !claim.Has(except) {
			verdict, err := forecastOf(tx, claim)
			if err != nil {
				return wanted, err
			}
			wanted.Reports = append(wanted.Reports, *verdict)
		}
	}
	isOverdue := func(m ladder.Match, _ int) bool { return m.State == ladder.Overdue && !m.Has(ladder.Player(except)) }
	contests, err := Running(tx)
	for _, c := range contests {
		if err == nil {
			wanted.Overdue, err = c.openMatches(wanted.Overdue, store.Player{}, isOverdue)
		}
	}
	return wanted, err
}

// An Overview is a ladder or a tournament, as its organiser sees it.
type Overview struct {
	letter.Contest
	Settings map[string]int `json:"settings,omitempty"`
	Table    []letter.Line  `json:"table"`
}

// Overviews gives the one with a name, or all of a sort that are running.
func Overviews(tx *session.Tx, name string, of Sort) (list []Overview, err error) {
	if running, err := tx.RunningCompetitions(); err != nil || name == "" && !slices.ContainsFunc(running, of.Covers) {
		return nil, err
	}
	contests, err := contestsCalled(tx, name, of)
	for _, c := range contests {
		overview, err := c.overview()
		if err != nil {
			return nil, err
		}
		list = append(list, overview)
	}
	return list, err
}

func (c Contest) overview() (o Overview, err error) {
	table, err := c.lines()
	if err != nil {
		return o, err
	}
	about, err := c.about(ladder.Nobody)
	if err != nil {
		return o, err
	}
	if o = (Overview{Contest: *about.Contest, Table: around(table, ladder.Nobody, len(table))}); c.Ladder != nil {
		o.Settings = c.Ladder.Rules.Settings()
	} else {
		o.Settings = map[string]int{"round-days": c.Tournament.Plan.RoundDays}
	}
	o.Matches, err = c.openMatches(nil, store.Player{}, func(ladder.Match, int) bool { return true })
	return o, err
}
