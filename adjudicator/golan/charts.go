package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrase"
)

var _ adjudicator.Charted = (*rules)(nil)

// Charts keeps to each side its air strikes, activations, replacements and units, which fog hides (GH11).
func (r *rules) Charts(v adjudicator.View) []adjudicator.Chart {
	figures, figuresOfSide := r.armyFigures, r.armyFiguresOf
	sight := phrase.New("chart:sight", "range", r.Detect, "hq", r.HQDetect, "fog", r.Fog, "pauses", r.Pauses)
	if r.drawsChits() {
		figures, figuresOfSide = r.chitFigures, r.chitFiguresOf
		sight = phrase.New("chart:chit-sight", "range", r.Detect, "hq", r.HQDetect, "fog", r.Fog, "pauses", r.Pauses)
	}
	charts := slices.Concat([]adjudicator.Chart{adjudicator.Figure(r.Guide(v).Victory, "GH25", "GH27")}, figures(), []adjudicator.Chart{
		adjudicator.Figure(phrase.New("chart:command", "radius", r.Radius, "capability", r.Capability, "lowest", r.LowestQuality, "highest", r.HighestQuality), "GH4", "GH8", "GH20"),
		adjudicator.Figure(sight, "GH10", "GH11"),
		adjudicator.Figure(phrase.New("chart:support", "air", r.AirStrength, "limit", r.SupportLimit), "GH16"),
	})
	for n, a := range r.armies {
		side := r.scenario.Sides[n]
		charts = append(charts, figuresOfSide(side, a)...)
		if fixed := r.unitsWhere(a, func(u *unit) bool { return u.isStatic }); len(fixed) > 0 {
			charts = append(charts, adjudicator.Figure(phrase.New("chart:static", "side", side.Name, "units", fixed), "GP12").For(side.ID))
		}
		if guards := r.unitsWhere(a, func(u *unit) bool { return u.onlyDefends }); len(guards) > 0 {
			charts = append(charts, adjudicator.Figure(phrase.New("chart:defence-only", "side", side.Name, "units", guards), "GP12").For(side.ID))
		}
		if odd := r.unitsApart(a); odd != nil {
			charts = append(charts, adjudicator.Figure(phrase.New("chart:units-apart", "side", side.Name, "units", odd), "GH8", "GH10", "GH12", "GH20").For(side.ID))
		}
	}
	return append(charts,
		adjudicator.TableChart(r.movementChart(), "GH12"),
		adjudicator.TableChart(r.modifiersChart(), "GH17"),
		adjudicator.TableChart(r.resultsChart(), "GH17"),
		adjudicator.TableChart(r.momentumChart(), "GH18"),
		adjudicator.TableChart(r.strikesChart(), "GH19"))
}

// armyFigures are those of whole-army operations alone.
func (r *rules) armyFigures() []adjudicator.Chart {
	return []adjudicator.Chart{
		adjudicator.Figure(phrase.New("chart:points", "leg", r.Leg.Points, "vehicle", r.Vehicle.Points, "divisor", r.ExploitationDivisor,
			"travel", r.TravelMultiplier, "withdrawal", r.WithdrawalSteps, "engagement", r.EngagementCost, "stacking", r.Stacking), "GH5", "GH12", "GH13", "GH14", "GH15"),
		adjudicator.Figure(phrase.New("chart:supply", "range", r.SupplyRange, "onlyHQs", r.UnsuppliedLoss == onlyHQs), "GH7", "GH23"),
	}
}

func (r *rules) armyFiguresOf(side adjudicator.Side, a army) []adjudicator.Chart {
	return []adjudicator.Chart{adjudicator.Figure(phrase.New("chart:means", "side", side.Name, "air", a.air, "activations", a.activations), "GH16", "GH22").For(side.ID)}
}

