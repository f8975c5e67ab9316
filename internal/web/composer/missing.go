package composer

import (
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/pages"
)

// allows is isPossible for a choice that a player may look for. If it is refused, the page says why.
func (c *composer) allows(label string, o orders.Order) bool {
	why := c.hindrance(o)
	if why != "" {
		c.miss(label, why)
	}
	return why == ""
}

// offerOrExplain is offer for such a choice.
func (c *composer) offerOrExplain(to *[]pages.Choice, label string, o orders.Order) {
	if c.allows(label, o) {
		*to = append(*to, pages.Choice{Value: o.String(), Label: label})
	}
}

// miss gives each reason once, with all the choices that it rules out.
func (c *composer) miss(label, why string) {
	missing := &c.desk.Missing
	if !slices.Contains(missing.Labels, label) {
		missing.Labels = append(missing.Labels, label)
	}
	switch n := slices.IndexFunc(missing.Reasons, func(r pages.Reason) bool { return r.Why == why }); {
	case n < 0:
		missing.Reasons = append(missing.Reasons, pages.Reason{Labels: []string{label}, Why: why})
	case !slices.Contains(missing.Reasons[n].Labels, label):
		missing.Reasons[n].Labels = append(missing.Reasons[n].Labels, label)
	}
}

// has reports whether the game has a kind of fight at all. Nobody misses one that it lacks.
func (c *composer) has(kind FightKind) bool {
	return c.Rules.Verbs().Shares(strings.ToLower(string(kind)))
}

// explainKinds says why each kind of fight that is not among the possible ones isn't.
func (c *composer) explainKinds(possible []FightKind) {
	if airStrike := c.bare(Striking).adding(air).order(); c.has(Striking) && !c.allows(c.Word("desk:air-alone"), airStrike) {
		c.offerActivations(airStrike)
	}
	for _, kind := range fightKinds {
		// With none possible, the form's fault is why there is no attack.
		if slices.Contains(possible, kind) || !c.has(kind) || kind == Attacking && len(possible) == 0 {
			continue
		}
		if units := c.candidates(kind); len(units) > 0 {
			c.allows(c.Word(kindLabels[kind]), c.bare(kind).by(c.nearest(units)).order())
		} else if kind != Striking && len(possible) > 0 {
			c.miss(c.Word(kindLabels[kind]), c.Word("desk:none-adjacent"))
		}
	}
}

// nearest is the first of the units that are closest to the target.
func (c *composer) nearest(units []adjudicator.Piece) adjudicator.Piece {
	return slices.MinFunc(units, func(a, b adjudicator.Piece) int { return c.distance(a.At, c.Target) - c.distance(b.At, c.Target) })
}

// offerActivations offers each that would make a refused order possible.
func (c *composer) offerActivations(refused orders.Order) {
	if c.hasChits() { // Only the draw activates.
		return
	}
	for _, f := range c.after.Formations {
		activation := orders.Activate{Formations: []orders.Name{orders.Name(f.ID)}}
		if f.Side == c.View.For && !f.Activated && c.accepts(activation, refused) {
			c.desk.Missing.Cures = append(c.desk.Missing.Cures, pages.Choice{Value: activation.String(), Label: c.Word("desk:activate", "formation", f.ID)})
		}
	}
}
