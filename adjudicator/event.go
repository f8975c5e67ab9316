package adjudicator

import "umpire/orders"

// An Event is one thing that happened, as data: the words are chosen when it is
// shown. Each Type uses only the fields that its comment names, besides Turn,
// Side and Rule.
type Event struct {
	Type EventType `json:"type"`
	// Only names the one side that may see the event. HiddenFrom names a side
	// that has been given a fuller event in its place.
	Only       SideID `json:"only,omitempty"`
	HiddenFrom SideID `json:"hidden_from,omitempty"`

	Turn   int              `json:"turn"`
	Side   SideID           `json:"side,omitempty"`
	Rule   Rule             `json:"rule,omitempty"`
	Piece  PieceID          `json:"piece,omitempty"`
	Others []PieceID        `json:"others,omitempty"`
	From   Place            `json:"from,omitempty"`
	Path   []Place          `json:"path,omitempty"`
	At     Place            `json:"at,omitempty"`
	Facing orders.Direction `json:"facing,omitempty"`
	Points int              `json:"points,omitempty"`
	Cards  []orders.Card    `json:"cards,omitempty"`
	Count  int              `json:"count,omitempty"`
	Cause  Cause            `json:"cause,omitempty"`
	Detail string           `json:"detail,omitempty"`
	Result *Result          `json:"result,omitempty"`
	*Fight
}

// EventType says what happened.
type EventType string

// The events.
const (
	TurnBegan      EventType = "turn"
	Shuffled       EventType = "shuffle"    // Count, and the draw's label in Detail
	Drew           EventType = "draw"       // Count, and Cards for their owner
	Discarded      EventType = "discard"    // Count, and Cards for their owner
	Arrived        EventType = "arrival"    // Piece, At
	Commanded      EventType = "command"    // Cards, Points
	PieceMoved     EventType = "move"       // Piece, From, Path, At, Points, and Facing if it changed
	Displaced      EventType = "displaced"  // Piece, From, At, and the unit joined in Others
	Declared       EventType = "declared"   // the target Piece, At, the attackers in Others, Count of cards
	Combat         EventType = "combat"     // At, Fight
	Forecast       EventType = "forecast"   // At, Fight without the enemy's cards, and the most of them in Count
	PieceWeakened  EventType = "weakened"   // Piece, At, its new strength in Points, Cause
	PieceLost      EventType = "eliminated" // Piece, At, the Points scored for it, Cause
	Retreated      EventType = "retreat"    // Piece, From, At, commanders in Others
	Advanced       EventType = "advance"    // Piece, From, At, commanders in Others
	ObjectiveTaken EventType = "objective"  // Piece, At, Points
	StandingSet    EventType = "standing"   // the order in Detail
	Passed         EventType = "pass"
	GameEnded      EventType = "result" // Result
)

// Visible returns the events that a side may see.
func Visible(events []Event, side SideID) []Event {
	var visible []Event
	for _, e := range events {
		if e.visibleTo(side) {
			visible = append(visible, e)
		}
	}
	return visible
}

func (e Event) visibleTo(side SideID) bool {
	if side == Umpire {
		return e.HiddenFrom == ""
	}
	return e.HiddenFrom != side && (e.Only == "" || e.Only == side)
}

// A Fight is the whole arithmetic of one combat.
type Fight struct {
	Attack    int   `json:"attack"`
	Defence   int   `json:"defence"`
	Attackers Tally `json:"attackers"`
	Defenders Tally `json:"defenders"`
	// Carried is set when the attack won.
	Carried bool `json:"carried"`
}

// A Tally is what one side brought to a fight.
type Tally struct {
	Terms []Term        `json:"terms"`
	Cards []orders.Card `json:"cards,omitempty"`
	// FromCards is what the cards added by their own values.
	FromCards *Modifier `json:"from_cards,omitempty"`
}

// A Term is one unit's part in a Tally.
type Term struct {
	Piece     PieceID    `json:"piece"`
	At        Place      `json:"at"`
	Strength  int        `json:"strength"`
	Weakened  bool       `json:"weakened,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Total     int        `json:"total"`
}

// A Modifier multiplies by Times or, when that is 0, adds Plus.
type Modifier struct {
	Times int     `json:"times,omitempty"`
	Plus  int     `json:"plus,omitempty"`
	Cause Cause   `json:"cause"`
	By    PieceID `json:"by,omitempty"`
	Rule  Rule    `json:"rule"`
}

// A Cause is the reason for a Modifier or a loss, in the rulebook's own word.
type Cause string

// The causes of losses. Those of modifiers belong to each ruleset.
const (
	Beaten    Cause = "beaten"
	Repulsed  Cause = "repulsed"
	NoRetreat Cause = "no retreat"
)
