package bot

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/draft"
	"umpire/orders"
)

const (
	// workLimit ends a search. Work is counted in offers weighed, and an order
	// played out takes about as long as workPerOrder of those.
	workLimit    = 300_000
	workPerOrder = 150

	mostCandidates = 8
	firstGuesses   = 2
	// temperSpread is the standard deviation of the logarithm of a Temper's fields.
	temperSpread = 0.5
)

// A search plans candidate turns in different tempers, and plays each against
// the same guesses at what is hidden. After each round of guesses the worse
// half is dropped, so that the work goes on telling the best apart.
type search struct {
	*chooser
	rules draft.Rules
	view  adjudicator.View
	limit int // of work
}

type candidate struct {
	set   orders.Set
	total float64
}

func (s *search) best() orders.Set {
	field := s.candidates()
	for guesses := firstGuesses; len(field) > 1 && s.work < s.limit && !s.isHurried(); guesses++ {
		for n := 0; n < guesses && s.work < s.limit; n++ {
			guess, seed := s.rules.Guess(s.view, s.luck), s.luck.Uint64()
			scores := make([]float64, len(field))
			for i := range field {
				// A guess counts only if every candidate was played out against it.
				if scores[i] = s.playOut(guess, field[i].set, seed); s.isHurried() {
					return slices.MaxFunc(field, func(a, b candidate) int { return cmp.Compare(a.total, b.total) }).set
				}
			}
			for i := range field {
				field[i].total += scores[i]
			}
		}
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
		field = field[:(len(field)+1)/2]
	}
	return field[0].set
}

// candidates leaves most of the work for trying them.
func (s *search) candidates() (field []candidate) {
	lean := func() float64 { return math.Exp(temperSpread * s.luck.NormFloat64()) }
	temper := draft.Steady()
	for n := 0; n == 0 || n < mostCandidates && s.work < s.limit/5 && !s.isHurried(); n++ {
		set := complete(s.rules.Plan(s.view, temper), s.bestOffer)
		if !slices.ContainsFunc(field, func(c candidate) bool { return Text(c.set) == Text(set) }) {
			field = append(field, candidate{set: set})
		}
		temper = draft.Temper{Caution: lean(), Ambition: lean(), Haste: lean()}
	}
	return field
}

// playOut plays a set, the rest of its turn and the enemy's reply. One seed
// gives every candidate the same dice, so that luck does not choose among them.
func (s *search) playOut(state adjudicator.State, set orders.Set, seed uint64) float64 {
	chance := dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(seed))}
	replies := &chooser{luck: rand.New(rand.NewPCG(seed, 0)), budget: s.budget}
	defer func() { s.work += replies.work }()
	own, next := s.view.For, s.view.Scenario.After(s.view.For)
	for side, answered := own, false; ; {
		outcome, err := s.rules.Play(state, side, set, chance)
		if err != nil || s.isHurried() {
			return math.Inf(-1) // Any other candidate is safer than one that can't be played.
		}
		s.work += workPerOrder * len(set)
		state, answered = outcome.State, answered || side != own
		v := s.rules.View(state, next)
		if v.Result != nil || (answered && v.Awaits(own)) {
			return s.rules.Appraise(state, own)
		}
		if side = v.Asks[0].Side; side != next {
			v = s.rules.View(state, side)
		}
		set = complete(s.rules.Plan(v, draft.Steady()), replies.bestOffer)
	}
}
