package pages

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/orders"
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
	Legend Path
	Export Path
	// Head is the last of the game's chain.
	Head string
	Self Path
}

// A Frame is one turn of a Replay.
type Frame struct {
	Title    string
	Map      Map
	Forces   []Force
	Commands []string
	Log      []Line
}

// A Force is where a side stands.
type Force struct {
	Name  string
	Dark  bool
	Score int
	Hand  []orders.Card
	// Note is its Momentum, or how many cards it holds unseen.
	Note string
}

// ViewerAt is the side that looks from a viewpoint.
func ViewerAt(s *adjudicator.Scenario, v Viewpoint) adjudicator.SideID {
	return s.SideAt(slices.Index(Viewpoints[:], v) - 1)
}

// NewReplay lays out the frames that record.Frames gave for a viewpoint.
func NewReplay(g Game, head string, v Viewpoint, frames []record.Frame) Replay {
	s := frames[0].View.Scenario
	r := Replay{Game: g, Legend: LegendOf(g.Board), Export: ExportOf(g.ID), Head: head, Self: ReplayOf(g.ID, v)}
	for n, label := range []string{"All revealed", s.Sides[0].Name, s.Sides[1].Name} {
		r.Tabs = append(r.Tabs, Choice{string(ReplayOf(g.ID, Viewpoints[n])), label, Viewpoints[n] == v})
	}
	width, height := maps.LayersOf(s).Size()
	for n, f := range frames {
		title := frameTitle(f)
		r.Frames = append(r.Frames, Frame{
			Title: title, Map: Map{GroundOf(g.Board), FrameOf(g.ID, v, n), width, height, "The position after " + title},
			Forces: ForcesOf(f.View), Commands: f.Commands, Log: LogOf(s, f.Events),
		})
	}
	return r
}

func frameTitle(f record.Frame) string {
	switch {
	case f.Turn == 0:
		return "Set-up"
	case f.Side == "":
		return fmt.Sprintf("Turn %d", f.Turn)
	}
	return fmt.Sprintf("Turn %d: %s", f.Turn, f.View.Scenario.SideName(f.Side))
}

// ForcesOf shows what a view knows of both sides.
func ForcesOf(v adjudicator.View) (forces []Force) {
	for _, f := range v.Forces {
		shown := Force{Name: v.Scenario.SideName(f.Side), Dark: v.Scenario.IsDark(f.Side), Score: f.Score}
		switch {
		case f.Operations != nil:
			shown.Note = fmt.Sprintf("Momentum %d", f.Operations.Momentum)
		case f.Cards != nil && len(f.Cards.Hand) > 0:
			shown.Hand = f.Cards.Hand
		case f.Cards != nil:
			shown.Note = fmt.Sprintf("Cards held: %d", f.Cards.Held)
		}
		forces = append(forces, shown)
	}
	return forces
}

// Last is the number of the final frame.
func (r Replay) Last() int { return len(r.Frames) - 1 }

func (r Replay) heading() heading { return heading{"replay", r.headline(), Home} }