// chitFigures stand in their place in a game of chits. Which formations share a chit is public, as the draw is (GP3).
func (r *rules) chitFigures() []adjudicator.Chart {
	charts := []adjudicator.Chart{adjudicator.Figure(phrase.New("chart:cup", "runs", r.Runs, "bonus", r.BonusMomentum), "GP2", "GP3")}
	for _, side := range r.scenario.Sides {
		chits := lo.FilterMap(r.scenario.Chits, func(c adjudicator.Chit, _ int) (phrase.Phrase, bool) {
			isPlain := slices.Equal(c.Formations, []adjudicator.FormationID{adjudicator.FormationID(c.ID)})
			return phrase.New("chart:chit", "chit", c.ID, "formations", c.Formations, "plain", isPlain), c.Side == side.ID
		})
		charts = append(charts, adjudicator.Figure(phrase.New("chart:chits", "side", side.Name, "chits", chits), "GP2", "GP3"))
	}
	return append(charts,
		adjudicator.Figure(phrase.New("chart:chit-points", "leg", r.Leg.Points, "vehicle", r.Vehicle.Points, "divisor", r.ExploitationDivisor,
			"travel", r.TravelMultiplier, "withdrawal", r.WithdrawalSteps, "engagement", r.EngagementCost), "GH12", "GH13", "GH14", "GH15", "GP11"),
		adjudicator.Figure(phrase.New("chart:battalions", "most", r.Battalions, "rough", r.RoughBattalions), "GH5", "GP9"),
		adjudicator.Figure(phrase.New("chart:hq-supply", "range", r.SupplyRange), "GH7", "GP5", "GP6"))
}

func (r *rules) chitFiguresOf(side adjudicator.Side, a army) []adjudicator.Chart {
	charts := []adjudicator.Chart{
		adjudicator.Figure(phrase.New("chart:chit-means", "side", side.Name, "air", a.air, "replacements", a.replacements), "GH16", "GP7", "GP8").For(side.ID),
		adjudicator.Figure(phrase.New("chart:higher", "side", side.Name, "units", r.unitsWhere(a, func(u *unit) bool { return u.isHigher })), "GP5").For(side.ID),
	}
	sizes := lo.Without(lo.Uniq(lists.Map(a.units, func(i unitIndex) int { return r.units[i].size })), 0)
	slices.Sort(sizes)
	if len(sizes) > 0 {
		groups := lists.Map(sizes, func(size int) phrase.Phrase {
			return phrase.New("chart:size", "size", size, "units", r.unitsWhere(a, func(u *unit) bool { return u.size == size }))
		})
		charts = append(charts, adjudicator.Figure(phrase.New("chart:sizes", "side", side.Name, "sizes", groups), "GP9").For(side.ID))
	}
	return charts
}

func (r *rules) unitsWhere(a army, is func(*unit) bool) []adjudicator.PieceID {
	return lo.FilterMap(a.units, func(i unitIndex, _ int) (adjudicator.PieceID, bool) { return r.units[i].id, is(&r.units[i]) })
}

// unitsApart names the units that have a number of their own, those with the same together.
func (r *rules) unitsApart(a army) (groups []phrase.Phrase) {
	type number struct {
		key   string
		value int
	}
	var inOrder []number
	units := map[number][]adjudicator.PieceID{}
	for _, i := range a.units {
		u := &r.units[i]
		note := func(key string, value, usual int) {
			if n := (number{key, value}); value != usual {
				if units[n] = append(units[n], u.id); len(units[n]) == 1 {
					inOrder = append(inOrder, n)
				}
			}
		}
		note("points", u.points, [...]int{onFoot: r.Leg.Points, byVehicle: r.Vehicle.Points}[u.gait()])
		if !u.isHQ() {
			note("detect", u.detect, r.Detect)
			continue
		}
		note("detect", u.detect, r.HQDetect)
		note("radius", u.radius, r.Radius)
		note("capability", u.capability, r.Capability)
	}
	return lists.Map(inOrder, func(n number) phrase.Phrase {
		return phrase.New("chart:own-number", "key", n.key, "value", n.value, "units", units[n])
	})
}

