package maps

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
)

// A scene is the part of a map that changes: the pieces and what they just did.
type scene struct {
	layout
	view   adjudicator.View
	events []adjudicator.Event
	stacks map[adjudicator.Place][]adjudicator.Piece
	// occupied keeps the drawing order fixed, as ranging over stacks would not.
	occupied []adjudicator.Place
}

func newScene(v adjudicator.View, events []adjudicator.Event) scene {
	s := scene{layout: layoutOf(&v.Scenario.Board), view: v, events: events, stacks: map[adjudicator.Place][]adjudicator.Piece{}}
	for _, piece := range v.Pieces {
		if piece.Status != adjudicator.OnMap {
			continue
		}
		if len(s.stacks[piece.At]) == 0 {
			s.occupied = append(s.occupied, piece.At)
		}
		s.stacks[piece.At] = append(s.stacks[piece.At], piece)
	}
	return s
}

func (s scene) livery(id adjudicator.SideID) livery {
	if seat := s.view.Scenario.Seat(id); seat >= 0 {
		return liveries[seat]
	}
	return neutral
}

func (s scene) draw(p pen, g ground) {
	s.drawMoves(p)
	g.drawNames(p)
	for _, place := range s.occupied {
		s.drawStack(p.from(s.corner(s.cell(place))), s.stacks[place])
	}
	s.drawFights(p)
	for _, o := range s.view.Objectives {
		drawObjective(p.from(s.corner(s.cell(o.At))), o.Points, s.livery(o.Owner))
	}
}

// drawStack relies on a view listing units before commanders.
func (s scene) drawStack(p pen, stack []adjudicator.Piece) {
	top := stack[0]
	if top.Kind == adjudicator.Commander {
		drawCommander(p, top, s.livery(top.Side))
	} else {
		drawUnit(p, top, s.livery(top.Side))
	}
	isObjective := slices.ContainsFunc(s.view.Objectives, func(o adjudicator.Objective) bool { return o.At == top.At })
	for n, commander := range stack[1:] {
		drawRibbon(p, commander, s.livery(commander.Side), top.Facing == orders.South, isObjective, n)
	}
}

func (s scene) caption() string {
	v := s.view
	parts := []string{fmt.Sprintf("Turn %d of %d", v.Turn, v.Scenario.Turns)}
	if v.Result != nil {
		parts[0] = "Final position"
	}
	for _, f := range v.Forces {
		parts = append(parts, fmt.Sprintf("%s %d", v.Scenario.SideName(f.Side), f.Score))
	}
	return strings.Join(parts, "  ·  ")
}
