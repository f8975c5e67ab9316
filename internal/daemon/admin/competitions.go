package admin

import (
	"context"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
)

// SetLadder makes a ladder or changes one, and shows it.
type SetLadder league.LadderChange

// Do implements Request.
func (r SetLadder) Do(_ context.Context, j Judge) (Report, error) {
	return changeContest(j, r.Name, league.Ladders, func(tx *session.Tx) error { return league.SetLadder(tx, league.LadderChange(r)) })
}

// OpenTournament makes one that Starts on a date, and shows it.
type OpenTournament struct {
	Name, Starts string
	Plays        league.Programme
	Plan         ladder.Plan
}

// Do implements Request.
func (r OpenTournament) Do(_ context.Context, j Judge) (Report, error) {
	return changeContest(j, r.Name, league.Tournaments, func(tx *session.Tx) error { return league.OpenTournament(tx, r.Name, r.Plays, r.Plan, r.Starts) })
}

// SetTournament changes one that has not ended, and shows it.
type SetTournament league.TournamentChange

// Do implements Request.
func (r SetTournament) Do(_ context.Context, j Judge) (Report, error) {
	return changeContest(j, r.Name, league.Tournaments, func(tx *session.Tx) error { return league.SetTournament(tx, league.TournamentChange(r)) })
}

func changeContest(j Judge, name string, of league.Sort, change func(*session.Tx) error) (Report, error) {
	notes, err := notingTitles(j, change)
	if err != nil {
		return nil, err
	}
	return showContests(j, name, of, notes...)
}

// Arrange is an organiser's act in a ladder or a tournament.
type Arrange league.Arrangement

// Do implements Request.
func (r Arrange) Do(_ context.Context, j Judge) (Report, error) {
	err := j.Club.Update(func(tx *session.Tx) error { return league.Arrange(tx, league.Arrangement(r)) })
	if r.Act == league.Pair {
		return done("They will meet in the next round."), err
	}
	return done("Done. The players are being told, if they have been invited."), err
}

// Ladders shows the one with a Name, or all that are running.
type Ladders struct {
	Name string `arg:"" optional:""`
}

// Do implements Request.
func (r Ladders) Do(_ context.Context, j Judge) (Report, error) {
	return showContests(j, r.Name, league.Ladders)
}

// Tournaments shows the one with a Name, or all that are running.
type Tournaments Ladders

// Do implements Request.
func (r Tournaments) Do(_ context.Context, j Judge) (Report, error) {
	return showContests(j, r.Name, league.Tournaments)
}

func showContests(j Judge, name string, of league.Sort, notes ...string) (Report, error) {
	list, err := session.Read(j.Club.Env, func(tx *session.Tx) ([]league.Overview, error) { return league.Overviews(tx, name, of) })
	return overviews{append([]league.Overview{}, list...), notes, of == league.Tournaments}, err
}

type overviews struct {
	Competitions   []league.Overview `json:"competitions"`
	Notes          []string          `json:"notes,omitempty"`
	AreTournaments bool              `json:"-"`
}

func (l overviews) String() string { return tabled("competitions", l) }
