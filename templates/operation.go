package templates

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// This file says where a game of chits stands: who may act now, and what is left in the cup.

// isInOperation reports whether some of the reader's formations are activated by their chits.
func (w *writer) isInOperation() bool {
	return w.HasChits() && w.View.Result == nil && w.View.Active == w.View.For
}

// sitsOut is for a piece of the reader's that has no part in the reader's present operation.
func (w *writer) sitsOut(p adjudicator.Piece) bool {
	return w.isInOperation() && p.Side == w.View.For && w.View.SitsOut(p)
}

// piecesToOrder are the reader's on the map, less any that sit out.
func (w *writer) piecesToOrder() []adjudicator.Piece {
	return slices.DeleteFunc(piecesOf(*w.View, w.View.For, adjudicator.OnMap), w.sitsOut)
}

// operationHeadline is for a letter that asks for an operation, or for the rest of one.
func (w *writer) operationHeadline() string {
	isOpen := w.Topic == letter.Paused
	return w.lang.Word("chits:headline", "exploits", isOpen && w.View.Phase == adjudicator.Exploitation, "open", isOpen, "formations", gamelog.Acting(*w.View))
}

// writeCup says whose chits are still to come and whose have been, and what is settled between turns.
func (w *writer) writeCup() {
	if !w.HasChits() || !w.showsPosition() || w.View.Result != nil || w.isPreview() || w.Topic == letter.History {
		return
	}
	v, s := w.View, w.View.Scenario
	var left []phrase.Phrase
	for _, side := range s.Sides {
		if chits := w.chitsOf(side.ID, v.Cup.Left); chits != nil {
			left = append(left, phrase.New("chits:left-of", "yours", side.ID == v.For, "side", side.Name, "chits", gamelog.Chits(s, chits)))
		}
	}
	own := lo.FromPtr(w.forceOf(v.For).Operations)
	w.say(layout.Note, "chits:cup", "left", left, "played", v.Cup.Played, "last", v.Turn == s.Turns, "yours", v.Cup.Initiative == v.For, "initiative", s.SideName(v.Cup.Initiative),
		"playing", v.Own() != nil, "replacements", own.Replacements)
}

func (w *writer) chitsOf(side adjudicator.SideID, chits []adjudicator.ChitID) []adjudicator.ChitID {
	return lists.Where(chits, func(c adjudicator.ChitID) bool { return w.View.Scenario.ChitCalled(c).Side == side })
}

// isFirstOperation reports whether the reader has been asked for no other in this turn. One that was passed with no mail doesn't count.
func (w *writer) isFirstOperation() bool {
	v := w.View
	if slices.ContainsFunc(w.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Initiative && e.Turn == v.Turn }) {
		return true
	}
	played := w.chitsOf(v.For, v.Cup.Played)
	return !slices.ContainsFunc(v.Formations, func(f adjudicator.Formation) bool {
		return slices.Contains(played, f.Chit) && w.View.HasUnits(f.ID, adjudicator.OnMap) && !w.isResting(f.ID)
	})
}

// isResting reports whether a standing order passes the operations of one of the reader's formations.
func (w *writer) isResting(f adjudicator.FormationID) bool {
	has := func(who orders.Name, on bool) bool {
		order := orders.Switch{Setting: orders.Rest, Unit: who, On: on}.String()
		return slices.ContainsFunc(w.forceOf(w.View.For).Standing, func(standing string) bool { return strings.EqualFold(standing, order) })
	}
	return has(orders.Name(f), true) || has(orders.All, true) && !has(orders.Name(f), false)
}

// turnOf says where a formation's chit is. It says nothing in a game that has none, or that is over.
func (w *writer) turnOf(f adjudicator.Formation) phrase.Phrase {
	cup := w.View.Cup
	if cup == nil || w.View.Result != nil {
		return phrase.Phrase{}
	}
	return phrase.New("chits:turn-of", "acts", f.Activated, "comes", slices.Contains(cup.Left, f.Chit), "played", slices.Contains(cup.Played, f.Chit))
}

// fought marks a hex that has been attacked in this phase.
const fought adjudicator.Mark = "fought"

// duties are the hexes that must be attacked too, if a unit attacks some other (GP10).
func (w *writer) duties(p adjudicator.Piece) (hexes []adjudicator.Place) {
	if !w.isInOperation() {
		return nil
	}
	v := w.View
	open := lists.Where(v.Cup.Fronts, func(f adjudicator.Front) bool {
		return !slices.ContainsFunc(v.Markers, func(m adjudicator.Marker) bool { return m.Mark == fought && m.At == f.At })
	})
	for _, f := range open {
		isInZone := slices.ContainsFunc(v.Pieces, func(enemy adjudicator.Piece) bool {
			return enemy.At == f.At && enemy.Side != p.Side && slices.Contains(enemy.Troops.Zone, p.At)
		})
		hasChoice := slices.ContainsFunc(open, func(other adjudicator.Front) bool { return other.At != f.At && slices.Contains(other.Pieces, p.ID) })
		// A unit that alone could attack a hex is excused by attacking alone, but not by joining others.
		if isInZone && hasChoice {
			hexes = append(hexes, f.At)
		}
	}
	slices.Sort(hexes)
	return hexes
}

// obligations warn of GP10, where it could bind.
func (w *writer) obligations() []phrase.Phrase {
	hexes := lo.FlatMap(w.piecesToOrder(), func(p adjudicator.Piece, _ int) []adjudicator.Place { return w.duties(p) })
	if len(hexes) == 0 {
		return nil
	}
	return []phrase.Phrase{phrase.New("chits:obligations", "hexes", slices.Compact(slices.Sorted(slices.Values(hexes))))}
}
