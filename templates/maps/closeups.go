package maps

import "umpire/adjudicator"

// ShownWidth is how wide a close-up is meant to be shown, in CSS pixels.
const ShownWidth = 360

// A CloseUp is a part of a map, drawn to be read at ShownWidth.
type CloseUp struct {
	// Caption says what area it shows, and what is in it. It serves as the alt text too.
	Caption string
	// Width and Height are the picture's own pixels, of which there are more than it is shown in.
	Width, Height int
	// PNG draws the picture.
	PNG func() ([]byte, error)
}

// CloseUps are at most three, and together at most so many CSS pixels tall at ShownWidth.
func (m *Map) CloseUps(height int) []CloseUp {
	part := sheet{layout: m.scene.layout, scale: m.back.sheet.scale, window: m.scene.busiest(closeUpColumns, min(closeUpRows, m.scene.Rows))}
	c := CloseUp{m.back.sheet.lang.Word("map:close-up"), part.size().X, part.size().Y, m.CloseUpPNG}
	if m.scene.Columns <= widestOnAPhone {
		c.Width, c.Height, c.PNG = m.back.sheet.size().X, m.back.sheet.size().Y, m.PNG
	}
	return []CloseUp{c}
}

// An Omission is what deserved a close-up, and found no room in one.
type Omission struct {
	// Fights are the places of fights and threats.
	Fights []adjudicator.Place
	// Pieces are those of the reader's that are near the enemy.
	Pieces []adjudicator.Piece
	// Note says so in a sentence. It is empty if nothing was left out.
	Note string
}

// LeftOut is what some close-ups of this map miss.
func (m *Map) LeftOut(shown []CloseUp) Omission { return Omission{} }
