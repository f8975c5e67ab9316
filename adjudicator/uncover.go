package adjudicator

import (
	"slices"

	"umpire/orders"
)

// Uncovers reports whether anything was rolled, drawn, shuffled or revealed to
// either side, so that going back would let a player choose with hindsight.
// It needs events as Play gave them, and not as Visible leaves them.
func Uncovers(events []Event) bool {
	return slices.ContainsFunc(events, func(e Event) bool {
		uncovers, known := uncovering[e.Type]
		return !known || uncovers(e)
	})
}

// uncovering has every EventType, and a test keeps it so.
var uncovering = map[EventType]func(Event) bool{
	// Chance, and what only follows from it.
	Shuffled: always, Drew: always, Combat: always, Battle: always, Strike: always, Checked: always,
	PieceWeakened: always, PieceLost: always, Retreated: always, Advanced: always,
	UnitLost: always, QualityChanged: always, MomentumGained: always, BrokeThrough: always,

	Commanded: always, // shows cards
	Declared:  always, // shows a standing order, and how many cards are laid
	Ordered:   always, // only its ruleset knows
	Sighted:   always,
	LostSight: always,
	Stopped:   always, // has run into something that the check could not know
	GameEnded: always, // publishes the secret

	Marched: func(e Event) bool { return underFog(e) || e.Cause == Cause(orders.Reserve) }, // shows a standing order

	Passed: underFog, Arrived: underFog, Activated: underFog, PhaseBegan: underFog,
	ObjectiveTaken: underFog, MoraleChanged: underFog, StateChanged: underFog,

	TurnBegan: never, Initiative: never, PieceMoved: never, Displaced: never, Acted: never,
	Forecast: never, Odds: never, StandingSet: never,
	Branched:  never, // judged on a view
	Explained: never, // tells a side of its own orders
	Discarded: never, // face down

	Fired: always, Rallied: always, Bolted: always, Sickened: always, Led: always, Offered: always, // show cards
	Withstood: always, PassedOver: always, NewDeal: always,
	Rested: never, Lapsed: never, Kept: never, // tell a side of its own orders

	ChitsDrawn: always, BonusChits: always, SatOut: always, HQReturned: always, Replenished: always, // come with a draw

	// What is written at a table is seen at once.
	Entered: always, Talked: always, Whispered: always, Attached: always, HandedOn: always, Rolled: always, Sealed: always,
	Revealed: always, Stocked: always, TurnedUp: always, CardPlayed: always, Laid: always, Removed: always, Gave: always,
	Showed: always, Took: always, Picked: always, Claimed: always, Agreed: always, Left: always, Restocked: always,
}

func always(Event) bool { return true }
func never(Event) bool  { return false }

// underFog is for events that are public unless there is fog. There even finding
// nothing is news: a move shows which hexes are empty, and a pass that no hidden
// enemy has come up or cut the supply.
func underFog(e Event) bool { return len(e.SeenBy) > 0 }
