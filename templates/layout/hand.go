package layout

import (
	"slices"
	"strings"

	"umpire/adjudicator/lists"
)

// A Tile is a playing card: a Title over its Values, and at its Foot any action.
type Tile struct {
	Title  string
	Values []string
	Foot   string
}

// TileRows sets a Hand's tiles out as a table, which is all that Outlook can lay side by side.
// Blank tiles fill the last row, so that all are of one width.
func (b Block) TileRows() [][]Tile {
	// Five are as many as a phone has room for. Four are wider, and are used where that takes no more rows.
	across := 5
	if (len(b.Tiles)+3)/4 == (len(b.Tiles)+4)/5 {
		across = 4
	}
	blanks := make([]Tile, (across-len(b.Tiles)%across)%across)
	return slices.Collect(slices.Chunk(slices.Concat(b.Tiles, blanks), across))
}

// handText has a line for each tile, in columns.
func (b Block) handText() string {
	table := columns(lists.Map(b.Tiles, func(t Tile) []string { return slices.Concat([]string{t.Title}, t.Values, []string{t.Foot}) }))
	return strings.TrimPrefix(Wrap(b.Text, "", "")+"\n"+table, "\n")
}
