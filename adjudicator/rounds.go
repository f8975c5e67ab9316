package adjudicator

import "umpire/orders"

// This file has what only a game of rounds has: one in which the sides take many short
// rounds in a game turn, and pay for them with cards that are named by their numbers.

// An ArmyID is that of a deck, and of the pieces that its cards serve.
type ArmyID string

// An Army is one deck of a side.
type Army struct {
	ID   ArmyID `json:"id"`
	Name string `json:"name"`
	// Hands are the cards dealt in each game turn. The last number repeats.
	Hands []int  `json:"hands"`
	Cards []Card `json:"cards"`
}

// HandIn is how many cards it is dealt in a game turn.
func (a Army) HandIn(turn int) int { return a.Hands[min(turn, len(a.Hands))-1] }

// A Card is played for just one of its movement points, its battle points and any Action.
type Card struct {
	// Number counts from 1 through all of a side's decks.
	Number int           `json:"number"`
	Move   int           `json:"move"`
	Battle int           `json:"battle"`
	Action orders.Action `json:"action,omitempty"`
}

// HasRounds reports whether the scenario is a game of rounds.
func (s *Scenario) HasRounds() bool { return len(s.Sides) > 0 && len(s.Sides[0].Armies) > 0 }

// ArmiesOf are a side's decks. A side that the scenario lacks has none.
func (s *Scenario) ArmiesOf(side SideID) []Army {
	if seat := s.Seat(side); seat >= 0 {
		return s.Sides[seat].Armies
	}
	return nil
}

// CardOf looks up one of a side's cards by the number that orders and events give.
func (s *Scenario) CardOf(side SideID, spelled orders.Card) (_ Card, _ Army, found bool) {
	number, _ := orders.AsNumber(string(spelled))
	for _, army := range s.ArmiesOf(side) {
		if 1 <= number && number <= len(army.Cards) {
			return army.Cards[number-1], army, true
		}
		number -= len(army.Cards)
	}
	return Card{}, Army{}, false
}

// A Round is the one that is being played, by the view's Active side. All of it is public.
type Round struct {
	// Number counts from 1 in each game turn, through both sides' rounds.
	Number int `json:"number"`
	// First is the side that had the game turn's first round.
	First SideID `json:"first"`
	// Played counts the round's cards so far, of the Most that it may have.
	Played int `json:"played,omitempty"`
	Most   int `json:"most"`
	// CombatCards is the most that a side lays in one combat.
	CombatCards int `json:"combat_cards"`
	// Paying is the army of the card whose unspent points are the side's Cards.Points.
	Paying ArmyID `json:"paying,omitempty"`
	// MayFight is set from a card that is played for movement or an action until the next combat.
	MayFight bool `json:"may_fight,omitempty"`
	// FollowsPass is set if the round before had no card. If this one has none, the game turn ends.
	FollowsPass bool `json:"follows_pass,omitempty"`
	// Chateaux has the defence points that each has left.
	Chateaux map[Place]int `json:"chateaux,omitempty"`
}

// RoundNumber is 0 in a game that has no rounds.
func (v View) RoundNumber() int {
	if v.Round == nil {
		return 0
	}
	return v.Round.Number
}

// A LaidCard is one that went into a combat, for its Action or, with none, for its Battle points.
type LaidCard struct {
	Card   orders.Card   `json:"card"`
	Action orders.Action `json:"action,omitempty"`
	Battle int           `json:"battle,omitempty"`
}

// The marks of a game of rounds that maps and letters show.
const (
	Disordered Mark = "disordered"
	// Unwell commanders have no bonus until the game turn ends.
	Unwell Mark = "unwell"
	// Rooted pieces can't move. Any other piece with no Allowance goes as far as its card pays for.
	Rooted Mark = "rooted"
	// HasAttacked, HasFired and HasRallied last for the round. Whole turns have the first too.
	HasAttacked Mark = "attacked"
	HasFired    Mark = "fired"
	HasRallied  Mark = "rallied"
)

// The events of a game of rounds, where Side is the one whose card it is. A TurnBegan has its round in
// Count, Shuffled and Drew have their Army, and Commanded is one card played for movement.
const (
	NewDeal    EventType = "deal"        // heads a game turn, and has no Side
	Offered    EventType = "offered"     // for its owner only: the Cards that did not win the first round, and its battle value in Points
	Led        EventType = "led"         // the Side that has the first round, with the Cards that it loses and their battle value in Points, if it bid
	PassedOver EventType = "passed-over" // the round in Count, and Cause
	Rested     EventType = "last-round"  // for its owner only
	Lapsed     EventType = "lapsed"      // for its owner only: the standing order in Detail
	Fired      EventType = "fire"        // Cards, the Piece that fires From a square, the unit At another in Others, and Cause in a defence
	Rallied    EventType = "rally"       // Cards, Piece, At, its strength in Points, and in Cause the Mark that it is rid of
	Bolted     EventType = "wild-charge" // Cards, the enemy's Piece, From, Path, At
	Sickened   EventType = "health"      // Cards, the enemy's Piece, At
	Withstood  EventType = "chateau"     // the defending Side, Piece, At, and the chateau's Points left
	Kept       EventType = "kept"        // for their owner only: Cards that stay in hand, as nothing came of them
)

// The causes of those events.
const (
	NoCards   Cause = "no-cards"
	LastRound Cause = "last-round"
	// InDefence is for fire at one of several attackers, and StopsAttack for fire at the only one.
	InDefence   Cause = "in-defence"
	StopsAttack Cause = "stops-attack"
	// Depends is for a Stopped event of a preview: only some results of the combats above let its order be carried out.
	Depends Cause = "depends"
)
