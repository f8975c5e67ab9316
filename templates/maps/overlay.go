package maps

import (
	"umpire/adjudicator"
)

var (
	tint     = faded(rgb(0x00a0c8), 85)
	tintEdge = rgb(0x00607c)
)

// drawShades goes under the counters.
func (s scene) drawShades(p press, o *adjudicator.Overlay) {
	outline := s.outline(point{}, 0.04)
	for _, shade := range o.Cells {
		p.stamp(s.centre(shade.At), func(p pen) {
			if shade.Warning {
				hatch(p, outline, faded(alarm, 170), 2.4)
				p.polygon(outline...).stroke(alarm, 2)
			} else {
				p.polygon(outline...).paint(tint, tintEdge, 1.5)
			}
		})
		s.writeCoordinate(p, s.cell(shade.At), paper)
	}
}

// longestLabel is more letters than can be read in one cell.
const longestLabel = 30

// labelShades labels the cells that no piece stands in.
func (s scene) labelShades(a *arrangement, o *adjudicator.Overlay) {
	style := lettering{typeface: bold, size: 26, colour: ink, halo: white, align: 0.5, fit: 84}
	for _, shade := range o.Cells {
		if shade.Label == "" || len(s.stacks[shade.At]) > 0 {
			continue
		}
		label := written(adjudicator.Clip(shade.Label, longestLabel), s.centre(shade.At).add(point{0, 4}), style)
		if len(s.ghosts[shade.At]) > 0 {
			a.mark(label)
		} else {
			a.fix(label)
		}
	}
}
