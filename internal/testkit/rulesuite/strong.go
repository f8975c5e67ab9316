package rulesuite

import (
	"fmt"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/draft"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

// playByPlans plays a game of choices taken at random from Plans. A search is
// costly, so the strong player takes only one of the decisions.
func (t *trial) playByPlans() {
	const searched = 4
	state, _ := t.rules.Start(t.dice())
	for n := 0; t.rules.View(state, adjudicator.Umpire).Result == nil; n++ {
		if n > t.longestGame() {
			t.Fatalf("the game has not ended after %d decisions", n)
		}
		v := t.rules.View(state, t.rules.View(state, adjudicator.Umpire).Asks[0].Side)
		set := t.anyPlan(v)
		if n == searched {
			set = t.searchUnderBothSecrets(state, v.For)
		}
		t.checkGuess(v, set)
		s := t.play(state, v.For, bot.Text(set))
		if state = s.outcome.State; !s.outcome.Decided {
			t.Fatalf("a planned set decided nothing:\n%s", bot.Text(set))
		}
	}
}

// anyPlan takes the better of two offers at each choice, so that armies meet.
func (t *trial) anyPlan(v adjudicator.View) orders.Set {
	var chosen []orders.Order
	plan := t.rules.Plan(v, draft.Temper{Caution: 2 * t.luck.Float64(), Ambition: 1, Haste: 1})
	for offers := plan.Offers(); len(offers) > 0; offers = plan.Offers() {
		a, b := offers[t.luck.IntN(len(offers))], offers[t.luck.IntN(len(offers))]
		if b.Worth() > a.Worth() {
			a = b
		}
		chosen = append(chosen, a.Take()...)
	}
	return orders.SetOf(chosen...)
}

func (t *trial) searchUnderBothSecrets(state adjudicator.State, side adjudicator.SideID) orders.Set {
	twin, seed := t.ChangeSecrets(t.rules, state, side, t.luck), fmt.Sprint(t.luck.Uint64())
	if encode(t, state) == encode(t, twin) {
		t.Fatal("ChangeSecrets changed nothing")
	}
	set := bot.Strong.Orders(t.rules, t.rules.View(state, side), seed)
	same(t, "the enemy's secrets changed the strong player's orders", set.Commands(), bot.Strong.Orders(t.rules, t.rules.View(twin, side), seed).Commands())
	return set
}

// checkGuess holds a guess to what the view shows, and to taking the same orders.
func (t *trial) checkGuess(v adjudicator.View, set orders.Set) {
	shown := func(v adjudicator.View) (places []string) {
		for _, p := range v.Pieces {
			if p.Status == adjudicator.OnMap {
				places = append(places, fmt.Sprint(p.ID, p.At, p.Facing, p.Strength))
			}
		}
		return append(places, v.Own().Standing...)
	}
	guess := t.rules.Guess(v, t.luck)
	same(t, "a guess does not look like its view", shown(v), shown(t.rules.View(guess, v.For)))
	_, err := t.rules.Play(guess, v.For, set, t.dice())
	clubtest.Must(t, err)
}
