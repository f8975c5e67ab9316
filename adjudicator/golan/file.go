package golan

import (
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/tomlfile"
)

// A file is a scenario as its author wrote it. Pointers tell a key that was
// left out from one that was set to nothing.
type file struct {
	tomlfile.Head
	Rules      tables                     `toml:"rules"`
	Map        mapTable                   `toml:"map"`
	Sides      []sideTable                `toml:"side"`
	Formations []formationTable           `toml:"formation"`
	Units      []unitTable                `toml:"unit"`
	Objectives []boardfile.ObjectiveTable `toml:"objective"`
}

type mapTable struct {
	Rows        []string          `toml:"rows"`
	Roads       [][]string        `toml:"roads"`
	Highways    [][]string        `toml:"highways"`
	HillSides   []string          `toml:"hill_sides"`
	Ridges      []string          `toml:"ridges"`
	Rivers      []string          `toml:"rivers"`
	Escarpments []string          `toml:"escarpments"`
	Names       map[string]string `toml:"names"`
}

type sideTable struct {
	tomlfile.SideHead
	Supply       []string `toml:"supply"`
	Air          *int     `toml:"air"`
	Activations  *int     `toml:"activations"`
	Momentum     *int     `toml:"momentum"`
	Replacements *int     `toml:"replacements"`
}

type formationTable struct {
	ID        string `toml:"id"`
	Name      string `toml:"name"`
	Side      string `toml:"side"`
	Quality   *int   `toml:"quality"`
	Disrupted bool   `toml:"disrupted"`
	Colour    string `toml:"colour"`
	Chit      string `toml:"chit"`
}

type unitTable struct {
	ID          string `toml:"id"`
	Name        string `toml:"name"`
	Formation   string `toml:"formation"`
	Type        string `toml:"type"`
	Mobility    string `toml:"mobility"`
	Symbol      string `toml:"symbol"`
	Strength    []int  `toml:"strength"`
	At          string `toml:"at"`
	Fire        *int   `toml:"fire"`
	Range       *int   `toml:"range"`
	Ammo        *bool  `toml:"ammo"`
	Radius      *int   `toml:"radius"`
	Capability  *int   `toml:"capability"`
	Morale      string `toml:"morale"`
	Detect      *int   `toml:"detect"`
	Points      *int   `toml:"points"`
	Arrives     *int   `toml:"arrives"`
	Size        *int   `toml:"size"`
	DefenceOnly bool   `toml:"defence_only"`
	Static      bool   `toml:"static"`
	Higher      bool   `toml:"higher"`
}
