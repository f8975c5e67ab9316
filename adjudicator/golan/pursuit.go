package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

// followUp is step 11 of GA33, in a hex that the defender has left.
func (o *operation) followUp(b *battle, breakthru bool) {
	screens := o.Screens
	if breakthru {
		if !slices.Contains(o.Breakthrus, b.at) {
			o.Breakthrus = append(o.Breakthrus, b.at)
		}
		o.Screens = append(o.Screens, b.at)
		o.log(o.side, adjudicator.Event{Type: adjudicator.BrokeThrough, Rule: "GA33", At: o.board.place(b.at)})
	}
	if b.pursue {
		pursuers := lists.Where(o.onMap(b.attackers), func(i unitIndex) bool { return o.pursueWith(i, b) })
		for _, i := range pursuers {
			o.react(i)
		}
	}
	if b.kind == setPiece {
		o.Screens = screens // GA24: its screen lasts only to the end of the battle.
	}
}

func (g *game) pursuitLength(i unitIndex, b *battle) int {
	if b.kind == setPiece && g.units[i].gait() == byVehicle {
		return 3 - int(g.Units[i].Morale)
	}
	return 1
}

func (o *operation) pursueWith(i unitIndex, b *battle) bool {
	rule, length := map[adjudicator.Cause]adjudicator.Rule{setPiece: "GA31", meeting: "GA32"}[b.kind], o.pursuitLength(i, b)
	switch {
	case o.units[i].isStatic:
		return o.fault(o.unit(i), "GP12", "static", "")
	case !o.Units[i].Morale.canFight():
		return o.fault(o.unit(i), rule, "pursuer-broken", "")
	case !o.hasRoom(i, b.at):
		return o.fault(o.unit(i), o.stackingRule(), "pursuit-full", "")
	}
	path := []grid.Cell{b.at}
	for len(path) < length && b.pursueTo != grid.Nowhere {
		next := o.pursuitStep(i, path[len(path)-1], b.pursueTo)
		if next == grid.Nowhere || !o.hasRoom(i, next) {
			break
		}
		path = append(path, next)
	}
	o.march(i, path, adjudicator.Event{Rule: rule, Cause: pursuit})
	return true
}

// pursuitStep is the lowest allowed hex that is nearer the goal, or Nowhere.
func (g *game) pursuitStep(i unitIndex, from, goal grid.Cell) grid.Cell {
	o, best := g.against(g.units[i].side), grid.Nowhere
	if o[from].zoned && !slices.Contains(g.Breakthrus, from) {
		return best
	}
	for d, c := range g.board.neighbours[from] {
		allowed := g.board.hexes[from].sides[d].cost[g.units[i].gait()] != barred && !o[c].held
		if allowed && g.board.distance(c, goal) < g.board.distance(from, goal) && (best == grid.Nowhere || c < best) {
			best = c
		}
	}
	return best
}
