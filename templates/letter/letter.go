// Package letter is the frozen form of a letter: all that is needed to draw and
// send it, at any later time, by any later release.
package letter

import (
	"encoding/json"
	"fmt"
	"time"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

const format = 1

// A Letter is data, not words. What it holds of a game is its reader's view.
type Letter struct {
	Format    int       `json:"format"`
	Topic     Topic     `json:"topic"`
	MessageID string    `json:"message_id"`
	Date      time.Time `json:"date"`
	To        string    `json:"to"`
	// Language is the reader's when the letter was posted. Empty is English.
	Language phrasebook.Language `json:"language,omitempty"`
	// References thread the letter. The last is the mail that it follows on from.
	References []string `json:"references,omitempty"`

	// Tag ends the subject of a letter that is of no game.
	Tag string `json:"tag,omitempty"`
	// Addresses are, under ConfirmAddress, those of the player who asks.
	Addresses []string `json:"addresses,omitempty"`

	About About  `json:"about,omitzero"`
	Notes []Note `json:"notes,omitempty"`
	Files []File `json:"files,omitempty"`
	// Enclosed are the files that a player has sent.
	Enclosed []Enclosure `json:"enclosed,omitempty"`

	Game   *Game               `json:"game,omitempty"`
	View   *adjudicator.View   `json:"view,omitempty"`
	Events []adjudicator.Event `json:"events,omitempty"`
	// Texts are the players' words that the View and the Events of a table name. A watcher has none.
	Texts *adjudicator.Texts `json:"texts,omitempty"`
	// Appeared are the pieces that have come into sight during the Events, under fog.
	Appeared []adjudicator.PieceID `json:"appeared,omitempty"`
	// Overlays are the shaded maps that were asked for.
	Overlays []adjudicator.Overlay `json:"overlays,omitempty"`
	// Guide is set when the letter should explain how to play.
	Guide  *adjudicator.Guide `json:"guide,omitempty"`
	Answer *Answer            `json:"answer,omitempty"`
	// Lesson is a teaching scenario's idea for the turn.
	Lesson string  `json:"lesson,omitempty"`
	Queued *Queued `json:"queued,omitempty"`
	// Chat is what an opponent said. Speaker is their side, if the reader has several.
	Chat    []string `json:"chat,omitempty"`
	Speaker string   `json:"speaker,omitempty"`
	// Export is a finished game, as package export writes it.
	Export string `json:"export,omitempty"`
	// TooLong is set in its place for a game that no letter can hold.
	TooLong bool `json:"too_long,omitempty"`
}

// A File is attached as it is.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Queued is what became of orders that were sent ahead. They were played if there are no Refusals.
type Queued struct {
	Commands []string `json:"commands"`
	// Playable are the Commands without those that queue them.
	Playable []string              `json:"playable,omitempty"`
	Refusals []adjudicator.Refusal `json:"refusals,omitempty"`
	// Played go with Refusals. They are the sets for other operations of a game of chits, which were played.
	Played []string `json:"played,omitempty"`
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
	// Bank is what the reader has left. InBank is set when Due is its end.
	Bank   time.Duration `json:"bank,omitempty"`
	InBank bool          `json:"in_bank,omitempty"`
	Frozen bool          `json:"frozen,omitempty"`
	// Away and OpponentAway are the last days of vacations that are under way.
	Away         time.Time `json:"away,omitzero"`
	OpponentAway time.Time `json:"opponent_away,omitzero"`
	// AtTable is set if the game is one, and Players are then its seats' names.
	AtTable bool     `json:"at_table,omitempty"`
	Players []string `json:"players,omitempty"`
	// Opponent is empty when there are several.
	Opponent      string `json:"opponent,omitempty"`
	DrawOffered   bool   `json:"draw_offered,omitempty"`
	TakebackAsked bool   `json:"takeback_asked,omitempty"`
	// Queue is what the reader has sent ahead.
	Queue []string `json:"queue,omitempty"`
	// Waiting is the set that an "ok" to this letter plays.
	Waiting *Waiting `json:"waiting,omitempty"`
	// Page is the address of the reader's private page, and Replay that of a finished game.
	Page   string `json:"page,omitempty"`
	Replay string `json:"replay,omitempty"`
	// First marks the first letter of a game.
	First bool `json:"first,omitempty"`
	// Computer is the kind of computer player on the other side, if it is one.
	Computer   string   `json:"computer,omitempty"`
	Commitment string   `json:"commitment,omitempty"`
	Salted     bool     `json:"salted,omitempty"`
	Salts      []string `json:"salts,omitempty"`
	Head       string   `json:"head,omitempty"`
	Secret     string   `json:"secret,omitempty"`
	Source     Source   `json:"-"`
}

// Waiting is a set that needs its player's word.
type Waiting struct {
	Commands []string `json:"commands"`
	// Events are what it would do at a table, where Commands has only those that are for the judge.
	Events []adjudicator.Event `json:"events,omitempty"`
	// Alone is what the player last wrote, where Commands have more.
	Alone []string `json:"alone,omitempty"`
	// IsDue is set when it is played if the player's time runs out.
	IsDue bool `json:"is_due,omitempty"`
}

// An Answer repeats what was made of the reader's mail.
type Answer struct {
	Understood []string              `json:"understood,omitempty"`
	Talk       []string              `json:"talk,omitempty"`
	Refusals   []adjudicator.Refusal `json:"refusals,omitempty"`
	// Unread are the lines that are not accounted for.
	Unread []adjudicator.Refusal `json:"unread,omitempty"`
	// Merged is set when the reader's lines were joined to those of an earlier mail, and Unmerged when they could not be.
	Merged   bool          `json:"merged,omitempty"`
	Unmerged bool          `json:"unmerged,omitempty"`
	Hint     phrase.Phrase `json:"hint,omitzero"`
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
	if l.View != nil {
		l.View.Upgrade()
	}
	for n := range l.Events {
		l.Events[n].Upgrade()
	}
	return l, nil
}
