package gamelog_test

import (
	"strings"
	"testing"

	adj "umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

func TestTheLogOfChits(t *testing.T) {
	s := &adj.Scenario{Sides: []adj.Side{{ID: "blue", Name: "Blue"}}, Chits: []adj.Chit{
		{ID: "7th", Side: "blue", Formations: []adj.FormationID{"7th"}}, {ID: "north", Side: "blue", Formations: []adj.FormationID{"1st", "2nd"}},
	}}
	both := []adj.ChitID{"7th", "north"}
	state := func(c adj.Cause) adj.Event {
		return adj.Event{Type: adj.StateChanged, Piece: "Guns", At: "0202", Cause: c}
	}
	for want, e := range map[string]adj.Event{
		"Turn 2, operation 3: Blue":     {Type: adj.TurnBegan, Turn: 2, Count: 3, Side: "blue"},
		"Turn 2: initiative and supply": {Type: adj.PhaseBegan, Turn: 2, Detail: string(adj.TurnOpening)},
		"Turn 2: the end of the turn":   {Type: adj.PhaseBegan, Turn: 2, Detail: string(adj.TurnClosing)},
		"Blue has the initiative, with more Momentum, 5 against 2, and so may name the first chit.": {Type: adj.Initiative, Side: "blue", Points: 5, Count: 2},
		"Blue leads by 100 Momentum, so the chits 7th and north come twice in this turn.":           {Type: adj.BonusChits, Side: "blue", Points: 100, Chits: both},
		"The cup was shuffled, with 2 chits: 7th, north.":                                           {Type: adj.Shuffled, Count: 2, Chits: both},
		"The chits 7th and north (1st, 2nd) were drawn for Blue.":                                   {Type: adj.ChitsDrawn, Side: "blue", Chits: both},
		"Blue used the initiative to play the chit 7th first.":                                      {Type: adj.ChitsDrawn, Side: "blue", Chits: both[:1], Cause: adj.ChitLed},
		"the chit 7th first, and north (1st, 2nd) was drawn next.":                                  {Type: adj.ChitsDrawn, Side: "blue", Chits: both, Cause: adj.ChitLed},
		`passed with no mail, by the standing order "rest".`:                                        {Type: adj.SatOut, Side: "blue", Cause: adj.Resting},
		"passed with no mail, as it had no unit left to act.":                                       {Type: adj.SatOut, Side: "blue", Cause: adj.NoUnitsLeft},
		"HQ returned as a Cadre at 0202, for a replacement point, with none left.":                  {Type: adj.HQReturned, Piece: "HQ", At: "0202"},
		"HQ took a replacement point, with 2 left.":                                                 {Type: adj.Replenished, Piece: "HQ", Points: 2},
		"Guns is supplied by airdrop until the next turn begins.":                                   state("airdropped"),
		"Guns began to reorganize.":                                                                 state("reorganizing"),
		"Guns stopped reorganizing":                                                                 state("interrupted"),
		"an HQ needs a replacement point":                                                           state("no-replacements"),
		"the smallest Battle Size":                                                                  state("smallest-battle"),
		"Guns stopped in 0202 without taking it, as only a combat unit":                             state("takes-none"),
		"Guns stopped in 0202 without taking it, as a unit that is out of supply":                   state("takes-none-unsupplied"),
		"Post fell to Broken through being a static unit":                                           {Type: adj.MoraleChanged, Piece: "Post", Count: -1, Morale: adj.BrokenMorale, Cause: "standing-fast"},
	} {
		if got := gamelog.Line(catalog.English(), s, e); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestActingNamesAFewFormationsAndNeverNone(t *testing.T) {
	v := adj.View{For: "blue", Active: "blue", Cup: &adj.Cup{}}
	for _, id := range []adj.FormationID{"A", "B", "C", "D", "E", "F"} {
		v.Formations = append(v.Formations, adj.Formation{ID: id, Activated: true})
	}
	expect := func(want string) {
		t.Helper()
		if got := catalog.English().Say(gamelog.Acting(v)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("A, B, C, D and 2 more")
	v.Pieces = []adj.Piece{{Status: adj.OnMap, Troops: &adj.Troops{Formation: "B"}}}
	expect("B")
	v.For = "red" // What fog hides is not left out.
	expect("A, B, C, D and 2 more")
}
