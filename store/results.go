package store

import (
	"bytes"
	"errors"
	"strconv"
)

// A ResultID is printed as "r7".
type ResultID uint64

func (id ResultID) String() string { return "r" + strconv.FormatUint(uint64(id), 10) }

// A Day is written like "2027-03-14", so that days sort as their texts do.
type Day string

// A Verdict is who won. In a draw the two players are in no order.
type Verdict struct {
	Winner PlayerID `json:"winner"`
	Loser  PlayerID `json:"loser"`
	Draw   bool     `json:"draw,omitempty"`
}

// Has reports whether a player is one of the two.
func (v Verdict) Has(p PlayerID) bool { return v.Winner == p || v.Loser == p }

// Same overlooks the order of the players in a draw.
func (v Verdict) Same(other Verdict) bool {
	return v == other || v.Draw && other == Verdict{v.Loser, v.Winner, true}
}

// Details are what a report or a sheet may add to a result. They are public, and any may be empty.
type Details struct {
	WinnerSide string `json:"winner_side,omitempty"`
	LoserSide  string `json:"loser_side,omitempty"`
	Scenario   string `json:"scenario,omitempty"`
	// Score is as it was written.
	Score string `json:"score,omitempty"`
}

// A Result is a finished game between two members, wherever it was played.
type Result struct {
	ID  ResultID `json:"id"`
	Day Day      `json:"day"`
	Verdict
	Title   TitleID `json:"title,omitempty"`
	Details Details `json:"details,omitzero"`
	// Game is set if the judge ran it.
	Game GameID `json:"game,omitempty"`
	// Unrated and Void results change no rating.
	Unrated bool     `json:"unrated,omitempty"`
	Void    bool     `json:"void,omitempty"`
	Match   MatchRef `json:"match,omitzero"`
	// Seal is on the letters about its report, and finds it under any number.
	Seal string `json:"seal,omitempty"`
	// Imported is the verdict that a file gave, by which its row is known again after a correction.
	Imported *Verdict `json:"imported,omitempty"`
}

// Correct gives a result another verdict. Each player keeps their side, and the score goes, as it no longer fits.
func (r *Result) Correct(v Verdict) {
	if r.Same(v) {
		return
	}
	if d := &r.Details; v.Winner != r.Winner {
		d.WinnerSide, d.LoserSide = d.LoserSide, d.WinnerSide
	}
	r.Verdict, r.Details.Score = v, ""
}

// Rated reports whether the result counts towards ratings.
func (r Result) Rated() bool { return !r.Unrated && !r.Void }

func (r Result) dayKey() []byte { return append([]byte(r.Day), keyOf(r.ID)...) }

func (r Result) keyUnder(p PlayerID) []byte { return append(keyOf(p), r.dayKey()...) }

// PutResult saves a result, with a new id if it has none, and brings the indexes up to date.
func (tx *Tx) PutResult(r *Result) error {
	old, found, err := tx.Result(r.ID)
	if found && err == nil {
		err = tx.indexResult(old, false)
	}
	if err = errors.Join(err, number(tx, resultsBucket, &r.ID)); err == nil && r.Game != 0 {
		err = put(tx, gameResultsBucket, keyOf(r.Game), r.ID)
	}
	return errors.Join(err, tx.indexResult(*r, true), put(tx, resultsBucket, keyOf(r.ID), r))
}

func (tx *Tx) indexResult(r Result, present bool) error {
	return errors.Join(tx.index(resultDaysBucket, r.dayKey(), present),
		tx.index(playerResultsBucket, r.keyUnder(r.Winner), present),
		tx.index(playerResultsBucket, r.keyUnder(r.Loser), present))
}

// Result loads a result.
func (tx *Tx) Result(id ResultID) (r Result, found bool, err error) {
	return get[Result](tx, resultsBucket, keyOf(id))
}

// ResultOfGame finds the result of one of the judge's games.
func (tx *Tx) ResultOfGame(game GameID) (r Result, found bool, err error) {
	id, found, err := get[ResultID](tx, gameResultsBucket, keyOf(game))
	if !found || err != nil {
		return r, found, err
	}
	return tx.Result(id)
}

// ResultsSince lists the results from a day on, oldest first. An empty day gives all.
func (tx *Tx) ResultsSince(first Day) ([]Result, error) {
	return tx.indexedResults(resultDaysBucket, nil, first)
}

// ResultsOf is ResultsSince for one player.
func (tx *Tx) ResultsOf(p PlayerID, first Day) ([]Result, error) {
	return tx.indexedResults(playerResultsBucket, keyOf(p), first)
}

func (tx *Tx) indexedResults(index bucket, prefix []byte, first Day) (results []Result, err error) {
	cursor := tx.in(index).Cursor()
	for key, _ := cursor.Seek(append(prefix, first...)); key != nil && bytes.HasPrefix(key, prefix); key, _ = cursor.Next() {
		r, err := need[Result](tx, resultsBucket, key[len(key)-8:])
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, nil
}
