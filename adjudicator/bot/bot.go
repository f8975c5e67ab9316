// Package bot holds the computer players. They are given one side's view and
// their own seed, never a game's state or its dice, and their work is bounded
// by the choices on offer and not by time.
package bot

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"umpire/adjudicator"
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
	// Passive always passes. A scenario that it can win needs mending.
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

// Orders chooses the set that the view is waiting for. The same seed and view
// give the same set.
func (p Player) Orders(rules adjudicator.Ruleset, v adjudicator.View, seed string) orders.Set {
	c := newChooser(seed)
	switch {
	case v.ToAct != v.For:
		return nil
	case p == Passive:
		return orders.SetOf(orders.Pass{})
	case p == Random:
		return complete(rules.Draft(v), c.anyOffer)
	case p == Strong:
		return (&search{chooser: c, rules: rules, view: v, limit: workLimit}).best()
	}
	return complete(rules.Draft(v), c.bestOffer)
}

// Text is the set as a player would type it.
func Text(set orders.Set) string { return strings.Join(set.Commands(), "\n") + "\n" }

func complete(draft adjudicator.Draft, choose func(adjudicator.Draft) adjudicator.Offer) orders.Set {
	var chosen []orders.Order
	for offer := choose(draft); offer != nil; offer = choose(draft) {
		chosen = append(chosen, offer.Take()...)
	}
	return orders.SetOf(chosen...)
}

// A chooser picks among offers, and counts those that it has weighed as its work.
type chooser struct {
	luck *rand.Rand
	work int
}

func newChooser(seed string) *chooser {
	return &chooser{luck: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))}
}

func (c *chooser) anyOffer(draft adjudicator.Draft) adjudicator.Offer { return draft.Pick(c.luck.IntN) }

// whim is how far a choice may be misjudged, as a share of its worth. It keeps
// two games from the same position from being the same game.
const whim = 0.15

func (c *chooser) bestOffer(draft adjudicator.Draft) adjudicator.Offer {
	offers := draft.Offers()
	if len(offers) == 0 {
		return nil
	}
	c.work += len(offers)
	best, most := offers[0], math.Inf(-1)
	for _, offer := range offers {
		if worth := offer.Worth() * (1 + whim*c.luck.Float64()); worth > most {
			best, most = offer, worth
		}
	}
	return best
}
