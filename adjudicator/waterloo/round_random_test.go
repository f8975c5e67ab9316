package waterloo

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// oddScenario has numbers that no built-in one does: cards that move nothing, empty hands, rooted pieces and rounds of one card.
func oddScenario(n picker) string {
	row := func(int) string {
		return "'" + string(lo.Times(5, func(int) byte { return pick(n, []byte("....wcv")) })) + "'"
	}
	text := fmt.Sprintf(`ruleset = "waterloo"
turns = %d
first = "a"
rules = { sequence = "cards", round_cards = %d, combat_cards = %d, artillery_range = %d, chateau_points = %d, wheel_and_attack = %v }
map = { rows = [%s], hills = ["B2"] }
side = [{ id = "a", home = "north" }, { id = "b", home = "south" }]
objective = [{ at = "C2", points = 5 }]
`, 1+n(3), 1+n(6), n(4), n(4), n(3), n(2) == 0, strings.Join(lo.Times(4, row), ","))
	for _, id := range []string{"a0", "a1", "b0", "b1"} {
		cards := lo.Times(1+n(6), func(int) string {
			return fmt.Sprintf("{move=%d,battle=%d,action=%q}", pick(n, []int{0, 1, 3, 5, 30}), n(6), pick(n, append([]orders.Action{""}, cardActions...)))
		})
		text += fmt.Sprintf("[[deck]]\nid=%q\nside=%q\nhands=[%d,%d]\ncards=[%s]\n", id, id[:1], max(n(len(cards)+1), oneIf(id == "a0")), n(len(cards)+1), strings.Join(cards, ","))
	}
	const units, pieces = 6, 8
	for k := range pieces {
		side := "ab"[k%2 : k%2+1]
		keys := fmt.Sprintf("id='Piece%d'\nside=%q\ndeck='%s%d'\nat='%c%d'\narrives=%d\n%s", k, side, side, n(2), 'A'+k%2*2+n(2), 1+k/2, n(4)/3, pick(n, []string{"", "", "allowance=0\n", "allowance=2\n"}))
		if k >= units {
			text += "[[commander]]\nattack_bonus=3\ndefence_bonus=2\n" + keys
			continue
		}
		text += fmt.Sprintf("[[unit]]\ntype=%q\nstrength=%d\nfacing=%q\nelite=%v\nweakened=%v\ndisordered=%v\n%s",
			pick(n, []string{"infantry", "infantry", "light-cavalry", "heavy-cavalry"}), 1+n(9), grid.Direction(n(4)), n(2) == 0, n(4) == 0, n(5) == 0, keys)
	}
	return text
}

func TestComputersPlayOddScenariosOfRoundsToTheirEnd(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		n, chance := picker(rand.New(rand.NewPCG(seed, 0)).IntN), dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(seed))}
		text := oddScenario(n)
		loaded, err := Load(text)
		if err != nil {
			t.Fatal(err)
		}
		r := loaded.(cardRounds)
		state, _ := r.Start(chance)
		state.(*position).Sides[1].ForAll.Defend = &defence{How: pick(n, []orders.Defence{orders.DefendAuto, orders.DefendAsk})}
		for state.(*position).Result == nil {
			v := r.View(state, r.sideID(state.(*position).toAct()))
			set := r.Verbs().Read(bot.Text(pick(n, []bot.Player{bot.Random, bot.Greedy, bot.Strong}).Orders(r, v, text))).Set
			refusals := r.Check(v, set)
			outcome, err := r.Play(state, v.For, set, chance)
			if state = outcome.State; len(refusals) > 0 || err != nil || !outcome.Decided {
				t.Fatalf("%q gives %v and %v in\n%s", set.Commands(), refusals, err, text)
			}
		}
	}
}
