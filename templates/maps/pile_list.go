package maps

import "umpire/adjudicator"

// A list's line has a coordinate, and then a strip for each of some pieces.
const (
	listPitch, listIndent = 17.0, 31.0
	listWidth             = ShownWidth - listIndent - 2
	listSymbol, listGap   = 21.0, 3.0
)

func listedWidth(u adjudicator.Piece) float64 {
	return min(listSymbol+nameStyle.width(string(u.ID))+5+badgeWidth*float64(len(badgesOf(u)))+figureWidth(u), listWidth)
}

func inLines(pieces []adjudicator.Piece) (lines [][]adjudicator.Piece) {
	left := 0.0
	for _, u := range pieces {
		if listedWidth(u) > left {
			lines, left = append(lines, nil), listWidth
		}
		lines[len(lines)-1], left = append(lines[len(lines)-1], u), left-listedWidth(u)-listGap
	}
	return lines
}

// drawListLine takes a pen at the line's corner.
func (p pile) drawListLine(on pen, n int) {
	on = on.from(point{listIndent, listPitch/2 - 1})
	if n == 0 {
		on.write(string(p.at), point{-3, 0}, lettering{typeface: bold, size: legible, colour: ink, align: 1})
	}
	for _, u := range p.list[n] {
		strip := p.asSeen(u)
		strip.width = listedWidth(u)
		middle, symbol := on.from(point{strip.width / 2, 0}), on.from(point{listSymbol / 2, 0})
		strip.drawBlank(middle, u, listPitch-2.5)
		switch {
		case u.Status == adjudicator.LastSeen:
		case u.Kind == adjudicator.Commander:
			symbol.star(point{}, 5, 6, 2.5).paint(gold, ink, 0.5)
		case u.Troops != nil:
			drawTroopSymbol(symbol.zoomed(0.5), u, p.livery, 32, 21)
		default:
			drawSymbol(symbol.from(point{-7.5, -5}).zoomed(0.44), u, p.livery)
		}
		room := strip.width - listSymbol - 3 - badgeWidth*float64(len(badgesOf(u))) - figureWidth(u)
		on.write(string(u.ID), point{listSymbol, 0}, strip.nameStyle(room, 0))
		strip.drawEnd(middle, u, badgesOf(u), listPitch-2.5)
		on = on.from(point{strip.width + listGap, 0})
	}
}
