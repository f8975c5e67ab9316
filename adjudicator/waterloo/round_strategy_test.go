package waterloo

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

func builtIn(t *testing.T, name string) cardRounds {
	text, err := os.ReadFile("../scenario/builtin/" + name + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return loaded.(cardRounds)
}

var actionOf = map[adjudicator.EventType]orders.Action{
	adjudicator.Fired: orders.Artillery, adjudicator.Rallied: orders.Rally, adjudicator.Bolted: orders.WildCharge, adjudicator.Sickened: orders.Health,
}

// actionsUsed plays a game, and adds what a player's side did with its cards.
func actionsUsed(t *testing.T, r cardRounds, player, enemy bot.Player, seed int, used map[orders.Action]bool) {
	chance, own := dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(seed))}, seat(seed%2)
	state, _ := r.Start(chance)
	for n := 0; state.(*position).Result == nil; n++ {
		side := state.(*position).toAct()
		set := lo.Ternary(side == own, player, enemy).Orders(r, r.View(state, r.sideID(side)), fmt.Sprint(seed, n))
		outcome, err := r.Play(state, r.sideID(side), set, chance)
		if state = outcome.State; err != nil {
			t.Fatal(err)
		}
		for _, e := range outcome.Events {
			if action, isOne := actionOf[e.Type]; isOne && e.Side == r.sideID(own) {
				used[action] = true
			} else if e.Type == adjudicator.Combat {
				for _, laid := range lo.Ternary(e.Side == r.sideID(own), e.Attackers, e.Defenders).Laid {
					used[laid.Action] = true
				}
			}
		}
	}
}

func TestEveryComputerPlayerUsesEveryKindOfCard(t *testing.T) {
	t.Parallel()
	const mostGames = 20
	r := builtIn(t, "mont-saint-jean")
	for _, player := range []bot.Player{bot.Random, bot.Greedy, bot.Strong} {
		used := map[orders.Action]bool{}
		for seed := 0; seed < mostGames && len(used) <= len(cardActions); seed++ {
			actionsUsed(t, r, player, bot.Greedy, seed, used)
		}
		if unused := lo.Without(cardActions, lo.Keys(used)...); len(unused) > 0 {
			t.Errorf("%s never used %v", player, unused)
		}
	}
}

func TestStrongCountsTheCardsThatHaveGoneInRounds(t *testing.T) {
	r, start := startFarm(t)
	plan := func(gone, held []card) (chance float64, guessed []card) {
		p := start.clone()
		p.Sides[1].Discards, p.Sides[1].Hand = gone, held
		v := r.View(p, "french")
		count := r.planWith(v, carefulRoundWeights(), draft.Steady()).count
		for seed := range uint64(20) {
			guessed = append(guessed, r.Guess(v, rand.New(rand.NewPCG(seed, 0))).(*position).Sides[1].Hand...)
		}
		return count.chanceToCarry(clash{army: "allied", attack: 9, defence: 4, hit: 9}, 5, 0), guessed
	}
	// Foy can be stopped by fire, or by 5 points.
	early, _ := plan(nil, []card{1, 2})
	late, guessed := plan([]card{3, 5, 6, 8, 10}, []card{1, 2})
	if early > 0.8 || late != 1 {
		t.Errorf("its chance is %.2f with every card unseen, and %.2f when the guns and the high cards have gone", early, late)
	}
	if !slices.Equal(slices.Sorted(slices.Values(lo.Uniq(guessed))), []card{1, 2, 4, 7, 9}) {
		t.Errorf("it guessed at the cards %v", lo.Uniq(guessed))
	}
}

// In whole turns the best cards of a deck let such a remnant hold.
func TestNoBuiltInHandLetsARemnantHoldOffTwoBrigadesWithOneOnItsFlank(t *testing.T) {
	for _, name := range []string{"la-haye-sainte", "mont-saint-jean"} {
		r := builtIn(t, name)
		for side := range seat(2) {
			brigades := lists.Where(r.pieces, func(p piece) bool { return p.side != side && p.kind == adjudicator.Infantry })
			weakest := slices.MinFunc(brigades, func(a, b piece) int { return a.strength - b.strength }).strength
			for _, d := range r.forces[side].decks {
				if attack, defence := weakest+2*weakest, 1+r.replyOf(side, slices.Clone(d.cards)).most; attack <= defence {
					t.Errorf("in %s a strength of 1 could hold at %d to %d", name, attack, defence)
				}
			}
		}
	}
}
