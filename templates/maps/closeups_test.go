package maps

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
	"umpire/templates/catalog"
)

var games = flag.Int("games", 1, "how many games of each scenario the close-ups are tested on")

const letterHeight = 1000

// framedAtLeast is, for each scenario, the percentages of fights and of pieces near the enemy that close-ups must show.
var framedAtLeast = map[string]struct{ fights, pieces int }{
	"skirmish": {100, 100}, "quatre-bras": {100, 100}, "waterloo-1815": {100, 99},
	"la-haye-sainte": {100, 100}, "mont-saint-jean": {100, 99},
	"crossroads": {100, 100}, "valley-of-tears": {100, 99}, "golan-1973": {97, 80},
	"nafakh": {100, 99}, "purple-line": {99, 95},
}

func eachScenario(t *testing.T, test func(t *testing.T, name string, reports []report)) {
	for name := range framedAtLeast {
		t.Run(name, func(t *testing.T) {
			var reports []report
			turns := 99
			if rulesOf(t, name).Scenario().HasChits() && *games == 1 { // Operations are many.
				turns = 3
			}
			for seed := range *games {
				reports = append(reports, played(t, name, fmt.Sprint("close ", seed), turns)...)
			}
			if reports[0].view.Round != nil && *games == 1 { // Rounds are many. An odd step takes each side's reports in turn.
				reports = lo.Filter(reports, func(_ report, n int) bool { return n%3 == 0 })
			}
			test(t, name, reports)
		})
	}
}

func isFramed(closeUps []CloseUp, shape grid.Shape, at adjudicator.Place) bool {
	cell := image.Pt(shape.Position(shape.Parse(string(at))))
	return slices.ContainsFunc(closeUps, func(c CloseUp) bool { return cell.In(c.detail.window) })
}

func (r report) fightPlaces() (places []adjudicator.Place) {
	for _, e := range r.events {
		if e.Fight != nil || e.Type == adjudicator.Strike || e.Type == adjudicator.Fired {
			places = append(places, e.At)
		}
	}
	for _, threat := range r.view.Threats {
		places = append(places, threat.At)
	}
	return slices.Compact(slices.Sorted(slices.Values(places)))
}

// piecesToFrame are the reader's near the enemy or, in its operation of a game of chits, those that may act.
func (r report) piecesToFrame() []adjudicator.Piece {
	if v := r.view; v.Cup != nil && v.Active == v.For && v.Result == nil {
		return lo.Filter(v.Pieces, func(u adjudicator.Piece, _ int) bool {
			return u.Side == v.For && u.Status == adjudicator.OnMap && !v.SitsOut(u)
		})
	}
	shape := r.view.Scenario.Board.Shape()
	return slices.DeleteFunc(slices.Clone(r.view.Pieces), func(u adjudicator.Piece) bool {
		return u.Side != r.view.For || u.Status != adjudicator.OnMap || !slices.ContainsFunc(r.view.Pieces, func(enemy adjudicator.Piece) bool {
			return enemy.Side != u.Side && enemy.Status == adjudicator.OnMap && shape.Distance(shape.Parse(string(u.At)), shape.Parse(string(enemy.At))) <= 3
		})
	})
}

func heightOf(closeUps []CloseUp) (height float64) {
	for _, c := range closeUps {
		height += float64(c.Height) * ShownWidth / float64(c.Width)
	}
	return height
}

