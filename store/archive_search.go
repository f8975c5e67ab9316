package store

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/samber/lo"
	"go.etcd.io/bbolt"
)

// A shelf is the part of the archive's index that holds the games with one
// thing in common. All shelves are in the order in which games ended.
type shelf string

func shelfOf[T any](kind string, value T) shelf { return shelf(fmt.Sprintf("%s %v\x00", kind, value)) }

const everyGame, correctedGames shelf = "all\x00", "corrected\x00"

func playerShelf(id PlayerID, o Outcome) shelf { return shelfOf("player "+string(o), uint64(id)) }

func (l Listing) shelves() []shelf {
	shelves := []shelf{everyGame, shelfOf("scenario", l.Scenario), shelfOf("outcome", l.Outcome), shelfOf("board", l.Board), shelfOf("commitment", l.Commitment)}
	if !l.Corrected.IsZero() {
		shelves = append(shelves, correctedGames)
	}
	if l.IsTable() {
		shelves = append(shelves, shelfOf("scenario", l.TitleKey))
	}
	for seat, side := range l.Sides {
		if side.Player != 0 {
			shelves = append(shelves, playerShelf(side.Player, ""), playerShelf(side.Player, l.OutcomeFor(seat)))
		}
	}
	return shelves
}

// A spot is a game's place on any shelf.
func spot(ended time.Time, id GameID) []byte { return keyOf(uint64(max(0, ended.Unix())), uint64(id)) }

func (l Listing) shelfKeys() [][]byte {
	return lo.Map(l.shelves(), func(s shelf, _ int) []byte { return append([]byte(s), spot(l.Ended, l.Game)...) })
}

func (tx *Tx) shelve(l Listing, present bool) (err error) {
	for _, key := range l.shelfKeys() {
		err = errors.Join(err, tx.index(shelvesBucket, key, present))
	}
	return err
}

// A Search finds the games that match all of its fields that are set.
type Search struct {
	Player PlayerID
	// Outcome may be PlayerWon or PlayerLost only with a Player.
	Outcome Outcome
	// Scenario may be a TitleKey.
	Scenario   ScenarioKey
	Board      BoardKey
	Commitment string
	Corrected  bool
	// Games end at From or later, and before Until.
	From, Until time.Time
	// After is the last game of the page before.
	After GameID
	// Where, if it is set, is asked about each game that matches the rest. No index helps it.
	Where func(Listing) bool
}

func (s Search) shelves() []shelf {
	var shelves []shelf
	add := func(wanted bool, which shelf) {
		if wanted {
			shelves = append(shelves, which)
		}
	}
	byPlayer := s.Outcome == PlayerWon || s.Outcome == PlayerLost
	add(s.Player != 0, playerShelf(s.Player, ""))
	add(byPlayer, playerShelf(s.Player, s.Outcome))
	add(s.Outcome != "" && !byPlayer, shelfOf("outcome", s.Outcome))
	add(s.Scenario != "", shelfOf("scenario", s.Scenario))
	add(s.Board != "", shelfOf("board", s.Board))
	add(s.Commitment != "", shelfOf("commitment", s.Commitment))
	add(s.Corrected, correctedGames)
	add(len(shelves) == 0, everyGame)
	return shelves
}

// Find returns at most limit games, the latest first. But for Where, it reads no
// listing that it does not return.
func (tx *Tx) Find(s Search, limit int) ([]Listing, error) {
	before := keyOf[uint64](math.MaxUint64, 0)
	if !s.Until.IsZero() {
		before = spot(s.Until, 0)
	}
	if s.After != 0 {
		last, found, err := tx.Listing(s.After)
		if !found || err != nil {
			return nil, err
		}
		if at := spot(last.Ended, last.Game); bytes.Compare(at, before) < 0 {
			before = at
		}
	}
	var found []Listing
	shelves, cursor := s.shelves(), tx.in(shelvesBucket).Cursor()
	for len(found) < limit {
		if before = commonSpot(cursor, shelves, before, spot(s.From, 0)); before == nil {
			break
		}
		l, err := need[Listing](tx, listingsBucket, keyOf(numberAt(before, 1)))
		if err != nil {
			return nil, err
		}
		if s.Where == nil || s.Where(l) {
			found = append(found, l)
		}
	}
	return found, nil
}

// commonSpot is the last spot before another that is on every shelf. Each shelf
// in turn leaps to where the one before it stopped, so the shortest sets the pace.
func commonSpot(cursor *bbolt.Cursor, shelves []shelf, before, earliest []byte) []byte {
	var candidate []byte
	for n, agreed := 0, 0; agreed < len(shelves); n++ {
		at := spotBefore(cursor, shelves[n%len(shelves)], before)
		if at == nil || bytes.Compare(at, earliest) < 0 {
			return nil
		}
		if agreed++; !bytes.Equal(at, candidate) {
			candidate, agreed = at, 1
			before = append(bytes.Clone(at), 0) // The least key after it.
		}
	}
	return candidate
}

func spotBefore(cursor *bbolt.Cursor, s shelf, before []byte) []byte {
	key, _ := cursor.Seek(append([]byte(s), before...))
	if key == nil {
		key, _ = cursor.Last()
	} else {
		key, _ = cursor.Prev()
	}
	if at, onShelf := bytes.CutPrefix(key, []byte(s)); onShelf {
		return at
	}
	return nil
}