func (t *tables) movementChart() phrase.Phrase {
	row := func(key string, leg, vehicle tomlfile.Literal) phrase.Phrase {
		return phrase.New("chart:hex-cost", "key", key, "leg", leg.Text, "vehicle", vehicle.Text,
			"legByRoad", slices.Contains(t.Leg.RoadOnly, key), "vehicleByRoad", slices.Contains(t.Vehicle.RoadOnly, key))
	}
	l, v := &t.Leg, &t.Vehicle
	return phrase.New("chart:hex-costs", "rows", []phrase.Phrase{
		row("clear", l.Clear, v.Clear), row("city", l.City, v.City), row("woods", l.Woods, v.Woods), row("hill", l.Hill, v.Hill), row("mountain", l.Mountain, v.Mountain),
		row("hill_side", l.HillSide, v.HillSide), row("river", l.River, v.River), row("ridge", l.Ridge, v.Ridge), row("escarpment", l.Escarpment, v.Escarpment),
		row("road", l.Road, v.Road), row("highway", l.Highway, v.Highway),
	})
}

func (t *tables) modifiersChart() phrase.Phrase {
	m := &t.Modifiers
	odds := []phrase.Phrase{phrase.New("chart:odds", "under", true, "attack", t.Odds[0].Attack, "defence", t.Odds[0].Defence, "plus", m.WorstOdds)}
	for _, c := range t.Odds {
		odds = append(odds, phrase.New("chart:odds", "under", false, "attack", c.Attack, "defence", c.Defence, "plus", c.Modifier))
	}
	return phrase.New("chart:modifiers", "odds", odds, "quality", m.QualityLimit, "clear", m.Clear, "woods", m.Woods, "hill", m.Hill, "city", m.City, "mountain", m.Mountain,
		"crossing", m.Crossing, "engagement", m.Engagement, "defenderStruck", m.DefenderStruck, "attackerStruck", m.AttackerStruck, "engineers", m.Engineers)
}

func (t *tables) resultsChart() phrase.Phrase {
	var rows []phrase.Phrase
	for n, totals := range spans(t.Results, true, func(row resultRow) int { return row.From }) {
		row := t.Results[n]
		rows = append(rows, phrase.New("chart:result", "totals", totals, "won", row.Winner == attackerWins, "breakthru", row.Breakthru,
			"attacker", row.AttackerChecks, "defender", row.DefenderChecks))
	}
	return phrase.New("chart:results", "rows", rows, "attackerAmmo", t.AttackerAmmoRolls, "defenderAmmo", t.DefenderAmmoRolls)
}

func (t *tables) momentumChart() phrase.Phrase {
	var rows []phrase.Phrase
	for n, sizes := range spans(t.Momentum, len(t.Momentum) > 0 && t.Momentum[0].From <= smallestBattle, func(row momentumRow) int { return row.From }) {
		rows = append(rows, phrase.New("chart:row", "span", sizes, "value", t.Momentum[n].Gain))
	}
	return phrase.New("chart:momentum", "rows", rows)
}

func (t *tables) strikesChart() phrase.Phrase {
	var rows []phrase.Phrase
	for n, totals := range spans(t.StrikeResults, false, func(row strikeRow) int { return row.From }) {
		rows = append(rows, phrase.New("chart:row", "span", totals, "value", t.StrikeResults[n].Checks))
	}
	return phrase.New("chart:strikes", "rows", rows, "fire", t.FirePerModifier)
}

// spans gives the totals for which each row holds. The first may also hold for all below it.
func spans[Row any](rows []Row, firstHoldsBelow bool, from func(Row) int) (list []phrase.Phrase) {
	for n, row := range rows {
		isLast, to := n == len(rows)-1, 0
		if !isLast {
			to = from(rows[n+1]) - 1
		}
		list = append(list, phrase.New("chart:span", "from", from(row), "to", to, "orLess", n == 0 && firstHoldsBelow, "orMore", isLast))
	}
	return list
}
