package news_test

import (
	"slices"
	"strings"
	"testing"

	adj "umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/layout"
	"umpire/templates/news"
)

func unit(id adj.PieceID, side adj.SideID, formation adj.FormationID, at adj.Place) adj.Piece {
	troops := &adj.Troops{Formation: formation, Morale: adj.Normal}
	if side == "blue" {
		troops.Readiness = &adj.Readiness{Supplied: true}
	}
	return adj.Piece{ID: id, Side: side, Status: adj.OnMap, At: at, Troops: troops}
}

// field is Blue's view. Its Fort is next to Red's Tank, and its Guns are far away.
func field() adj.View {
	return adj.View{
		For:        "blue",
		Scenario:   &adj.Scenario{Fog: true, Sides: []adj.Side{{ID: "blue", Name: "Blue"}, {ID: "red", Name: "Red"}}, Board: adj.Board{Tiling: adj.Hexes, Columns: 12, Rows: 12}},
		Formations: []adj.Formation{{ID: "3rd", Name: "3rd Armoured Division", Side: "red"}},
		Pieces: []adj.Piece{
			unit("Fort", "blue", "Line", "0505"), unit("Guns", "blue", "Line", "0111"), unit("Tank", "red", "7th", "0605"),
			unit("3A", "red", "3rd", "1101"), unit("3B", "red", "3rd", "1102"), unit("3C", "red", "3rd", "1103"),
		},
	}
}

func battle(won bool, reasons ...adj.Reason) adj.Event {
	return adj.Event{
		Type: adj.Battle, Side: "red", At: "0505", Rule: "GH17", Reasons: reasons,
		Fight: &adj.Fight{
			Attack: 9, Defence: 3, Carried: won,
			Attackers: adj.Tally{Veiled: true, Terms: []adj.Term{{Piece: "Tank"}}}, Defenders: adj.Tally{Terms: []adj.Term{{Piece: "Fort", Strength: 3}}},
		},
		Throw: &adj.Throw{Die: adj.Die{Roll: 4}, Total: 5, Modifiers: []adj.Modifier{{Plus: 3, Cause: "odds", Versus: [2]int{3, 1}}, {Plus: -2, Cause: "city"}}},
	}
}

func told(v adj.View, d news.Detail, events ...adj.Event) string {
	r := news.Of(catalog.English(), v, events, nil)
	page := layout.Page{Blocks: append([]layout.Block{{Kind: layout.News, Items: r.Headlines()}}, r.Story(d)...)}
	return strings.Join(strings.Fields(page.Body()), " ")
}

