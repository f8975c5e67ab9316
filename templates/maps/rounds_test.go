package maps

import (
	"image"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/orders"
	"umpire/templates/catalog"
)

// inRounds is the skirmish's board as a game of rounds, with Foy and Ney at E6, and Ponsonby at B2.
func inRounds(t *testing.T, actions ...orders.Action) adjudicator.View {
	v := opening(t, "skirmish")
	s := *v.Scenario
	s.Sides = slices.Clone(s.Sides)
	s.Sides[0].Armies = []adjudicator.Army{{}}
	for _, action := range actions {
		s.Sides[0].Armies[0].Cards = append(s.Sides[0].Armies[0].Cards, adjudicator.Card{Action: action})
	}
	v.Scenario, v.Round = &s, &adjudicator.Round{Number: 1, Chateaux: map[adjudicator.Place]int{"C3": 2}}
	v.Pieces = []adjudicator.Piece{
		{ID: "Foy", Side: "french", Kind: adjudicator.Infantry, At: "E6", Facing: orders.North, Status: adjudicator.OnMap},
		{ID: "Ponsonby", Side: "allies", Kind: adjudicator.HeavyCavalry, At: "B2", Facing: orders.East, Status: adjudicator.OnMap},
		{ID: "Ney", Side: "french", Kind: adjudicator.Commander, At: "E6", Status: adjudicator.OnMap},
		{ID: "Hill", Side: "allies", Kind: adjudicator.Commander, At: "G2", Status: adjudicator.OnMap},
	}
	return v
}

func TestTheMarksOfRoundsShowWhereTheyBelong(t *testing.T) {
	plain := Draw(catalog.English(), inRounds(t), nil)
	before, closeBefore := saved(t, plain.PNG), saved(t, plain.CloseUps(letterHeight)[0].PNG)
	mark := func(n int, m adjudicator.Mark) func(*adjudicator.View) {
		return func(v *adjudicator.View) { v.Pieces[n].Marks = []adjudicator.Mark{m} }
	}
	for name, c := range map[string]struct {
		change func(*adjudicator.View)
		event  adjudicator.Event
		cells  image.Rectangle
	}{
		"disorder":           {change: mark(0, adjudicator.Disordered), cells: image.Rect(4, 5, 5, 6)},
		"unwell with a unit": {change: mark(2, adjudicator.Unwell), cells: image.Rect(4, 5, 5, 6)},
		"unwell alone":       {change: mark(3, adjudicator.Unwell), cells: image.Rect(6, 1, 7, 2)},
		"a point lost":       {change: func(v *adjudicator.View) { v.Round.Chateaux["C3"]-- }, cells: image.Rect(2, 2, 3, 3)},
		"fire":               {event: adjudicator.Event{Type: adjudicator.Fired, From: "E6", At: "E4"}, cells: image.Rect(4, 3, 5, 6)},
		"fire next door":     {event: adjudicator.Event{Type: adjudicator.Fired, From: "A2", At: "B2"}, cells: image.Rect(0, 1, 2, 2)},
		"a wild charge":      {event: adjudicator.Event{Type: adjudicator.Bolted, Side: "french", From: "A2", Path: []adjudicator.Place{"B2"}, At: "B2"}, cells: image.Rect(0, 1, 2, 2)},
	} {
		v := inRounds(t)
		if c.change != nil {
			c.change(&v)
		}
		events := []adjudicator.Event{c.event}
		m := Draw(catalog.English(), v, events)
		if area, want := changedArea(before, saved(t, m.PNG)), plain.back.sheet.area(c.cells).Inset(-25); area.Empty() || !area.In(want) {
			t.Errorf("%s changed %v, and belongs in %v", name, area, want)
		}
		closeUp := m.CloseUps(letterHeight)[0]
		if changedArea(closeBefore, saved(t, closeUp.PNG)).Empty() {
			t.Errorf("%s does not show in a close-up", name)
		}
		checkWholeMap(t, m)
		checkCloseUp(t, closeUp)
		film := func(v adjudicator.View, events []adjudicator.Event) []byte {
			file, _ := GIF(catalog.English(), []record.Frame{{View: v, Events: events}})
			return file
		}
		if slices.Equal(film(v, events), film(inRounds(t), nil)) {
			t.Errorf("%s does not show in a film", name)
		}
	}
}

func TestALegendHasOnlyTheMarksThatAScenarioCanShow(t *testing.T) {
	const ofAll = "eliminated"
	for want, v := range map[string]adjudicator.View{
		"":                             opening(t, "skirmish"),
		", disordered, defence points": inRounds(t, orders.Rally),
		", disordered, unwell, fire, wild charge, defence points": inRounds(t, orders.Artillery, orders.Health, orders.WildCharge),
	} {
		var labels []string
		for _, e := range legendOf(catalog.English(), v.Scenario) {
			labels = append(labels, catalog.English().Say(e.label))
		}
		if _, got, _ := strings.Cut(strings.Join(labels, ", "), ofAll); got != want {
			t.Errorf("the legend ends with %q, want %q", got, want)
		}
	}
}
