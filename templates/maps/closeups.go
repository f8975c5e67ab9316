package maps

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

// A CloseUp is a part of a map, drawn to be read at ShownWidth.
type CloseUp struct {
	// Caption says what area it shows, and what is in it. It serves as the alt text too.
	Caption string
	// Width and Height are the picture's own pixels, of which there are more than it is shown in.
	Width, Height int
	// PNG draws the picture.
	PNG func() ([]byte, error)

	detail detail
}

// CloseUps are at most three, and together at most so many CSS pixels tall at
// ShownWidth. They show the fights and threats, then the reader's pieces that are
// near the enemy or, if none is, any of them. In the reader's operation of a game of
// chits, those that may act take their place. They come from north to south.
func (m *Map) CloseUps(height int) (closeUps []CloseUp) {
	all := detailOf(m.back.sheet.lang, m.scene)
	for _, window := range all.windows(height) {
		d := all
		d.window = window
		size := d.sizeFor(window)
		closeUps = append(closeUps, CloseUp{d.lang.Say(d.caption()), size.X, size.Y, func() ([]byte, error) { return encode(d.paint(m.back, m.palette)) }, d})
	}
	return closeUps
}

func (d detail) windows(height int) []image.Rectangle {
	measured := map[image.Rectangle]int{}
	measure := func(window image.Rectangle) int {
		if measured[window] == 0 {
			measured[window] = shownHeight(d.sizeFor(window))
		}
		return measured[window]
	}
	// A small board is best seen whole.
	if d.lens.columns == d.Columns && measure(d.whole()) <= min(height, ShownWidth+ShownWidth/4) {
		return []image.Rectangle{d.whole()}
	}
	windows := deepened(frameSights(d.lens, d.sights(height), measure), d.whole(), height, measure)
	slices.SortFunc(windows, func(a, b image.Rectangle) int {
		// Those that lie side by side read from west to east.
		if a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y {
			return cmp.Or(a.Min.X-b.Min.X, a.Min.Y-b.Min.Y)
		}
		return a.Min.Y - b.Min.Y
	})
	return windows
}

func (d detail) caption() phrase.Phrase {
	var fights []adjudicator.Place
	for _, f := range d.fights() {
		if d.shows(f.at) {
			fights = append(fights, f.at)
		}
	}
	own, others := 0, 0
	for _, u := range d.view.Pieces {
		switch {
		case u.Status != adjudicator.OnMap || !d.shows(u.At):
		case u.Side == d.view.For:
			own++
		default:
			others++
		}
	}
	return phrase.New("map:area", "from", d.Name(d.At(d.window.Min.X, d.window.Min.Y)), "to", d.Name(d.At(d.window.Max.X-1, d.window.Max.Y-1)),
		"landmark", d.landmark(), "fights", fights, "own", own, "others", others, "watching", d.view.Own() == nil)
}

// landmark is the name of the place nearest to the window's middle, if it shows any that has one.
func (d detail) landmark() string {
	names := d.view.Scenario.Board.Names
	places := slices.DeleteFunc(slices.Sorted(maps.Keys(names)), func(at adjudicator.Place) bool { return !d.shows(at) })
	if len(places) == 0 {
		return ""
	}
	from, to := d.bounds(d.window)
	offCentre := func(at adjudicator.Place) float64 { return d.centre(at).sub(from.mix(to, 0.5)).length() }
	return names[slices.MinFunc(places, func(a, b adjudicator.Place) int { return cmp.Compare(offCentre(a), offCentre(b)) })]
}

// An Omission is what deserved a close-up, and found no room in one.
type Omission struct {
	// Fights are the places of fights and threats.
	Fights []adjudicator.Place
	// Pieces are those of the reader's that are near the enemy, or that its chits have activated, the nearest first.
	Pieces []adjudicator.Piece
	// Note says so in a sentence. It is empty if nothing was left out.
	Note string
}

// mostNamed is how many of the pieces that were left out a note names.
const mostNamed = 8

// LeftOut is what some close-ups of this map miss.
func (m *Map) LeftOut(shown []CloseUp) (o Omission) {
	isMissed := func(at adjudicator.Place) bool {
		return !slices.ContainsFunc(shown, func(c CloseUp) bool { return c.detail.shows(at) })
	}
	for _, f := range m.scene.fights() {
		if isMissed(f.at) {
			o.Fights = append(o.Fights, f.at)
		}
	}
	front, _ := m.scene.front()
	for _, p := range front {
		if isMissed(p.at) {
			o.Pieces = append(o.Pieces, p.pieces...)
		}
	}
	if len(o.Fights)+len(o.Pieces) == 0 {
		return o
	}
	var named []phrase.Phrase
	for _, u := range o.Pieces[:min(len(o.Pieces), mostNamed)] {
		named = append(named, phrase.New("map:piece-at", "piece", u.ID, "at", u.At))
	}
	o.Note = m.back.sheet.lang.Word("map:left-out", "fights", o.Fights, "pieces", named, "more", len(o.Pieces)-len(named), "acting", m.scene.isReadersOperation())
	return o
}
