package waterloo

import (
	"math/rand/v2"
	"slices"

	"umpire/adjudicator"
)

// gone is what a viewer has seen of a side's discard pile. Its enemy is told how many
// cards it discards, and when it shuffles, so this is no more than the log gives (WH8).
func (s *sideState) gone(seesSecrets bool) adjudicator.GoneCards {
	seen := s.Shown
	if seesSecrets {
		seen = s.Discards
	}
	seen = slices.Clone(seen)
	slices.Sort(seen)
	return adjudicator.GoneCards{Seen: spellCards(seen), FaceDown: len(s.Discards) - len(seen)}
}

// whereabouts are what a view tells of where one side's cards are, in whole turns.
type whereabouts struct {
	hand, gone []card
	// The unseen cards are in the deck, but for so many that are held or were discarded face down.
	unseen         []card
	held, faceDown int
}

func (r *rules) countCards(v adjudicator.View, side seat) whereabouts {
	shown := v.Forces[side].Cards
	w := whereabouts{hand: cardsOf(shown.Hand), gone: cardsOf(shown.Gone.Seen)}
	_, _, w.unseen = take(slices.Concat(r.forces[side].deck, r.forces[side].hand), slices.Concat(w.hand, w.gone))
	w.held = min(shown.Held-len(w.hand), len(w.unseen))
	w.faceDown = min(shown.Gone.FaceDown, len(w.unseen)-w.held)
	return w
}

// deal gives a side cards that agree with the count.
func (w whereabouts) deal(s *sideState, luck *rand.Rand) {
	cards := shuffled(w.unseen, luck)
	held, faceDown, deck := cards[:w.held], cards[w.held:][:w.faceDown], cards[w.held+w.faceDown:]
	s.Hand, s.Deck = slices.Sorted(slices.Values(slices.Concat(w.hand, held))), deck
	s.Shown, s.Discards = w.gone, slices.Concat(w.gone, faceDown)
}
