package golan

import (
	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// reasons gather what one side's standing orders decide at one moment (GH24).
type reasons []adjudicator.Reason

// add notes a decision for a unit. Units for which one order decided alike share a reason.
func (rs *reasons) add(g *game, i unitIndex, name orders.Setting, r adjudicator.Reason) {
	g.budget.Spend(len(*rs))
	r.For = g.scopeOf(i, name)
	for n := range *rs {
		if same := &(*rs)[n]; same.Kind == r.Kind && same.For == r.For && same.At == r.At {
			same.Pieces = append(same.Pieces, g.units[i].id)
			return
		}
	}
	if s := g.setting(i, name); s.On || name != retreatSetting {
		r.Order = g.spellSetting(r.For, name, s).String()
	}
	r.Pieces = []adjudicator.PieceID{g.units[i].id}
	*rs = append(*rs, r)
}

// explain tells a side some reasons, which bear on the fight at a hex unless that is Nowhere.
func (g *game) explain(side seat, fight grid.Cell, why reasons) {
	if len(why) == 0 {
		return
	}
	var at adjudicator.Place
	if fight != grid.Nowhere {
		at = g.board.place(fight)
	}
	g.log(side, adjudicator.Explain(g.sideID(side), "GH24", at, why...))
}
