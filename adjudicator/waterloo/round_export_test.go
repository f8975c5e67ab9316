package waterloo

import (
	"maps"
	"math/rand/v2"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// ChangeRoundSecrets deals the viewer's enemy other hands from the cards that have not gone, and gives it
// other standing orders and face-down cards. Now and then it changes its "lead", and a "last round" that is still secret.
func ChangeRoundSecrets(ruleset adjudicator.Ruleset, state adjudicator.State, viewer adjudicator.SideID, luck *rand.Rand) adjudicator.State {
	r, p := rulesOf(ruleset), state.(*position).clone()
	g, enemy := r.open(p, nil), r.seatOf(viewer).enemy()
	s, others := &p.Sides[enemy], map[card]card{}
	for n, army := range r.forces[enemy].Armies {
		unseen := shuffled(g.unseen(enemy, n), luck)
		for k, c := range r.ofArmy(enemy, s.Hand, army.ID) {
			others[c] = unseen[k]
		}
	}
	s.Hand = slices.Sorted(maps.Values(others))
	if p.Asked != nil && p.Active == enemy {
		a := p.Asked.Attacks[0]
		a.play = play{Cards: lists.Map(a.laid(), func(c card) card { return others[c] })}
		p.Asked = &plan{Attacks: []attack{a}, Pause: p.Asked.Pause, Before: p.Asked.Before}
	}
	g.changeStanding(enemy, luck)
	if luck.IntN(4) == 0 {
		s.Lead, s.Rests = new(luck.IntN(6)), s.WasPassedOver || !s.Rests && p.Active != enemy
	}
	return p
}
