package golan

import (
	"maps"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// standing holds the secret orders of a unit, a formation or a side (GH24). It
// is replaced and never altered.
type standing map[orders.Setting]setting

type setting struct {
	On     bool      `json:"on"`
	Toward grid.Cell `json:"toward"`
}

const retreatSetting orders.Setting = "retreat"

var (
	allSettings = []orders.Setting{orders.Support, orders.Air, orders.Hold, orders.Recover, orders.Overwatch, orders.Reserve, orders.Rest, retreatSetting}
	on, off     = setting{true, grid.Nowhere}, setting{false, grid.Nowhere}
	defaults    = standing{orders.Support: on, orders.Air: on, orders.Hold: on, orders.Recover: on, orders.Overwatch: off, orders.Reserve: off}
)

// setting is what governs a unit: the narrowest order wins.
func (g *game) setting(i unitIndex, name orders.Setting) setting {
	const stepsPerLookup = 12
	g.budget.Spend(stepsPerLookup)
	for _, held := range [...]standing{g.Units[i].Standing, g.formationOf(i).Standing, g.Sides[g.units[i].side].Standing, defaults} {
		if s, ok := held[name]; ok {
			return s
		}
	}
	return off
}

// scopeOf is the name in the order that governs a unit.
func (g *game) scopeOf(i unitIndex, name orders.Setting) orders.Name {
	if _, ok := g.Units[i].Standing[name]; ok {
		return g.units[i].spelled()
	}
	if _, ok := g.formationOf(i).Standing[name]; ok {
		return orders.Name(g.formations[g.units[i].formation].id)
	}
	return orders.All
}

// An instruction is for a unit, else a formation, else the whole side.
type instruction struct {
	unit      unitIndex
	formation formationIndex
	name      orders.Setting
	setting
}

func (s *reader) instruction(who orders.Name, name orders.Setting, isOn bool, toward orders.Place) action {
	in := instruction{unit: noUnit, formation: noFormation, name: name, setting: setting{isOn, grid.Nowhere}}
	if toward != "" {
		in.Toward = s.findHex(toward)
	}
	if who == orders.All {
		return in
	}
	if name == orders.Rest {
		in.formation = s.wholeFormation(who, "GP3")
		return in
	}
	if len(s.unitsCalled(who)) == 0 {
		in.formation = s.formationCalled(who)
	}
	if in.formation == noFormation {
		in.unit = s.findAnyUnit(who)
	}
	if in.unit != noUnit && (name == orders.Support || name == orders.Overwatch) && !s.units[in.unit].isArtillery() {
		s.fail("GH24", "golan:no-fire-to-give", "piece", s.units[in.unit].id)
	}
	return in
}

func (in instruction) holder(g *game, side seat) (*standing, orders.Name) {
	switch {
	case in.unit != noUnit:
		return &g.Units[in.unit].Standing, g.units[in.unit].spelled()
	case in.formation != noFormation:
		return &g.Formations[in.formation].Standing, orders.Name(g.formations[in.formation].id)
	}
	return &g.Sides[side].Standing, orders.All
}

func (in instruction) carryOut(o *operation) {
	held, who := in.holder(o.game, o.side)
	changed := standing{}
	maps.Copy(changed, *held)
	changed[in.name], *held = in.setting, changed
	if o.IsKept() {
		o.log(o.side, adjudicator.Event{Type: adjudicator.StandingSet, Rule: lo.Ternary[adjudicator.Rule](in.name == orders.Rest, "GP3", "GH24"), Detail: o.spellSetting(who, in.name, in.setting).String()}.Privately(o.sideID(o.side)))
	}
}

func (r *rules) spellSetting(who orders.Name, name orders.Setting, s setting) orders.Order {
	var toward orders.Place
	if s.Toward != grid.Nowhere {
		toward = r.board.spelled(s.Toward)
	}
	if name == retreatSetting {
		return orders.Retreat{Unit: who, Toward: toward}
	}
	return orders.Switch{Setting: name, Unit: who, On: s.On, Toward: toward}
}

// listStanding spells a side's standing orders, widest first.
func (g *game) listStanding(side seat) (list []string) {
	add := func(who orders.Name, held standing) {
		g.budget.Spend(100 * len(held))
		for _, name := range allSettings {
			if s, ok := held[name]; ok {
				list = append(list, g.spellSetting(who, name, s).String())
			}
		}
	}
	all := maps.Clone(defaults)
	if g.drawsChits() {
		list, all[orders.Rest] = append(list, g.spellLead(side).String()), off
	}
	maps.Copy(all, g.Sides[side].Standing)
	add(orders.All, all)
	for f, formation := range g.formations {
		if formation.side == side {
			add(orders.Name(formation.id), g.Formations[f].Standing)
		}
	}
	for _, i := range g.armies[side].units {
		if g.Units[i].Status != adjudicator.Eliminated {
			add(g.units[i].spelled(), g.Units[i].Standing)
		}
	}
	return list
}
