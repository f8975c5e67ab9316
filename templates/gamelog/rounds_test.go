package gamelog_test

import (
	"strings"
	"testing"

	adj "umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

var twoDecks = &adj.Scenario{Sides: []adj.Side{
	{ID: "us", Name: "Allies", Armies: []adj.Army{
		{ID: "a", Name: "British", Cards: []adj.Card{{Number: 1, Move: 6, Battle: 2}}},
		{ID: "p", Name: "Prussian", Cards: []adj.Card{{Number: 2, Move: 4, Battle: 3, Action: orders.WildCharge}}},
	}},
	{ID: "them", Name: "French", Armies: []adj.Army{{ID: "f", Name: "French", Cards: []adj.Card{{Number: 1, Move: 5, Battle: 1, Action: orders.Rally}}}}},
}}

func TestACardNamesItsArmyOnlyWhereItsSideHasTwo(t *testing.T) {
	for _, c := range []struct {
		side adj.SideID
		card orders.Card
		want string
	}{
		{"us", "2", "Prussian card 2 (move 4, battle 3, wild charge)"}, {"us", "1", "British card 1 (move 6, battle 2)"},
		{"them", "1", "card 1 (move 5, battle 1, rally)"}, {"them", "2", "card 2"},
	} {
		if got := gamelog.CardOf(catalog.English(), twoDecks, c.side, c.card).Text; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// These are the lines that the transcript of rounds lacks.
func TestTheLogOfRounds(t *testing.T) {
	one := []orders.Card{"1"}
	for want, e := range map[string]adj.Event{
		"Allies shuffled the Prussian deck of 10 cards.":                      {Type: adj.Shuffled, Side: "us", Army: "p", Count: 10},
		"Allies drew 1 card from the British deck, numbered 1.":               {Type: adj.Drew, Side: "us", Army: "a", Count: 1, Cards: one},
		"French drew 8 cards.":                                                {Type: adj.Drew, Side: "them", Army: "f", Count: 8},
		"French was passed over in round 4, with no cards left.":              {Type: adj.PassedOver, Side: "them", Count: 4, Cause: adj.NoCards},
		"French took the first round, as no bid won it":                       {Type: adj.Led, Side: "them"},
		"Allies bid card 1, of 2 battle points. It did not win":               {Type: adj.Offered, Side: "us", Cards: one, Points: 2},
		"Allies kept card 1, as":                                              {Type: adj.Kept, Side: "us", Cards: one},
		`The order "move foy to b2" was skipped, as B2 was occupied.`:         {Type: adj.Stopped, Detail: "move foy to b2", Cause: "square-held", At: "B2"},
		"was skipped, as Foy was not next to its target.":                     {Type: adj.Stopped, Cause: "not-adjacent", Piece: "Foy"},
		"Foy at C3 is restored to 8.":                                         {Type: adj.Rallied, Cards: one, Piece: "Foy", At: "C3", Points: 8, Cause: adj.Cause(adj.Weakened)},
		"Vivian had no room to gallop from C3, and is disordered.":            {Type: adj.Bolted, Cards: one, Piece: "Vivian", From: "C3", At: "C3"},
		"and disordered Foy at C4, which dropped out of the attack.":          {Type: adj.Fired, Cards: one, Others: []adj.PieceID{"Foy"}, At: "C4", Cause: adj.InDefence},
		"Baring stays in C3 unharmed. The walls have no defence points left.": {Type: adj.Withstood, Piece: "Baring", At: "C3"},
	} {
		if got := gamelog.Line(catalog.English(), twoDecks, e); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAReasonNamesNumberedCards(t *testing.T) {
	auto := adj.Reason{Kind: adj.CardsMatched, Side: "us", Order: "defend all auto", For: "all", Attack: 9, Defence: 10, Hidden: 1, Reckoned: 3}
	with := func(kind adj.ReasonKind, enemy adj.PieceID, played, unplayed []orders.Card) adj.Reason {
		r := auto
		r.Kind, r.Enemy, r.Played, r.Unplayed = kind, enemy, played, unplayed
		return r
	}
	for _, c := range []struct {
		in     adj.EventType
		reason adj.Reason
		want   string
	}{
		{adj.Combat, with(adj.CardsMatched, "", []orders.Card{"3", "12"}, nil), "an attack of 9, and laid cards 3 and 12 to make 10."},
		{adj.Combat, with(adj.CardsMatched, "Foy", []orders.Card{"3", "9"}, nil),
			"fired card 9 at Foy, as the cheapest way to hold. It guessed 3 for the hidden card, which left an attack of 9, and laid card 3 to make 10."},
		{adj.Explained, with(adj.CardsMatched, "Foy", []orders.Card{"9"}, nil), `fired card 9 at Foy, as the cheapest way to hold. To change that, send "defend all ask".`},
		{adj.Combat, with(adj.CardsHopeless, "", nil, []orders.Card{"4"}), "laid no card, as holding needed card 4, which it keeps back."},
		{adj.Combat, with(adj.CardsNamed, "", nil, []orders.Card{"9"}), "laid no card. It left out card 9, as"},
	} {
		if got := gamelog.Text(catalog.English(), twoDecks, []adj.Event{{Type: c.in, Reasons: []adj.Reason{c.reason}, Fight: plainFight}}); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

var plainFight = &adj.Fight{Attackers: adj.Tally{Terms: []adj.Term{{Piece: "Foy"}}}, Defenders: adj.Tally{Terms: []adj.Term{{Piece: "Pack"}}}}

func TestAdviceKeepsOnlyCardsThatAreStillHeld(t *testing.T) {
	fight := adj.Event{Type: adj.Combat, Turn: 1, Reasons: []adj.Reason{{Kind: adj.CardsNeedless, Side: "us", For: "all", Hidden: 1, Reckoned: 3, Keep: []orders.Card{"1", "2"}}}}
	v := adj.View{Scenario: twoDecks, For: "us", Round: &adj.Round{}, Forces: []adj.Force{{Side: "us", Cards: &adj.Cards{Hand: []orders.Card{"2"}}}}}
	for turn, want := range map[int]string{1: `"defend all auto 4 keep 2"`, 2: `"defend all auto 4"`} {
		v.Turn = turn
		if got := strings.Join(gamelog.Reasons(catalog.English(), v, fight), " "); !strings.Contains(got, want) {
			t.Errorf("in turn %d the advice is %q, want %s", turn, got, want)
		}
	}
	if len(fight.Reasons[0].Keep) != 2 {
		t.Error("the event was changed")
	}
}
