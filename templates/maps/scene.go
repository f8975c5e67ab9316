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
	if s.view.Cup != nil && !slices.Contains(ramps, greyRamps[0]) {
		ramps = append(ramps, greyRamps...)
	}
	for _, piece := range s.view.Pieces {
		field := fieldOf(piece)
		if r := (ramp{field, readableOn(field), 2}); piece.Status == adjudicator.OnMap && !slices.Contains(ramps, r) {
			ramps = append(ramps, r)
		}
	}
	return ramps
}

// shownAt is the pieces to draw in a place. A preview may put a unit where it
// hopes that the enemy will no longer be, and then the enemy is left out.
func (s scene) shownAt(at adjudicator.Place) []adjudicator.Piece {
	stack, isOwn := s.stacks[at], func(u adjudicator.Piece) bool { return u.Side == s.view.For }
	if stack[0].Troops == nil || !slices.ContainsFunc(stack, isOwn) {
		return stack
	}
	return slices.DeleteFunc(slices.Clone(stack), func(u adjudicator.Piece) bool { return !isOwn(u) })
}

func (s scene) draw(p press) {
	if s.overlay != nil {
		s.drawShades(p, s.overlay)
	}
	s.drawTracks(p)
	a := &arrangement{nib: p.nib(), bounds: rect{to: s.size()}.grown(10)}
	for _, place := range s.ghosts.places() {
		if lost := s.ghosts[place]; len(s.stacks[place]) == 0 {
			a.fix(figure{s.centre(place), func(p pen) { drawGhost(p, lost, s.livery(lost[0].Side)) }})
		}
	}
	var hangers []figure
	for _, place := range s.stacks.places() {
		hangers = append(hangers, s.addStack(a, s.shownAt(place))...)
	}
	for _, at := range s.spotlit() {
		// Its ring has covered the ground's. So would a tall stack.
		if name := s.coordinate(s.cell(at), paper); a.isClear(name) {
			a.fix(name)
		}
	}
	for _, f := range hangers {
		a.mark(f)
	}
	if s.overlay != nil {
		s.labelShades(a, s.overlay)
	}
	everywhere := func(adjudicator.Place) bool { return true }
	s.addMarks(a, everywhere)
	s.addPlaceNames(a, everywhere, 17)
	a.draw(p)
}

// addStack fixes a stack's counters, and returns the ribbons and badges that hang
// from them. It relies on a view listing units before commanders.
func (s scene) addStack(a *arrangement, stack []adjudicator.Piece) (hangers []figure) {
	top, l := stack[0], s.livery(stack[0].Side)
	if top.Troops != nil {
		return addTroops(a, s.centre(top.At), stack, s.dress)
	}
	corner := s.corner(s.cell(top.At))
	a.fix(figure{corner, func(p pen) {
		if top.Kind == adjudicator.Commander {
			drawCommander(p, top, l)
		} else {
			drawUnit(p, top, l)
		}
	}})
	var badges []figure
	hang := func(u adjudicator.Piece, at point) {
		for _, b := range badgesOf(u) {
			badges = append(badges, figure{at, b.draw}.zoomed(1.15))
		}
	}
	hang(top, corner.add(point{counterLeft + counterWidth - 2, counterTop + counterHeight + 4}))
	for n, commander := range stack[1:] {
		at := corner.add(ribbonAt(top.Facing == orders.South, n))
		hangers = append(hangers, figure{at, func(p pen) { drawRibbon(p, commander, s.livery(commander.Side)) }})
		hang(commander, at.add(point{-40, 0}))
	}
	return append(hangers, badges...)
}

// addMarks adds the objectives, fights, losses and covered last sightings of the places shown.
func (s scene) addMarks(a *arrangement, shown func(adjudicator.Place) bool) {
	for _, o := range s.view.Objectives {
		if shown(o.At) {
			a.mark(figure{s.centre(o.At).add(point{38, -40}), func(p pen) { drawObjective(p, o.Points, s.livery(o.Owner)) }})
		}
	}
	s.addRoundMarks(a, shown)
	s.addFights(a, shown)
	for _, place := range s.ghosts.places() {
		if shown(place) && len(s.stacks[place]) > 0 {
			a.mark(figure{s.centre(place).add(point{-44, 30}), func(p pen) { drawCoveredGhost(p, s.livery(s.ghosts[place][0].Side)) }})
		}
	}
}

// addPlaceNames writes each at the foot of its cell, or else at its head. One that has no room is left off.
func (s scene) addPlaceNames(a *arrangement, shown func(adjudicator.Place) bool, size float64) {
	room := a.bounds.grown(-12)
	style := lettering{typeface: italic, size: size, colour: ink, halo: paper, align: 0.5, fit: min(2.2*side, room.to.x-room.from.x), narrowest: 0.75, wrapsBelow: 0.6 * size}
	names := s.view.Scenario.Board.Names
	for _, place := range slices.Sorted(maps.Keys(names)) {
		if !shown(place) {
			continue
		}
		at, half := s.centre(place), min(style.width(names[place]), style.fit)/2
		at.x = min(max(at.x, room.from.x+half), room.to.x-half)
		// In the row above or below, it would be taken for another cell's.
		row := rect{point{a.bounds.from.x, max(at.y-62, a.bounds.from.y)}, point{a.bounds.to.x, min(at.y+62, a.bounds.to.y)}}
		if !a.label(written(names[place], at.add(point{0, 44}), style), row) {
			a.label(written(names[place], at.add(point{0, -30}), style), row)
		}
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
	return phrase.New("map:caption", "over", v.Result != nil, "turn", v.Turn, "turns", v.Scenario.Turns, "round", v.RoundNumber(), "scores", scores)
}
