package composer

import (
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

func (c *composer) hasRounds() bool { return c.View.Round != nil }

func (c *composer) faceOf(card orders.Card) gamelog.Card {
	return gamelog.CardOf(c.Language, c.shown.Scenario, c.View.For, card)
}

// isHeldUp reports whether a fault must be mended before anything is added. A round's orders
// are carried out as written, so nobody can say what would be legal below a faulty one.
func (c *composer) isHeldUp() bool { return c.hasRounds() && len(c.refusals) > 0 }

// firstFault is the number of the line that holds a round up, or 0 if no one line does.
func (c *composer) firstFault() (line int) {
	for _, r := range c.refusals {
		if r.Line > 0 && (line == 0 || r.Line < line) {
			line = r.Line
		}
	}
	return line
}

// describeRound says where the round stands, once the orders so far are carried out.
func (c *composer) describeRound() {
	now, own := c.after.Round, c.after.Own().Cards
	r := &pages.RoundPanel{Faces: map[string]gamelog.Card{}, Gone: pages.CardsGone(c.Language, c.shown), Lead: c.leadSetting()}
	for _, h := range c.hand() {
		r.Faces[h.id] = c.faceOf(h.card)
	}
	isOwn, left := c.View.Active == c.View.For, min(now.Most-now.Played, len(own.Hand))
	r.Facts = []string{c.Word("desk:cards-left", "round", now.Number, "left", left, "own", isOwn)}
	if isOwn && c.View.Awaits(c.View.For) {
		r.Facts = append(r.Facts, c.Word("desk:open-card", "card", c.openCard(), "points", own.Points),
			c.Word("desk:may-fight", "may", now.MayFight, "could", left > 0))
	}
	r.Depends = pages.LogOf(c.Language, c.shown.Scenario, lists.Where(c.events, depends))
	c.desk.Round = r
}

// openCard is the one whose points the next move would spend, if there is one.
func (c *composer) openCard() orders.Card {
	for _, e := range slices.Backward(c.events) {
		if e.Type == adjudicator.Commanded && c.after.Round.Paying != "" {
			return e.Cards[0]
		}
	}
	return ""
}

// offerNumberedCards has what the ticked cards can do, unless a fight has taken them.
func (c *composer) offerNumberedCards() {
	d, cards := &c.desk, c.tickedCards()
	if c.isAsked() {
		for _, t := range c.View.Threats {
			d.Threats = append(d.Threats, gamelog.Threat(c.Language, t))
			// Once there is an answer, "no card" is not offered in its place.
			if c.isHeldUp() || len(cards) == 0 && orders.Has[orders.Defend](c.sound) {
				continue
			}
			if defence := c.offerDefence(t.Target); c.accepts(defence) {
				d.Round.Forecast = pages.LogOf(c.Language, c.shown.Scenario, c.outlook(defence))
			}
		}
		return
	}
	if len(cards) == 0 || c.Target != "" || c.isHeldUp() {
		return
	}
	if len(cards) == 1 && c.View.Awaits(c.View.For) {
		c.offerPlays(cards[0])
	}
	if p, isChosen := c.chosen(); isChosen && p.Kind != adjudicator.Commander {
		c.offerDefence(p.ID)
	} else if len(d.CardOffers) == 0 {
		d.Round.Advice = c.Word("desk:cards-need-a-unit", "awaited", c.View.Awaits(c.View.For))
	}
}

// offerRoundEnds has the ways to end a round, or to stop in the middle of one.
func (c *composer) offerRoundEnds() {
	offers, passes := &c.desk.TurnOffers, orders.Has[orders.Pass](c.sound)
	if c.isHeldUp() || passes || orders.Has[orders.Pause](c.sound) || orders.Has[orders.LastRound](c.sound) {
		return
	}
	if len(c.sound.Only(orders.OfPlay)) == 0 {
		c.offer(offers, c.Word("desk:pass"), orders.Pass{})
	} else {
		c.offer(offers, c.Word("desk:pause"), orders.Pause{})
	}
	if !c.after.Own().Cards.IsResting {
		c.offer(offers, c.Word("desk:last-round"), orders.LastRound{})
	}
}

// roundEffect is what sending a set would do, if it ends the side's round.
func (c *composer) roundEffect() phrase.Phrase {
	r := c.after.Round
	return phrase.New("desk:ends-round", "turn", r.FollowsPass && r.Played == 0, "game", c.View.Turn == c.View.Scenario.Turns, "last", c.after.Own().Cards.IsResting)
}

// leadSetting has a button for each battle value on the side's cards. It is nil when there is no game turn left to bid for.
func (c *composer) leadSetting() *pages.Setting {
	s := c.View.Scenario
	if c.View.Turn == s.Turns || c.isHeldUp() {
		return nil
	}
	var values []int
	for _, army := range s.ArmiesOf(c.View.For) {
		values = append(values, lists.Map(army.Cards, func(card adjudicator.Card) int { return card.Battle })...)
	}
	slices.Sort(values)
	inForce := orders.Lead{}.String()
	for _, line := range c.standingOrders() {
		if o, isLead := line.Order.(orders.Lead); isLead {
			inForce = o.String()
		}
	}
	row := &pages.Setting{Label: c.Word("desk:lead"), Other: inForce}
	c.offer(&row.Choices, c.Word("desk:state", "state", orders.DefendNone), orders.Lead{})
	for _, value := range slices.Compact(values) {
		c.offer(&row.Choices, strconv.Itoa(value), orders.Lead{Most: &value})
	}
	for n, button := range row.Choices {
		if button.Value == inForce {
			row.Choices[n].Chosen, row.Other = true, ""
		}
	}
	return row
}
