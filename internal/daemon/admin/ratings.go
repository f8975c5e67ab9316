package admin

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"umpire/internal/club/league"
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
	reliability *int
}

// Do implements Request.
func (r Ratings) Do(_ context.Context, j Judge) (Report, error) {
	rated, err := session.Read(j.Club.Env, func(tx *session.Tx) ([]league.Rated, error) { return league.Ratings(tx, r.Title) })
	list := ratingList{[]rating{}}
	hundredths := func(value float64) float64 { return math.Round(100*value) / 100 }
	for _, p := range rated {
		list.Players = append(list.Players, rating{p.Name, hundredths(p.Value), hundredths(p.Deviation), p.Games(), p.Reliability})
	}
	return list, err
}

func (l ratingList) String() string {
	var rows [][]string
	for _, p := range l.Players {
		rows = append(rows, []string{p.Name, fmt.Sprintf("%.0f", p.Rating), fmt.Sprintf("%.0f", p.Deviation), fmt.Sprint(p.Games), letter.Percent(p.reliability)})
	}
	return table("Nobody is rated.", []string{"NAME", "RATING", "DEVIATION", "GAMES", "ON TIME"}, rows)
}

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

func (l resultList) String() string { return verdictTable("There are no results.", l.Results) }

func verdictTable(none string, verdicts []letter.Verdict) string {
	var rows [][]string
	for _, v := range verdicts {
		title := v.Title
		if v.Game != "" {
			title += " (" + v.Game + ")"
		}
		if v.Void {
			title += " (void)"
		} else if v.By != "" {
			title += " (reported by " + v.By + ")"
		}
		outcome := map[bool]string{false: " beat ", true: " drew with "}[v.Draw]
		rows = append(rows, []string{v.ID, v.Day.Format(time.DateOnly), v.Winner + outcome + v.Loser, strings.TrimSpace(title)})
	}
	return table(none, []string{"RESULT", "DATE", "PLAYERS", "TITLE"}, rows)
}

// Rulings lists the reports and the matches that wait for a referee.
type Rulings struct{}

type rulingList struct {
	Reports []letter.Verdict `json:"reports"`
	Overdue []letter.Match   `json:"overdue"`
}

// Do implements Request.
func (Rulings) Do(_ context.Context, j Judge) (Report, error) {
	wanted, err := session.Read(j.Club.Env, func(tx *session.Tx) (letter.League, error) { return league.RulingsWanted(tx, 0) })
	return rulingList{append([]letter.Verdict{}, wanted.Reports...), append([]letter.Match{}, wanted.Overdue...)}, err
}

func (l rulingList) String() string {
	return verdictTable("No report waits for a ruling.", l.Reports) + "\n" + matchTable("No match is overdue.", l.Overdue)
}
