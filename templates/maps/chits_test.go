package maps

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/templates/catalog"
)

// onRidge is blue's view of a small game of chits, with only one formation activated.
func onRidge(t *testing.T, activated adjudicator.FormationID) adjudicator.View {
	text, err := os.ReadFile("../testdata/ridge.toml")
	if err != nil {
		t.Fatal(err)
	}
	rules, err := scenario.Load(string(text))
	if err != nil {
		t.Fatal(err)
	}
	state, _ := rules.Start(dice.Committed{})
	v := rules.View(state, "blue")
	v.Active, v.Cup.Operation = "blue", 2
	for n := range v.Formations {
		v.Formations[n].Activated = v.Formations[n].ID == activated
	}
	return v
}

func pieceOf(v *adjudicator.View, id adjudicator.PieceID) *adjudicator.Piece {
	return &v.Pieces[slices.IndexFunc(v.Pieces, func(p adjudicator.Piece) bool { return p.ID == id })]
}

func TestOnlyTheSideInOperationIsRingedOrGreyed(t *testing.T) {
	v := onRidge(t, "Armour")
	s := newScene(v, nil)
	if got := s.spotlit(); !slices.Equal(got, []adjudicator.Place{"0303", "0404"}) {
		t.Errorf("the rings are at %v", got)
	}
	for id, want := range map[adjudicator.PieceID]livery{"Tanks": liveries[0], "Jaegers": liveries[0].greyed(), "Picket": liveries[1]} {
		if got := s.dress(*pieceOf(&v, id)); got != want {
			t.Errorf("%s wears %v, want %v", id, got, want)
		}
	}
	if got := catalog.English().Say(s.operation()); got != "Operation 2: Blue, with Armour" {
		t.Errorf("the title says %q", got)
	}
	v.For = "red"
	if s = newScene(v, nil); len(s.spotlit()) != 2 || s.dress(*pieceOf(&v, "Jaegers")) != liveries[0] {
		t.Error("an enemy's operation should be ringed, and none of it greyed")
	}
	v.For = "blue"
	v.Result = &adjudicator.Result{}
	if s = newScene(v, nil); len(s.spotlit()) > 0 || s.dress(*pieceOf(&v, "Jaegers")) != liveries[0] || !s.operation().IsZero() {
		t.Error("a final position shows an operation")
	}
}

func TestTheMarksOfChitsShowWhereTheyBelong(t *testing.T) {
	breakthrus := func(sides ...adjudicator.SideID) func(*adjudicator.View) {
		return func(v *adjudicator.View) {
			v.Markers = lists.Map(sides, func(s adjudicator.SideID) adjudicator.Marker {
				return adjudicator.Marker{Mark: adjudicator.Breakthru, At: "0303", Side: s}
			})
		}
	}
	var wholes, closeUps []*image.RGBA
	for n, change := range []func(*adjudicator.View){
		func(*adjudicator.View) {},
		func(v *adjudicator.View) { pieceOf(v, "ArmHQ").Troops.IsStatic = true },
		func(v *adjudicator.View) { pieceOf(v, "ArmHQ").Troops.Readiness.Reorganizing = true },
		breakthrus("blue"), breakthrus("red"), breakthrus("blue", "red"),
	} {
		v := onRidge(t, "Armour")
		change(&v)
		m := Draw(catalog.English(), v, nil)
		whole, closeUp := saved(t, m.PNG), saved(t, m.CloseUps(letterHeight)[0].PNG)
		for other := range n {
			if area, want := changedArea(wholes[other], whole), m.back.sheet.area(image.Rect(2, 2, 3, 3)).Inset(-25); area.Empty() || !area.In(want) {
				t.Errorf("maps %d and %d differ in %v, and should within %v", other, n, area, want)
			}
			if changedArea(closeUps[other], closeUp).Empty() {
				t.Errorf("close-ups %d and %d are alike", other, n)
			}
		}
		wholes, closeUps = append(wholes, whole), append(closeUps, closeUp)
		checkWholeMap(t, m)
		checkCloseUp(t, m.CloseUps(letterHeight)[0])
	}
}

func TestALegendHasTheMarksOfChitsOnlyWhereTheyCanShow(t *testing.T) {
	ridge := onRidge(t, "Armour").Scenario
	mobile, byArmies := *ridge, *ridge
	mobile.HasStatic, byArmies.Chits = false, nil
	const ofChits = "may act now, sits out, reorganizing, Blue Breakthru, Red Breakthru"
	for want, s := range map[string]*adjudicator.Scenario{"static, " + ofChits: ridge, ofChits: &mobile, "static, Breakthru": &byArmies} {
		labels := lists.Map(legendOf(catalog.English(), s), func(e entry) string { return catalog.English().Say(e.label) })
		if got := strings.Join(labels, ", "); !strings.Contains(got, "HQ disrupted, "+want+", supply source") {
			t.Errorf("the legend has %q, want %q", got, want)
		}
	}
}

func TestCloseUpsFrameTheUnitsThatMayActBeforeThoseAtTheFront(t *testing.T) {
	const oneRow = 150
	m := Draw(catalog.English(), onRidge(t, "Rifles"), nil)
	closeUps := m.CloseUps(oneRow)
	if !slices.ContainsFunc(closeUps, func(c CloseUp) bool { return c.detail.shows("0102") && c.detail.shows("0202") }) || m.LeftOut(closeUps).Note != "" {
		t.Errorf("the close-ups miss the Rifles: %q", m.LeftOut(closeUps).Note)
	}
	if note := m.LeftOut(nil).Note; note != "Only on the whole map: Jaegers at 0202 and RifleHQ at 0102, which may act." {
		t.Errorf("with no close-up the note is %q", note)
	}
}

func TestALabelOfSeveralFormationsIsSetInLines(t *testing.T) {
	s := newScene(onRidge(t, "Armour"), nil)
	for label, want := range map[string][]string{"A": {"A"}, "A B C": {"A", "B", "C"}, "A B C D E": {"A B", "C D", "E"}} {
		if got := s.linesOf(label); !slices.Equal(got, want) {
			t.Errorf("%q is set as %q", label, got)
		}
	}
}
