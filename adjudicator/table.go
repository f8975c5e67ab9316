package adjudicator

import (
	"slices"

	"umpire/orders"
)

// TableRules umpire a game that is played elsewhere. Talk is the move: any side may write at
// any time, and all that it types is passed on. Their views have a Table.
type TableRules interface {
	Ruleset
	// IsCommand reports whether a line is one, taken by itself.
	IsCommand(line string) bool
	// Read makes orders of what a side has written, with a Problem for each line that can't be carried out.
	Read(v View, w Writing) orders.Reading
	// Rehearse gives the events of a checked set, with no die or card that the side has not seen.
	Rehearse(v View, set orders.Set) []Event
}

// A Writing is what a player has typed and attached.
type Writing struct {
	// Lines have no Order.
	Lines []orders.Line
	Files []WrittenFile
	// Key is for the digests of its texts.
	Key []byte
	// Names are those of the cards.
	Names map[orders.Card]string
	// Sender has the names that its writer goes by.
	Sender []string
	// AnswersQuestion is set if it replies to a letter that asked for an "ok".
	AnswersQuestion bool
}

// A WrittenFile is attached to a Writing.
type WrittenFile struct {
	FileLabel
	// Text is empty unless the file may be a list of cards.
	Text string
}

// The limits of TB5 on one roll: its dice, and the faces of each.
const (
	MostInRoll = 100
	MostFaces  = 1000
)

// A DeckName is one word in lower case.
type DeckName string

// A Table is what a side knows of a game that has TableRules. Its hand is in its Force.
type Table struct {
	// Entries, Secrets and Claims count those so far, each of which has its number.
	Entries int `json:"entries"`
	Secrets int `json:"secrets,omitempty"`
	Claims  int `json:"claims,omitempty"`
	// Seats are in the order of the sides.
	Seats []TableSeat `json:"seats"`
	Decks []Deck      `json:"decks,omitempty"`
	Claim *Claim      `json:"claim,omitempty"`
	// Own is nil for all but a side.
	Own *OwnSecrets `json:"own,omitempty"`
}

// A TableSeat is what all know of one side.
type TableSeat struct {
	// IsOut is set once it has resigned.
	IsOut bool `json:"out,omitempty"`
	// Secrets are those that it has not revealed. Sealed is the one of them that waits for the other sides' seals.
	Secrets Numbers `json:"secrets,omitempty"`
	Sealed  int     `json:"sealed,omitempty"`
	// HasLaid is set while a card, or no card, waits for the other sides'.
	HasLaid bool `json:"laid,omitempty"`
}

// OwnSecrets are a side's, besides its hand.
type OwnSecrets struct {
	// Laid is its card that lies face down. The others count it in the hand, as it may be no card.
	Laid orders.Card `json:"laid,omitempty"`
	// Notes are the texts of its seals that have not been revealed.
	Notes []orders.Digest `json:"notes,omitempty"`
}

// A Deck is one set of cards, and its piles.
type Deck struct {
	Name  DeckName `json:"name"`
	Cards Numbers  `json:"cards"`
	// Names are the lists that name its cards, as SpellNames writes them.
	Names []orders.Digest `json:"names,omitempty"`
	// ToDraw and FaceDown count the draw pile and the secret discards.
	ToDraw   int     `json:"to_draw"`
	FaceDown int     `json:"face_down,omitempty"`
	Discards Numbers `json:"discards,omitempty"`
	Removed  Numbers `json:"removed,omitempty"`
}

// A Claim is a result that waits to be confirmed. A draw has no Winners.
type Claim struct {
	Number  int      `json:"number"`
	By      SideID   `json:"by"`
	Winners []SideID `json:"winners,omitempty"`
	// Agreed are the sides that have made or confirmed it.
	Agreed []SideID `json:"agreed"`
	// Unsure are the sides whose "confirm" may be meant for a claim that this one has replaced.
	Unsure []SideID `json:"unsure,omitempty"`
}

// IsOut reports whether a side has left a game that the others play on.
func (v View) IsOut(side SideID) bool {
	return v.Table != nil && v.Table.Seats[v.Scenario.Seat(side)].IsOut
}

// Owes reports whether the others wait for a side's seal, and for its card.
func (t *Table) Owes(seat int) (seal, card bool) {
	own := t.Seats[seat]
	return !own.IsOut && own.Sealed == 0 && slices.ContainsFunc(t.Seats, func(s TableSeat) bool { return s.Sealed != 0 }),
		!own.IsOut && !own.HasLaid && slices.ContainsFunc(t.Seats, func(s TableSeat) bool { return s.HasLaid })
}
