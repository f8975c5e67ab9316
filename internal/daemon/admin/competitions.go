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
func (r SetLadder) Do(ctx context.Context, j Judge) (Report, error) {
	if err := j.Club.Update(func(tx *session.Tx) error { return league.SetLadder(tx, league.LadderChange(r)) }); err != nil {
		return nil, err
	}
	return Ladders{r.Name}.Do(ctx, j)
}

// OpenTournament makes one that Starts on a date, and shows it.
type OpenTournament struct {
	Name, Starts string
	Plays        league.Programme
	Plan         ladder.Plan
}

// Do implements Request.
func (r OpenTournament) Do(ctx context.Context, j Judge) (Report, error) {
	if err := j.Club.Update(func(tx *session.Tx) error { return league.OpenTournament(tx, r.Name, r.Plays, r.Plan, r.Starts) }); err != nil {
		return nil, err
	}
	return Tournaments{r.Name}.Do(ctx, j)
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
	list, err := session.Read(j.Club.Env, func(tx *session.Tx) ([]league.Overview, error) { return league.Overviews(tx, r.Name, league.Ladders) })
	return overviews{append([]league.Overview{}, list...), "ladder"}, err
}

// Tournaments shows the one with a Name, or all that are running.
type Tournaments Ladders

// Do implements Request.
func (r Tournaments) Do(_ context.Context, j Judge) (Report, error) {
	list, err := session.Read(j.Club.Env, func(tx *session.Tx) ([]league.Overview, error) {
		return league.Overviews(tx, r.Name, league.Tournaments)
	})
	return overviews{append([]league.Overview{}, list...), "tournament"}, err
}

type overviews struct {
	Competitions []league.Overview `json:"competitions"`
	Sort         string            `json:"-"`
}

func (l overviews) String() string { return tabled("competitions", l) }