func TestCloseUpsFrameTheFightsAndThePiecesNearTheEnemy(t *testing.T) {
	eachScenario(t, func(t *testing.T, name string, reports []report) {
		var fights, fightsMissed, pieces, piecesMissed, shortOfFights, short int
		for n, r := range reports {
			m, shape := Draw(catalog.English(), r.view, r.events), r.view.Scenario.Board.Shape()
			closeUps := m.CloseUps(letterHeight)
			if len(closeUps) < 1 || len(closeUps) > 3 || heightOf(closeUps) > letterHeight {
				t.Errorf("letter %d has %d close-ups, %.0f px tall", n, len(closeUps), heightOf(closeUps))
			}
			unseen := slices.DeleteFunc(r.fightPlaces(), func(at adjudicator.Place) bool { return isFramed(closeUps, shape, at) })
			unshown := slices.DeleteFunc(r.piecesToFrame(), func(u adjudicator.Piece) bool { return isFramed(closeUps, shape, u.At) })
			left := m.LeftOut(closeUps)
			if !slices.Equal(slices.Sorted(slices.Values(left.Fights)), unseen) || len(left.Pieces) != len(unshown) || (left.Note == "") != (len(unseen)+len(unshown) == 0) {
				t.Errorf("letter %d misses %v and %d pieces, and says %q", n, unseen, len(unshown), left.Note)
			}
			fights, fightsMissed, shortOfFights = fights+len(r.fightPlaces()), fightsMissed+len(unseen), shortOfFights+min(len(unseen), 1)
			pieces, piecesMissed, short = pieces+len(r.piecesToFrame()), piecesMissed+len(unshown), short+min(len(left.Note), 1)
		}
		t.Logf("%d of %d fights and %d of %d pieces are framed. Of %d letters, %d miss a fight and %d miss anything",
			fights-fightsMissed, fights, pieces-piecesMissed, pieces, len(reports), shortOfFights, short)
		if least := framedAtLeast[name]; fights == 0 || 100*(fights-fightsMissed) < least.fights*fights || 100*(pieces-piecesMissed) < least.pieces*pieces {
			t.Errorf("that is under %+v per cent", least)
		}
	})
}

func traced(c CloseUp) *tracing {
	drawing, p := new(tracing), c.detail.pen()
	p.surface = drawing
	c.detail.drawTracks(p)
	c.detail.drawOverTracks(p)
	return drawing
}

// checkCloseUp wants each piece's name, followed by its strength, and each cell's name to be large, clear and inside the picture.
func checkCloseUp(t *testing.T, c CloseUp) {
	t.Helper()
	d, drawing := c.detail, traced(c)
	if hidden := drawing.covered(); hidden != nil {
		t.Errorf("%s %q are covered", c.Caption, hidden)
	}
	isReadable := func(w writing) bool {
		from, to := w.letters()
		size := float64(w.face.halfPixels) / 2 * ShownWidth / float64(c.Width)
		return size >= 10 && w.pressed >= 0.55 && from.x >= 0 && from.y >= 0 && to.x <= float64(c.Width) && to.y <= float64(c.Height)
	}
	want := func(words string) {
		if n := drawing.find(words); n < 0 || !isReadable(drawing.writing[n]) {
			t.Errorf("%s %q can't be read", c.Caption, words)
		}
	}
	for _, u := range d.view.Pieces {
		if (u.Status != adjudicator.OnMap && (u.Status != adjudicator.LastSeen || len(d.stacks[u.At]) > 0)) || !d.shows(u.At) {
			continue
		}
		want(string(u.ID))
		if u.Status == adjudicator.LastSeen || u.Kind == adjudicator.Commander {
			continue
		}
		after := drawing.writing[drawing.find(string(u.ID))+1:]
		n := slices.IndexFunc(after, func(w writing) bool { return w.words != "HQ" })
		if n < 0 || after[n].words != strconv.Itoa(u.Strength) || !isReadable(after[n]) {
			t.Errorf("%s the strength of %s can't be read", c.Caption, u.ID)
		}
	}
	for column := d.window.Min.X; column < d.window.Max.X; column++ {
		for row := d.window.Min.Y; row < d.window.Max.Y; row++ {
			if name := d.Name(d.At(column, row)); d.hexes {
				want(name)
			} else {
				want(name[:1])
				want(name[1:])
			}
		}
	}
}

func checkWholeMap(t *testing.T, m *Map) {
	t.Helper()
	drawing := new(tracing)
	m.scene.draw(m.back.sheet.boardPen(penOn(drawing, m.back.sheet.scale)))
	if hidden := drawing.covered(); hidden != nil {
		t.Errorf("on the whole map of turn %d, %q are covered", m.scene.view.Turn, hidden)
	}
}

