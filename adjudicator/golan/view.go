package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
)

// The marks on hexes that only this ruleset reads.
const (
	screenMark  adjudicator.Mark = "screen"
	foughtMark  adjudicator.Mark = "fought"
	shelledMark adjudicator.Mark = "shelled"
)

// A viewing is a game as one side, or the umpire, may know it (GH11).
type viewing struct {
	*game
	viewer seat
	// brief leaves out all that positionFrom does not read.
	brief     bool
	commanded [2][]bool
	// The pieces' parts are cut from these, as there are hundreds.
	troops    []adjudicator.Troops
	readiness []adjudicator.Readiness
	zones     []adjudicator.Place
}

func (r *rules) View(state adjudicator.State, side adjudicator.SideID) adjudicator.View {
	return r.open(state.(*position), nil).view(side)
}

// knowsAll reports whether the viewer may know all of a side but its standing orders.
func (w *viewing) knowsAll(side seat) bool { return !w.Fog || w.viewer == nobody || w.viewer == side }

func (g *game) view(viewer adjudicator.SideID) adjudicator.View {
	return (&viewing{game: g}).of(viewer)
}

// briefView is enough to read a set against, and to test a condition on.
func (g *game) briefView(viewer adjudicator.SideID) adjudicator.View {
	return (&viewing{game: g, brief: true}).of(viewer)
}

func (w *viewing) of(viewer adjudicator.SideID) adjudicator.View {
	g := w.game
	g.budget.Spend(80*len(g.units) + 20*len(g.formations) + 8*len(g.objectives))
	w.viewer, w.troops, w.readiness = g.seatOf(viewer), make([]adjudicator.Troops, len(g.units)), make([]adjudicator.Readiness, len(g.units))
	v := adjudicator.View{
		Scenario: g.scenario, For: viewer, Turn: g.Turn, Phase: movementPhase,
		Active: g.sideID(g.Active), Result: g.Result,
		Pieces: make([]adjudicator.Piece, 0, len(g.units)), Formations: make([]adjudicator.Formation, 0, len(g.formations)),
	}
	if side := g.sideID(g.toAct()); side != "" {
		v.Await(adjudicator.AskOrPass(side, adjudicator.ForTurn))
	}
	for side := range seat(2) {
		v.Forces = append(v.Forces, w.force(side))
		if w.knowsAll(side) && !w.brief {
			// A side's command is shown as if unseen enemies were absent.
			w.commanded[side] = g.commanded(side, g.obstaclesFrom(side, func(i unitIndex) bool { return w.viewer == nobody || g.Units[i].Seen }))
		}
	}
	for f := range formationIndex(len(g.formations)) {
		v.Formations = append(v.Formations, w.formation(f))
	}
	for i := range unitIndex(len(g.units)) {
		if u := &g.Units[i]; w.knowsAll(g.units[i].side) || u.Seen || u.LastSeen != grid.Nowhere {
			v.Pieces = v.Pieces[:len(v.Pieces)+1]
			w.show(i, &v.Pieces[len(v.Pieces)-1])
		}
	}
	v.Objectives = slices.Grow(v.Objectives, len(g.objectives))
	for n, o := range g.objectives {
		v.Objectives = append(v.Objectives, adjudicator.Objective{At: g.board.place(o.At), Points: o.Points, Owner: g.sideID(g.Owners[n])})
	}
	if w.knowsAll(g.Active) {
		v.Phase = g.Phase
	}
	for _, m := range g.markedHexes() {
		for _, c := range *m.cells {
			if m.mark == adjudicator.Breakthru || w.knowsAll(g.Active) {
				v.Markers = append(v.Markers, adjudicator.Marker{Mark: m.mark, At: g.board.place(c)})
			}
		}
	}
	if g.drawsChits() {
		w.showCup(&v)
	}
	return v
}

func (w *viewing) force(side seat) adjudicator.Force {
	f := adjudicator.Force{Side: w.sideID(side), Score: w.score(side), Operations: &adjudicator.Operations{Momentum: w.Sides[side].Momentum}}
	if (w.viewer == nobody || w.viewer == side) && !w.brief {
		f.Standing = w.listStanding(side)
	}
	if w.knowsAll(side) {
		f.Operations.AirStrikes, f.Operations.Activations = w.Sides[side].AirStrikes, w.armies[side].activations
		if f.Operations.Replacements = w.Sides[side].Replacements; side == w.Active {
			f.Operations.Pauses = w.Paused
		}
	}
	return f
}

func (w *viewing) formation(f formationIndex) adjudicator.Formation {
	static, state := &w.formations[f], w.Formations[f]
	shown := adjudicator.Formation{ID: static.id, Name: static.name, Side: w.sideID(static.side), Colour: static.colour, Quality: state.Quality}
	if hq := w.hqOf(f); w.knowsAll(static.side) || (hq != noUnit && w.Units[hq].Seen) {
		shown.Disrupted = &state.Disrupted
	}
	if shown.Activated = state.Activated && w.knowsAll(static.side); w.drawsChits() {
		shown.Activated, shown.Chit = state.Activated && w.Result == nil, w.scenario.Chits[static.chit].ID
	}
	return shown
}

