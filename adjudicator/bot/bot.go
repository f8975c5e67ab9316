// Package bot holds the computer players. They are given one side's view and
// their own seed, never a game's state or its dice, and their work is bounded
// by a count of steps and not by time.
package bot

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/work"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Player is a way of choosing orders.
type Player string

const (
	// Random takes any legal choice.
	Random Player = "random"
	// Greedy takes whatever looks best now, one order at a time.
	Greedy Player = "greedy"
	// Strong plans several turns, and plays out each against guesses at what is hidden.
	Strong Player = "strong"
	// Passive gives only the orders of a time-out. A scenario that it can win needs mending.
	Passive Player = "passive"
)

// Parse reads a player's name.
func Parse(name string) (Player, error) {
	switch p := Player(strings.ToLower(strings.TrimSpace(name))); p {
	case Random, Greedy, Strong, Passive:
		return p, nil
	}
	return "", fmt.Errorf("there is no computer player %q; there are %s, %s, %s and %s", name, Random, Greedy, Strong, Passive)
}

// CanPlay refuses rules that offer the player no choices. Passive needs none.
func (p Player) CanPlay(rules adjudicator.Ruleset) error {
	if _, offersChoices := rules.(draft.Rules); !offersChoices && p != Passive {
		return phrase.Refuse("rules:no-computer", "scenario", rules.Scenario().Name)
	}
	return nil
}

// Orders chooses the set that the view is waiting for. The same seed and view
// give the same set. Under rules that it can't play, it is Passive.
func (p Player) Orders(rules adjudicator.Ruleset, v adjudicator.View, seed string) orders.Set {
	return p.choose(newChooser(seed), rules, v)
}

// Opening is the standing orders, if any, that the player sends as a game starts, as the
// first letter invites a person to. A side that is asked at once sends them with its turn.
func (p Player) Opening(rules adjudicator.Ruleset, start adjudicator.State, side adjudicator.SideID) orders.Set {
	if preparer, prepares := rules.(draft.Preparer); prepares && p == Strong {
		if v := rules.View(start, side); !v.Awaits(side) {
			return preparer.Prepare(v)
		}
	}
	return nil
}

func (p Player) choose(c *chooser, rules adjudicator.Ruleset, v adjudicator.View) orders.Set {
	var set orders.Set
	charged, isPlayable := rules.Within(c.budget).(draft.Rules)
	switch {
	case !v.Awaits(v.For):
		return nil
	case p == Passive, !isPlayable:
	case p == Random:
		set = complete(charged.Draft(v), c.anyOffer)
	case p == Strong:
		set = (&search{chooser: c, rules: charged, view: v, limit: workLimit}).best()
	default:
		set = complete(charged.Draft(v), c.bestOffer)
	}
	return c.playable(rules, v, set)
}

// Text is the set as a player would type it.
func Text(set orders.Set) string { return strings.Join(set.Commands(), "\n") + "\n" }

func complete(d draft.Draft, choose func(draft.Draft) draft.Offer) orders.Set {
	var chosen []orders.Order
	for offer := choose(d); offer != nil && len(chosen) < mostOrders; offer = choose(d) {
		chosen = append(chosen, offer.Take()...)
	}
	return orders.SetOf(chosen...)
}

// A chooser picks among offers, and counts those that it has weighed as its work.
type chooser struct {
	luck *rand.Rand
	work int
	// budget is for the finer steps of all that it does, and asks of the rules.
	budget *work.Budget
}

func newChooser(seed string) *chooser {
	return &chooser{luck: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))), budget: work.NewBudget(mostSteps)}
}

func (c *chooser) anyOffer(d draft.Draft) draft.Offer {
	if c.budget.Exhausted() {
		return nil
	}
	return d.Pick(c.luck.IntN)
}

// whim is how far a choice may be misjudged, as a share of its worth. It keeps
// two games from the same position from being the same game.
const whim = 0.15

func (c *chooser) bestOffer(d draft.Draft) draft.Offer {
	if c.budget.Exhausted() {
		return nil
	}
	offers := d.Offers()
	if len(offers) == 0 {
		return nil
	}
	c.work += len(offers)
	c.budget.Spend(stepsPerOffer * len(offers))
	best, most := offers[0], math.Inf(-1)
	for _, offer := range offers {
		if c.budget.Exhausted() || (c.isHurried() && len(offers) > mostInAHurry) {
			break
		}
		if worth := offer.Worth() * (1 + whim*c.luck.Float64()); worth > most {
			best, most = offer, worth
		}
	}
	return best
}
