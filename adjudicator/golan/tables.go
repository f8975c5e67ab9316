package golan

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
)

// tables holds every house number, under its key in a scenario's [rules]. A file
// is decoded over the defaults.
type tables struct {
	Fog    bool `toml:"fog"`
	Pauses int  `toml:"pauses"`

	Sequence        sequence `toml:"sequence"`
	Runs            bool     `toml:"runs"`
	BonusMomentum   int      `toml:"bonus_momentum"`
	Battalions      int      `toml:"battalions"`
	RoughBattalions int      `toml:"rough_battalions"`
	// CombatTakesObjectives is GH27. Left out, it goes by the sequence.
	CombatTakesObjectives *bool `toml:"combat_takes_objectives"`

	LowestQuality  int `toml:"lowest_quality"`
	HighestQuality int `toml:"highest_quality"`
	Stacking       int `toml:"stacking"`
	SupplyRange    int `toml:"supply_range"`
	Radius         int `toml:"radius"`
	Detect         int `toml:"detect"`
	HQDetect       int `toml:"hq_detect"`
	Capability     int `toml:"capability"`
	Air            int `toml:"air"`
	AirStrength    int `toml:"air_strength"`
	Activations    int `toml:"activations"`

	Leg                 movementTable `toml:"leg"`
	Vehicle             movementTable `toml:"vehicle"`
	ExploitationDivisor int           `toml:"exploitation_divisor"`
	TravelMultiplier    int           `toml:"travel_multiplier"`
	WithdrawalSteps     int           `toml:"withdrawal_steps"`
	EngagementCost      int           `toml:"engagement_cost"`

	SupportLimit      int           `toml:"support_limit"`
	Modifiers         modifierTable `toml:"modifiers"`
	Odds              []oddsColumn  `toml:"odds"`
	Results           []resultRow   `toml:"results"`
	AttackerAmmoRolls []int         `toml:"attacker_ammo_rolls"`
	DefenderAmmoRolls []int         `toml:"defender_ammo_rolls"`
	Momentum          []momentumRow `toml:"momentum"`
	FirePerModifier   int           `toml:"fire_per_modifier"`
	StrikeResults     []strikeRow   `toml:"strike_results"`

	UnsuppliedLoss string `toml:"unsupplied_loss"`
	UnitScore      int    `toml:"unit_score"`
	HQScore        int    `toml:"hq_score"`
}

// A movementTable is one column of GH12. A cost may be given as 2, 0.5 or "1/3".
type movementTable struct {
	Points     int              `toml:"points"`
	Clear      tomlfile.Literal `toml:"clear"`
	City       tomlfile.Literal `toml:"city"`
	Woods      tomlfile.Literal `toml:"woods"`
	Hill       tomlfile.Literal `toml:"hill"`
	Mountain   tomlfile.Literal `toml:"mountain"`
	HillSide   tomlfile.Literal `toml:"hill_side"`
	River      tomlfile.Literal `toml:"river"`
	Ridge      tomlfile.Literal `toml:"ridge"`
	Escarpment tomlfile.Literal `toml:"escarpment"`
	Road       tomlfile.Literal `toml:"road"`
	Highway    tomlfile.Literal `toml:"highway"`
	// RoadOnly lists those of the keys above that can be crossed only by road.
	RoadOnly []string `toml:"road_only"`
}

type modifierTable struct {
	WorstOdds      int `toml:"worst_odds"`
	QualityLimit   int `toml:"quality_limit"`
	Clear          int `toml:"clear"`
	Woods          int `toml:"woods"`
	Hill           int `toml:"hill"`
	City           int `toml:"city"`
	Mountain       int `toml:"mountain"`
	Crossing       int `toml:"crossing"`
	Engagement     int `toml:"engagement"`
	DefenderStruck int `toml:"defender_struck"`
	AttackerStruck int `toml:"attacker_struck"`
	Engineers      int `toml:"engineers"`
}

func (m *modifierTable) terrain(t adjudicator.Terrain) int {
	switch t {
	case adjudicator.Woods:
		return m.Woods
	case adjudicator.Hill:
		return m.Hill
	case adjudicator.City:
		return m.City
	case adjudicator.Mountain:
		return m.Mountain
	}
	return m.Clear
}

type oddsColumn struct {
	Attack   int `toml:"attack"`
	Defence  int `toml:"defence"`
	Modifier int `toml:"modifier"`
}

