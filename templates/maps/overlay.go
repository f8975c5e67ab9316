package maps

import (
	"umpire/adjudicator"
)

var tint = faded(rgb(0x00a0c8), 85)

// drawShades goes under the counters.
func (s scene) drawShades(p pen, o *adjudicator.Overlay) {
	for _, shade := range o.Cells {
		outline := s.outline(s.cell(shade.At), 0.04)
		if shade.Warning {
			hatch(p, outline, faded(alarm, 170), 2.4)
			p.polygon(outline...).stroke(alarm, 2)
		} else {
			p.polygon(outline...).paint(tint, rgb(0x00607c), 1.5)
		}
		s.writeCoordinate(p, s.cell(shade.At), paper)
		if shade.Label != "" && len(s.stacks[shade.At]) == 0 {
			p.write(shade.Label, s.centre(shade.At).add(point{0, 4}), lettering{typeface: bold, size: 26, colour: ink, halo: white, align: 0.5, fit: 84})
		}
	}
}
