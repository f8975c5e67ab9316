package gamelog

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A change is a standing order that would decide otherwise.
type change struct {
	code string
	name orders.Name
}

// changeOf has no code for a decision that the rules forced.
var changeOf = map[adjudicator.ReasonKind]string{
	adjudicator.CardsNeedless: "choose", adjudicator.CardsMatched: "choose", adjudicator.CardsHopeless: "choose",
	adjudicator.CardsNamed: "auto", adjudicator.CardsOff: "auto",

	adjudicator.RetreatOrdered: "retreat", adjudicator.RetreatStraight: "retreat",
	adjudicator.RetreatHomeward: "retreat", adjudicator.RetreatToSupply: "retreat",
	adjudicator.HoldTried: "hold-off", adjudicator.HoldOff: "hold-on",
	adjudicator.RecoverUsed: "recover-off", adjudicator.RecoverOff: "recover-on",

	adjudicator.SupportFired: "support-off", adjudicator.SupportOff: "support-on",
	adjudicator.AirFlew: "air-off", adjudicator.AirOff: "air-on",
	adjudicator.OverwatchFired: "overwatch-off", adjudicator.OverwatchOff: "overwatch-on",

	adjudicator.ReserveMoved: "reserve-off", adjudicator.ReserveOff: "reserve-on",
	adjudicator.ReserveNoGoal: "reserve-toward", adjudicator.ReserveNoNearer: "reserve-toward",
}

// phrases also offer a higher guess, where a guess left cards in hand that might have held.
func (c change) phrases(r adjudicator.Reason) (all []phrase.Phrase) {
	if r.Hidden > 0 && r.Kind != adjudicator.CardsHopeless {
		all = append(all, phrase.New("reason:guess-higher", "name", c.name, "higher", r.Reckoned+1, "keep", r.Keep))
	}
	return append(all, phrase.New("reason:change", "code", c.code, "name", c.name))
}