func TestNamesStrengthsAndCoordinatesCanBeRead(t *testing.T) {
	eachScenario(t, func(t *testing.T, _ string, reports []report) {
		for _, r := range reports {
			m := Draw(catalog.English(), r.view, r.events)
			checkWholeMap(t, m)
			for _, c := range m.CloseUps(letterHeight) {
				checkCloseUp(t, c)
				if slices.ContainsFunc(traced(c).writing, func(w writing) bool { return strings.HasSuffix(w.words, "…") }) {
					t.Errorf("%s a name is cut short", c.Caption)
				}
			}
		}
	})
}

// crowd fills a place and all round it with stacks that wear every badge, and has them all attack it.
func crowd(t *testing.T, name string, at adjudicator.Place, deep int) report {
	v := opening(t, name)
	shape, model := v.Scenario.Board.Shape(), v.Pieces[0]
	v.For, v.Pieces, v.Objectives = v.Scenario.Sides[0].ID, nil, nil
	attack := adjudicator.Event{Type: adjudicator.Combat, At: at, Fight: &adjudicator.Fight{}}
	for c := range grid.Cell(shape.Len()) {
		distance, place := shape.Distance(c, shape.Parse(string(at))), adjudicator.Place(shape.Name(c))
		for n := 0; n < deep-int(c)%3 && distance <= 1; n++ {
			u := model
			u.ID, u.Side, u.At, u.Strength = adjudicator.PieceID(fmt.Sprint("U", c, strings.Repeat("Long", 2*n%7), n)), v.Scenario.Sides[1-distance].ID, place, 8+n
			if u.Troops != nil {
				u.Troops, u.Marks = &adjudicator.Troops{Morale: adjudicator.Disorganized, Readiness: &adjudicator.Readiness{}}, []adjudicator.Mark{adjudicator.Struck}
			} else if u.Facing = []orders.Direction{orders.North, orders.South}[c%2]; n > 0 {
				u.Kind, u.Facing = adjudicator.Commander, ""
			}
			v.Pieces, attack.Attackers.Terms = append(v.Pieces, u), append(attack.Attackers.Terms, adjudicator.Term{At: place})
		}
	}
	return report{v, []adjudicator.Event{attack, {Type: adjudicator.Strike, At: at}, {Type: adjudicator.UnitLost, At: at, Side: v.For}}}
}

func TestEveryPieceOfACrowdIsNamed(t *testing.T) {
	for _, r := range []report{crowd(t, "crossroads", "0505", 6), crowd(t, "quatre-bras", "G6", 4), crowd(t, "skirmish", "A1", 3)} {
		m := Draw(catalog.English(), r.view, r.events)
		closeUps := m.CloseUps(letterHeight)
		if left := m.LeftOut(closeUps); left.Note != "" {
			t.Error(left.Note)
		}
		checkWholeMap(t, m)
		for _, c := range closeUps {
			checkCloseUp(t, c)
		}
	}
}

func TestCloseUpsKeepToTheHeightAskedFor(t *testing.T) {
	r := busiestOf(played(t, "golan-1973", "height", 1))
	m := Draw(catalog.English(), r.view, r.events)
	for _, height := range []int{650, 300, 0} {
		closeUps := m.CloseUps(height)
		if got := heightOf(closeUps); got > float64(height) || got < float64(height-100) || m.LeftOut(closeUps).Note == "" {
			t.Errorf("asked for %d px, they take %.0f and leave out %q", height, got, m.LeftOut(closeUps).Note)
		}
	}
}

func TestWithNoEnemyNearCloseUpsShowTheReadersPieces(t *testing.T) {
	v := opening(t, "waterloo-1815")
	v.For = v.Scenario.Sides[0].ID
	v.Pieces = slices.DeleteFunc(v.Pieces, func(u adjudicator.Piece) bool { return u.Side != v.For || u.Status != adjudicator.OnMap })
	closeUps := Draw(catalog.English(), v, nil).CloseUps(letterHeight)
	for _, u := range v.Pieces {
		if !isFramed(closeUps, v.Scenario.Board.Shape(), u.At) {
			t.Errorf("%s at %s is in no close-up", u.ID, u.At)
		}
	}
}

