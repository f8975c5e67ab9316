package maps

import (
	"cmp"
	"image"
	"slices"

	"github.com/samber/lo"
)

const mostCloseUps = 3

// Worth ranks what a close-up might show.
type worth int64

// A sight is a block of cells that should be seen together, in one close-up.
type sight struct {
	cells image.Rectangle
	worth worth
	// tallest is the most that all the close-ups may measure for its sake. At 0 it is shown only if that takes no room.
	tallest int
}

// A framing is one way to share sights among close-ups.
type framing struct {
	// blocks are the cells that each must show. Those not in use are empty, and come last.
	blocks  [mostCloseUps]image.Rectangle
	heights [mostCloseUps]int
	worth   worth
	height  int
	// bulk is about what it adds to a letter, with the captions.
	bulk int
}

const (
	// framingsKept bounds the search. More finds little that is better.
	framingsKept = 48
	captionBulk  = 60
)

// frameSights finds the windows that show the sights of most worth, in the least
// room. It takes the sights in turn, so the worthiest should come first, and
// keeps the best few framings of those so far. Height measures a window.
func frameSights(l lens, sights []sight, height func(image.Rectangle) int) (windows []image.Rectangle) {
	kept := []framing{{}}
	var next []framing
	for _, s := range sights {
		next = next[:0]
		for _, f := range kept {
			next = f.appendWays(next, s, l, height)
		}
		slices.SortFunc(next, compareFramings)
		next = slices.Compact(next)
		kept = append(kept[:0], next[:min(len(next), framingsKept)]...)
	}
	for _, block := range kept[0].blocks {
		if !block.Empty() {
			windows = append(windows, l.widened(block))
		}
	}
	return trimmed(windows, sights)
}

// deepened gives a window of one row the rows beside it, while the windows stay within some height.
func deepened(windows []image.Rectangle, board image.Rectangle, most int, height func(image.Rectangle) int) []image.Rectangle {
	for n, window := range windows {
		if window.Dy() > 1 {
			continue
		}
		if windows[n] = withRows(window).Intersect(board); lo.SumBy(windows, height) > most {
			windows[n] = window
		}
	}
	return windows
}

// trimmed takes from each window, the smallest first, the rows that show only
// what another has come to show too. It drops one that has nothing of its own.
func trimmed(windows []image.Rectangle, sights []sight) []image.Rectangle {
	slices.SortStableFunc(windows, func(a, b image.Rectangle) int { return a.Dy() - b.Dy() })
	for n, window := range windows {
		var own image.Rectangle
		windows[n] = own
		for _, s := range sights {
			if s.cells.In(window) && !slices.ContainsFunc(windows, s.cells.In) {
				own = own.Union(s.cells)
			}
		}
		if !own.Empty() {
			windows[n] = image.Rect(window.Min.X, own.Min.Y, window.Max.X, own.Max.Y)
		}
	}
	return slices.DeleteFunc(windows, image.Rectangle.Empty)
}

// appendWays adds what a framing may become, with a sight or without it.
func (f framing) appendWays(ways []framing, s sight, l lens, height func(image.Rectangle) int) []framing {
	if slices.ContainsFunc(f.blocks[:], s.cells.In) {
		f.worth += s.worth
		return append(ways, f)
	}
	for n, block := range f.blocks {
		if with := f; block.Union(s.cells).Dx() <= l.columns {
			with.blocks[n] = block.Union(s.cells)
			with.heights[n] = height(l.widened(with.blocks[n]))
			taller := with.heights[n] - f.heights[n]
			with.worth, with.height, with.bulk = f.worth+s.worth, f.height+taller, f.bulk+taller
			if block.Empty() {
				with.bulk += captionBulk
			}
			if taller <= 0 || with.height <= s.tallest {
				ways = append(ways, with)
			}
		}
		if block.Empty() {
			break
		}
	}
	return append(ways, f)
}

// compareFramings puts the better first. It ties only those that are alike.
func compareFramings(a, b framing) int {
	order := cmp.Or(cmp.Compare(b.worth, a.worth), a.bulk-b.bulk)
	for n := 0; order == 0 && n < mostCloseUps; n++ {
		x, y := a.blocks[n], b.blocks[n]
		order = cmp.Or(x.Dx()-y.Dx(), x.Min.X-y.Min.X, x.Min.Y-y.Min.Y, x.Max.Y-y.Max.Y)
	}
	return order
}
