package maps

import (
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A scene is the part of a map that changes: the pieces and what they just did.
type scene struct {
	layout
	view    adjudicator.View
	events  []adjudicator.Event
	overlay *adjudicator.Overlay
	stacks  stacks
	ghosts  stacks
}

type stacks map[adjudicator.Place][]adjudicator.Piece

// places keeps the drawing order fixed, as ranging over the map would not.
func (s stacks) places() []adjudicator.Place { return slices.Sorted(maps.Keys(s)) }

func newScene(v adjudicator.View, events []adjudicator.Event) scene {
	s := scene{layout: layoutOf(&v.Scenario.Board), view: v, events: events, stacks: stacks{}, ghosts: stacks{}}
	for _, piece := range v.Pieces {
		switch piece.Status {
		case adjudicator.OnMap:
			s.stacks[piece.At] = append(s.stacks[piece.At], piece)
		case adjudicator.LastSeen:
			s.ghosts[piece.At] = append(s.ghosts[piece.At], piece)
		}
	}
	return s
}

func (s scene) livery(id adjudicator.SideID) livery { return liveryOf(s.view.Scenario, id) }

// fieldRamps adds to ramps those of the pieces' own colours, which no background knows.
func (s scene) fieldRamps(ramps []ramp) []ramp {
	for _, piece := range s.view.Pieces {
		field := fieldOf(piece)
		if r := (ramp{field, readableOn(field), 2}); piece.Status == adjudicator.OnMap && !slices.Contains(ramps, r) {
			ramps = append(ramps, r)
		}
	}
	return ramps
}

func (s scene) draw(p press) {
	if s.overlay != nil {
		s.drawShades(p, s.overlay)
	}
	for _, m := range s.view.Markers {
		if m.Mark == adjudicator.Breakthru {
			p.stamp(s.centre(m.At), func(p pen) { drawBreakthru(p, s.outline(point{}, 0.07)) })
		}
	}
	s.drawGhosts(p, false)
	s.drawMoves(p)
	if s.overlay != nil {
		s.labelShades(p, s.overlay)
	}
	s.drawNames(p)
	for _, place := range s.stacks.places() {
		s.drawStack(p, s.stacks[place])
	}
	s.drawGhosts(p, true)
	s.drawFights(p)
	for _, o := range s.view.Objectives {
		at := s.corner(s.cell(o.At))
		if s.hexes {
			at = at.add(point{-4, 2})
		}
		p.stamp(at, func(p pen) { drawObjective(p, o.Points, s.livery(o.Owner)) })
	}
}

// drawNames goes over the arrows, so it can't be part of the ground.
func (s scene) drawNames(p press) {
	style := lettering{typeface: italic, size: 17, colour: ink, halo: paper, align: 0.5, fit: min(2.2*side, s.size().x-8)}
	names := s.view.Scenario.Board.Names
	for _, place := range slices.Sorted(maps.Keys(names)) {
		at := s.corner(s.cell(place)).add(point{side / 2, 93})
		half := min(pen{scale: 1}.measure(names[place], style), style.fit)/2 + 4
		if s.hexes {
			at.y += 4
		}
		at.x = min(max(at.x, half), s.size().x-half)
		at.y = min(at.y, s.size().y-9)
		writeAt(p, names[place], at, style)
	}
}

func (s scene) drawGhosts(p press, covered bool) {
	for _, place := range s.ghosts.places() {
		if lost := s.ghosts[place]; covered == (len(s.stacks[place]) > 0) {
			p.stamp(s.centre(place), func(p pen) { drawGhost(p, lost, s.livery(lost[0].Side), covered) })
		}
	}
}

// drawStack relies on a view listing units before commanders.
func (s scene) drawStack(p press, stack []adjudicator.Piece) {
	top := stack[0]
	if top.Troops != nil {
		// A preview may put a unit where it hopes that the enemy will no longer be.
		stack = slices.DeleteFunc(slices.Clone(stack), func(u adjudicator.Piece) bool {
			return u.Side != s.view.For && slices.ContainsFunc(stack, func(own adjudicator.Piece) bool { return own.Side == s.view.For })
		})
		drawTroops(p, s.centre(top.At), stack, s.livery(stack[0].Side))
		return
	}
	corner := s.corner(s.cell(top.At))
	p.stamp(corner, func(p pen) {
		if top.Kind == adjudicator.Commander {
			drawCommander(p, top, s.livery(top.Side))
		} else {
			drawUnit(p, top, s.livery(top.Side))
		}
	})
	isObjective := slices.ContainsFunc(s.view.Objectives, func(o adjudicator.Objective) bool { return o.At == top.At })
	for n, commander := range stack[1:] {
		p.stamp(corner, func(p pen) {
			drawRibbon(p, commander, s.livery(commander.Side), top.Facing == orders.South, isObjective, n)
		})
	}
}

func (s scene) title() phrase.Phrase {
	if s.overlay != nil {
		layer, piece, _ := strings.Cut(s.overlay.Name, "-")
		return phrase.New("map:overlay", "layer", layer, "piece", piece)
	}
	scenario, viewer := s.view.Scenario, ""
	if scenario.Fog {
		viewer = scenario.SideName(s.view.For)
	}
	return phrase.New("map:title", "scenario", scenario.Name, "viewer", viewer)
}

func (s scene) caption() phrase.Phrase {
	v := s.view
	var scores []phrase.Phrase
	for _, f := range v.Forces {
		scores = append(scores, phrase.New("map:score", "side", v.Scenario.SideName(f.Side), "points", f.Score))
	}
	return phrase.New("map:caption", "over", v.Result != nil, "turn", v.Turn, "turns", v.Scenario.Turns, "scores", scores)
}
