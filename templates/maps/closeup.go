package maps

import (
	"image"

	"umpire/adjudicator"
)

// busiest finds the block of cells with most to see: fights first, then
// moves, then pieces and objectives.
func (s scene) busiest(columns, rows int) image.Rectangle {
	type sight struct {
		at     image.Point
		weight int
	}
	var sights []sight
	note := func(place adjudicator.Place, weight int) {
		sights = append(sights, sight{image.Pt(s.Position(s.cell(place))), weight})
	}
	for _, place := range s.stacks.places() {
		note(place, 1)
	}
	for _, o := range s.view.Objectives {
		note(o.At, 3)
	}
	for _, t := range s.view.Threats {
		note(t.At, 100)
	}
	for _, e := range s.events {
		switch e.Type {
		case adjudicator.Combat, adjudicator.Forecast, adjudicator.Battle, adjudicator.Odds:
			note(e.At, 25)
		case adjudicator.PieceMoved, adjudicator.Marched, adjudicator.Strike, adjudicator.Arrived:
			note(e.At, 5)
		}
	}
	best, most := image.Rectangle{}, -1
	for y := range s.Rows - rows + 1 {
		for x := range s.Columns - columns + 1 {
			window, total := image.Rect(x, y, x+columns, y+rows), 0
			for _, sight := range sights {
				// What is on the rim counts for less, as its neighbours can't be seen.
				if sight.at.In(window) {
					total += sight.weight
				}
				if sight.at.In(window.Inset(1)) {
					total += sight.weight
				}
			}
			if total > most {
				best, most = window, total
			}
		}
	}
	return best
}
