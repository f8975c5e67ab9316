package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// The kinds of move, besides adjudicator.Retreat.
const (
	plainMove   adjudicator.Cause = "move"
	travel      adjudicator.Cause = "travel"
	withdrawal  adjudicator.Cause = "withdrawal"
	reserveMove adjudicator.Cause = "reserve"
	pursuit     adjudicator.Cause = "pursuit"
)

// march takes a unit along a legal path. Its owner is told all of it, and the
// enemy each stretch that it sees.
func (g *game) march(i unitIndex, path []grid.Cell, e adjudicator.Event) {
	if len(path) == 0 {
		return
	}
	u, side := &g.Units[i], g.units[i].side
	g.budget.Spend(len(path) * (adjudicator.LoggedSteps + len(g.units)))
	if g.IsKept() {
		e.Type, e.From, e.Path = adjudicator.Marched, g.placeOf(i), g.board.places(path)
	}
	u.ThisPhase.Moved = true
	watched := g.Fog && g.isReal()
	var stretches [][]grid.Cell
	if watched && u.Seen {
		stretches = append(stretches, []grid.Cell{u.At})
	}
	var glimpsed []unitIndex
	var near []posted
	if watched {
		near = g.enemiesNear(i, path, make([]posted, 0, 32))
	}
	for _, c := range path {
		if g.put(i, c); watched {
			stretches = g.watchStep(i, near, stretches)
			glimpsed = g.glimpse(i, near, glimpsed)
		}
	}
	g.logOwn(i, e)
	for _, stretch := range stretches {
		g.logStretch(i, stretch, e.Cause)
	}
	if len(stretches) > 0 && !u.Seen {
		g.logSight(side.enemy(), adjudicator.LostSight, []unitIndex{i})
	}
	g.occupy(i)
	g.takeObjectives(i, path, e.Cause)
	g.look(glimpsed...)
	g.interruptAround(i)
}

type posted struct {
	unit unitIndex
	post
	glimpsed bool
}

// enemiesNear appends all that might see a unit on a path, or be seen from it.
func (g *game) enemiesNear(i unitIndex, path []grid.Cell, near []posted) []posted {
	middle, spread := g.board.axes[path[len(path)/2]], 0
	for _, c := range path {
		spread = max(spread, middle.distance(g.board.axes[c]))
	}
	for _, enemy := range g.armies[g.units[i].side.enemy()].units {
		if g.isOnMap(enemy) && middle.distance(g.board.axes[g.at(enemy)]) <= spread+max(1, g.units[enemy].detect, g.units[i].detect) {
			near = append(near, posted{unit: enemy, post: g.postOf(enemy)})
		}
	}
	return near
}

func (g *game) watchStep(i unitIndex, near []posted, stretches [][]grid.Cell) [][]grid.Cell {
	u, own := &g.Units[i], g.postOf(i)
	was := u.Seen
	if u.Seen = slices.ContainsFunc(near, func(enemy posted) bool { return enemy.sees(own) }); !u.Seen {
		return stretches
	}
	if !was {
		stretches = append(stretches, nil)
	}
	u.LastSeen, u.WrittenOff, stretches[len(stretches)-1] = u.At, false, append(stretches[len(stretches)-1], u.At)
	return stretches
}

func (g *game) glimpse(watcher unitIndex, near []posted, glimpsed []unitIndex) []unitIndex {
	own := g.postOf(watcher)
	for n, enemy := range near {
		if i := enemy.unit; !enemy.glimpsed && !g.Units[i].Seen && own.sees(enemy.post) {
			glimpsed, near[n].glimpsed = append(glimpsed, i), true
		}
	}
	return glimpsed
}

// logStretch names no kind of move that would give away an order.
func (g *game) logStretch(i unitIndex, stretch []grid.Cell, kind adjudicator.Cause) {
	if kind != adjudicator.Retreat && kind != pursuit {
		kind = plainMove
	}
	places, side := g.board.places(stretch), g.units[i].side
	e := adjudicator.Event{Type: adjudicator.Marched, Rule: "GH11", Piece: g.units[i].id, Cause: kind, From: places[0], Path: places[1:], At: places[len(places)-1]}
	g.log(side, e.OnlyFor(g.sideID(side.enemy())))
}
