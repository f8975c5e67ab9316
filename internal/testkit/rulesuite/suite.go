// Package rulesuite is the one set of tests that every ruleset must pass. It
// plays seeded games of each of the ruleset's built-in scenarios.
package rulesuite

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
)

var (
	games     = flag.Int("games", 4, "the games of each scenario that the shared ruleset suite plays by the rules alone")
	mailGames = flag.Int("mail-games", 1, "the games of each scenario that it plays through the club")
)

// A Subject is a ruleset, and what only its own package knows about it.
type Subject struct {
	// Rulebook chooses the scenarios, so that each sequence of play is a Subject of its own.
	Rulebook adjudicator.RulesetName
	// ChangeSecrets returns a state that differs in what the viewer may not know.
	ChangeSecrets func(rules adjudicator.Ruleset, s adjudicator.State, viewer adjudicator.SideID, luck *rand.Rand) adjudicator.State
	// Reveals marks the events by which the rules mean secrets to come out.
	Reveals func(adjudicator.Event) bool
	// StandingOrders are legal in every scenario, and are sent between turns.
	StandingOrders []string
	// IllegalOrders parse, and are refused in every position.
	IllegalOrders string
	// Questions are requests for shaded maps, if the ruleset has any that need no unit.
	Questions string
}

// Run runs the suite.
func Run(t *testing.T, subject Subject) {
	found := false
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		loaded, err := scenario.Load(text)
		clubtest.Must(t, err)
		if loaded.Scenario().Rulebook() != subject.Rulebook {
			continue
		}
		rules, offersChoices := loaded.(draft.Rules)
		if !offersChoices {
			t.Fatalf("the suite needs a computer player, and %s has none", subject.Rulebook)
		}
		found = true
		runByRules(t, subject, name, rules)
		t.Run(name+"/strong", func(t *testing.T) {
			t.Parallel()
			newTrial(t, subject, rules, 0).playByPlans()
		})
		for seed := range *mailGames {
			t.Run(fmt.Sprintf("%s/mail%d", name, seed), func(t *testing.T) {
				t.Parallel()
				newTrial(t, subject, rules, seed+1).playByMail(text)
			})
		}
	}
	if !found {
		t.Fatalf("no built-in scenario uses %s", subject.Rulebook)
	}
}

// runByRules wants conditional orders in most games, as a short one may draw none.
func runByRules(t *testing.T, subject Subject, name string, rules draft.Rules) {
	var played, plain atomic.Int64
	t.Cleanup(func() {
		if rules.Scenario().HasBoard() && 2*plain.Load() > played.Load() {
			t.Errorf("%s: no conditional order was played in %d of %d games", name, plain.Load(), played.Load())
		}
	})
	for seed := range *games {
		t.Run(fmt.Sprintf("%s/game%d", name, seed), func(t *testing.T) {
			t.Parallel()
			if played.Add(1); !newTrial(t, subject, rules, seed).playByRules() {
				plain.Add(1)
			}
		})
	}
}

// A trial is one game under test.
type trial struct {
	*testing.T
	Subject
	rules draft.Rules
	seed  int
	luck  *rand.Rand
}

func newTrial(t *testing.T, subject Subject, rules draft.Rules, seed int) *trial {
	return &trial{t, subject, rules, seed, rand.New(rand.NewPCG(uint64(seed), 0))}
}

// choose is random in even games. In odd ones some turns are greedy, since
// random play seldom comes to blows.
func (t *trial) choose(v adjudicator.View) string {
	player := bot.Random
	if t.seed%2 == 1 && t.luck.IntN(3) > 0 {
		player = bot.Greedy
	}
	set := player.Orders(t.rules, v, fmt.Sprint(t.luck.Uint64()))
	if v.Scenario.HasBoard() && !v.IsInterrupted() && t.luck.IntN(2) == 0 {
		set = t.addConditions(v, set)
	}
	return bot.Text(set)
}

// longestGame is more decisions than any game that ends can need.
func (t *trial) longestGame() int {
	const inATurn, inATurnOfRounds = 20, 80
	s := t.rules.Scenario()
	return lo.Ternary(s.HasRounds(), inATurnOfRounds, inATurn+3*len(s.Chits)) * s.Turns
}

func same[T any](t *trial, what string, a, b T) {
	t.Helper()
	x, y := encode(t, a), encode(t, b)
	if x == y {
		return
	}
	at := 0
	for at < min(len(x), len(y)) && x[at] == y[at] {
		at++
	}
	t.Fatalf("%s:\n...%.400s\n...%.400s", what, x[max(0, at-200):], y[max(0, at-200):])
}

func encode[T any](t *trial, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	clubtest.Must(t, err)
	return string(data)
}