// A resultRow holds from a total up to the next row's. The first also holds
// for all below it.
type resultRow struct {
	From           int    `toml:"from"`
	Winner         string `toml:"winner"`
	Breakthru      bool   `toml:"breakthru"`
	AttackerChecks int    `toml:"attacker_checks"`
	DefenderChecks int    `toml:"defender_checks"`
}

const (
	attackerWins = "attacker"
	defenderWins = "defender"
	allUnits     = "all"
	onlyHQs      = "hq"
)

type momentumRow struct {
	From int `toml:"from"`
	Gain int `toml:"gain"`
}

type strikeRow struct {
	From   int `toml:"from"`
	Checks int `toml:"checks"`
}

// defaultTables leaves the lists to fillLists, so that a file's replace them whole.
func defaultTables() tables {
	column := func(allowance int, c ...string) movementTable {
		at := func(i int) tomlfile.Literal { return tomlfile.Literal{Text: c[i]} }
		return movementTable{allowance, at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), nil}
	}
	return tables{
		Fog: true, Pauses: 1, LowestQuality: 1, HighestQuality: 9, Stacking: 3, SupplyRange: 4, Radius: 6, Detect: 3, HQDetect: 4,
		Capability: 1, AirStrength: 4,
		Sequence: armySequence, Runs: true, BonusMomentum: 50, Battalions: 6, RoughBattalions: 4,
		// In the order of movementTable's fields.
		Leg:                 column(3, "1", "1", "1", "2", "3", "0", "1", "2", "2", "1", "1/2"),
		Vehicle:             column(6, "1", "1", "2", "2", "3", "1", "3", "2", "2", "1/2", "1/3"),
		ExploitationDivisor: 2, TravelMultiplier: 2, WithdrawalSteps: 2, EngagementCost: 2, SupportLimit: 2,
		Modifiers: modifierTable{
			WorstOdds: -4, QualityLimit: 2, Woods: -1, Hill: -1, City: -2, Mountain: -2,
			Crossing: -1, Engagement: -1, DefenderStruck: 1, AttackerStruck: -1, Engineers: 1,
		},
		FirePerModifier: 2, UnsuppliedLoss: allUnits, UnitScore: 1, HQScore: 2,
	}
}

func (t *tables) fillLists() {
	orDefault(&t.Vehicle.RoadOnly, "mountain", "ridge", "escarpment")
	orDefault(&t.Odds, oddsColumn{1, 2, -2}, oddsColumn{1, 1, 0}, oddsColumn{3, 2, 1}, oddsColumn{2, 1, 2}, oddsColumn{3, 1, 3}, oddsColumn{4, 1, 4}, oddsColumn{5, 1, 5})
	orDefault(&t.Results,
		resultRow{1, defenderWins, false, 3, 0},
		resultRow{2, defenderWins, false, 2, 1},
		resultRow{5, defenderWins, false, 1, 1},
		resultRow{7, attackerWins, false, 1, 2},
		resultRow{10, attackerWins, true, 0, 2},
		resultRow{13, attackerWins, true, 0, 3})
	orDefault(&t.AttackerAmmoRolls, 1, 2, 3)
	orDefault(&t.DefenderAmmoRolls, 8, 9, 10)
	orDefault(&t.Momentum, momentumRow{0, 1}, momentumRow{3, 2}, momentumRow{4, 3}, momentumRow{6, 4}, momentumRow{8, 5})
	orDefault(&t.StrikeResults, strikeRow{10, 1}, strikeRow{14, 2})
}

func orDefault[T any](list *[]T, otherwise ...T) {
	if *list == nil {
		*list = otherwise
	}
}

// onlyCombatTakes is GH27.
func (t *tables) onlyCombatTakes() bool { return lo.FromPtrOr(t.CombatTakesObjectives, t.drawsChits()) }

const dieFaces = 10

func (t *tables) result(total int) resultRow {
	_, at, _ := lo.FindLastIndexOf(t.Results, func(r resultRow) bool { return total >= r.From })
	return t.Results[max(0, at)]
}

func (t *tables) momentumFor(size int) int {
	row, _, _ := lo.FindLastIndexOf(t.Momentum, func(r momentumRow) bool { return size >= r.From })
	return row.Gain
}

func (t *tables) strikeChecks(total int) int {
	row, _, _ := lo.FindLastIndexOf(t.StrikeResults, func(r strikeRow) bool { return total >= r.From })
	return row.Checks
}
