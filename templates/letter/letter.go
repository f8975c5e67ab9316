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

	About About `json:"about,omitzero"`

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

// About holds the particulars that a topic's wording mentions.
type About struct {
	Name    string    `json:"name,omitempty"`
	Address string    `json:"address,omitempty"`
	Game    string    `json:"game,omitempty"`
	Number  int       `json:"number,omitempty"`
	When    time.Time `json:"when,omitzero"`
	// Text is someone else's words, or a server's.
	Text string `json:"text,omitempty"`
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
