package golan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/golan"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/rulesuite"
)

// reveals marks what GH11 shows: fights, units seen, a move that meets something,
// a side's own supply and what follows from it, and who holds an objective.
func reveals(e adjudicator.Event) bool {
	seenMoving := e.Type == adjudicator.Marched && e.Rule == "GH11"
	return seenMoving || slices.Contains([]adjudicator.EventType{
		adjudicator.Battle, adjudicator.Strike, adjudicator.Sighted, adjudicator.Stopped, adjudicator.StateChanged, adjudicator.MoraleChanged,
	}, e.Type) || (e.Type == adjudicator.ObjectiveTaken && e.Piece == "")
}

func subject(book adjudicator.RulesetName, standing ...string) rulesuite.Subject {
	return rulesuite.Subject{
		Rulebook:       book,
		ChangeSecrets:  golan.ChangeSecrets,
		Reveals:        reveals,
		StandingOrders: append(standing, "overwatch all on", "reserve all on", "air all off", "reserve all toward 0505", "retreat all toward 0101"),
		IllegalOrders:  "strike 0101 air\nattack 0101 with Nobody\nmove 0101 to 9999",
		Questions:      "map supply\nmap command\nmap zoc\nmap detection",
	}
}

func TestSharedSuite(t *testing.T) {
	t.Parallel()
	rulesuite.Run(t, subject(golan.Name))
}

func TestSharedSuiteWithChits(t *testing.T) {
	t.Parallel()
	rulesuite.Run(t, subject(golan.Name.WithChits(), "lead none", "rest all off"))
}

func TestComputerPlayersUseEveryKindOfOrder(t *testing.T) {
	rules := loadBuiltIn(t, "golan-1973")
	for _, player := range []bot.Player{bot.Random, bot.Greedy} {
		unused := strings.Fields("activate move travel withdraw strike attack engage resupply airdrop exploit support air hold recover overwatch reserve retreat engineers pursue")
		for game := 0; game < 20 && len(unused) > 0; game++ {
			chance := dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(game))}
			state, _ := rules.Start(chance)
			for n := 0; rules.View(state, adjudicator.Umpire).Result == nil; n++ {
				v := rules.View(state, rules.View(state, adjudicator.Umpire).Asks[0].Side)
				set := player.Orders(rules, v, fmt.Sprint(game, n))
				unused = slices.DeleteFunc(unused, func(word string) bool {
					text := "\n" + bot.Text(set)
					return strings.Contains(text, "\n"+word) || (slices.Contains([]string{"engineers", "pursue"}, word) && strings.Contains(text, word))
				})
				outcome, err := rules.Play(state, v.For, set, chance)
				clubtest.Must(t, err)
				state = outcome.State
			}
		}
		if len(unused) > 0 {
			t.Errorf("%s never gave the orders %v", player, unused)
		}
	}
}
