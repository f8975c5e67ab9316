package admin

import (
	"context"
	"fmt"
	"math"

	"umpire/internal/club/league"
	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/templates/letter"
)

// Ratings lists the members', overall or in a Title.
type Ratings struct {
	Title string `help:"Those in one title, and not overall."`
}

type ratingList struct {
	Players []rating `json:"players"`
}

type rating struct {
	Name        string  `json:"name"`
	Rating      float64 `json:"rating"`
	Deviation   float64 `json:"deviation"`
	Games       int     `json:"games"`
	Provisional bool    `json:"provisional,omitempty"`
	OnTime      string  `json:"-"`
}

// Do implements Request.
func (r Ratings) Do(_ context.Context, j Judge) (Report, error) {
	rated, err := session.Read(j.Club.Env, func(tx *session.Tx) ([]league.Rated, error) { return league.Ratings(tx, r.Title) })
	list := ratingList{[]rating{}}
	hundredths := func(value float64) float64 { return math.Round(100*value) / 100 }
	for _, p := range rated {
		list.Players = append(list.Players, rating{p.Name, hundredths(p.Value), hundredths(p.Deviation), p.Games(), p.IsProvisional(), letter.Percent(p.Reliability)})
	}
	return list, err
}

func (l ratingList) String() string { return tabled("ratings", l.Players) }

// Results lists the Last ones of a player, or of everyone, with the numbers by which they can be corrected.
type Results struct {
	Who  string `arg:"" optional:"" name:"player" help:"A name, an address or a number."`
	Last int    `default:"50" help:"How many."`
}

type resultList struct {
	Results []letter.Verdict `json:"results"`
}

// Do implements Request.
func (r Results) Do(_ context.Context, j Judge) (Report, error) {
	if r.Last < 1 {
		return nil, fmt.Errorf("--last must be 1 or more, and is %d", r.Last)
	}
	results, err := session.Read(j.Club.Env, func(tx *session.Tx) ([]letter.Verdict, error) { return league.Results(tx, r.Who, r.Last) })
	return resultList{append([]letter.Verdict{}, results...)}, err
}

func (l resultList) String() string { return tabled("results", l.Results) }

// Rulings lists the reports, the matches and the tables that wait for a referee.
type Rulings struct{}

type rulingList struct {
	Reports []letter.Verdict `json:"reports"`
	Overdue []letter.Match   `json:"overdue"`
	Tables  []string         `json:"tables,omitempty"`
}

// Do implements Request.
func (Rulings) Do(_ context.Context, j Judge) (Report, error) {
	wanted, err := session.Read(j.Club.Env, func(tx *session.Tx) (letter.League, error) { return league.RulingsWanted(tx, 0) })
	if err != nil {
		return nil, err
	}
	tables, err := session.Read(j.Club.Env, referee.ClaimedTables)
	return rulingList{append([]letter.Verdict{}, wanted.Reports...), append([]letter.Match{}, wanted.Overdue...), tables}, err
}

func (l rulingList) String() string { return tabled("rulings", l) }
