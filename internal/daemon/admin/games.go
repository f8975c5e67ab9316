package admin

import (
	"context"
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/store"
)

// Games lists the running games, or All of them.
type Games struct {
	All bool `help:"Finished games too."`
}

// A GameList shows no secret, as the operator may be a player.
type GameList struct {
	Games []game.Summary `json:"games"`
}

// Do implements Request.
func (r Games) Do(_ context.Context, j Judge) (Report, error) {
	ids, err := store.Read(j.DB, func(tx *store.Tx) (ids []store.GameID, err error) {
		if !r.All {
			return tx.RunningGames(), nil
		}
		for g, err := range tx.Games() {
			if ids = append(ids, g.ID); err != nil {
				return nil, err
			}
		}
		return ids, nil
	})
	if err != nil {
		return nil, err
	}
	games, err := game.Summaries(j.Club.Env, ids...)
	return GameList{games}, err
}

func (l GameList) String() string {
	var rows [][]string
	for _, g := range l.Games {
		var players []string
		for _, s := range g.Seats {
			players = append(players, fmt.Sprintf("%s=%s", s.Side, who(s)))
		}
		rows = append(rows, []string{g.ID, g.Name, fmt.Sprintf("%d/%d", g.Turn, g.Turns), strings.Join(players, " "), state(g)})
	}
	return table("There are no games.", []string{"GAME", "SCENARIO", "TURN", "PLAYERS", "STATE"}, rows)
}

func who(s game.SeatSummary) string {
	if s.Address == "" {
		return s.Name
	}
	return string(s.Address)
}

func state(g game.Summary) string {
	switch r := g.Result; {
	case g.Disputed:
		return "disputed"
	case g.Frozen:
		return "frozen"
	case r == nil:
		return fmt.Sprintf("waiting for %s", strings.Join(g.Awaited, " and "))
	case r.Ending == adjudicator.Void:
		return "void"
	case r.Winner == "":
		return "drawn"
	default:
		return fmt.Sprintf("won by %s (%s)", r.Winner, r.Ending)
	}
}

// Game shows one game.
type Game struct {
	ID store.GameID `arg:"" name:"game" help:"The game's id, like g7."`
}

type gameReport struct{ game.Summary }

// Do implements Request.
func (r Game) Do(_ context.Context, j Judge) (Report, error) {
	games, err := game.Summaries(j.Club.Env, r.ID)
	if err != nil {
		return nil, err
	}
	return gameReport{games[0]}, nil
}

func (g gameReport) String() string {
	var rows [][]string
	for _, s := range g.Seats {
		rows = append(rows, []string{string(s.Side), s.Name, string(s.Address), when(s.Due)})
	}
	return fmt.Sprintf("%s: %s, started %s\nTurn %d of %d, %s\n\n%s", g.ID, g.Name, when(g.Started), g.Turn, g.Turns, state(g.Summary),
		table("", []string{"SIDE", "PLAYER", "ADDRESS", "DUE"}, rows))
}