func (w *viewing) show(i unitIndex, p *adjudicator.Piece) {
	u, state, whole := &w.units[i], &w.Units[i], w.knowsAll(w.units[i].side)
	f, t := &w.formations[u.formation], &w.troops[i]
	p.ID, p.Name, p.Side, p.Kind, p.Colour = u.id, u.name, w.sideID(u.side), u.kind, f.colour
	p.Status, p.At, p.Troops = state.Status, w.placeOf(i), t
	t.Formation, t.Mobility, t.Symbol, t.Printed = f.id, u.mobility, u.symbol, u.strength
	if t.IsStatic, t.OnlyDefends, t.IsHigher = u.isStatic, u.onlyDefends, u.isHigher; w.drawsChits() {
		t.Size = u.size
	}
	switch {
	case !whole && state.WrittenOff:
		p.Status, p.At = adjudicator.Eliminated, w.board.place(state.LastSeen)
	case !whole && !state.Seen:
		p.Status, p.At = adjudicator.LastSeen, w.board.place(state.LastSeen)
	case state.Status == adjudicator.Coming:
		p.Arrives = u.arrives
	case state.Status == adjudicator.OnMap:
		if w.addWhatShows(i, p); whole {
			w.addReadiness(i, p)
		}
	}
}

func (w *viewing) addWhatShows(i unitIndex, p *adjudicator.Piece) {
	t, u := p.Troops, &w.units[i]
	if t.Morale = w.Units[i].Morale.shown(); !w.brief {
		p.Strength, t.Defence, t.Zone = w.byMorale(i).Total, w.defenceTerm(i).Total, w.zoneOf(i)
	}
	p.MarkIf(adjudicator.Struck, w.Units[i].Struck)
	p.MarkIf(adjudicator.Disrupted, u.isHQ() && w.formationOf(i).Disrupted)
	p.MarkIf(adjudicator.Detected, !w.brief && w.knowsAll(u.side.enemy()) && w.isDetected(i))
}

func (w *viewing) zoneOf(i unitIndex) []adjudicator.Place {
	const sides, zonesAtOnce = 6, 16
	cells := slices.AppendSeq(make([]grid.Cell, 0, sides), w.zone(i))
	if slices.Sort(cells); len(cells) == 0 {
		return nil
	}
	if len(w.zones) < len(cells) {
		w.zones = make([]adjudicator.Place, sides*zonesAtOnce)
	}
	zone := w.zones[:len(cells):len(cells)]
	for n, c := range cells {
		zone[n] = w.board.place(c)
	}
	w.zones = w.zones[len(cells):]
	return zone
}

func (w *viewing) addReadiness(i unitIndex, p *adjudicator.Piece) {
	u, state := &w.units[i], &w.Units[i]
	ready := &w.readiness[i]
	if ready.Supplied, ready.Ammo, ready.Reorganizing = state.Supplied, state.Ammo, state.Reorganizing; u.isHQ() {
		ready.Capability = w.formationOf(i).Capability
	}
	if !w.brief {
		w.addPowers(i, ready)
	}
	p.Troops.Readiness, p.Spent = ready, int(state.ThisPhase.Spent)
	for _, m := range state.ThisPhase.marks() {
		p.MarkIf(m.mark, *m.set)
	}
	p.MarkIf(adjudicator.Reserved, state.Reserved)
}

func (w *viewing) addPowers(i unitIndex, ready *adjudicator.Readiness) {
	u := &w.units[i]
	ready.InCommand, ready.Attack = w.commanded[u.side][i], w.attackTerm(i).Total
	if u.isArtillery() {
		ready.Range = w.gunRange(i)
	}
	if w.canFire(i) {
		ready.Fire = w.fireTerm(i).Total
	}
	if w.hasPoints(i) {
		ready.Points = w.pointsLeft(i).float()
	}
}

type markedFlag struct {
	mark adjudicator.Mark
	set  *bool
}

func (d *deeds) marks() [6]markedFlag {
	return [...]markedFlag{
		{adjudicator.Moved, &d.Moved}, {"done", &d.Done}, {"supported", &d.Supported},
		{adjudicator.Engaged, &d.BeganInZone}, {"near-breakthru", &d.NearBreakthru}, {"helped", &d.Helped},
	}
}

type markedHexes struct {
	mark  adjudicator.Mark
	cells *[]grid.Cell
}

func (p *position) markedHexes() [4]markedHexes {
	return [...]markedHexes{{adjudicator.Breakthru, &p.Breakthrus}, {screenMark, &p.Screens}, {foughtMark, &p.Fought}, {shelledMark, &p.Shelled}}
}

// previewOf is a view with its own side as this game has left it, and the enemy
// and the scores' hidden parts as they were.
func (g *game) previewOf(before adjudicator.View) adjudicator.View {
	after, opening := g.view(before.For), g.open(g.positionFrom(before), nil)
	own := after.Pieces
	after.Pieces = slices.Clone(before.Pieces)
	for n, p := range after.Pieces {
		if p.Side == before.For {
			after.Pieces[n] = own[slices.IndexFunc(own, func(q adjudicator.Piece) bool { return q.ID == p.ID })]
		}
	}
	for side := range seat(2) {
		f := &after.Forces[side]
		f.Score, f.Standing = before.Forces[side].Score+f.Score-opening.score(side), before.Forces[side].Standing
	}
	return after
}
