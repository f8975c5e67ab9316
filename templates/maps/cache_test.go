package maps

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"
	"testing"

	"umpire/adjudicator"
	"umpire/templates/catalog"
)

func (c *cache[V]) empty() {
	for c.byUse.Len() > 0 {
		c.drop(c.byUse.Back())
	}
}

func thawed(t testing.TB, v adjudicator.View) (copied adjudicator.View) {
	frozen, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(frozen, &copied)
	}
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

func TestAPictureDoesNotDependOnWhatWasDrawnBefore(t *testing.T) {
	type picture func() ([]byte, error)
	var all []picture
	add := func(r report) {
		all = append(all, func() ([]byte, error) { return Draw(catalog.English(), r.view, r.events).PNG() })
	}
	// Both sides of a game under fog, and then another game on the same board.
	foggy := played(t, "crossroads", "one", 1)
	last := foggy[len(foggy)-1]
	add(foggy[len(foggy)-2])
	add(last)
	add(busiestOf(played(t, "crossroads", "two", 1)))
	zones := overlayOf(t, "crossroads", last.view, "map zoc")
	all = append(all, func() ([]byte, error) { return DrawOverlay(catalog.English(), last.view, zones).PNG() })
	// Pieces and a board that have the same names as those, and look different.
	twin := report{thawed(t, last.view), last.events}
	for i := range twin.view.Pieces {
		twin.view.Pieces[i].Strength++
		twin.view.Pieces[i].Colour = "#8040c0"
	}
	add(twin)
	twin.view = thawed(t, last.view)
	slices.Reverse(twin.view.Scenario.Board.Terrain)
	add(twin)
	wide := busiestOf(played(t, "quatre-bras", "one", 1))
	all = append(all, func() ([]byte, error) { return Draw(catalog.English(), wide.view, wide.events).CloseUps(1000)[0].PNG() })

	alone := make([][]byte, len(all))
	for i, save := range all {
		backgrounds.empty()
		patches.empty()
		sprites.empty()
		alone[i], _ = save()
		if len(alone[i]) == 0 || slices.ContainsFunc(alone[:i], func(other []byte) bool { return bytes.Equal(other, alone[i]) }) {
			t.Fatalf("picture %d is missing, or the same as an earlier one", i)
		}
	}
	var drawers sync.WaitGroup
	for first := range all {
		drawers.Go(func() {
			for n := range all {
				i := (first + n) % len(all)
				if file, _ := all[i](); !bytes.Equal(file, alone[i]) {
					t.Errorf("picture %d is different when drawn among others", i)
				}
			}
		})
	}
	drawers.Wait()
}

func TestCopiesOfAScenarioShareABackground(t *testing.T) {
	v := opening(t, "skirmish")
	if Draw(catalog.English(), v, nil).back != Draw(catalog.English(), thawed(t, v), nil).back {
		t.Error("the background was drawn again")
	}
}

type weight int

func (w weight) bytes() int { return int(w) }

func TestACacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	c, made := cache[weight]{limit: 25_000}, ""
	for _, key := range "abacabXab" {
		size := weight(10_000)
		if key == 'X' {
			size = 30_000 // It can't be kept, and so should push nothing out.
		}
		got := c.get([]byte{byte(key)}, func() weight {
			made += string(key)
			return size
		})
		if got != size || c.held > c.limit {
			t.Fatalf("%c gave %d, and %d bytes are held", key, got, c.held)
		}
	}
	if made != "abcbX" {
		t.Errorf("the values made were %s", made)
	}
}

func TestACacheServesOthersWhileAValueIsMade(t *testing.T) {
	c := cache[weight]{limit: 25_000}
	// This would never return if values were made under the lock.
	got := c.get([]byte("slow"), func() weight { return 1 + c.get([]byte("quick"), func() weight { return 1 }) })
	if got != 2 {
		t.Errorf("the value is %d", got)
	}
}
