package golan

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

// isAsset is GA23, and GA22 for a disrupted HQ.
func (g *game) isAsset(i unitIndex) bool {
	isOnMap, isSteady := g.isOnMap(i), g.Units[i].Morale.canFight()
	g.used.Add("GA23", isOnMap && !isSteady)
	return isOnMap && isSteady && !(g.units[i].isHQ() && g.formationOf(i).Disrupted)
}

// isScreened is GA24.
func (g *game) isScreened(i unitIndex) bool {
	screened := g.units[i].side == g.Active && slices.ContainsFunc(g.Screens, func(c grid.Cell) bool { return g.board.distance(c, g.at(i)) <= 1 })
	g.used.Add("GA24", screened)
	return screened
}

func (g *game) detects(asset unitIndex, c grid.Cell) bool {
	return g.board.distance(g.at(asset), c) <= g.units[asset].detect && g.isAsset(asset)
}

// isDetected is GH10.
func (g *game) isDetected(i unitIndex) bool {
	enemies := g.armies[g.units[i].side.enemy()].units
	return !g.isScreened(i) && slices.ContainsFunc(enemies, func(asset unitIndex) bool { return g.detects(asset, g.at(i)) })
}

// spots is the halved detection that a Set-Piece Strike needs (GA25).
func (g *game) spots(asset unitIndex, c grid.Cell) bool {
	return g.board.distance(g.at(asset), c) <= g.units[asset].detect/2 && g.isAsset(asset)
}

// A post is all of a unit that bears on seeing and being seen. The zero post is off the map.
type post struct {
	axes
	detect          int16 // 0 unless it is an asset
	onMap, screened bool
}

func (g *game) postOf(i unitIndex) post {
	if !g.isOnMap(i) {
		return post{}
	}
	p := post{axes: g.board.axes[g.at(i)], onMap: true, screened: len(g.Screens) > 0 && g.isScreened(i)}
	if g.isAsset(i) {
		p.detect = int16(g.units[i].detect)
	}
	return p
}

// sees is GH11 for one pair. Units in a battle are adjacent, so it covers them.
func (p post) sees(other post) bool { return p.seesAt(p.distance(other.axes), other) }

func (p post) seesAt(distance int, other post) bool {
	return distance <= max(1, int(p.detect)) && p.onMap && other.onMap && (distance <= 1 || !other.screened)
}

func (g *game) isInSight(i unitIndex) bool {
	own := g.postOf(i)
	return !g.Fog || slices.ContainsFunc(g.armies[g.units[i].side.enemy()].units, func(watcher unitIndex) bool { return g.postOf(watcher).sees(own) })
}

// A lookout keeps each unit's post, and how many enemies see it there. An order
// changes few posts, so few pairs need be judged again.
type lookout struct {
	posts    []post
	watchers []int
}

// updateLookout finds what has changed by comparing, so no rule has to tell it.
func (g *game) updateLookout() {
	if g.lookout.posts == nil {
		g.lookout = lookout{make([]post, len(g.units)), make([]int, len(g.units))}
	}
	for i := range unitIndex(len(g.units)) {
		if now := g.postOf(i); now != g.lookout.posts[i] {
			g.repost(i, now)
		}
	}
}

func (g *game) repost(i unitIndex, now post) {
	posts, watchers := g.lookout.posts, g.lookout.watchers
	was := posts[i]
	posts[i], watchers[i] = now, 0
	for _, enemy := range g.armies[g.units[i].side.enemy()].units {
		theirs := posts[enemy]
		if !theirs.onMap {
			continue
		}
		if was.onMap && was.sees(theirs) {
			watchers[enemy]--
		}
		distance := now.distance(theirs.axes)
		if now.seesAt(distance, theirs) {
			watchers[enemy]++
		}
		if theirs.seesAt(distance, now) {
			watchers[i]++
		}
	}
}

// look brings up to date what each side sees, and tells it what has changed.
// Glimpsed units were seen from along a path, and may be out of sight again.
func (g *game) look(glimpsed ...unitIndex) {
	if !g.isReal() {
		return
	}
	g.updateLookout()
	for side := range seat(2) {
		var found, lost []unitIndex
		for _, i := range g.armies[side.enemy()].units {
			u := &g.Units[i]
			if !g.isOnMap(i) {
				continue
			}
			now := !g.Fog || g.lookout.watchers[i] > 0
			ever := now || slices.Contains(glimpsed, i)
			if ever && !u.Seen {
				found = append(found, i)
			}
			if (ever || u.Seen) && !now {
				lost = append(lost, i)
			}
			if u.Seen = now; ever {
				u.LastSeen, u.WrittenOff = u.At, false
			}
		}
		g.logSight(side, adjudicator.Sighted, found)
		g.logSight(side, adjudicator.LostSight, lost)
	}
}

func (g *game) logSight(side seat, what adjudicator.EventType, units []unitIndex) {
	if len(units) == 0 || !g.Fog {
		return
	}
	places := lists.Map(units, func(i unitIndex) adjudicator.Place { return g.board.place(g.Units[i].LastSeen) })
	e := adjudicator.Event{Type: what, Rule: "GH11", Others: g.ids(units), Path: places}
	g.log(side, e.OnlyFor(g.sideID(side)))
}
