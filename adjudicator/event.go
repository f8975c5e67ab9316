package adjudicator

import (
	"slices"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// An Event is one thing that happened, as data: the words are chosen when it is
// shown. Each Type uses only the fields that its comment names, besides Turn,
// Side and Rule.
type Event struct {
	Type EventType `json:"type"`
	// SeenBy limits the event to some sides, of which Umpire is one. If it is
	// empty, all may see it.
	SeenBy []SideID `json:"seen_by,omitempty"`

	Turn      int              `json:"turn"`
	Side      SideID           `json:"side,omitempty"`
	Rule      Rule             `json:"rule,omitempty"`
	Piece     PieceID          `json:"piece,omitempty"`
	Others    []PieceID        `json:"others,omitempty"`
	From      Place            `json:"from,omitempty"`
	Path      []Place          `json:"path,omitempty"`
	At        Place            `json:"at,omitempty"`
	Facing    orders.Direction `json:"facing,omitempty"`
	Points    int              `json:"points,omitempty"`
	Cards     []orders.Card    `json:"cards,omitempty"`
	Count     int              `json:"count,omitempty"`
	Cause     Cause            `json:"cause,omitempty"`
	Detail    string           `json:"detail,omitempty"`
	Result    *Result          `json:"result,omitempty"`
	Formation FormationID      `json:"formation,omitempty"`
	Army      ArmyID           `json:"army,omitempty"`
	Chits     []ChitID         `json:"chits,omitempty"`
	Morale    Morale           `json:"morale,omitempty"`
	Winner    SideID           `json:"winner,omitempty"`
	Fire      int              `json:"fire,omitempty"`
	// Dice are the rolls of a morale check.
	Dice []Die `json:"dice,omitempty"`
	// Chances are a forecast's outcomes.
	Chances []Chance `json:"chances,omitempty"`
	// Support is what the defender may add to a forecast. An earlier release's letter has none.
	Support *Support `json:"support,omitempty"`
	Act     *Act     `json:"act,omitempty"`
	// Reasons are stored only in an Explained event, which is private. Visible
	// moves those of a fight into the reader's copy of it.
	Reasons []Reason `json:"reasons,omitempty"`
	*Fight
	*Throw
	*TablePart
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
	Branched       EventType = "branch"     // a condition in Detail, and what came of it in Cause
	Passed         EventType = "pass"
	Ordered        EventType = "order"   // an order that needs no words but its own, in Detail
	GameEnded      EventType = "result"  // Result
	Acted          EventType = "act"     // Act
	Explained      EventType = "reasons" // Reasons, and At if they bear on a fight

	Initiative     EventType = "initiative" // the Side that goes first, its Momentum in Points and the other's in Count, and Cause if it acts twice running
	PhaseBegan     EventType = "phase"      // the phase in Detail
	Activated      EventType = "activated"  // Formation
	Marched        EventType = "march"      // Piece, From, Path, At, the kind of move in Cause, and for its owner the cost in Detail
	Stopped        EventType = "stopped"    // the Piece, At or Formation at fault, Cause, any Cards that it lacked, and the order in Detail
	Sighted        EventType = "sighted"    // the units in Others, and their places in Path
	LostSight      EventType = "lost-sight" // the same
	Battle         EventType = "battle"     // At, the kind in Cause, Fight, Throw, Winner, and checks for each attacker in Points and each defender in Count
	Strike         EventType = "strike"     // At, the kind in Cause, Fire, Throw, the checks in Count, and for their owner the guns in Others and "air" in Detail
	Odds           EventType = "odds"       // At, the kind in Cause, Fight or Fire, Throw with no roll, Chances; for a battle Support, and the static defenders in Others
	Checked        EventType = "check"      // Piece, At, Cause, Troop Quality in Points, Dice, the failures in Count, Morale after them
	MoraleChanged  EventType = "morale"     // Piece, At, Morale, the change in Count, and Cause if the reader may know it
	UnitLost       EventType = "unit-lost"  // Piece, At, the Points scored for it, Cause
	QualityChanged EventType = "quality"    // Formation, the change in Count, the new value in Points
	MomentumGained EventType = "momentum"   // the gain in Count, the new value in Points, the Battle Size in Detail
	StateChanged   EventType = "state"      // Piece, At, and the new state in Cause
	BrokeThrough   EventType = "breakthru"  // At
)

// Visible returns the events that a side may see. It clears SeenBy, which would
// tell a side what its enemy saw, and gives each fight the side's Reasons.
func Visible(events []Event, side SideID) []Event {
	var visible []Event
	for _, e := range events {
		if !e.IsSeenBy(side) || e.Type == Explained && addToFight(visible, e) {
			continue
		}
		if e.TablePart != nil && !e.IsPublic() {
			e.TablePart = new(*e.TablePart)
			e.IsPrivate = true
		}
		e.SeenBy = nil
		visible = append(visible, e)
	}
	return visible
}

// IsSeenBy reports whether a side may see the event.
func (e *Event) IsSeenBy(side SideID) bool {
	return len(e.SeenBy) == 0 || slices.Contains(e.SeenBy, side)
}

// Privately limits an event to one side, and the umpire.
func (e Event) Privately(side SideID) Event {
	e.SeenBy = []SideID{side, Umpire}
	return e
}

// OnlyFor limits an event to one side. It is for a lesser copy of an event that
// the umpire sees whole.
func (e Event) OnlyFor(side SideID) Event {
	e.SeenBy = []SideID{side}
	return e
}

// Shortfall is the clause that says what a Stopped event's order ran into.
func (e Event) Shortfall() phrase.Phrase {
	return phrase.New("rules:shortfall", "who", string(e.Piece)+string(e.At)+string(e.Formation), "cause", e.Cause, "cards", e.Cards)
}
