package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A GameID is printed as "g7".
type GameID uint64

func (id GameID) String() string { return "g" + strconv.FormatUint(uint64(id), 10) }

// ParseGameID reads "g7" or "7".
func ParseGameID(text string) (GameID, error) {
	id, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(text), "g"), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a game's id, which is like g7", text)
	}
	return GameID(id), nil
}

// A Game is where one game stands. Its history is in its records.
type Game struct {
	ID      GameID    `json:"id"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended,omitzero"`
	Terms
	// Secret decides the dice and keys the chain.
	Secret   []byte          `json:"secret"`
	Seats    []Seat          `json:"seats"`
	Position json.RawMessage `json:"position"`
	Finished bool            `json:"finished,omitempty"`
	Records  int             `json:"records"`
	Head     []byte          `json:"head"`
	// FreshSalt is the one that it was given when it last went back.
	FreshSalt string `json:"fresh_salt,omitempty"`
	// Frozen is when its clocks were stopped, while they are.
	Frozen time.Time `json:"frozen,omitzero"`
	// Disputed is set until a referee has ruled.
	Disputed bool `json:"disputed,omitempty"`
	// Unfrozen is set from a referee's restart of the clocks until the next decision.
	Unfrozen bool       `json:"unfrozen,omitempty"`
	Watchers []PlayerID `json:"watchers,omitempty"`
	// ClaimDue is when the result that waits at a table goes to the referees, until it has.
	ClaimDue      time.Time `json:"claim_due,omitzero"`
	ClaimReferred bool      `json:"claim_referred,omitempty"`
	// Reviewers have seen both sides' secrets.
	Reviewers []PlayerID `json:"reviewers,omitempty"`
}

// A Seat is one side of a game, and whoever plays it.
type Seat struct {
	Side     string   `json:"side"`
	Player   PlayerID `json:"player,omitempty"`
	Computer string   `json:"computer,omitempty"`
	// Secret makes the seat's keys, and seeds a computer player.
	Secret []byte `json:"secret"`
	Salt   string `json:"salt,omitempty"`
	Step   int    `json:"step"`
	// Due is the first deadline of the decision that the seat is being asked for. It
	// is zero when none is.
	Due time.Time `json:"due,omitzero"`
	// The seat's latest news was of the records from NewsFrom up to Told.
	NewsFrom int `json:"news_from"`
	Told     int `json:"told"`
	// FirstLetter and LastLetter are the Message-IDs that thread its letters.
	FirstLetter string `json:"first_letter,omitempty"`
	LastLetter  string `json:"last_letter,omitempty"`
	Held        *Held  `json:"held,omitempty"`
	// Kept are the good lines of a set that was not played, as package reply keeps them.
	Kept []string `json:"kept,omitempty"`
	// Queue is the set that was sent ahead.
	Queue         []string `json:"queue,omitempty"`
	OffersDraw    bool     `json:"offers_draw,omitempty"`
	WantsTakeback bool     `json:"wants_takeback,omitempty"`
	WantsHint     bool     `json:"wants_hint,omitempty"`

	// Clock is nil unless a decision is being timed.
	Clock *Clock `json:"clock,omitempty"`
	// MoveTurn is the turn of a table in which the seat has the move, once its clock has started for it.
	MoveTurn int `json:"move_turn,omitempty"`
	// Parked is the clock of a table's mover, while others' run in its place.
	Parked   *Parked       `json:"parked,omitempty"`
	Bank     time.Duration `json:"bank,omitempty"`
	Overruns []Overrun     `json:"overruns,omitempty"`
	// TimeOuts counts those in a row.
	TimeOuts int `json:"time_outs,omitempty"`

	// Owner has lent the seat to its Player, until it Returns.
	Owner   PlayerID  `json:"owner,omitempty"`
	Returns time.Time `json:"returns,omitzero"`
	// Invitation is the tag of the letter that asks a substitute, while it stands.
	Invitation string `json:"invitation,omitempty"`
	// Former players know the seat's secrets.
	Former []PlayerID `json:"former,omitempty"`
}

// Parked is a clock that will go on from where it stood.
type Parked struct {
	Clock *Clock    `json:"clock"`
	Due   time.Time `json:"due"`
	Since time.Time `json:"since"`
}

// Knows reports whether a player has, or has had, the seat.
func (s Seat) Knows(p PlayerID) bool {
	return p != 0 && (s.Player == p || slices.Contains(s.Former, p))
}

func (s Seat) awaitsComputer() bool { return (s.Computer != "" || s.WantsHint) && !s.Due.IsZero() }

// Held is what waits for a player's confirmation.
type Held struct {
	Commands []string `json:"commands"`
	Nonce    []byte   `json:"nonce"`
	// Alone is the set as the player last wrote it, where Commands have more.
	Alone []string `json:"alone,omitempty"`
	// Unread are digests of the lines that were asked about. An "ok" passes over the Harmless ones for good.
	Unread   []byte `json:"unread,omitempty"`
	Harmless []byte `json:"harmless,omitempty"`
	// AskedAgain is set once an "ok" has had unread lines of its own.
	AskedAgain bool `json:"asked_again,omitempty"`
	// IsMeant is set for orders that the player has sent to be played, and not as a preview.
	IsMeant bool `json:"is_meant,omitempty"`
	// IsDue is set if the player has been told that it is played when their time runs out.
	IsDue bool `json:"is_due,omitempty"`
}

