package admin

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"umpire/internal/club/game"
	"umpire/internal/club/member"
	"umpire/internal/club/session"
	"umpire/store"
)

// Players lists everyone who is registered.
type Players struct{}

type playerList struct {
	Players []store.Player `json:"players"`
}

// Do implements Request.
func (Players) Do(_ context.Context, j Judge) (Report, error) {
	players, err := store.Read(j.DB, (*store.Tx).Players)
	return playerList{append([]store.Player{}, players...)}, err
}

func (l playerList) String() string { return tabled("players", l.Players) }

// Player shows the player with an address or a number, and their games.
type Player struct {
	Who string `arg:"" help:"The player's address or number."`
}

type playerReport struct {
	store.Player
	GameList
}

// Do implements Request.
func (r Player) Do(_ context.Context, j Judge) (Report, error) {
	var report playerReport
	var ids []store.GameID
	err := j.DB.View(func(tx *store.Tx) (err error) {
		found := false
		if id, notNumber := strconv.ParseUint(r.Who, 10, 64); notNumber == nil {
			report.Player, found, err = tx.FindPlayer(store.PlayerID(id))
		} else {
			report.Player, found, err = tx.PlayerAt(store.Address(strings.ToLower(r.Who)))
		}
		if err == nil && !found {
			return fmt.Errorf(`there is no player %s. "admin players" lists them`, r.Who)
		}
		for _, seat := range tx.SeatsOf(report.ID) {
			ids = append(ids, seat.Game)
		}
		return err
	})
	if err == nil {
		report.Games, err = game.Summaries(j.Club.Env, ids...)
	}
	return report, err
}

func (r playerReport) String() string {
	return playerList{[]store.Player{r.Player}}.String() + "\n" + r.GameList.String()
}

// Forget erases a member who can't ask for that by mail.
type Forget struct {
	Who string `arg:"" name:"player" help:"A name or a number."`
}

// Do implements Request.
func (r Forget) Do(_ context.Context, j Judge) (Report, error) {
	err := j.Club.Update(func(tx *session.Tx) error { return member.ForgetMember(tx, r.Who) })
	return done(`Forgotten. Their results stay, under a number. Take them out of your own files too, and run "umpire publish" again if you use it.`), err
}
