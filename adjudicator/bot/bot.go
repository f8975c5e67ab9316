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
)

// Parse reads a player's name.
func Parse(name string) (Player, error) {
	switch p := Player(strings.ToLower(strings.TrimSpace(name))); p {
	case Random, Greedy:
		return p, nil
	}
	return "", fmt.Errorf("there is no computer player %q; there are %s and %s", name, Random, Greedy)
}

// Orders chooses the set that the view is waiting for. The same seed and view
// give the same set.
func (p Player) Orders(rules adjudicator.Ruleset, v adjudicator.View, seed string) orders.Set {
	luck := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed))))
	var chosen []orders.Order
	draft := rules.Draft(v)
	for offers := draft.Offers(); len(offers) > 0; offers = draft.Offers() {
		chosen = append(chosen, p.choose(offers, luck).Take()...)
	}
	return orders.SetOf(chosen...)
}

// Text is the set as a player would type it.
func Text(set orders.Set) string { return strings.Join(set.Commands(), "\n") + "\n" }

// whim is how far Greedy may misjudge a choice, as a share of its worth. It
// keeps two games from the same position from being the same game.
const whim = 0.15

func (p Player) choose(offers []adjudicator.Offer, luck *rand.Rand) adjudicator.Offer {
	if p == Random {
		return offers[luck.IntN(len(offers))]
	}
	best, most := offers[0], math.Inf(-1)
	for _, offer := range offers {
		if worth := offer.Worth() * (1 + whim*luck.Float64()); worth > most {
			best, most = offer, worth
		}
	}
	return best
}
