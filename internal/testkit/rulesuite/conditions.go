package rulesuite

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/orders"
)

// addConditions makes a few lines of a legal set conditional. A branch that is
// left out may make a later line illegal, so a change that is refused is undone.
func (t *trial) addConditions(v adjudicator.View, set orders.Set) orders.Set {
	const tries = 3
	for range tries {
		n := len(set) - 1 - t.luck.IntN(1+t.luck.IntN(len(set))) // Fights come late.
		order := set[n].Order
		if _, isIf := order.(orders.If); isIf || orders.ClassOf(order) != orders.OfPlay || order == (orders.Exploit{}) {
			continue
		}
		changed, condition := slices.Clone(set), t.randomCondition(v, set[:n])
		changed[n].Order = []orders.If{
			{Condition: condition, Then: order},
			{Condition: condition, Then: orders.Pass{}, Else: order},
			{Condition: condition, Then: order, Else: order},
		}[t.luck.IntN(3)]
		reading := t.read(bot.Text(changed))
		if len(reading.Problems)+len(reading.Talk) > 0 {
			t.Fatalf("%q does not parse back: %+v", changed[n].Order, reading)
		}
		if len(vet.Set(t.rules, v, reading)) == 0 {
			set = changed
		}
	}
	return set
}

// randomCondition favours the places that earlier lines fight for or move to.
func (t *trial) randomCondition(v adjudicator.View, earlier orders.Set) orders.Condition {
	piece := v.Pieces[t.luck.IntN(len(v.Pieces))]
	places := []orders.Place{orders.Place(piece.At)}
	for _, line := range earlier {
		switch o := orders.Basic(line.Order).(type) {
		case orders.Move:
			places = append(places, o.To)
		case orders.Attack:
			places = append(places, o.At, o.At)
		}
	}
	c := orders.Condition{At: places[t.luck.IntN(len(places))]}
	if c.Is = []orders.Occupancy{"", orders.Empty, orders.Enemy, orders.Mine}[t.luck.IntN(4)]; c.Is == "" {
		c.Unit = orders.Name(piece.ID)
	}
	return c
}

// checkConditionsStaySecret plays a set, and then the orders that it came to,
// written plainly. The enemy must be unable to tell one from the other.
func (t *trial) checkConditionsStaySecret(state adjudicator.State, v adjudicator.View, text string) {
	set := t.read(text).Set
	if !orders.Has[orders.If](set) {
		return
	}
	conditional, enemy := t.play(state, v.For, text).outcome, v.Scenario.After(v.For)
	plain, ok := takenBranches(set, adjudicator.Visible(conditional.Events, v.For))
	// A defender is asked round by round, and a branch may be legal only as a branch.
	if !ok || t.rules.View(conditional.State, enemy).IsInterrupted() || len(vet.Set(t.rules, v, t.read(bot.Text(plain)))) > 0 {
		return
	}
	direct := t.play(state, v.For, bot.Text(plain)).outcome
	same(t, "conditions showed in the enemy's log of\n"+text, adjudicator.Visible(conditional.Events, enemy), adjudicator.Visible(direct.Events, enemy))
	same(t, "conditions showed in the enemy's view after\n"+text, t.rules.View(conditional.State, enemy), t.rules.View(direct.State, enemy))
}

// takenBranches reads the owner's log. It gives up where a condition was never
// reached, or was not judged in its written place. A card that nothing came of is left out.
func takenBranches(set orders.Set, log []adjudicator.Event) (plain orders.Set, ok bool) {
	kept := lists.Where(log, func(e adjudicator.Event) bool { return e.Type == adjudicator.Kept })
	verdicts := slices.DeleteFunc(log, func(e adjudicator.Event) bool { return e.Type != adjudicator.Branched })
	var taken []orders.Order
	for _, line := range set {
		order := line.Order
		if o, isIf := order.(orders.If); isIf {
			if len(verdicts) == 0 || orders.Key(verdicts[0].Detail) != orders.Key(o.Condition.String()) {
				return nil, false
			}
			order, verdicts = o.Branch(verdicts[0].Cause == adjudicator.ConditionHeld), verdicts[1:]
		}
		if len(kept) > 0 && order == (orders.Play{Card: kept[0].Cards[0]}) {
			kept = kept[1:]
		} else if order != (orders.Pass{}) {
			taken = append(taken, order)
		}
	}
	if plain = orders.SetOf(taken...); len(plain.Only(orders.OfPlay)) == 0 {
		plain = orders.SetOf(append(taken, orders.Pass{})...)
	}
	return plain, true
}
