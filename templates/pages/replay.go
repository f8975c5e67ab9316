package pages

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/maps"
)

// A Map is two pictures, one over the other.
type Map struct {
	Ground, Position Path
	Width, Height    int
	Caption          string
}

// A Replay is a whole game from one viewpoint.
type Replay struct {
	Game
	Tabs   []Choice
	Frames []Frame
	// Shuffles are those of the cup, in a game of chits.
	Shuffles []Shuffle
	// Legend is empty for a game with no board.
	Legend, Export, Self Path
}

// A Frame is one turn of a Replay. It has no Map in a game with no board.
type Frame struct {
	Title  string
	Map    *Map
	Forces []Force
	// Hands are those of numbered cards.
	Hands    []Pile
	Commands []string
	Log      []Line
}

// A Force is where a side stands. Hand is the cards that are shown with it.
// Numbered cards are too large for that, so a game of rounds has Holdings in its place.
type Force struct {
	adjudicator.Force
	Name     string
	Livery   Livery
	Hand     []orders.Card
	Holdings []Holding
}

// FramesFrom replays a game from a viewpoint. There are none from one that the game lacks.
func FramesFrom(records []record.Record, v Viewpoint) []record.Frame {
	s := records[0].Opening.Scenario
	at := slices.Index(ViewpointsOf(s), v)
	if at < 0 {
		return nil
	}
	return record.Frames(records, s.SideAt(at-1))
}

// NewReplay lays out the frames that FramesFrom gave.
func NewReplay(lang *catalog.Language, g Game, v Viewpoint, frames []record.Frame) Replay {
	s := frames[0].View.Scenario
	r := Replay{Game: g, Export: ExportOf(g.ID), Self: ReplayOf(g.ID, v)}
	for n, other := range ViewpointsOf(s) {
		r.Tabs = append(r.Tabs, Choice{string(ReplayOf(g.ID, other)), lang.Word("site:viewpoint", "side", s.SideName(s.SideAt(n-1))), other == v})
	}
	for n, f := range frames {
		chits, more := Abridged(f.Chits)
		title := lang.Word("site:frame", "turn", f.Turn, "round", f.Round, "side", s.SideName(f.Side), "answers", n > 0 && frames[n-1].View.AskOf(f.Side).Kind == adjudicator.ForAnswer,
			"operation", f.Operation, "chits", chits, "more", more, "exploits", f.Phase == adjudicator.Exploitation)
		r.Frames = append(r.Frames, Frame{Title: title, Forces: ForcesOf(f.View), Hands: handsOf(lang, f.View), Commands: f.Commands, Log: LogOf(lang, s, f.Events)})
	}
	if s.HasChits() {
		r.Shuffles = shufflesOf(frames)
	}
	if !s.HasBoard() {
		return r
	}
	r.Legend = LegendOf(g.Board)
	width, height := maps.LayersOf(s).Size()
	for n, f := range r.Frames {
		r.Frames[n].Map = &Map{GroundOf(g.Board), FrameOf(g.ID, v, n), width, height, lang.Word("site:position-after", "frame", f.Title)}
	}
	return r
}

// ForcesOf shows what a view knows of each side.
func ForcesOf(v adjudicator.View) (forces []Force) {
	s := v.Scenario
	for _, f := range v.Forces {
		shown := Force{Force: f, Name: s.SideName(f.Side), Livery: LiveryOf(s.IsDark(f.Side), s.Seat(f.Side), len(s.Sides))}
		if v.Round != nil {
			shown.Holdings = holdingsOf(s, f)
		} else if f.Cards != nil {
			shown.Hand = f.Cards.Hand
		}
		forces = append(forces, shown)
	}
	return forces
}

// Last is the number of the final frame.
func (r Replay) Last() int { return len(r.Frames) - 1 }
