package adjudicator

import (
	"slices"

	"umpire/orders"
)

// A Reason is what a standing order, or the default in its place, decided for
// its owner. Only that side and the umpire are told. Each Kind uses only the fields
// that its comment names, besides Side, Order, For and Pieces.
type Reason struct {
	Kind ReasonKind `json:"kind"`
	Side SideID     `json:"side"`
	// Order is the standing order in force, if one decided.
	Order string `json:"order,omitempty"`
	// For is the name that a new order must have to take its place. It is empty
	// for an answer that held for one fight only.
	For orders.Name `json:"for,omitempty"`
	// Pieces are those that it decided for.
	Pieces []PieceID `json:"pieces"`

	// Attack and Defence are the totals that it went by.
	Attack  int `json:"attack,omitempty"`
	Defence int `json:"defence,omitempty"`
	// Hidden cards were each taken to be worth Reckoned.
	Hidden   int           `json:"hidden,omitempty"`
	Reckoned int           `json:"reckoned,omitempty"`
	Played   []orders.Card `json:"played,omitempty"`
	// Unplayed cards were named by the order, and would otherwise have been played.
	Unplayed []orders.Card `json:"unplayed,omitempty"`
	// Keep is all the cards that the order keeps, which another should keep too.
	Keep  []orders.Card `json:"keep,omitempty"`
	Count int           `json:"count,omitempty"`
	Enemy PieceID       `json:"enemy,omitempty"`
	At    Place         `json:"at,omitempty"`
}

// ReasonKind is the code for a decision. Records hold it, so it never changes.
type ReasonKind string

// The decisions about cards. The first three have Attack, Defence, Hidden, Reckoned, Unplayed and Keep.
// Where one of the cards Played has fired, Enemy is the attacker that it hit, and Attack is without that unit.
const (
	CardsNeedless ReasonKind = "cards-needless"
	CardsMatched  ReasonKind = "cards-matched" // Played
	CardsHopeless ReasonKind = "cards-hopeless"
	CardsNamed    ReasonKind = "cards-named" // Played, Unplayed
	CardsOff      ReasonKind = "cards-off"
)

// The decisions about a beaten unit.
const (
	RetreatOrdered   ReasonKind = "retreat-ordered"
	RetreatForced    ReasonKind = "retreat-forced" // At, the one way open
	RetreatStraight  ReasonKind = "retreat-straight"
	RetreatHomeward  ReasonKind = "retreat-homeward"
	RetreatToSupply  ReasonKind = "retreat-to-supply"
	HoldTried        ReasonKind = "hold-tried"
	HoldOff          ReasonKind = "hold-off"
	RecoverUsed      ReasonKind = "recover-used"
	RecoverNoCommand ReasonKind = "recover-no-command"
	RecoverOff       ReasonKind = "recover-off"
)

// The decisions about fire.
const (
	SupportFired      ReasonKind = "support-fired"
	SupportNeedless   ReasonKind = "support-needless" // Attack, Defence, and the ratio that it was over in Count
	SupportUndetected ReasonKind = "support-undetected"
	SupportNoCommand  ReasonKind = "support-no-command"
	SupportOff        ReasonKind = "support-off"
	AirFlew           ReasonKind = "air-flew"     // Attack, Defence, and the strikes left in Count
	AirNeedless       ReasonKind = "air-needless" // Attack, Defence
	AirUndetected     ReasonKind = "air-undetected"
	AirDisrupted      ReasonKind = "air-disrupted"
	AirOff            ReasonKind = "air-off"
	OverwatchFired    ReasonKind = "overwatch-fired" // Enemy
	OverwatchOff      ReasonKind = "overwatch-off"   // Enemy, At
)

// The decisions about reserves.
const (
	ReserveMoved     ReasonKind = "reserve-moved" // At, the goal
	ReserveNoGoal    ReasonKind = "reserve-no-goal"
	ReserveDisrupted ReasonKind = "reserve-disrupted"
	ReservePinned    ReasonKind = "reserve-pinned"
	ReserveNoCommand ReasonKind = "reserve-no-command"
	ReserveNoNearer  ReasonKind = "reserve-no-nearer" // At, the goal
	ReserveOff       ReasonKind = "reserve-off"
)

// Explain tells one side the reasons of its standing orders. They bear on the
// latest fight at a place or, with no place, stand alone.
func Explain(side SideID, rule Rule, fight Place, reasons ...Reason) Event {
	for n := range reasons {
		reasons[n].Side = side
	}
	return Event{Type: Explained, Rule: rule, At: fight, Reasons: reasons}.Privately(side)
}

// addToFight gives an Explained event's reasons to its fight, and reports whether that is among the events.
func addToFight(events []Event, e Event) bool {
	if e.At == "" {
		return false
	}
	for n := len(events) - 1; n >= 0; n-- {
		if f := &events[n]; f.At == e.At && f.IsFight() {
			f.Reasons = slices.Concat(f.Reasons, e.Reasons)
			return true
		}
	}
	return false
}
