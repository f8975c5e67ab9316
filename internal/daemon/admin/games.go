package admin

import (
	"context"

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

func (l GameList) String() string { return tabled("games", l.Games) }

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

func (g gameReport) String() string { return tabled("game", g.Summary) }
