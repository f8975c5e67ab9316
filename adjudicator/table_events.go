package adjudicator

import (
	"github.com/samber/lo"

	"umpire/orders"
)

// The events of a table. Cards are left out for a reader who may not know them. A table also
// has Shuffled, with its Deck and for the umpire its Order, and Drew and Discarded.
const (
	Entered    EventType = "entry"     // begins a mail. Its Number is 0 if it is all off the record
	Talked     EventType = "talk"      // Text
	Whispered  EventType = "whisper"   // Text, To
	Attached   EventType = "file"      // a FileLabel in Text
	HandedOn   EventType = "done"      // To, and the turn that begins in Number
	Rolled     EventType = "roll"      // Count dice of Faces, Plus, the reason in Text, a secret's Number, a Throw, and its dice's label, less their count, in Detail
	Sealed     EventType = "seal"      // Number, and Text for its owner
	Revealed   EventType = "reveal"    // Number, Text
	Stocked    EventType = "deck"      // Deck, Numbers, Count, their names in Text
	TurnedUp   EventType = "turn-up"   // Deck, Count, Cards
	CardPlayed EventType = "play"      // Cards, Text
	Laid       EventType = "lay"       // Cards
	Removed    EventType = "remove"    // Cards, Text
	Gave       EventType = "give"      // Cards, To
	Showed     EventType = "show"      // Cards, Count, and To if not all were shown them
	Took       EventType = "take"      // Cards
	Picked     EventType = "pick"      // the label in Detail of a shuffle of Count cards of a hand, whose first is in Cards
	Claimed    EventType = "claim"     // Number, the winners in Result, Text
	Agreed     EventType = "confirm"   // Number
	Left       EventType = "left"      // the Ending in Detail
	Restocked  EventType = "reshuffle" // the Deck whose discards are shuffled in
)

// A Manner says how something was done at a table.
type Manner string

// The manners.
const (
	Together Manner = "together"
	// Instead is Together, in place of what the side had lodged.
	Instead  Manner = "instead"
	InSecret Manner = "secret"
	AtRandom Manner = "random"
	// Revealing is for a secret that has come out.
	Revealing Manner = "revealed"
	// AtEnd is for what the end of the game shows.
	AtEnd Manner = "end"
	// Whole is for all of a hand, or all that it has of a Deck.
	Whole Manner = "whole"
	// Anew is for a deck's first cards.
	Anew Manner = "new"
)

// Onlooker is in the SeenBy of a lesser copy that is no secret from anyone.
const Onlooker SideID = "*"

// A TablePart is what only the events of a table have.
type TablePart struct {
	Number  int           `json:"number,omitempty"`
	To      SideID        `json:"to,omitempty"`
	Text    orders.Digest `json:"digest,omitempty"`
	Manner  Manner        `json:"manner,omitempty"`
	Faces   int           `json:"faces,omitempty"`
	Plus    int           `json:"plus,omitempty"`
	Deck    DeckName      `json:"deck,omitempty"`
	Numbers Numbers       `json:"numbers,omitempty"`
	// IsFaceDown is for a secret discard.
	IsFaceDown bool `json:"face_down,omitempty"`
	// Order is a draw pile from its top, parted by blanks.
	Order string `json:"order,omitempty"`
	// Day is its record's. No record holds it here.
	Day string `json:"day,omitempty"`
	// IsPrivate is set by Visible, on a copy that not everyone gets.
	IsPrivate bool `json:"private,omitempty"`
	// OffRecord is for private talk, and for all after the end. It is in no record, as every
	// player gets those, and they would show who wrote to whom. Its orders change nothing.
	OffRecord bool `json:"off_record,omitempty"`
}

// AtTable is the event's TablePart, which is empty if it has none.
func (e Event) AtTable() TablePart { return lo.FromPtr(e.TablePart) }

// IsOffRecord reports whether the event is kept apart from the chain.
func (e Event) IsOffRecord() bool { return e.AtTable().OffRecord }

// IsPublic reports whether anyone may see the event.
func (e Event) IsPublic() bool { return e.IsSeenBy(Onlooker) }

// Entries cuts a table's events at the start of each mail, and at each that is of none.
func Entries(events []Event) (entries [][]Event) {
	for _, e := range events {
		if len(entries) == 0 || e.Type == Entered || e.Type == Acted || e.Type == Left || e.Type == GameEnded {
			entries = append(entries, nil)
		}
		entries[len(entries)-1] = append(entries[len(entries)-1], e)
	}
	return entries
}
