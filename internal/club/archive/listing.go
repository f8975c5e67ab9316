package archive

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
	"umpire/store"
)

// Update makes the public archive agree with a game. Call it after each record
// of a finished game.
func Update(tx *store.Tx, g store.Game, now time.Time) error {
	if !isPublic(g) {
		return tx.Unlist(g.ID)
	}
	old, _, err := tx.Listing(g.ID)
	if err != nil || old.Head == hex.EncodeToString(g.Head) {
		return err
	}
	f, err := withSteps(tx, g, AnyBytes, func(index int) bool { return index == 0 || index == g.Records-1 })
	if err != nil {
		return err
	}
	l, err := listingOf(g.ID, f)
	if err != nil {
		return err
	}
	for n, seat := range g.Seats {
		if seat.Computer == "" {
			l.Sides[n].Player = cmp.Or(seat.Owner, seat.Player) // A lent seat's game is its owner's.
		}
	}
	return list(tx, l, now)
}

// list dates any change of result since the game was last listed.
func list(tx *store.Tx, l store.Listing, now time.Time) error {
	old, found, err := tx.Listing(l.Game)
	if err != nil {
		return err
	}
	if l.Corrected = old.Corrected; found && !sameResult(l, old) {
		l.Corrected = now.UTC().Truncate(time.Second)
	}
	return tx.List(l)
}

func sameResult(a, b store.Listing) bool {
	return a.Outcome == b.Outcome && a.Ending == b.Ending && slices.EqualFunc(a.Sides, b.Sides, func(x, y store.ListedSide) bool { return x.SharesWin == y.SharesWin })
}

// ListOldGames adds the games that ended before there was an archive. It looks only once.
func ListOldGames(db *store.DB) error {
	if done, err := store.Read(db, func(tx *store.Tx) (bool, error) { return tx.OldGamesAreListed(), nil }); done || err != nil {
		return err
	}
	return db.Update(func(tx *store.Tx) error {
		for g, err := range tx.Games() {
			if err == nil {
				err = Update(tx, g, g.Ended)
			}
			if err != nil {
				return fmt.Errorf("adding %s to the archive: %w", g.ID, err)
			}
		}
		return tx.NoteOldGamesListed()
	})
}

func listingOf(id store.GameID, f export.File) (store.Listing, error) {
	first, err := f.Record(0)
	if err != nil {
		return store.Listing{}, err
	}
	last, err := f.Record(len(f.Steps) - 1)
	if err != nil {
		return store.Listing{}, err
	}
	ended, err := time.Parse(time.RFC3339, f.Label.Ended)
	if err != nil {
		return store.Listing{}, fmt.Errorf("its label gives its end as %q, which is not a time like 2026-03-03T19:04:00Z", f.Label.Ended)
	}
	s, result := first.Opening.Scenario, last.Views[0].Result
	if result == nil || (len(result.Scores) > 0 && len(result.Scores) != len(s.Sides)) {
		return store.Listing{}, errors.New("its last step has no result")
	}
	l := store.Listing{
		Game: id, Ended: ended, Scenario: store.ScenarioKey(f.Label.BuiltIn), Title: s.Name, Ruleset: string(s.Rulebook()),
		Commitment: f.Commitment, Head: f.Steps[len(f.Steps)-1].Head, Turns: last.Views[0].Turn, Outcome: outcomeOf(s, result), Ending: string(result.Ending),
	}
	if s.HasBoard() {
		l.Board = store.BoardKey(digest(s))
	}
	// A game may keep no score, and the label, which the chain does not cover, may name too few computers.
	scores, computers := make([]int, len(s.Sides)), make([]string, len(s.Sides))
	l.Unscored = copy(scores, result.Scores) == 0
	copy(computers, f.Label.Computers)
	names := []string{l.Ruleset, s.Name}
	for n, side := range s.Sides {
		shares := l.Outcome == store.GameShared && result.IsWonBy(side.ID)
		l.Sides = append(l.Sides, store.ListedSide{Name: side.Name, Dark: s.IsDark(side.ID), Computer: computers[n], Score: scores[n], SharesWin: shares})
		names = append(names, side.Name)
	}
	if s.IsTable {
		// Players type the title and the sides, and may not spell them the same each time.
		l.TitleKey, l.Scenario = store.ScenarioKey("title."+digest(fold.Name(s.Name))), store.ScenarioKey("table."+digest(lists.Map(names, fold.Name)))
	}
	// Bids change a scenario's text, so its title and sides stand for it.
	if l.Scenario = cmp.Or(l.Scenario, store.ScenarioKey(ownMark+digest(names))); IsOwn(l.Scenario) {
		addTranslations(first, f)
		l.Translated = listedNames(s)
	}
	return l, nil
}

const ownMark = "own."

// IsOwn reports whether a scenario is a player's own, and not a built-in one.
func IsOwn(key store.ScenarioKey) bool { return strings.HasPrefix(string(key), ownMark) }

func outcomeOf(s *adjudicator.Scenario, r *adjudicator.Result) store.Outcome {
	if len(r.Winners) > 1 {
		return store.GameShared
	}
	if seat := s.Seat(r.Winner); seat >= 0 {
		return store.WinFor(seat)
	}
	if r.Ending == adjudicator.Void {
		return store.GameVoid
	}
	return store.GameDrawn
}

func digest[T any](value T) string {
	data, _ := json.Marshal(value) // It is given only what came from JSON.
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:10])
}
