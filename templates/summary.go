package templates

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/templates/gamelog"
)

// summary is the log in a few sentences.
func (w *writer) summary() string {
	s := w.View.Scenario
	var lost, taken, arrived []string
	var fights, won [2]int
	for _, e := range w.Events {
		switch e.Type {
		case adjudicator.Combat, adjudicator.Battle:
			if fights[s.Seat(e.Side)]++; e.Carried {
				won[s.Seat(e.Side)]++
			}
		case adjudicator.PieceLost, adjudicator.UnitLost:
			lost = append(lost, string(e.Piece))
		case adjudicator.ObjectiveTaken:
			taken = append(taken, fmt.Sprintf("%s took %s.", cmp.Or(string(e.Piece), s.SideName(e.Side)), gamelog.Place(w.lang, s, e.At)))
		case adjudicator.Arrived:
			arrived = append(arrived, string(e.Piece))
		}
	}
	var sentences []string
	for seat, side := range s.Sides {
		if side.ID == w.View.For {
			side.Name = "You"
		}
		if fights[seat] > 0 {
			sentences = append(sentences, fmt.Sprintf("%s made %s and won %d.", side.Name, count(fights[seat], "attack"), won[seat]))
		}
	}
	if len(lost) > 0 {
		sentences = append(sentences, "Eliminated: "+strings.Join(lost, ", ")+".")
	}
	sentences = append(sentences, taken...)
	if len(arrived) > 0 {
		sentences = append(sentences, "Arrived: "+strings.Join(arrived, ", ")+".")
	}
	return strings.Join(sentences, " ")
}