// A Step is kept for each number that a seat's Step has had.
type Step struct {
	Nonce []byte `json:"nonce"`
	// Confirmations are the nonces of the letters that asked for an "ok".
	Confirmations [][]byte `json:"confirmations,omitempty"`
	// TakenBy is the record of the set that took the step. It is 0 if none did,
	// as record 0 is the set-up.
	TakenBy int `json:"taken_by,omitempty"`
	// While the step is open, Sent are digests of the lines that its player has typed, and Printed
	// of the words of its letters. They tell what a reply only quotes.
	Sent    []byte `json:"sent,omitempty"`
	Printed []byte `json:"printed,omitempty"`
}

// A SeatRef names a seat of a game.
type SeatRef struct {
	Game GameID
	Seat int
}

func (r SeatRef) key(more ...uint64) []byte {
	return keyOf(append([]uint64{uint64(r.Game), uint64(r.Seat)}, more...)...)
}

func (r SeatRef) keyUnder(p PlayerID) []byte { return keyOf(uint64(p), uint64(r.Game), uint64(r.Seat)) }

// NewGame gives out an id, and keeps the game's own copy of its scenario.
func (tx *Tx) NewGame(scenario []byte) (GameID, error) {
	id, err := tx.in(gamesBucket).NextSequence()
	if err != nil {
		return 0, err
	}
	return GameID(id), tx.PutScenario(GameID(id), scenario)
}

// PutScenario is for a game that has not begun.
func (tx *Tx) PutScenario(id GameID, scenario []byte) error {
	return tx.putBlob(scenariosBucket, keyOf(id), scenario)
}

// LastGameID is the highest that has been given out.
func (tx *Tx) LastGameID() GameID { return GameID(tx.in(gamesBucket).Sequence()) }

// Scenario returns what NewGame was given.
func (tx *Tx) Scenario(id GameID) ([]byte, error) { return tx.blob(scenariosBucket, keyOf(id)) }

// Game loads a game.
func (tx *Tx) Game(id GameID) (game Game, found bool, err error) {
	return get[Game](tx, gamesBucket, keyOf(id))
}

// Games gives every game, oldest first. No game may be saved meanwhile.
func (tx *Tx) Games() iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		for key := range tx.keys(gamesBucket, nil) {
			if !yield(need[Game](tx, gamesBucket, key)) {
				return
			}
		}
	}
}

// IsRunning reports whether a game has begun and not ended.
func (tx *Tx) IsRunning(id GameID) bool { return tx.in(runningBucket).Get(keyOf(id)) != nil }

// RunningGames lists those that have not ended, oldest first.
func (tx *Tx) RunningGames() []GameID { return idsIn[GameID](tx, runningBucket) }

// NewestRunningGames lists so many at most, newest first.
func (tx *Tx) NewestRunningGames(most int) (ids []GameID) {
	cursor := tx.in(runningBucket).Cursor()
	for key, _ := cursor.Last(); key != nil && len(ids) < most; key, _ = cursor.Prev() {
		ids = append(ids, GameID(numberAt(key, 0)))
	}
	return ids
}

// PutGame saves a game, and brings the indexes up to date.
func (tx *Tx) PutGame(g Game) error {
	err := errors.Join(put(tx, gamesBucket, keyOf(g.ID), g), tx.index(runningBucket, keyOf(g.ID), !g.Finished))
	for n, seat := range g.Seats {
		ref := SeatRef{g.ID, n}
		err = errors.Join(err, tx.index(computersBucket, ref.key(), seat.awaitsComputer()))
		for _, p := range append([]PlayerID{seat.Player}, seat.Former...) {
			if p != 0 {
				err = errors.Join(err, tx.index(playerGamesBucket, ref.keyUnder(p), p == seat.Player || p == seat.Owner))
			}
		}
	}
	return err
}

func (tx *Tx) index(name bucket, key []byte, present bool) error {
	switch was := tx.in(name).Get(key) != nil; {
	case was == present:
		return nil
	case present:
		return tx.in(name).Put(key, []byte{1})
	}
	return tx.in(name).Delete(key)
}

// WaitingComputers lists the seats where a computer player is to act, or to give a hint.
func (tx *Tx) WaitingComputers() ([]SeatRef, error) {
	return fromKeys(tx, computersBucket, nil, func(key []byte) SeatRef { return SeatRef{GameID(numberAt(key, 0)), int(numberAt(key, 1))} }), nil
}

// Step loads one of a seat's steps.
func (tx *Tx) Step(seat SeatRef, number int) (Step, error) {
	return need[Step](tx, stepsBucket, seat.key(uint64(number)))
}

// PutStep saves one of a seat's steps.
func (tx *Tx) PutStep(seat SeatRef, number int, step Step) error {
	return put(tx, stepsBucket, seat.key(uint64(number)), step)
}
