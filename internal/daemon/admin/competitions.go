package admin

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/templates/letter"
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
	sort         string
}

func (l overviews) String() string {
	if len(l.Competitions) == 0 {
		return fmt.Sprintf("No %s is running. \"admin %[1]s new\" makes one.\n", l.sort)
	}
	var parts []string
	for _, o := range l.Competitions {
		parts = append(parts, describeContest(o), standingsTable(o))
		if len(o.Matches) > 0 {
			parts = append(parts, matchTable("", o.Matches))
		}
	}
	return strings.Join(parts, "\n")
}

func describeContest(o league.Overview) string {
	facts := []string{o.Format}
	if o.Playoff > 0 {
		facts = append(facts, fmt.Sprint("a playoff of ", o.Playoff))
	}
	switch {
	case !o.Elsewhere:
		facts = append(facts, "playing "+o.Plays)
	case o.Plays == "":
		facts = append(facts, "any title, reported")
	default:
		facts = append(facts, o.Plays+", reported")
	}
	if o.Stage != "" {
		facts = append(facts, o.Stage)
	}
	if o.Round > 0 {
		facts = append(facts, fmt.Sprint("round ", o.Round))
	}
	if !o.Next.IsZero() {
		facts = append(facts, "next paired on "+o.Next.Format(time.DateOnly))
	}
	text := o.Name + ": " + strings.Join(facts, "; ") + "\n"
	var settings []string
	for _, name := range slices.Sorted(maps.Keys(o.Settings)) {
		settings = append(settings, fmt.Sprint(name, "=", o.Settings[name]))
	}
	if len(settings) > 0 {
		text += strings.Join(settings, " ") + "\n"
	}
	return text
}

func standingsTable(o league.Overview) string {
	header, out := []string{"RUNG", "NAME", "RATING"}, "sits out"
	if o.IsTournament {
		header, out = []string{"PLACE", "NAME", "RATING", "POINTS", "W-D-L"}, "withdrew"
	}
	var rows [][]string
	for _, l := range o.Table {
		row := []string{fmt.Sprint(l.Place), l.Name, fmt.Sprint(l.Rating)}
		if o.IsTournament {
			row = append(row, fmt.Sprint(l.Points), fmt.Sprintf("%d-%d-%d", l.Won, l.Drawn, l.Lost))
		}
		if l.Out {
			row = append(row, out)
		}
		rows = append(rows, row)
	}
	return table("Nobody has joined.", header, rows)
}

func matchTable(none string, matches []letter.Match) string {
	var rows [][]string
	for _, m := range matches {
		game := m.Game
		if m.Offered {
			game = "offered"
		}
		rows = append(rows, []string{m.ID, m.Contest, m.Players[0] + " and " + m.Players[1], game, when(m.Due)})
	}
	return table(none, []string{"MATCH", "IN", "PLAYERS", "GAME", "DUE"}, rows)
}
