// Package archivetest plays whole games on a club under test.
package archivetest

import (
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"testing"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/store"
)

// The players' addresses.
const (
	Fox store.Address = "fox@players.example"
	Owl store.Address = "owl@players.example"
)

// A small scenario of each ruleset.
var (
	Skirmish, _ = scenario.BuiltIn("skirmish")
	//go:embed ford.toml
	Ford string

	Scenarios = map[string]string{"waterloo": Skirmish, "golan": Ford}
)

// Farm is a small game of rounds, in which one side has two decks.
//
//go:embed farm.toml
var Farm string

// Ridge is a small game of chits, in which two formations share one and another has a bonus chit.
//
//go:embed ridge.toml
var Ridge string

// Start begins a game between two addresses, and collects the first letters.
func Start(t testing.TB, j *clubtest.Judge, text string, first, second store.Address) store.GameID {
	t.Helper()
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	sides := rules.Scenario().Sides
	id, err := j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: first}, {Side: string(sides[1].ID), Address: second}})
	clubtest.Must(t, err)
	j.Collect()
	return id
}

// Step mails the computer's choice for whichever seat is to act, in reply to that
// player's latest letter. It reports whether one was.
func Step(t testing.TB, j *clubtest.Judge, id store.GameID) bool {
	t.Helper()
	for seat := range j.Game(id).Seats {
		task, err := game.TaskAt(j.Env, store.SeatRef{Game: id, Seat: seat}, bot.Greedy)
		clubtest.Must(t, err)
		if task.View.Result == nil && task.View.Awaits(task.View.For) {
			before := j.Game(id)
			player, err := store.Read(j.DB, func(tx *store.Tx) (store.Player, error) { return tx.Player(before.Seats[seat].Player) })
			clubtest.Must(t, err)
			if answers := j.Reply(player.Address, task.Think()); j.Game(id).Records == before.Records {
				t.Fatalf("nothing was played in %s: %+v", id, answers)
			}
			return true
		}
	}
	return false
}

// Finish plays a game to its end, and exports it.
func Finish(t testing.TB, j *clubtest.Judge, id store.GameID) export.File {
	t.Helper()
	for Step(t, j, id) {
	}
	f, err := store.Read(j.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, id) })
	clubtest.Must(t, err)
	return f
}

// Played is a whole game on a judge of its own.
func Played(t testing.TB, text string) export.File {
	t.Helper()
	j := clubtest.New(t, "played")
	return Finish(t, j, Start(t, j, text, Fox, Owl))
}

// Resign ends a game from an address's latest letter.
func Resign(t testing.TB, j *clubtest.Judge, id store.GameID, loser store.Address) export.File {
	t.Helper()
	j.Reply(loser, "resign")
	j.Reply(loser, "ok")
	if !j.Game(id).Finished {
		t.Fatalf("%s did not resign %s", loser, id)
	}
	return Finish(t, j, id)
}

// Forge rewrites a game's records and chains them again, as anyone can who has its secret.
func Forge(t testing.TB, f export.File, edit func([]record.Record) []record.Record) export.File {
	t.Helper()
	records, err := f.Records()
	clubtest.Must(t, err)
	secret, err := hex.DecodeString(f.Secret)
	clubtest.Must(t, err)
	var head []byte
	f.Steps = nil
	for _, r := range edit(records) {
		data, err := json.Marshal(r)
		clubtest.Must(t, err)
		head = dice.Secret(secret).Extend(head, data)
		f.Steps = append(f.Steps, export.Step{Head: hex.EncodeToString(head), Record: data})
	}
	return f
}

// Name gives the player at an address a name, and registers one if need be.
func Name(t testing.TB, j *clubtest.Judge, address store.Address, name string) (id store.PlayerID) {
	t.Helper()
	clubtest.Must(t, j.DB.Update(func(tx *store.Tx) error {
		p, err := tx.Register(address)
		if id, p.Name = p.ID, name; err != nil {
			return err
		}
		return tx.PutPlayer(p)
	}))
	return id
}
