package golan

import (
	"umpire/adjudicator"
)

// morale counts the levels lost (GA2).
type morale int

const (
	normal morale = iota
	disorganized
	broken
	cadre
)

var moraleNames = []adjudicator.Morale{adjudicator.Normal, adjudicator.Disorganized, adjudicator.BrokenMorale, adjudicator.Cadre}

func (m morale) shown() adjudicator.Morale { return moraleNames[m] }

// canFight is what GA6, GA15, GA23, GA27 and GA31 all ask.
func (m morale) canFight() bool { return m <= disorganized }

// rollChecks makes up to n checks against Troop Quality (GH6), and stops at the
// failure that would eliminate the unit. Where names what they are for.
func (g *game) rollChecks(i unitIndex, n int, cause adjudicator.Cause, where adjudicator.Place) adjudicator.Event {
	g.used.Add("GA5", true)
	e := adjudicator.Event{Type: adjudicator.Checked, Rule: "GH6", Cause: cause, Points: g.formationOf(i).Quality}
	for occurrence := 1; occurrence <= n && g.Units[i].Morale+morale(e.Count) <= cadre; occurrence++ {
		die := g.roll(string(cause)+"-check", string(g.units[i].id)+"@"+string(where), occurrence)
		if e.Dice = append(e.Dice, die); die.Roll > e.Points {
			e.Count++
		}
	}
	return e
}

// checkInFight costs a level for each failure (GA5), and reports whether there was one.
func (g *game) checkInFight(i unitIndex, n int, cause adjudicator.Cause, where adjudicator.Place) bool {
	if n == 0 {
		return false
	}
	e := g.rollChecks(i, n, cause, where)
	e.Morale = g.moraleAfter(i, e.Count)
	g.logSeen(i, e)
	g.drop(i, e.Count, cause)
	return e.Count > 0
}

// checkAfterMove shows the enemy a loss, but not the kind of move that cost it.
func (g *game) checkAfterMove(i unitIndex, kind adjudicator.Cause) {
	e := g.rollChecks(i, 1, kind, g.placeOf(i))
	e.Morale = g.moraleAfter(i, e.Count)
	g.logVeiled(g.units[i].side, g.about(i, e), g.outwardly(i, -e.Count))
	g.drop(i, e.Count, "")
	g.countFallen()
}

// moraleAfter is empty for a unit that the losses eliminate.
func (g *game) moraleAfter(i unitIndex, losses int) adjudicator.Morale {
	if m := g.Units[i].Morale + morale(losses); m <= cadre {
		return m.shown()
	}
	return ""
}

// outwardly is all that the enemy sees of a change of morale, if anything.
func (g *game) outwardly(i unitIndex, change int) *adjudicator.Event {
	after := g.moraleAfter(i, -change)
	if change == 0 || after == "" || !g.Units[i].Seen {
		return nil
	}
	return new(g.about(i, adjudicator.Event{Type: adjudicator.MoraleChanged, Count: change, Morale: after}))
}

// changeMorale is for a gain or a loss that needs no roll. An open cause is one
// that an enemy who sees the unit may know.
func (g *game) changeMorale(i unitIndex, change int, cause adjudicator.Cause, rule adjudicator.Rule, open bool) {
	e := adjudicator.Event{Type: adjudicator.MoraleChanged, Rule: rule, Cause: cause, Count: change, Morale: g.moraleAfter(i, -change)}
	switch {
	case e.Morale == "":
	case open:
		g.logSeen(i, e)
	default:
		g.logVeiled(g.units[i].side, g.about(i, e), g.outwardly(i, change))
	}
	g.drop(i, -change, cause)
}

func (g *game) drop(i unitIndex, levels int, cause adjudicator.Cause) {
	g.used.Add("GA2", levels != 0)
	g.used.Add("GA3", levels < 0)
	g.used.Add("GA4", levels > 0)
	u := &g.Units[i]
	if u.Morale+morale(levels) > cadre {
		g.eliminate(i, cause, "GA2")
		return
	}
	if u.Morale += morale(levels); levels > 0 {
		g.occupy(i)
	}
	g.changed(i)
}

func (g *game) eliminate(i unitIndex, cause adjudicator.Cause, rule adjudicator.Rule) {
	g.logSeen(i, adjudicator.Event{Type: adjudicator.UnitLost, Rule: rule, Cause: cause, Points: g.worth(i)})
	g.lift(i)
	g.Units[i].Status, g.fallen = adjudicator.Eliminated, append(g.fallen, i)
	g.Units[i].Reorganizing = false
	g.excuse(i)
	if g.units[i].isHQ() {
		g.formationOf(i).Disrupted = false // GH4
		if g.drawsChits() {
			g.Units[i].LostIn = g.Turn
		}
	}
}

// occupy is for a unit that moves, fights, fires or loses morale. It regains none in this turn (GH23, GP7).
func (g *game) occupy(i unitIndex) {
	g.Units[i].Busy = true
	g.interrupt(i)
}

// countFallen is the fall of GA1. It waits until a fight's checks are all made,
// as steps 3 and 4 of GA33 follow step 1.
func (g *game) countFallen() {
	for _, i := range g.fallen {
		fall := 1
		if g.units[i].isHQ() {
			fall = 2
		}
		g.changeQuality(g.units[i].formation, -fall)
	}
	g.fallen = nil
}

func (g *game) changeQuality(f formationIndex, change int) {
	state := &g.Formations[f]
	quality := min(max(state.Quality+change, g.LowestQuality), g.HighestQuality) // GH4
	if quality != state.Quality {
		g.log(g.formations[f].side, adjudicator.Event{Type: adjudicator.QualityChanged, Rule: "GA1", Formation: g.formations[f].id, Count: quality - state.Quality, Points: quality})
		state.Quality = quality
	}
}
