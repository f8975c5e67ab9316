package composer

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// A FightKind is a way to fall on the enemy.
type FightKind string

// The kinds, as the form posts them.
const (
	Attacking FightKind = "Attack"
	Engaging  FightKind = "Engage"
	Striking  FightKind = "Strike"
)

// The clauses of a fight, as the form posts them.
const (
	air       = "an air strike"
	engineers = "engineers"
	pursuit   = "pursue"
)

var (
	fightKinds   = []FightKind{Attacking, Engaging, Striking}
	kindLabels   = map[FightKind]phrase.ID{Attacking: "desk:attack", Engaging: "desk:engage", Striking: "desk:strike"}
	clauseLabels = map[string]phrase.ID{air: "desk:air", engineers: "desk:engineers", pursuit: "desk:pursue"}
)

// A fight is an order in the making.
type fight struct {
	kind FightKind
	orders.Attack
}

func (f fight) order() orders.Order {
	switch f.kind {
	case Engaging:
		return orders.Engage(f.Attack)
	case Striking:
		return orders.Strike{At: f.At, With: f.With, Air: f.Air}
	}
	return f.Attack
}

func (f fight) by(p adjudicator.Piece) fight {
	f.With = append(slices.Clone(f.With), nameOf(p))
	return f
}

func (f fight) adding(clause string) fight {
	f.Air, f.Engineers, f.Pursue = f.Air || clause == air, f.Engineers || clause == engineers, f.Pursue || clause == pursuit
	return f
}

func (c *composer) bare(kind FightKind) fight {
	return fight{kind, orders.Attack{At: orders.Place(c.Target)}}
}

// candidates are the units placed for a kind of fight. The chosen one is first, and so leads.
func (c *composer) candidates(kind FightKind) []adjudicator.Piece {
	units := c.pieces(func(p adjudicator.Piece) bool {
		if kind == Striking {
			return c.isOwn(p) && p.Kind.IsArtillery()
		}
		return c.isOwn(p) && p.Kind != adjudicator.Commander && c.areAdjacent(p.At, c.Target)
	})
	if n := slices.IndexFunc(units, func(p adjudicator.Piece) bool { return p.ID == c.Piece }); n > 0 {
		units[0], units[n] = units[n], units[0]
	}
	return units
}

func (c *composer) able(kind FightKind) []adjudicator.Piece {
	return slices.DeleteFunc(c.candidates(kind), func(p adjudicator.Piece) bool { return !c.isPossible(c.bare(kind).by(p).order()) })
}

func (c *composer) possibleKinds() []FightKind {
	return slices.DeleteFunc(slices.Clone(fightKinds), func(kind FightKind) bool {
		return len(c.able(kind)) == 0 && !(kind == Striking && c.accepts(c.bare(kind).adding(air).order()))
	})
}

// aim starts a fight with all the units that can join in it. With no kind it
// takes one that the chosen unit can make.
func (c *composer) aim(at adjudicator.Place, kind FightKind) {
	c.Target, c.Fight, c.With, c.Support, c.Clauses = at, kind, nil, nil, nil
	if len(c.enemiesAt(at)) == 0 {
		return
	}
	if kinds := c.possibleKinds(); kind == "" && len(kinds) > 0 {
		c.Fight = kinds[max(0, slices.IndexFunc(kinds, func(kind FightKind) bool {
			able := c.able(kind)
			return len(able) > 0 && able[0].ID == c.Piece
		}))]
	}
	f := c.bare(c.Fight)
	for _, p := range c.able(c.Fight) {
		if c.isPossible(f.by(p).order()) {
			f, c.With = f.by(p), append(c.With, string(p.ID))
		}
	}
	if len(c.With) == 0 {
		c.Clauses = []string{air}
	}
}

// fightForm also returns the forecast, to be drawn.
func (c *composer) fightForm() (*pages.FightForm, []adjudicator.Event) {
	form := &pages.FightForm{At: string(c.Target), Title: c.Word("desk:target", "at", gamelog.Place(c.Language, c.shown.Scenario, c.Target)), Kind: string(c.Fight)}
	if c.hasRounds() {
		form.Actions = c.actionsAt(c.Target)
	}
	kinds := c.possibleKinds()
	if c.explainKinds(kinds); len(kinds) == 0 {
		form.Fault = c.whyNoFight()
		return form, nil
	}
	for _, kind := range kinds {
		if len(kinds) > 1 || kind != Attacking {
			form.Kinds = append(form.Kinds, pages.Choice{Value: string(kind), Label: c.Word(kindLabels[kind]), Chosen: kind == c.Fight})
		}
	}
	f := c.fillIn(form)
	if len(f.With) == 0 && !(f.kind == Striking && f.Air) {
		form.Fault = c.Word("desk:tick-a-unit")
	} else {
		form.Fault = c.hindrance(f.order())
	}
	if form.Fault != "" {
		return form, nil
	}
	forecast := c.forecastOf(f.order())
	form.Obliges = c.obligations(f.order())
	form.Order, form.Forecast = f.order().String(), pages.LogOf(c.Language, c.shown.Scenario, forecast)
	return form, forecast
}

// forecastOf is that of one more fight at the target, if the preview has one.
func (c *composer) forecastOf(order orders.Order) []adjudicator.Event {
	_, events := c.Rules.Preview(c.View, c.with(c.withCard(order)...))
	events = slices.DeleteFunc(events, func(e adjudicator.Event) bool {
		return e.At != c.Target || (e.Type != adjudicator.Forecast && e.Type != adjudicator.Odds)
	})
	return events[max(0, len(events)-1):]
}

// fillIn gives the form its boxes, and returns the fight that the ticked ones make.
func (c *composer) fillIn(form *pages.FightForm) fight {
	f := c.bare(c.Fight)
	for _, p := range c.candidates(c.Fight) {
		if !c.allows(string(p.ID), c.bare(c.Fight).by(p).order()) {
			continue
		}
		box := ticked(c.With, string(p.ID), string(p.ID))
		if form.With = append(form.With, box); box.Chosen {
			f = f.by(p)
		}
	}
	core := f
	for _, gun := range c.candidates(Striking) {
		supported := core
		if supported.Support = []orders.Name{nameOf(gun)}; f.kind != Striking && len(f.With) > 0 && c.has(Striking) && c.allows(c.Word("desk:in-support", "piece", gun.ID), supported.order()) {
			box := ticked(c.Support, string(gun.ID), string(gun.ID))
			if form.Support = append(form.Support, box); box.Chosen {
				f.Support = append(f.Support, nameOf(gun))
			}
		}
	}
	for _, clause := range []string{air, engineers, pursuit} {
		applies := len(f.With) > 0 && c.has(Striking) // A game with no fire from afar has none of these.
		if f.kind == Striking {
			applies = clause == air
		}
		if applies && c.allows(c.Word(clauseLabels[clause]), core.adding(clause).order()) {
			box := ticked(c.Clauses, clause, c.Word(clauseLabels[clause]))
			if form.Clauses = append(form.Clauses, box); box.Chosen {
				f = f.adding(clause)
			}
		}
	}
	if c.hasRounds() {
		return c.layInAttack(f)
	}
	f.Cards = c.tickedCards()
	return f
}

func (c *composer) whyNoFight() string {
	units := c.candidates(Attacking)
	if len(units) == 0 {
		return c.Word("desk:none-adjacent")
	}
	return c.hindrance(c.bare(Attacking).by(units[0]).order())
}
