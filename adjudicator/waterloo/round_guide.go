package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

func (r cardRounds) Guide(v adjudicator.View) adjudicator.Guide {
	guide := r.scenario.StartGuide(v)
	guide.Victory, guide.Defaults, guide.Examples = r.victory(v), phrase.New("waterloo:defaults"), r.examples(v)
	guide.Rules = []phrase.Phrase{
		phrase.New("rounds:brief-rounds", "most", r.roundCards),
		phrase.New("rounds:brief-movement", "roads", r.board.roadsCancelTerrain, "ridges", r.board.ridgeBothWays),
		phrase.New("rounds:brief-attacking", "wheel", r.wheelAndAttack),
		phrase.New("waterloo:brief-defending"),
		phrase.New("rounds:brief-cards", "most", r.combatCards),
		phrase.New("rounds:brief-actions", "range", r.artilleryRange, "squares", r.wildChargeSquares),
		phrase.New("rounds:brief-results", "walls", r.chateauPoints*oneIf(len(r.chateaux) > 0)),
	}
	return guide
}

// examples use the side's own cards where it holds the right ones, and else those of its decks.
func (r cardRounds) examples(v adjudicator.View) []adjudicator.Example {
	g, side := r.open(r.positionFrom(v), nil), r.seatOf(v.For)
	unit, target := g.closestFoes(side)
	name, at, aim := r.pieces[unit].spelled(), g.Pieces[unit].At, r.board.spelled(g.Pieces[target].At)
	cards := slices.Concat(g.cardsFor(unit), g.Sides[side].Hand, lo.FlatMap(r.forces[side].decks, func(d deck, _ int) []card { return d.cards }))
	mover, laid := cards[0], lo.FindOrElse(cards, cards[0], func(c card) bool { return c != cards[0] })
	to := g.stepToward(unit, g.Pieces[target].At, min(r.pieces[unit].allowance, r.faceOf(side, mover).Move))
	examples := []adjudicator.Example{
		adjudicator.ExampleOf(orders.Play{Card: mover.spelled()}, "rounds:example-play", "points", r.faceOf(side, mover).Move),
		adjudicator.ExampleOf(orders.Move{Piece: name, To: r.board.spelled(to)}, "waterloo:example-move"),
		adjudicator.ExampleOf(orders.Face{Unit: name, To: spellDirection((g.Pieces[unit].Facing + 1) % 4)}, "waterloo:example-face"),
		adjudicator.ExampleOf(orders.Attack{At: aim, With: []orders.Name{name}, Cards: []orders.Card{laid.spelled()}}, "rounds:example-attack"),
	}
	for _, action := range [...]orders.Action{orders.Artillery, orders.Rally, orders.WildCharge, orders.Health} {
		if c, found := lo.Find(cards, func(c card) bool { return r.faceOf(side, c).Action == action }); found {
			examples = append(examples, g.actionExamples(side, c, unit)...)
		}
	}
	return append(examples,
		adjudicator.ExampleOf(orders.LastRound{}, "rounds:example-last"),
		adjudicator.ExampleOf(orders.Lead{Most: new(r.faceOf(side, laid).Battle)}, "rounds:example-lead"),
		adjudicator.ExampleOf(orders.Defend{Unit: orders.All, How: orders.DefendAuto}, "rounds:example-defend"),
		adjudicator.ExampleOf(orders.Retreat{Unit: name, Toward: r.board.spelled(at)}, "waterloo:example-retreat"))
}

// actionExamples has one for a card, or none if no piece would suit it.
func (g *game) actionExamples(side seat, c card, near pieceIndex) []adjudicator.Example {
	f := g.faceOf(side, c)
	i, found := lo.Find(append([]pieceIndex{near}, lo.RangeFrom(pieceIndex(0), len(g.pieces))...), func(i pieceIndex) bool {
		switch p := &g.pieces[i]; f.Action {
		case orders.WildCharge:
			return p.side != side && p.isCavalry()
		case orders.Health:
			return p.side != side && !p.isUnit()
		default:
			return p.side == side && p.army == f.army && p.kind == adjudicator.Infantry && g.Pieces[i].Status != adjudicator.Eliminated
		}
	})
	if !found {
		return nil
	}
	o := orders.Play{Card: c.spelled(), Action: f.Action, Piece: g.pieces[i].spelled()}
	if state := &g.Pieces[i]; f.Action == orders.Artillery {
		aim := g.lineOfFire(state.At, state.Facing)
		if aim == grid.Nowhere {
			return nil
		}
		o.At = g.board.spelled(aim)
	}
	return []adjudicator.Example{adjudicator.ExampleOf(o, "rounds:example-action", "action", f.Action)}
}

// Charts show both sides' decks, so that a player can count the cards.
func (r cardRounds) Charts(v adjudicator.View) []adjudicator.Chart {
	charts := []adjudicator.Chart{
		adjudicator.Figure(r.victory(v), "WH15", "WP15"),
		adjudicator.Figure(phrase.New("chart:round-cards", "most", r.roundCards), "WP2"),
		adjudicator.Figure(phrase.New("chart:wheel", "allowed", r.wheelAndAttack), "WH9", "WP5"),
		adjudicator.Figure(phrase.New("chart:artillery", "range", r.artilleryRange), "WP9", "WP10"),
		adjudicator.Figure(phrase.New("chart:walls", "points", r.chateauPoints), "WP13"),
		adjudicator.Figure(phrase.New("chart:wild-charge", "squares", r.wildChargeSquares), "WP14"),
	}
	var decks []adjudicator.Chart
	for _, f := range r.forces {
		for _, a := range f.Armies {
			first, last := a.Cards[0].Number, a.Cards[len(a.Cards)-1].Number
			hands := phrase.New("chart:hands", "army", a.Name, "side", f.Name, "first", first, "last", last, "hands", a.Hands, "repeats", len(a.Hands) < r.scenario.Turns)
			charts, decks = append(charts, adjudicator.Figure(hands, "WP1")), append(decks, deckChart(a))
		}
	}
	return slices.Concat(charts, r.sharedCharts(phrase.New("chart:round-combat-points")), decks)
}

func deckChart(a adjudicator.Army) adjudicator.Chart {
	rows := lists.Map(a.Cards, func(c adjudicator.Card) phrase.Phrase {
		return phrase.New("chart:card", "number", c.Number, "move", c.Move, "battle", c.Battle, "action", phrase.New("code:action", "code", c.Action))
	})
	chart := adjudicator.TableChart(phrase.New("chart:faces", "cards", rows), "WP4")
	chart.Heading = phrase.New("chart:faces-heading", "army", a.Name)
	return chart
}
