package game

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/store"
	"umpire/templates/letter"
)

// shown counts the records that all the players have been told of.
func (g *Game) shown() int {
	return slices.MinFunc(g.Seats, func(a, b store.Seat) int { return cmp.Compare(a.Told, b.Told) }).Told
}

func (g *Game) tellWatchers(from int) error {
	if len(g.Watchers) == 0 {
		return nil
	}
	l, err := g.ForWatchers(from)
	// A watcher is sent no talk, so an entry of nothing else is no news.
	if err != nil || l.View == nil || g.IsTable() && lo.EveryBy(l.Events, isWordsOnly) {
		return err
	}
	for _, id := range g.Watchers {
		watcher, err := g.tx.Player(id)
		if err != nil {
			return err
		}
		own := *l
		own.Game = new(*l.Game)
		if err := g.tx.SendTo(watcher, &own); err != nil {
			return err
		}
	}
	return nil
}

func isWordsOnly(e adjudicator.Event) bool {
	return e.Type == adjudicator.Entered || e.Type == adjudicator.Talked || e.Type == adjudicator.Attached
}

// ForWatchers tells of the records from an index on, and always of the last that all have been told of. It holds
// only what all the players know, as a watcher may be a friend of any. Under fog that is no position, until the end.
func (g *Game) ForWatchers(from int) (*letter.Letter, error) {
	l, s := g.Letter(letter.Watching), g.Rules.Scenario()
	if s.Fog && !g.Finished {
		return l, nil
	}
	for index := min(from, g.shown()-1); index < g.shown(); index++ {
		r, err := g.Record(index)
		if err != nil {
			return nil, err
		}
		l.View = new(publicView(s, r.Views))
		l.Events = append(l.Events, lists.Where(r.Dated(), adjudicator.Event.IsPublic)...)
	}
	return l, nil
}

// publicView has of each side's affairs what all the others see alike. A game under fog is over, and shows all its pieces.
func publicView(s *adjudicator.Scenario, views []adjudicator.View) adjudicator.View {
	v := views[0]
	v.Scenario, v.For, v.Forces, v.Pieces, v.Formations = s, adjudicator.Umpire, nil, nil, nil
	if v.Table != nil {
		v.Table = new(*v.Table)
		v.Table.Own = nil
	}
	for seat, side := range s.Sides {
		seen := slices.Delete(slices.Clone(views), seat, seat+1)
		v.Forces = append(v.Forces, seenAlike(seen, func(v adjudicator.View) []adjudicator.Force { return v.Forces }, func(f adjudicator.Force) bool { return f.Side == side.ID })...)
		if s.Fog {
			seen = views[seat : seat+1]
		}
		v.Pieces = append(v.Pieces, seenAlike(seen, func(v adjudicator.View) []adjudicator.Piece { return v.Pieces }, func(p adjudicator.Piece) bool { return p.Side == side.ID })...)
		v.Formations = append(v.Formations, seenAlike(seen, func(v adjudicator.View) []adjudicator.Formation { return v.Formations }, func(f adjudicator.Formation) bool { return f.Side == side.ID })...)
	}
	return v
}

// seenAlike gives those of a list's items that are wanted, and the same in all the views.
func seenAlike[T any](views []adjudicator.View, list func(adjudicator.View) []T, isWanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list(views[0])), func(item T) bool {
		lacksIt := func(v adjudicator.View) bool {
			return !slices.ContainsFunc(list(v), func(other T) bool { return reflect.DeepEqual(item, other) })
		}
		return !isWanted(item) || slices.ContainsFunc(views[1:], lacksIt)
	})
}
