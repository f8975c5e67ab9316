package maps

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/script"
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

// fitsInACell is false of more letters than can be read in one. A wide letter counts twice.
func fitsInACell(label string) bool {
	const longestLabel = 30
	return len(label) <= longestLabel || script.Width(strings.TrimSuffix(label, "...")) <= longestLabel
}

// labelShades labels the cells that no piece stands in.
func (s scene) labelShades(a *arrangement, o *adjudicator.Overlay) {
	style := lettering{typeface: bold, colour: ink, halo: white, align: 0.5, fit: 84}
	for _, shade := range o.Cells {
		if shade.Label == "" || len(s.stacks[shade.At]) > 0 {
			continue
		}
		lines, style := s.linesOf(a.nib.lang.Figure(shade.Label)), style
		if shade.Label == adjudicator.StrikeLabel {
			lines, style.narrowest = []string{a.nib.lang.Word("map:strike")}, narrowest
		}
		pitch := min(27, 72/float64(len(lines)))
		for n, line := range lines {
			style.size = pitch - 1
			label := written(shortened(line, "...", fitsInACell), s.centre(shade.At).add(point{0, 4 + pitch*(float64(n)-float64(len(lines)-1)/2)}), style)
			if len(s.ghosts[shade.At]) > 0 {
				a.mark(label)
			} else {
				a.fix(label)
			}
		}
	}
}

// linesOf sets a label's formations one over another in a game of chits, where many HQs may reach a hex.
func (s scene) linesOf(label string) []string {
	const mostLines = 4
	if s.view.Cup == nil {
		return []string{label}
	}
	words := strings.Fields(label)
	return lists.Map(lo.Chunk(words, (len(words)+mostLines-1)/mostLines), func(line []string) string { return strings.Join(line, " ") })
}
