package golan

import (
	"fmt"
	"math/big"

	"github.com/samber/lo"

	"umpire/adjudicator/tomlfile"
)

func (l *loader) checkTables() [2]costColumn {
	t, positive, signed := &l.tables, tomlfile.Range{Least: 1, Most: small.Most}, tomlfile.Range{Least: -small.Most, Most: small.Most}
	t.fillLists()
	type number struct {
		key   string
		value *int
	}
	check := func(r tomlfile.Range, numbers ...number) {
		for _, n := range numbers {
			*n.value = l.Optional("rules."+n.key, n.value, r, max(r.Least, 0))
		}
	}
	check(small, number{"pauses", &t.Pauses}, number{"lowest_quality", &t.LowestQuality}, number{"supply_range", &t.SupplyRange},
		number{"radius", &t.Radius}, number{"detect", &t.Detect}, number{"hq_detect", &t.HQDetect}, number{"capability", &t.Capability},
		number{"air", &t.Air}, number{"air_strength", &t.AirStrength}, number{"activations", &t.Activations},
		number{"leg.points", &t.Leg.Points}, number{"vehicle.points", &t.Vehicle.Points}, number{"engagement_cost", &t.EngagementCost},
		number{"support_limit", &t.SupportLimit}, number{"unit_score", &t.UnitScore}, number{"hq_score", &t.HQScore},
		number{"modifiers.quality_limit", &t.Modifiers.QualityLimit})
	check(positive, number{"stacking", &t.Stacking}, number{"exploitation_divisor", &t.ExploitationDivisor}, number{"travel_multiplier", &t.TravelMultiplier},
		number{"withdrawal_steps", &t.WithdrawalSteps}, number{"fire_per_modifier", &t.FirePerModifier},
		number{"battalions", &t.Battalions}, number{"rough_battalions", &t.RoughBattalions})
	check(tomlfile.Range{Least: 1, Most: tomlfile.Amounts.Most}, number{"bonus_momentum", &t.BonusMomentum})
	check(tomlfile.Range{Least: t.LowestQuality, Most: small.Most}, number{"highest_quality", &t.HighestQuality})
	t.UnsuppliedLoss = tomlfile.Pick(&l.Checker, "rules.unsupplied_loss", t.UnsuppliedLoss, allUnits, onlyHQs)

	checkRows(l, "odds", t.Odds, true, func(key string, c *oddsColumn) float64 {
		check(positive, number{key + "attack", &c.Attack}, number{key + "defence", &c.Defence})
		return float64(c.Attack) / float64(c.Defence)
	})
	checkRows(l, "results", t.Results, true, func(key string, row *resultRow) float64 {
		check(signed, number{key + "from", &row.From})
		check(small, number{key + "attacker_checks", &row.AttackerChecks}, number{key + "defender_checks", &row.DefenderChecks})
		if row.Winner = tomlfile.Pick(&l.Checker, "rules."+key+"winner", row.Winner, attackerWins, defenderWins); row.Breakthru && row.Winner != attackerWins {
			l.Fail("rules."+key+"breakthru", "scenario:defender-breakthru")
		}
		return float64(row.From)
	})
	checkRows(l, "momentum", t.Momentum, false, func(key string, row *momentumRow) float64 {
		check(small, number{key + "gain", &row.Gain})
		return float64(row.From)
	})
	checkRows(l, "strike_results", t.StrikeResults, false, func(key string, row *strikeRow) float64 {
		check(small, number{key + "checks", &row.Checks})
		return float64(row.From)
	})
	checkRolls := func(key string, rolls []int) []int {
		for i := range rolls {
			check(tomlfile.Range{Least: 1, Most: dieFaces}, number{key, &rolls[i]})
		}
		return lo.Uniq(rolls)
	}
	t.AttackerAmmoRolls = checkRolls("attacker_ammo_rolls", t.AttackerAmmoRolls)
	t.DefenderAmmoRolls = checkRolls("defender_ammo_rolls", t.DefenderAmmoRolls)
	return [2]costColumn{onFoot: l.readColumn("rules.leg.", &t.Leg), byVehicle: l.readColumn("rules.vehicle.", &t.Vehicle)}
}

// checkRows checks a table whose rows must rise by the measure that check returns.
func checkRows[T any](l *loader, name string, rows []T, needed bool, check func(key string, row *T) float64) {
	if needed && len(rows) == 0 {
		l.Fail("rules."+name, "scenario:no-rows")
	}
	var last float64
	for n := range rows {
		key := fmt.Sprintf("%s[%d]", name, n+1)
		measure := check(key+".", &rows[n])
		if n > 0 && measure <= last {
			l.Fail("rules."+key, "scenario:rows-fall")
		}
		last = measure
	}
}

func (l *loader) readColumn(prefix string, t *movementTable) costColumn {
	column := costColumn{cost: map[string]points{}}
	var crossable []string
	for _, c := range []struct {
		key     string
		written tomlfile.Literal
		least   points
	}{
		{"clear", t.Clear, 1}, {"city", t.City, 1}, {"woods", t.Woods, 1}, {"hill", t.Hill, 1}, {"mountain", t.Mountain, 1},
		{"hill_side", t.HillSide, 0}, {"river", t.River, 0}, {"ridge", t.Ridge, 0}, {"escarpment", t.Escarpment, 0},
		{"road", t.Road, 1}, {"highway", t.Highway, 1},
	} {
		column.cost[c.key], crossable = l.readCost(prefix+c.key, c.written.Text, c.least), append(crossable, c.key)
	}
	for _, key := range tomlfile.Each(&l.Checker, t.RoadOnly) {
		column.roadOnly = append(column.roadOnly, tomlfile.Pick(&l.Checker, prefix+"road_only", key, crossable[:len(crossable)-2]...))
	}
	column.roadOnly = lo.Uniq(column.roadOnly)
	return column
}

func (l *loader) readCost(key, text string, least points) points {
	const longest = len("11/12") // which also keeps "1e999999" from being worked out
	if cost, ok := new(big.Rat).SetString(text[:min(len(text), longest)]); ok && len(text) <= longest {
		cost.Mul(cost, big.NewRat(int64(onePoint), 1))
		if n := cost.Num().Int64(); cost.IsInt() && cost.Num().IsInt64() && n >= int64(least) && n <= int64(small.Most)*int64(onePoint) {
			return points(n)
		}
	}
	l.Fail(key, "scenario:not-a-cost", "value", text)
	return onePoint
}
