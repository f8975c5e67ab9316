package golan_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/golan"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

func loadText(t *testing.T, text string) adjudicator.Ruleset {
	t.Helper()
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	return rules
}

func loadBuiltIn(t *testing.T, name string) adjudicator.Ruleset {
	t.Helper()
	text, _ := scenario.BuiltIn(name)
	return loadText(t, text)
}

// A move is one decision of a game, and what came of it.
type move struct {
	before  adjudicator.State
	view    adjudicator.View
	set     orders.Set
	outcome adjudicator.Outcome
}

type chooser func(rules adjudicator.Ruleset, v adjudicator.View, seed string) orders.Set

// playGame has a chooser for each seat.
func playGame(t *testing.T, rules adjudicator.Ruleset, seed string, players ...chooser) (moves []move, _ *adjudicator.Result) {
	t.Helper()
	chance := dice.Committed{Secret: dice.SecretFromSeed(seed)}
	state, _ := rules.Start(chance)
	for {
		whole := rules.View(state, adjudicator.Umpire)
		if whole.Result != nil {
			return moves, whole.Result
		}
		v := rules.View(state, whole.Active)
		set := players[v.Scenario.Seat(v.For)](rules, v, fmt.Sprint(seed, len(moves)))
		outcome, err := rules.Play(state, v.For, rules.Verbs().Read(bot.Text(set)).Set, chance)
		if err != nil {
			t.Fatalf("%v in\n%s", err, bot.Text(set))
		}
		moves, state = append(moves, move{state, v, set, outcome}), outcome.State
	}
}

// The digest is of games that were played before the ruleset had chits, static units or GH27.
func TestAFileWithNoneOfTheNewKeysPlaysAsItDid(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/no-new-keys.toml")
	clubtest.Must(t, err)
	rules, digest := loadText(t, string(text)), sha256.New()
	for seed, second := range []bot.Player{bot.Greedy, bot.Greedy, bot.Random, bot.Random} {
		moves, _ := playGame(t, rules, fmt.Sprint(seed), bot.Greedy.Orders, second.Orders)
		for _, m := range moves {
			clubtest.Must(t, json.NewEncoder(digest).Encode([]any{m.view, m.set.Commands(), m.outcome}))
		}
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != "c125c6dafb16fd74" {
		t.Errorf("the games have the digest %s", got)
	}
}

var builtIns = []string{"crossroads", "valley-of-tears", "golan-1973", "nafakh", "purple-line"}

func TestTheAttackerStartsBehindAndNeitherSideWinsByPassing(t *testing.T) {
	t.Parallel()
	for _, name := range builtIns {
		rules := loadBuiltIn(t, name)
		for seat, players := range [][]chooser{{bot.Passive.Orders, bot.Greedy.Orders}, {bot.Greedy.Orders, bot.Passive.Orders}} {
			moves, result := playGame(t, rules, "passing", players...)
			if result.Winner == rules.Scenario().SideAt(seat) {
				t.Errorf("%s won %s by passing: %v", result.Winner, name, result.Scores)
			}
			if opening := moves[0].view; opening.Forces[1].Score >= opening.Forces[0].Score {
				t.Errorf("the attacker starts %s at %d to %d", name, opening.Forces[1].Score, opening.Forces[0].Score)
			}
			for _, p := range moves[0].view.Pieces {
				if strings.HasPrefix(string(p.ID), "Fort") && !p.Troops.IsStatic {
					t.Errorf("%s can move in %s", p.ID, name)
				}
			}
		}
	}
}

func TestTheOrderOfTheCupShowsInNothingUntilAChitIsDrawn(t *testing.T) {
	t.Parallel()
	rules, differed, drawnOtherwise := loadBuiltIn(t, "nafakh"), 0, 0
	moves, _ := playGame(t, rules, "cup", bot.Greedy.Orders, bot.Greedy.Orders)
	chance := dice.Committed{Secret: dice.SecretFromSeed("cup")}
	for _, m := range moves {
		twin := golan.ReverseCup(m.before)
		if reflect.DeepEqual(twin, m.before) {
			continue
		}
		differed++
		for _, viewer := range []adjudicator.SideID{"israel", "syria", adjudicator.Umpire} {
			if !reflect.DeepEqual(rules.View(m.before, viewer), rules.View(twin, viewer)) {
				t.Fatalf("the order of the cup changed the view of %q", viewer)
			}
		}
		other, err := rules.Play(twin, m.view.For, rules.Verbs().Read(bot.Text(m.set)).Set, chance)
		clubtest.Must(t, err)
		untilTheDraw := func(events []adjudicator.Event) []adjudicator.Event {
			return lo.TakeWhile(events, func(e adjudicator.Event) bool { return e.Type != adjudicator.TurnBegan })
		}
		if !reflect.DeepEqual(untilTheDraw(m.outcome.Events), untilTheDraw(other.Events)) {
			t.Fatalf("the order of the cup changed what came of\n%s", bot.Text(m.set))
		}
		if !reflect.DeepEqual(m.outcome.Events, other.Events) {
			drawnOtherwise++
		}
		if !reflect.DeepEqual(rules.Redraw(m.before, chance), rules.Redraw(twin, chance)) {
			t.Fatal("a fresh salt kept something of the old order")
		}
	}
	if differed == 0 || drawnOtherwise == 0 {
		t.Errorf("%d cups were turned round, and %d draws changed", differed, drawnOtherwise)
	}
}