func TestWhatIsTold(t *testing.T) {
	sighted := func(ids ...adj.PieceID) adj.Event { return adj.Event{Type: adj.Sighted, Side: "blue", Others: ids} }
	failed := adj.Event{Type: adj.Checked, Side: "blue", Piece: "Fort", At: "0505", Count: 1, Morale: adj.Disorganized}
	lost := adj.Event{Type: adj.UnitLost, Side: "blue", Piece: "Fort", At: "0505"}
	move := adj.Event{Type: adj.Marched, Side: "red", Piece: "Tank", From: "0705", Path: []adj.Place{"0605"}, At: "0605"}
	guess := adj.Reason{Kind: adj.CardsNeedless, Side: "blue", Order: "defend all auto", For: "all", Hidden: 1, Reckoned: 3}
	air := adj.Reason{Kind: adj.AirFlew, Side: "blue", Order: "air all on", For: "all"}
	for name, c := range map[string]struct {
		change         func(*adj.View)
		detail         news.Detail
		events         []adj.Event
		want, unwanted string
	}{
		"a division that comes into sight": {
			events: []adj.Event{battle(true), battle(false), sighted("3A", "3B"), sighted("3C", "Tank")},
			want:   "• Red won 1 of 2 attacks. ! New in sight: 3rd Armoured Division (3 units near 1101), Tank at 0605.",
		},
		"a unit that was only hidden for a while": {events: []adj.Event{{Type: adj.LostSight, Others: []adj.PieceID{"Tank"}}, sighted("Tank")}, unwanted: "Tank"},
		"those in sight at the set-up":            {events: []adj.Event{sighted("Tank"), {Type: adj.TurnBegan}}, unwanted: "Tank"},
		"whose units were lost": {
			events: []adj.Event{lost, {Type: adj.UnitLost, Side: "red", Piece: "Scout"}},
			want:   "▲ Red lost Scout. ▼ You lost Fort.",
		},
		"ground that was won back": {
			events: []adj.Event{{Type: adj.ObjectiveTaken, Side: "red", At: "0505", Points: 3}, {Type: adj.ObjectiveTaken, Side: "blue", At: "0505", Points: 3}},
			want:   "▲ You took 0505, worth 3 points.", unwanted: "Red took",
		},
		"units cut off, and frail ones near the enemy": {
			change: func(v *adj.View) {
				v.Pieces[0].Troops.Morale, v.Pieces[1].Troops.Morale, v.Pieces[1].Troops.Readiness.Supplied = adj.Cadre, adj.Cadre, false
			},
			want: "! Cut off from supply: Guns. ! In danger: Fort.",
		},
		"a fight that was lost": {
			events: []adj.Event{battle(true), failed, {Type: adj.Marched, Cause: adj.Retreat, Side: "blue", Piece: "Fort", From: "0505", At: "0205"}},
			want:   "▼ You lost at 0505 Your Fort fell to Disorganized and retreated to 0205. Tank + any support = 9 against Fort 3. Roll 4 +3 odds -2 city = 5 (GH17).",
		},
		"a fight that was won": {
			events: []adj.Event{battle(false), {Type: adj.Checked, Side: "blue", Piece: "Fort", At: "0505"}},
			want:   "▲ You held 0505 Tank + any support = 9 against Fort 3. Roll 4 +3 odds -2 city = 5 (GH17). 1 check was passed.",
		},
		"a fight that was won by a unit that died of it": {events: []adj.Event{battle(false), lost}, want: "! Red failed at 0505 Your Fort was eliminated.", unwanted: "held"},
		"a level that was lost and rallied": {
			events:   []adj.Event{battle(false), failed, {Type: adj.MoraleChanged, Side: "blue", Piece: "Fort", At: "0505", Count: 1, Morale: adj.Normal}},
			unwanted: "Your Fort",
		},
		"what an unseen deed did next": {
			events:   []adj.Event{battle(false), {Type: adj.MoraleChanged, Side: "red", Piece: "3A", At: "1101", Count: -1, Morale: adj.Disorganized}},
			unwanted: "3A",
		},
		"a few moves":               {events: []adj.Event{move}, want: "Tank moved from 0705 to 0605"},
		"many moves":                {events: slices.Repeat([]adj.Event{move}, 4), want: "• Red moved 1 piece in sight.", unwanted: "Tank"},
		"a standing order":          {events: []adj.Event{battle(false, air)}, want: `Standing order "air all on" spent an air strike`},
		"its spending, summed up":   {detail: news.WithArithmetic, events: []adj.Event{battle(false, air), battle(true, air)}, want: "spent 2 air strikes. The log says why", unwanted: "air all on"},
		"a wrong guess, in a hurry": {detail: news.WithTotals, events: []adj.Event{battle(true, guess)}, want: `9 against 3. Roll 4 +1 = 5 (GH17). Standing order "defend all auto" guessed 3`},
		"an onlooker":               {change: func(v *adj.View) { v.For = adj.Umpire }, events: []adj.Event{battle(true), lost}, want: "• Blue lost Fort. • Red won at 0505 Fort was eliminated."},
	} {
		v := field()
		if c.change != nil {
			c.change(&v)
		}
		if got := told(v, c.detail, c.events...); !strings.Contains(got, c.want) || c.unwanted != "" && strings.Contains(got, c.unwanted) {
			t.Errorf("%s: want %q and not %q, in:\n%s", name, c.want, c.unwanted, got)
		}
	}
}
