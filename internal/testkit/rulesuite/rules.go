package rulesuite

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

type step struct {
	side    adjudicator.SideID
	set     orders.Set
	outcome adjudicator.Outcome
}

func (t *trial) dice() dice.Source {
	return dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(t.seed))}
}

// watchedDice note whether anything was drawn.
type watchedDice struct {
	dice.Source
	used bool
}

func (w *watchedDice) Roll(label dice.Label, faces int) int {
	w.used = true
	return w.Source.Roll(label, faces)
}

func (w *watchedDice) Shuffle(label dice.Label, n int) []int {
	w.used = true
	return w.Source.Shuffle(label, n)
}

func (t *trial) playByRules() (hadCondition bool) {
	state, _ := t.rules.Start(t.dice())
	var history []step
	play := func(side adjudicator.SideID, text string) adjudicator.Outcome {
		s := t.play(state, side, text)
		state, history = s.outcome.State, append(history, s)
		return s.outcome
	}
	sides, changed := t.rules.Scenario().Sides, false
	for decisions := 0; ; decisions++ {
		whole := t.rules.View(state, adjudicator.Umpire)
		if whole.Result != nil {
			break
		}
		if decisions > t.longestGame() {
			t.Fatalf("the game has not ended after %d decisions", decisions)
		}
		if !whole.IsInterrupted() && t.luck.IntN(4) == 0 {
			t.sendStandingOrder(state, sides[t.luck.IntN(len(sides))].ID, play)
		}
		v := t.rules.View(state, whole.Asks[0].Side)
		if decisions == t.seed%8 {
			t.tryOffers(v)
		}
		text := t.choose(v)
		for _, side := range sides {
			changed = t.checkSecrets(state, side.ID, text) || changed
		}
		t.checkConditionsStaySecret(state, v, text)
		if !play(v.For, text).Decided {
			t.Fatalf("a drafted set decided nothing:\n%s", text)
		}
	}
	if !changed {
		t.Error("ChangeSecrets never changed anything")
	}
	t.replay(history)
	return slices.ContainsFunc(history, func(s step) bool { return orders.Has[orders.If](s.set) })
}

func (t *trial) read(text string) orders.Reading { return t.rules.Verbs().Read(text) }

var wordedCause = regexp.MustCompile(`"cause":"[a-z-]*[^a-z"-][^"]*"`)

// play goes through text, as a player's orders do.
func (t *trial) play(state adjudicator.State, side adjudicator.SideID, text string) step {
	reading, before := t.read(text), encode(t, state)
	if refusals := vet.Set(t.rules, t.rules.View(state, side), reading); len(refusals)+len(reading.Talk) > 0 {
		t.Fatalf("offered orders were not accepted: %+v %+v in\n%s", refusals, reading.Talk, text)
	}
	chance := &watchedDice{Source: t.dice()}
	outcome, err := t.rules.Play(state, side, reading.Set, chance)
	clubtest.Must(t, err)
	if chance.used && !adjudicator.Uncovers(outcome.Events) {
		t.Fatalf("chance was used, and Uncovers missed it in %+v", outcome.Events)
	}
	if worded := wordedCause.FindString(encode(t, outcome.Events)); worded != "" {
		t.Fatalf("a record would hold words in place of a code: %s", worded)
	}
	same(t, "Play changed the state that it was given", before, encode(t, state))
	return step{side, reading.Set, outcome}
}

func (t *trial) sendStandingOrder(state adjudicator.State, side adjudicator.SideID, play func(adjudicator.SideID, string) adjudicator.Outcome) {
	outcome := play(side, t.StandingOrders[t.luck.IntN(len(t.StandingOrders))])
	enemy := t.rules.Scenario().After(side)
	if outcome.Decided || len(adjudicator.Visible(outcome.Events, enemy)) > 0 {
		t.Fatalf("a standing order ended a turn, or was shown to the enemy: %+v", outcome.Events)
	}
	same(t, "a standing order changed the enemy's view", t.rules.View(state, enemy), t.rules.View(outcome.State, enemy))
}

// tryOffers follows one draft and, at each choice, tries offers that it did not
// take: all of them, or an even spread of a long list.
func (t *trial) tryOffers(v adjudicator.View) {
	const mostTried, deepest = 12, 8
	var path []int
	for range deepest {
		_, offers := t.draftAlong(v, path)
		if offers == 0 {
			return
		}
		for choice := 0; choice < offers; choice += 1 + offers/mostTried {
			set, _ := t.draftAlong(v, append(path, choice))
			if refusals := vet.Set(t.rules, v, t.read(bot.Text(set))); len(refusals) > 0 {
				t.Fatalf("offered orders were refused: %+v in %q", refusals, set.Commands())
			}
		}
		path = append(path, t.luck.IntN(offers))
	}
}

// draftAlong returns the orders of some choices, and how many offers follow them.
func (t *trial) draftAlong(v adjudicator.View, path []int) (orders.Set, int) {
	var chosen []orders.Order
	drafted := t.rules.Draft(v)
	for _, choice := range path {
		chosen = append(chosen, drafted.Offers()[choice].Take()...)
	}
	return orders.SetOf(chosen...), len(drafted.Offers())
}

// checkSecrets reports whether there was a secret to change.
func (t *trial) checkSecrets(state adjudicator.State, viewer adjudicator.SideID, text string) bool {
	twin, v := t.ChangeSecrets(t.rules, state, viewer, t.luck), t.rules.View(state, viewer)
	same(t, "the enemy's secrets changed a view", v, t.rules.View(twin, viewer))
	ask := v.Asks[0]
	if ask.Side != viewer {
		text = strings.Join(ask.TimeOut, "\n")
	}
	real, other := t.play(state, ask.Side, text).outcome, t.play(twin, ask.Side, text).outcome
	seen, seenInTwin := adjudicator.Visible(real.Events, viewer), adjudicator.Visible(other.Events, viewer)
	// Whether the enemy goes on with its turn shows only in when the next letter comes.
	enemyGoesOn := ask.Side != viewer && (real.Paused || other.Paused)
	if slices.ContainsFunc(seen, t.Reveals) && !adjudicator.Uncovers(real.Events) {
		t.Fatalf("a secret came out, and Uncovers missed it in %+v", real.Events)
	}
	if !enemyGoesOn && !slices.ContainsFunc(slices.Concat(seen, seenInTwin), t.Reveals) {
		same(t, "the enemy's secrets changed a log", seen, seenInTwin)
		same(t, "the enemy's secrets changed the next view", t.rules.View(real.State, viewer), t.rules.View(other.State, viewer))
	}
	return encode(t, state) != encode(t, twin)
}

// replay saves and restores the state at each step, and reads the orders from
// their standard spelling, as the judge does.
func (t *trial) replay(history []step) {
	state, _ := t.rules.Start(t.dice())
	for n, s := range history {
		restored, err := t.rules.Restore([]byte(encode(t, state)))
		clubtest.Must(t, err)
		outcome, err := t.rules.Play(restored, s.side, t.rules.Verbs().ReadCommands(s.set.Commands()).Set, t.dice())
		clubtest.Must(t, err)
		same(t, fmt.Sprintf("step %d replayed differently", n), s.outcome, outcome)
		state = outcome.State
	}
}