func TestThreatsComeFirstAndWhatIsLeftOutIsNamed(t *testing.T) {
	v := opening(t, "waterloo-1815")
	v.For, v.Threats = "french", []adjudicator.Threat{{At: "V16"}}
	v.Pieces = []adjudicator.Piece{{ID: "Foy", Side: "french", Status: adjudicator.OnMap, At: "K8"}, {ID: "Pack", Side: "allies", Status: adjudicator.OnMap, At: "K7"}}
	var fights []adjudicator.Event
	for _, at := range []adjudicator.Place{"A1", "H16", "O1"} {
		fights = append(fights, adjudicator.Event{Type: adjudicator.Combat, At: at, Fight: &adjudicator.Fight{}})
	}
	m := Draw(catalog.English(), v, fights)
	if got, want := m.LeftOut(m.CloseUps(250)).Note, "Only on the whole map: the fighting at O1; and Foy at K8, near the enemy."; got != want {
		t.Errorf("the note is %q", got)
	}
}

func TestACaptionSaysWhatIsShown(t *testing.T) {
	v, fight := opening(t, "skirmish"), []adjudicator.Event{{Type: adjudicator.Combat, At: "C3", Fight: &adjudicator.Fight{}}}
	for reader, want := range map[adjudicator.SideID]string{
		"french":           "A1 to H7, around The Manor: fighting at C3; 6 of your pieces and 6 of the enemy's.",
		adjudicator.Umpire: "A1 to H7, around The Manor: fighting at C3; 12 pieces.",
	} {
		v.For = reader
		if got := Draw(catalog.English(), v, fight).CloseUps(letterHeight); len(got) != 1 || got[0].Caption != want {
			t.Errorf("%d close-ups, and the first says %q", len(got), got[0].Caption)
		}
	}
}

func TestACloseUpIsTheOpaquePictureOfItsDrawing(t *testing.T) {
	for _, name := range []string{"waterloo-1815", "valley-of-tears"} {
		r := busiestOf(played(t, name, "picture", 2))
		closeUps := Draw(catalog.English(), r.view, r.events).CloseUps(letterHeight)
		c := slices.MaxFunc(closeUps, func(a, b CloseUp) int { return a.Height - b.Height })
		got := saved(t, c.PNG)
		if got.Rect != image.Rect(0, 0, c.Width, c.Height) || !got.Opaque() {
			t.Fatalf("%s: a close-up of %d by %d is %v, or not opaque", name, c.Width, c.Height, got.Rect)
		}
		want, p := image.NewRGBA(got.Rect), c.detail.pen()
		p.surface = newRaster(want)
		p.surface.box(point{}, pointAt(got.Rect.Max), 0)
		p.fill(paper)
		drawGround(p, r.view.Scenario, newGround(&r.view.Scenario.Board))
		c.detail.drawTracks(p)
		c.detail.drawOverTracks(p)
		board := c.detail.board().Inset(2)
		if wrong := strayPixels(partOf(got, board), partOf(want, board)); wrong > board.Dx()*board.Dy()/200 {
			t.Errorf("%s: %d pixels of %v are far from their colour", name, wrong, board.Size())
		}
	}
}

func partOf(img *image.RGBA, area image.Rectangle) *image.RGBA {
	part := img.SubImage(area).(*image.RGBA)
	part.Rect = part.Rect.Sub(area.Min)
	return part
}

func TestALettersPicturesFitInAMail(t *testing.T) {
	const most = 700_000 * 57 / 78 // A line of base64 holds 57 bytes in 78.
	r := busiestOf(played(t, "golan-1973", "size", 3))
	m := Draw(catalog.English(), r.view, r.events)
	size := sizeOf(t, m.PNG)
	for _, c := range m.CloseUps(letterHeight) {
		size += sizeOf(t, c.PNG)
	}
	if size > most {
		t.Errorf("they take %d bytes", size)
	}
}
