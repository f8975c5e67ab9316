// Package letter is the frozen form of a letter: all that is needed to draw and
// send it, at any later time, by any later release.
package letter

import (
	"encoding/json"
	"fmt"
	"time"

	"umpire/adjudicator"
)

const format = 1

// A Letter is data, not words. What it holds of a game is its reader's view.
type Letter struct {
	Format    int       `json:"format"`
	Topic     Topic     `json:"topic"`
	MessageID string    `json:"message_id"`
	Date      time.Time `json:"date"`
	To        string    `json:"to"`
	// References thread the letter. The last is the mail that it follows on from.
	References []string `json:"references,omitempty"`

	// Tag ends the subject of a letter that is of no game and asks for an "ok".
	Tag string `json:"tag,omitempty"`
	// Addresses are the reader's or, under ConfirmAddress, those of the player who asks.
	Addresses []string `json:"addresses,omitempty"`

	Game   *Game               `json:"game,omitempty"`
	View   *adjudicator.View   `json:"view,omitempty"`
	Events []adjudicator.Event `json:"events,omitempty"`
	// Overlays are the shaded maps that were asked for.
	Overlays []adjudicator.Overlay `json:"overlays,omitempty"`
	// Guide is set when the letter should explain how to play.
	Guide  *adjudicator.Guide `json:"guide,omitempty"`
	Answer *Answer            `json:"answer,omitempty"`
	// Chat is what the opponent said.
	Chat []string `json:"chat,omitempty"`
}

// Game is the reader's place in a game.
type Game struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Step int    `json:"step"`
	// Tag ends the subject, and holds the key.
	Tag string `json:"tag"`
	// Due is when the reader's decision is wanted, in the zone that Zone names.
	Due  time.Time `json:"due,omitzero"`
	Zone string    `json:"zone,omitempty"`
	// First marks the first letter of a game.
	First bool `json:"first,omitempty"`
	// Computer is the kind of computer player on the other side, if it is one.
	Computer   string `json:"computer,omitempty"`
	Commitment string `json:"commitment,omitempty"`
	Salted     bool   `json:"salted,omitempty"`
	Head       string `json:"head,omitempty"`
	Secret     string `json:"secret,omitempty"`
}

// An Answer repeats what was made of the reader's mail.
type Answer struct {
	Understood []string              `json:"understood,omitempty"`
	Talk       []string              `json:"talk,omitempty"`
	Refusals   []adjudicator.Refusal `json:"refusals,omitempty"`
	Hint       string                `json:"hint,omitempty"`
	// Source is the text of a set that was not played, to be sent again.
	Source string `json:"source,omitempty"`
	// PlayedBefore is the set that had already taken the step that was answered.
	PlayedBefore []string `json:"played_before,omitempty"`
	// UnknownSender is the address that the mail came from, if it was not the reader's.
	UnknownSender string `json:"unknown_sender,omitempty"`
	// KeyChanged is set when the mail went to others too, and so gave its key away.
	KeyChanged bool `json:"key_changed,omitempty"`
}

// Topic is why a letter was written.
type Topic string

// The topics.
const (
	Turn           Topic = "turn"            // a new decision is wanted
	Paused         Topic = "paused"          // the same, after the reader's own pause
	News           Topic = "news"            // play has gone on, and nothing is wanted
	Result         Topic = "result"          // the game has ended
	Noted          Topic = "noted"           // standing orders or chat were taken
	Preview        Topic = "preview"         // what a set would do
	Status         Topic = "status"          // the position, on request
	Help           Topic = "help"            // how to play, on request
	Chat           Topic = "chat"            // the opponent has said something
	Refused        Topic = "refused"         // a set has faults
	NoOrders       Topic = "no-orders"       // a mail held no command
	Stale          Topic = "stale"           // a mail answered an old step
	NoKey          Topic = "no-key"          // a player's mail had no good key
	Stranger       Topic = "stranger"        // the sender plays no game here
	OverLimit      Topic = "over-limit"      // the sender has written too often
	ConfirmResign  Topic = "confirm-resign"  // "resign" needs an "ok"
	ConfirmOrders  Topic = "confirm-orders"  // orders from another address need an "ok"
	Account        Topic = "account"         // the reader's addresses or keys have changed
	ConfirmAccount Topic = "confirm-account" // such a change needs an "ok"
	ConfirmAddress Topic = "confirm-address" // a player says that the reader's address is theirs
	Forged         Topic = "forged"          // a mail failed DMARC
)

// Kind is the value of the X-Umpire-Kind header.
type Kind string

// The kinds.
const (
	KindTurn    Kind = "turn"
	KindReport  Kind = "report"
	KindRefusal Kind = "refusal"
	KindResult  Kind = "result"
	KindConfirm Kind = "confirm"
)

// Kind sorts topics for mail filters and scripts.
func (t Topic) Kind() Kind {
	switch t {
	case Turn, Paused:
		return KindTurn
	case Result:
		return KindResult
	case Refused, NoOrders, Stale, NoKey, Stranger, OverLimit, Forged:
		return KindRefusal
	case ConfirmResign, ConfirmOrders, ConfirmAccount, ConfirmAddress:
		return KindConfirm
	}
	return KindReport
}

// Freeze encodes a letter for the outbox.
func (l Letter) Freeze() ([]byte, error) {
	l.Format = format
	return json.Marshal(l)
}

// Thaw reads what Freeze wrote.
func Thaw(frozen []byte) (Letter, error) {
	var l Letter
	if err := json.Unmarshal(frozen, &l); err != nil {
		return l, fmt.Errorf("reading a frozen letter: %w", err)
	}
	if l.Format != format {
		return l, fmt.Errorf("the letter has format %d, and this release reads %d", l.Format, format)
	}
	return l, nil
}
