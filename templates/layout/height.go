package layout

import "umpire/internal/text/script"

// Height is about how tall a letter of these blocks is on a phone, in CSS pixels, so that pictures
// can be given the room that is left. It follows letter.html, in a wide typeface.
func Height(blocks []Block) int {
	const frame, gap, padding, tileHeight = 130, 10, 12, 84
	height := frame
	for _, b := range blocks {
		if b.TextOnly {
			continue
		}
		height += gap
		switch b.Kind {
		case Lead, Heading, Link:
			height += padding + heightOf(b.Text, 18)
		case Note:
			height += heightOf(b.Text, 14)
		case Hand:
			height += heightOf(b.Text, 14) + len(b.TileRows())*tileHeight
		case Card, Wanted:
			height += padding + heightOf(b.Text, 15)
		default:
			height += heightOf(b.Text, 15) + len(b.Rows)*28
		}
		for _, it := range b.Items {
			size := 15
			if b.Kind == Card || b.Kind == Wanted || it.Quote != "" {
				size = 14
			}
			height += heightOf(it.Quote, size) + heightOf(it.Text, size)
		}
	}
	return height
}

func heightOf(text string, fontSize int) int {
	perLine := 590 / fontSize
	lines := (script.Width(text) + perLine - 1) / perLine
	return lines * fontSize * 27 / 20
}
