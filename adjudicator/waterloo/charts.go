package waterloo

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
)

// Charts keeps each deck to its side, as a small one would give away the hand.
func (r wholeTurns) Charts(v adjudicator.View) []adjudicator.Chart {
	charts := []adjudicator.Chart{adjudicator.Figure(r.Guide(v).Victory, "WH15")}
	for side, a := range r.forces {
		charts = append(charts,
			adjudicator.Figure(phrase.New("chart:pool", "side", a.Name, "points", a.movePoints, "perValue", r.pointsPerValue, "allowances", r.allowances(seat(side))), "WH6").For(a.ID),
			adjudicator.Figure(phrase.New("chart:deck", "side", a.Name, "hand", a.handSize, "cards", counted(a.deck)), "WH7", "WH8").For(a.ID))
	}
	if r.wheelAndAttack {
		charts = append(charts, adjudicator.Figure(phrase.New("chart:wheel", "allowed", true), "WH9"))
	}
	return append(charts, r.sharedCharts(phrase.New("chart:combat-points"))...)
}

// sharedCharts are those of movement and combat.
func (r *rules) sharedCharts(combatPoints phrase.Phrase) []adjudicator.Chart {
	roads, ridges := r.board.roadsCancelTerrain, r.board.ridgeBothWays
	charts := []adjudicator.Chart{adjudicator.Figure(phrase.New("chart:combat-cards", "most", r.combatCards), "WH10")}
	if roads {
		charts = append(charts, adjudicator.Figure(phrase.New("chart:fast-roads"), "WA2", "WA3", "WA4", "WA5", "WA6", "WA7", "WA9"))
	}
	if ridges {
		charts = append(charts, adjudicator.Figure(phrase.New("chart:steep-ridges"), "WA6"))
	}
	return append(charts,
		adjudicator.TableChart(phrase.New("chart:square-costs", "roads", roads, "ridges", ridges)),
		adjudicator.TableChart(combatPoints))
}

// allowances gives, for each kind of piece that a side has, those that it comes with.
func (r *rules) allowances(side seat) []phrase.Phrase {
	byKind := map[adjudicator.PieceKind][]int{}
	for _, p := range r.pieces {
		if p.side == side {
			byKind[p.kind] = append(byKind[p.kind], p.allowance)
		}
	}
	return lists.Map(slices.Sorted(maps.Keys(byKind)), func(kind adjudicator.PieceKind) phrase.Phrase {
		return phrase.New("chart:allowance", "kind", kind, "least", slices.Min(byKind[kind]), "most", slices.Max(byKind[kind]))
	})
}

func counted(deck []card) []phrase.Phrase {
	counts := lo.CountValues(deck)
	return lists.Map(slices.Sorted(maps.Keys(counts)), func(c card) phrase.Phrase {
		return phrase.New("chart:cards", "count", counts[c], "card", c.spelled())
	})
}
