package waterloo

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// noCard is no card's number, as they count from 1.
const noCard card = 0

// A face is what is on a numbered card, and the army whose deck it is in (WP1, WP4).
type face struct {
	adjudicator.Card
	army adjudicator.ArmyID
}

// A deck is the numbers of one army's cards.
type deck struct {
	cards []card
	// deal is nil unless the scenario gives the first hand.
	deal []card
}

func (r *rules) faceOf(side seat, c card) *face { return &r.forces[side].faces[c-1] }

func (r *rules) battlePoints(side seat, cards []card) int {
	return lo.SumBy(cards, func(c card) int { return r.faceOf(side, c).Battle })
}

func (r *rules) armyName(side seat, id adjudicator.ArmyID) string {
	army, _ := lo.Find(r.forces[side].Armies, func(a adjudicator.Army) bool { return a.ID == id })
	return army.Name
}

// handSize is how many cards the nth of a side's decks deals in a game turn.
func (r *rules) handSize(side seat, n, turn int) int {
	if deal := r.forces[side].decks[n].deal; turn == 1 && deal != nil {
		return len(deal)
	}
	return r.forces[side].Armies[n].HandIn(turn)
}

// ofArmy picks out the cards that serve one.
func (r *rules) ofArmy(side seat, cards []card, army adjudicator.ArmyID) []card {
	return lists.Where(cards, func(c card) bool { return r.faceOf(side, c).army == army })
}

// cardsFor are those in hand that serve a piece (WP1).
func (g *game) cardsFor(i pieceIndex) []card {
	p := &g.pieces[i]
	return g.ofArmy(p.side, g.Sides[p.side].Hand, p.army)
}

// bestCardFor is the most points that a piece could be given: those of the card that is
// paying for its army, or else of the best in hand.
func (g *game) bestCardFor(i pieceIndex) (points int) {
	p := &g.pieces[i]
	if g.Active == p.side && g.Round.Paying == p.army && g.Pool > 0 {
		return g.Pool
	}
	for _, c := range g.cardsFor(i) {
		points = max(points, g.faceOf(p.side, c).Move)
	}
	return points
}

// pointsOnCards bounds what a piece could spend in one move, and in a game turn.
func (r *rules) pointsOnCards(p *piece) (inOneMove, inOneTurn int) {
	for _, f := range r.forces[p.side].faces {
		if points := min(f.Move, p.allowance); f.army == p.army {
			inOneMove, inOneTurn = max(inOneMove, points), inOneTurn+points
		}
	}
	return inOneMove, inOneTurn
}

// uses are the cards that go into a combat for their actions (WP8, WP10).
type uses struct {
	Charge     card `json:"charge,omitempty"`
	Elite      card `json:"elite,omitempty"`
	Initiative card `json:"initiative,omitempty"`
	Fire       card `json:"fire,omitempty"`
}

// combatActions are in the order of their spelling.
var combatActions = [...]orders.Action{orders.Charge, orders.EliteAction, orders.InitiativeAction, orders.Artillery}

// slots are in the order of combatActions.
func (u *uses) slots() [len(combatActions)]*card {
	return [...]*card{&u.Charge, &u.Elite, &u.Initiative, &u.Fire}
}

// each yields those that there are.
func (u uses) each(yield func(orders.Action, card) bool) {
	for n, c := range u.slots() {
		if *c != noCard && !yield(combatActions[n], *c) {
			return
		}
	}
}

func (u uses) spelled() (spelled orders.Uses) {
	for action, c := range u.each {
		*spelled.For(action) = c.spelled()
	}
	return spelled
}

// playOf keeps a card 0 apart from noCard, so that it can be refused.
func playOf(cards []orders.Card, spelled orders.Uses) play {
	p := play{Cards: cardsOf(cards)}
	for n, slot := range p.Uses.slots() {
		if c := *spelled.For(combatActions[n]); c != "" {
			*slot = cmp.Or(cardOf(c), -1)
		}
	}
	return p
}

// laid is its cards that count toward combat_cards. One that fires is played before them (WP10).
func (p play) laid() []card {
	p.Uses.Fire = noCard
	return p.all()
}

func (p play) all() []card {
	cards := slices.Clip(p.Cards)
	for _, c := range p.Uses.each {
		cards = append(cards, c)
	}
	return cards
}

// only is as much of a play as some cards allow.
func (p play) only(usable []card) play {
	p.Cards, _, _ = take(usable, p.Cards)
	for _, c := range p.Uses.slots() {
		if !slices.Contains(usable, *c) {
			*c = noCard
		}
	}
	return p
}

// describe says what each of the cards laid is for.
func (r *rules) describe(side seat, p play) []adjudicator.LaidCard {
	laid := lists.Map(p.Cards, func(c card) adjudicator.LaidCard {
		return adjudicator.LaidCard{Card: c.spelled(), Battle: r.faceOf(side, c).Battle}
	})
	for action, c := range p.Uses.each {
		if action != orders.Artillery {
			laid = append(laid, adjudicator.LaidCard{Card: c.spelled(), Action: action})
		}
	}
	return laid
}

// isCard refuses a number that none of the side's cards has.
func (s *submission) isCard(c card) bool {
	count := len(s.forces[s.side].faces)
	return 1 <= c && int(c) <= count || s.refuse("WP1", "rounds:no-such-card", "card", max(0, int(c)), "count", count)
}

// isAmong refuses a card that is not in a hand.
func (s *submission) isAmong(hand []card, c card) bool {
	switch {
	case !s.isCard(c):
		return false
	case slices.Contains(hand, c):
		return true
	case slices.Contains(s.Sides[s.side].Discards, c):
		return s.refuse("WP4", "rounds:card-gone", "card", c.spelled(), "hand", spellCards(hand))
	}
	return s.refuse("WP1", "rounds:card-not-held", "card", c.spelled(), "hand", spellCards(hand))
}

// hasAction refuses a card that lacks one, and names those in hand that have it.
func (s *submission) hasAction(c card, action orders.Action) bool {
	if s.faceOf(s.side, c).Action == action {
		return true
	}
	others := lists.Where(s.Sides[s.side].Hand, func(c card) bool { return s.faceOf(s.side, c).Action == action })
	return s.refuse("WP4", "rounds:other-action", "card", c.spelled(), "has", s.faceOf(s.side, c).Action, "wanted", action, "others", spellCards(others))
}

// serves refuses a card whose army has none of some pieces (WP1).
func (s *submission) serves(c card, pieces ...pieceIndex) bool {
	army := s.faceOf(s.side, c).army
	if slices.ContainsFunc(pieces, func(i pieceIndex) bool { return s.pieces[i].army == army }) {
		return true
	}
	p := &s.pieces[pieces[0]]
	return s.refuse("WP1", "rounds:other-army", "card", c.spelled(), "army", s.armyName(s.side, army), "piece", p.id, "own", s.armyName(s.side, p.army),
		"others", spellCards(s.cardsFor(pieces[0])))
}

// isSoundPlay refuses cards that no combat could take together, whoever holds them.
func (s *submission) isSoundPlay(p play) bool {
	all := p.all()
	if !lo.EveryBy(all, s.isCard) {
		return false
	}
	if twice := lo.FindDuplicates(all); len(twice) > 0 {
		return s.refuse("WP4", "rounds:card-twice", "card", twice[0].spelled())
	}
	for action, c := range p.Uses.each {
		if !s.hasAction(c, action) {
			return false
		}
	}
	laid := len(p.laid())
	return laid <= s.combatCards || s.refuse("WP7", "rounds:too-many-laid", "cards", laid, "most", s.combatCards)
}
