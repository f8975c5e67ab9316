package waterloo

import (
	"iter"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/review"
)

func (r *rules) FixedRules() []adjudicator.Rule { return review.Numbered("WA", 26) }

// Unspoken covers movement, whose log gives only the cost, and WA13. All moves
// come before any combat, so following them keeps the position true.
func (r *rules) Unspoken(before adjudicator.State, events iter.Seq[*adjudicator.Event]) []adjudicator.Rule {
	g := r.open(before.(*position).clone(), nil)
	var used review.RuleSet
	for e := range events {
		switch e.Type {
		case adjudicator.PieceMoved:
			g.followMove(e, &used)
		case adjudicator.Combat:
			used.Add("WA13", slices.ContainsFunc(slices.Concat(e.Attackers.Terms, e.Defenders.Terms), multipliesAndAdds))
		}
	}
	return used
}

func multipliesAndAdds(t adjudicator.Term) bool {
	return len(t.Modifiers) > 1 && t.Modifiers[0].Times != 0 && t.Modifiers[len(t.Modifiers)-1].Times == 0
}

func (g *game) followMove(e *adjudicator.Event, used *review.RuleSet) {
	i := pieceIndex(slices.IndexFunc(g.pieces, func(p piece) bool { return p.id == e.Piece }))
	from := g.Pieces[i].At
	used.Add("WA10", e.Facing != "")
	for _, place := range e.Path {
		to := g.board.Parse(string(place))
		used.Add("WA8", slices.ContainsFunc(g.board.neighbours[from], func(c grid.Cell) bool { return c != grid.Nowhere && g.board.isPond(c) }))
		if used.Add("WA11", !g.pieces[i].isUnit()); g.pieces[i].isUnit() {
			used.Add("WA12", !g.mayStop(i, to))
			g.board.noteStep(from, to, used)
		}
		from = to
	}
	g.put(i, from)
}

func (b *board) noteStep(from, to grid.Cell, used *review.RuleSet) {
	crossed, entered := b.squares[from].edges[slices.Index(b.neighbours[from], to)], &b.squares[to]
	if used.Add("WA9", crossed.road); crossed.road && b.roadsCancelTerrain {
		return
	}
	used.Add("WA1", entered.terrain == adjudicator.Clear && !entered.hill)
	used.Add("WA2", entered.terrain == adjudicator.Woods)
	used.Add("WA3", entered.terrain == adjudicator.Village)
	used.Add("WA4", entered.terrain == adjudicator.Chateau)
	used.Add("WA5", entered.terrain == adjudicator.Clear && entered.hill)
	used.Add("WA6", crossed.ridge && (crossed.uphill || b.ridgeBothWays))
	used.Add("WA7", crossed.stream)
}
