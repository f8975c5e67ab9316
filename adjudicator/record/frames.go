package record

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// A Frame is one picture of a replay: the position after a decision, and the
// log that led to it. It is made from records alone, with no rules.
type Frame struct {
	// Turn and Side say whose decision it was. The set-up has no turn, and the
	// act of a referee may have no side.
	Turn int
	Side adjudicator.SideID
	// Round is that of the decision, in a game of rounds.
	Round int
	// Operation, the Chits that made it and the Phase are those of the decision, in a game of chits.
	Operation int
	Chits     []adjudicator.ChitID
	Phase     adjudicator.Phase
	// Commands are those that the viewer may know.
	Commands []string
	Events   []adjudicator.Event
	View     adjudicator.View
}

// Frames replays a game's records as a side, or the umpire, saw them. Every
// viewer gets the same number of frames. A record that leaves the position as
// it was, such as a standing order, goes with the frame after it.
func Frames(records []Record, viewer adjudicator.SideID) []Frame {
	scenario := records[0].Opening.Scenario
	var frames []Frame
	var next Frame
	for n, r := range records {
		next.Events = append(next.Events, adjudicator.Visible(r.Events, viewer)...)
		if viewer == adjudicator.Umpire || viewer == r.Side {
			next.Commands = append(next.Commands, r.Commands...)
		}
		if n > 0 && n < len(records)-1 && r.changesNoPosition() {
			continue
		}
		next.View = r.ViewFor(scenario, viewer)
		if r.GoesBack() {
			next.date(r)
		} else if n > 0 {
			next.date(records[n-1])
		}
		if len(r.Commands) > 0 {
			next.Side = r.Side
		}
		var drawn []adjudicator.Event
		if n < len(records)-1 {
			next.Events, drawn = cutLastDraw(next.Events)
		}
		frames, next = append(frames, next), Frame{Events: drawn}
	}
	return frames
}

// date gives a frame the moment at which a record left the game.
func (f *Frame) date(r Record) {
	f.Turn, f.Round = r.Views[0].Turn, r.Views[0].RoundNumber()
	for _, v := range r.Views {
		if v.Cup != nil && v.For == v.Active { // Only that side knows the phase.
			f.Operation, f.Chits, f.Phase = v.Cup.Operation, v.Cup.Drawn, v.Phase
			f.keepOperation(v)
		}
	}
}

// keepOperation gives the frame's view the public facts of the operation that it shows. By the end
// of one the next has been drawn, and a map would mark those formations as the ones that act.
func (f *Frame) keepOperation(during adjudicator.View) {
	cup, acting := *during.Cup, during.ActivatedFormations()
	cup.Fronts = nil
	f.View.Turn, f.View.Active, f.View.Cup = during.Turn, during.Active, &cup
	f.View.Formations = lists.Map(f.View.Formations, func(each adjudicator.Formation) adjudicator.Formation {
		each.Activated = slices.Contains(acting, each.ID)
		return each
	})
}

// cutLastDraw parts from a log the heading and the chits of an operation in which nothing has happened yet.
func cutLastDraw(events []adjudicator.Event) (before, draw []adjudicator.Event) {
	n := len(events) - 2
	if n < 0 || events[n].Type != adjudicator.TurnBegan || events[n+1].Type != adjudicator.ChitsDrawn {
		return events, nil
	}
	return events[:n:n], events[n:]
}

func (r Record) changesNoPosition() bool {
	if r.Act != nil && r.Act.Kind == adjudicator.Restored {
		return true // It only shuffles.
	}
	return !slices.ContainsFunc(r.Events, func(e adjudicator.Event) bool {
		return e.Type != adjudicator.StandingSet && (e.Act == nil || e.Act.GoesBack())
	})
}

// ViewFor is a side's stored view. The umpire's is put together from them all,
// as each side knows all about itself.
func (r Record) ViewFor(scenario *adjudicator.Scenario, viewer adjudicator.SideID) adjudicator.View {
	if viewer != adjudicator.Umpire {
		v := r.Views[scenario.Seat(viewer)]
		v.Scenario = scenario
		return v
	}
	// Only the active side knows the phase and its markers.
	v := r.Views[max(0, scenario.Seat(r.Views[0].Active))]
	for _, other := range r.Views {
		if other.For == v.For {
			continue
		}
		v.Forces = withOwn(v.Forces, other.Forces, other.For, func(f adjudicator.Force) (adjudicator.SideID, adjudicator.SideID) { return f.Side, f.Side })
		v.Pieces = withOwn(v.Pieces, other.Pieces, other.For, func(p adjudicator.Piece) (adjudicator.PieceID, adjudicator.SideID) { return p.ID, p.Side })
		v.Formations = withOwn(v.Formations, other.Formations, other.For, func(f adjudicator.Formation) (adjudicator.FormationID, adjudicator.SideID) { return f.ID, f.Side })
	}
	v.Scenario, v.For = scenario, adjudicator.Umpire
	return v
}

// withOwn puts a side's own account of its things in place of another's.
func withOwn[T any, ID comparable](seen, own []T, side adjudicator.SideID, identify func(T) (ID, adjudicator.SideID)) []T {
	merged := slices.Clone(seen)
	for _, thing := range own {
		id, owner := identify(thing)
		at := slices.IndexFunc(merged, func(other T) bool {
			otherID, _ := identify(other)
			return otherID == id
		})
		switch {
		case owner != side:
		case at < 0:
			merged = append(merged, thing)
		default:
			merged[at] = thing
		}
	}
	return merged
}
