package waterloo

import (
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/tomlfile"
)

// A file is a scenario as its author wrote it. Pointers tell a key that was
// left out from one that was set to nothing.
type file struct {
	tomlfile.Head
	Rules      rulesTable                 `toml:"rules"`
	Map        mapTable                   `toml:"map"`
	Decks      []deckTable                `toml:"deck"`
	Sides      []sideTable                `toml:"side"`
	Units      []unitTable                `toml:"unit"`
	Commanders []commanderTable           `toml:"commander"`
	Objectives []boardfile.ObjectiveTable `toml:"objective"`
}

type rulesTable struct {
	Sequence           string `toml:"sequence"`
	MovePoints         *int   `toml:"move_points"`
	PointsPerValue     *int   `toml:"points_per_value"`
	HandSize           *int   `toml:"hand_size"`
	CombatCards        *int   `toml:"combat_cards"`
	RoadsCancelTerrain bool   `toml:"roads_cancel_terrain"`
	RidgeBothWays      bool   `toml:"ridge_both_ways"`
	WheelAndAttack     *bool  `toml:"wheel_and_attack"`
	RoundCards         *int   `toml:"round_cards"`
	ArtilleryRange     *int   `toml:"artillery_range"`
	ChateauPoints      *int   `toml:"chateau_points"`
	WildChargeSquares  *int   `toml:"wild_charge_squares"`
}

type deckTable struct {
	ID    string      `toml:"id"`
	Name  string      `toml:"name"`
	Side  string      `toml:"side"`
	Hands []int       `toml:"hands"`
	Deal  *[]int      `toml:"deal"`
	Cards []cardTable `toml:"cards"`
}

type cardTable struct {
	Move   *int   `toml:"move"`
	Battle *int   `toml:"battle"`
	Action string `toml:"action"`
}

type mapTable struct {
	Rows    []string          `toml:"rows"`
	Hills   []string          `toml:"hills"`
	Roads   [][]string        `toml:"roads"`
	Streams []string          `toml:"streams"`
	Bridges []string          `toml:"bridges"`
	Ridges  []string          `toml:"ridges"`
	Names   map[string]string `toml:"names"`
}

type sideTable struct {
	tomlfile.SideHead
	Home       string              `toml:"home"`
	Deck       *[]tomlfile.Literal `toml:"deck"`
	Hand       *[]tomlfile.Literal `toml:"hand"`
	HandSize   *int                `toml:"hand_size"`
	MovePoints *int                `toml:"move_points"`
	BreaksAt   *int                `toml:"breaks_at"`
}

type pieceTable struct {
	ID        string `toml:"id"`
	Name      string `toml:"name"`
	Side      string `toml:"side"`
	Deck      string `toml:"deck"`
	At        string `toml:"at"`
	Arrives   *int   `toml:"arrives"`
	Allowance *int   `toml:"allowance"`
}

type unitTable struct {
	pieceTable
	Type       string `toml:"type"`
	Strength   *int   `toml:"strength"`
	Facing     string `toml:"facing"`
	Elite      bool   `toml:"elite"`
	Weakened   bool   `toml:"weakened"`
	Disordered bool   `toml:"disordered"`
	Colour     string `toml:"colour"`
}

type commanderTable struct {
	pieceTable
	AttackBonus  *int `toml:"attack_bonus"`
	DefenceBonus *int `toml:"defence_bonus"`
}
