package news

import (
	"cmp"
	"slices"

	"umpire/adjudicator"
)

// A fight is a combat, a battle or a strike, with what came of it.
type fight struct {
	adjudicator.Event
	results []adjudicator.Event
}

// fightsIn parts events into fights and the rest. A fight's results run until the next deed of any kind.
func fightsIn(events []adjudicator.Event) (fights []fight, loose []adjudicator.Event) {
	open := false
	for _, e := range events {
		if e.IsFight() {
			fights, open = append(fights, fight{Event: e}), true
			continue
		}
		if open = open && mayFollowFight(e); open && fights[len(fights)-1].concerns(e) {
			last := &fights[len(fights)-1]
			last.results = append(last.results, e)
			continue
		}
		loose = append(loose, e)
	}
	return fights, loose
}

const pursuit adjudicator.Cause = "pursuit"

func mayFollowFight(e adjudicator.Event) bool {
	switch e.Type {
	case adjudicator.Marched:
		return e.Cause == adjudicator.Retreat || e.Cause == pursuit
	case adjudicator.PieceWeakened, adjudicator.PieceLost, adjudicator.Retreated, adjudicator.Advanced, adjudicator.Displaced, adjudicator.Withstood,
		adjudicator.Checked, adjudicator.MoraleChanged, adjudicator.UnitLost, adjudicator.StateChanged, adjudicator.BrokeThrough,
		adjudicator.MomentumGained, adjudicator.QualityChanged, adjudicator.ObjectiveTaken, adjudicator.Sighted, adjudicator.LostSight, adjudicator.Explained:
		return true
	}
	return false
}

// concerns reports whether an event is at the fight's place, or befell one who was in it. Under
// fog the next deed may be unseen, and what came of that must not pass for a result.
func (f *fight) concerns(e adjudicator.Event) bool {
	if e.Type == adjudicator.Explained {
		return false // Those of a fight are in its own event.
	}
	if e.At == f.At || e.From == f.At {
		return true
	}
	if e.Piece == "" {
		return false
	}
	fought := func(t adjudicator.Term) bool { return t.Piece == e.Piece }
	return slices.Contains(piecesIn(f.results), e.Piece) || f.Fight != nil && slices.ContainsFunc(slices.Concat(f.Attackers.Terms, f.Defenders.Terms), fought)
}

// A fate is all that a fight did to one piece.
type fate struct {
	side                        adjudicator.SideID
	eliminated, trapped         bool
	weakened, stayed, disrupted bool
	// stoodFast is for a static unit, which loses a level in place of a retreat.
	stoodFast bool
	strength  int
	// levels is 1 if its morale rose, and -1 if it fell.
	levels                  int
	morale                  adjudicator.Morale
	retreatedTo, advancedTo adjudicator.Place
}

func (f *fight) fateOf(piece adjudicator.PieceID) (its fate) {
	for _, e := range f.results {
		if e.Piece != piece {
			continue
		}
		switch its.side = e.Side; {
		case e.Type == adjudicator.PieceLost, e.Type == adjudicator.UnitLost:
			return fate{side: e.Side, eliminated: true, trapped: e.Cause == adjudicator.NoRetreat}
		case e.Type == adjudicator.PieceWeakened:
			its.weakened, its.strength = true, e.Points
		case e.Type == adjudicator.Checked && e.Cause == adjudicator.StayInCity:
			its.stayed = e.Count == 0
		case e.Type == adjudicator.Checked && e.Count > 0:
			its.morale, its.levels = e.Morale, its.levels-e.Count
		case e.Type == adjudicator.MoraleChanged:
			its.morale, its.levels, its.stoodFast = e.Morale, its.levels+e.Count, its.stoodFast || e.Cause == "standing-fast"
		case e.Type == adjudicator.Retreated, e.Type == adjudicator.Displaced, e.Type == adjudicator.Marched && e.Cause == adjudicator.Retreat:
			its.retreatedTo = e.At
		case e.Type == adjudicator.Advanced, e.Type == adjudicator.Marched:
			its.advancedTo = e.At
		case e.Type == adjudicator.StateChanged && e.Cause == adjudicator.Cause(adjudicator.Disrupted):
			its.disrupted = true
		}
	}
	// Pieces that end alike have one fate, however far each fell.
	if its.levels = cmp.Compare(its.levels, 0); its.levels == 0 {
		its.morale = ""
	}
	return its
}
