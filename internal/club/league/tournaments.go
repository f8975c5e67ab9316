package league

import (
	"cmp"
	"errors"
	"time"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/templates/letter"
)

// Only the operator organises, so the errors of this file are plain English.

// signUpUntil reads the day on which a tournament is to begin.
func signUpUntil(tx *session.Tx, written string) (time.Time, error) {
	starts, err := startOf(tx, written)
	if err == nil && !starts.After(tx.Now) {
		err = errors.New(`that leaves no time to sign up. Give a later day; "admin tournament start" can begin it sooner`)
	}
	return starts, err
}

// OpenTournament makes one that starts on a date, and tells the members that they can sign up.
func OpenTournament(tx *session.Tx, name string, plays Programme, plan ladder.Plan, starts string) (err error) {
	if plan.Starts, err = signUpUntil(tx, starts); err != nil {
		return err
	}
	t, err := ladder.NewTournament(plan)
	if err != nil {
		return err
	}
	c, err := found(tx, &ledger.Competition{Tournament: t}, name, plays)
	if err != nil {
		return err
	}
	players, err := tx.Players()
	for _, p := range players {
		if err == nil && wantsNews(p) {
			err = c.tell(letter.TournamentOpen, nil, ladder.Player(p.ID))
		}
	}
	return err
}

// A TournamentChange leaves what is empty or nil as it is.
type TournamentChange struct {
	Name, Starts                       string
	Plays                              Programme
	Rounds, Playoff, RoundDays, Places *int
}

// SetTournament changes one that has not ended, and tells its players.
func SetTournament(tx *session.Tx, change TournamentChange) error {
	c, err := Named(tx, change.Name, Tournaments)
	if err != nil {
		return err
	}
	was, plan := c.Tournament.Plan, c.Tournament.Plan
	plan.Rounds, plan.Playoff = *cmp.Or(change.Rounds, &was.Rounds), *cmp.Or(change.Playoff, &was.Playoff)
	plan.RoundDays, plan.Places = *cmp.Or(change.RoundDays, &was.RoundDays), *cmp.Or(change.Places, &was.Places)
	if change.Starts != "" {
		if plan.Starts, err = signUpUntil(tx, change.Starts); err != nil {
			return err
		}
	}
	events, err := c.Tournament.Replan(plan, tx.Now)
	if err == nil {
		err = c.changeProgramme(change.Plays)
	}
	if isNews := plan.Rounds != was.Rounds || plan.Playoff != was.Playoff || !plan.Starts.Equal(was.Starts) || change.Plays.namesGame(); isNews && err == nil {
		err = c.tell(letter.TournamentChanged, nil, c.Tournament.Players()...)
	}
	return c.Follow(events, err)
}
