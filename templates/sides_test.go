package templates_test

import (
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/clubtest"
	"umpire/internal/text/phrase"
	"umpire/templates/letter"
)

// auction is Ann's letter of a game with three sides and no board, which awaits some of them.
func auction(topic letter.Topic, awaited ...adjudicator.SideID) letter.Letter {
	s := &adjudicator.Scenario{Name: "Auction", Turns: 5, Sides: []adjudicator.Side{{ID: "ann", Name: "Ann"}, {ID: "bob", Name: "Bob"}, {ID: "cat", Name: "Cat"}}}
	v := &adjudicator.View{Scenario: s, For: "ann", Turn: 2}
	for _, side := range awaited {
		v.Await(adjudicator.Ask{Side: side, Kind: adjudicator.ForTurn, TimeOut: []string{"wager 0"}})
	}
	return letter.Letter{
		Topic: topic, View: v, Game: &letter.Game{ID: "g1", Name: s.Name, Tag: "[g1]", Head: "abc"},
		Events: []adjudicator.Event{{Type: adjudicator.TurnBegan, Turn: 2}, {Type: adjudicator.Ordered, Turn: 2, Side: "bob", Detail: "wager 3"}},
	}
}

func TestLettersForThreeSidesAndNoBoard(t *testing.T) {
	guide := &adjudicator.Guide{Victory: phrase.Text("The richest wins."), Examples: []adjudicator.Example{{Order: "wager 2", Meaning: phrase.Text("Stakes two coins.")}}}
	ended := func(r adjudicator.Result) func(*letter.Letter) {
		return func(l *letter.Letter) { l.View.Result, l.View.Asks, l.Export = &r, nil, "{}" }
	}
	for name, c := range map[string]struct {
		topic  letter.Topic
		change func(*letter.Letter)
		want   []string
	}{
		"a first turn": {letter.Turn, func(l *letter.Letter) {
			l.Game.First, l.Guide, l.Game.Due, l.Game.Zone = true, guide, time.Date(2026, 3, 2, 9, 5, 0, 0, time.UTC), "UTC"
		}, []string{
			"Your turn: Auction, turn 2 [g1]", "Your side is Ann. The other sides are Bob and Cat.", "Your task ========= The richest wins.", `Turn 2 ====== - Bob gave the order "wager 3".`,
			`by Monday 2 March 2026, 09:05 (UTC). Your bank is empty, so after that I play "wager 0" for you. I am also waiting for Cat.`, "no player could add a salt",
		}},
		"an interruption": {letter.Turn, func(l *letter.Letter) { l.View.Asks[0].Kind = adjudicator.ForAnswer }, []string{"Your answer is wanted", "Please reply with your answer."}},
		"news": {letter.News, func(l *letter.Letter) {
			l.View.Asks[0].Side, l.View.Forces = "bob", []adjudicator.Force{{Side: "ann", Score: 1}, {Side: "bob"}, {Side: "cat", Score: 4}}
		}, []string{"An opponent has played", "I am waiting for Bob and Cat.", "- Ann: 1 point. - Bob: 0 points. - Cat: 4 points.", "All players are sent"}},
		"a watcher's news": {letter.Watching, func(l *letter.Letter) { l.View.For = adjudicator.Umpire }, []string{"with Ann and Cat to play."}},
		"a refusal": {letter.Refused, func(l *letter.Letter) {
			l.Answer = &letter.Answer{Refusals: []adjudicator.Refusal{{Line: 1, Text: "wager 9", Message: phrase.Text("too much")}}}
		}, []string{"Line 1: | wager 9 Too much."}},
		"a preview":        {letter.Preview, func(*letter.Letter) {}, []string{"I found no fault in your orders."}},
		"help":             {letter.Help, func(l *letter.Letter) { l.Guide = guide }, []string{"| wager 2 Stakes two coins.", "to your opponents."}},
		"a standing order": {letter.Noted, func(*letter.Letter) {}, []string{"your opponents are told nothing"}},
		"a win on points":  {letter.Result, ended(adjudicator.Result{Winner: "ann", Ending: adjudicator.OnPoints, Scores: []int{3, 2, 1}}), []string{"You have won", "Ann won on points: Ann 3, Bob 2, Cat 1."}},
		"a game's own end": {letter.Result, ended(adjudicator.Result{Winner: "ann", Ending: "bankruptcy", Scores: []int{1, 2, 3}}), []string{"Ann won. The score was Ann 1, Bob 2, Cat 3."}},
		"an unscored loss": {letter.Result, ended(adjudicator.Result{Winner: "cat", Ending: adjudicator.Resigned}), []string{"You have lost", "Cat won, as another side resigned. g1.json is the game's full record"}},
		"an unscored draw": {letter.Result, ended(adjudicator.Result{Ending: adjudicator.ByAgreement}), []string{"The game is drawn."}},
	} {
		t.Run(name, func(t *testing.T) {
			l := auction(c.topic, "ann", "cat")
			c.change(&l)
			r := render(t, l)
			got := strings.Join(strings.Fields(r.Subject+" "+r.Text), " ")
			for _, want := range c.want {
				if !strings.Contains(got, want) {
					t.Errorf("the letter lacks %q:\n%s", want, r.Text)
				}
			}
			for _, unwanted := range []string{"map", "enemy", "forces", "unit", "film", "Your opponent ", "Both", "Your standing orders"} {
				if strings.Contains(got, unwanted) {
					t.Errorf("the letter has %q:\n%s", unwanted, r.Text)
				}
			}
			for _, file := range append(r.Images, r.Files...) {
				if file.Name != "log.txt" && file.Name != "g1.json" {
					t.Errorf("%s is attached", file.Name)
				}
			}
		})
	}
}

// Such a letter has sentences where there are now phrases, and a view with no asks.
func TestALetterFrozenByAnEarlierReleaseIsDrawn(t *testing.T) {
	l, err := letter.Thaw([]byte(`{"format": 1, "topic": "turn", "game": {"id": "g1", "name": "Old", "tag": "[g1]"},
		"view": {"for": "allies", "turn": 1, "to_act": "allies", "threats": [{"at": "A1", "target": "Baring", "attackers": ["Foy"]}],
			"scenario": {"turns": 2, "sides": [{"id": "french"}, {"id": "allies"}], "board": {"tiling": "squares", "columns": 1, "rows": 1, "terrain": ["clear"]}}},
		"answer": {"hint": "An old hint.", "refusals": [{"line": 1, "text": "mvoe", "message": "an old fault"}]}}`))
	clubtest.Must(t, err)
	r := render(t, l)
	for _, want := range []string{"You are attacked.", "Please choose your cards.", "An old hint.", "An old fault.", "map.png"} {
		if !strings.Contains(r.Text, want) {
			t.Errorf("the letter lacks %q:\n%s", want, r.Text)
		}
	}
}
