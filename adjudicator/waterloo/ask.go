package waterloo

import (
	"cmp"
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
)

// answers are the defend lines of a reply to "ask", by the unit attacked. They
// hold for those combats only (WH13).
type answers map[pieceIndex]*defence

// mustAsk does not look at the hand, so that being asked reveals nothing of it.
func (g *game) mustAsk(attacks []attack) bool {
	return slices.ContainsFunc(attacks, func(a attack) bool { return g.ordersFor(a.Target).Defend.How == orders.DefendAsk })
}

// ask stops the turn before a wave of combats, so that one mail covers them all.
func (g *game) ask(p plan) {
	g.Asked = &p
	for _, a := range p.Attacks {
		g.log(g.Active, adjudicator.Event{
			Type: adjudicator.Declared, Rule: "WH13", Piece: g.pieces[a.Target].id, At: g.placeOf(a.Target),
			Others: g.ids(a.Attackers), Count: a.FaceDown,
		})
	}
}

func (s *submission) readAnswer(set orders.Set) {
	s.decides = orders.Has[orders.Defend](set) || orders.Has[orders.Pass](set)
	for _, s.line = range set.Only(orders.OfPlay, orders.Modifier) {
		if _, isPass := s.line.Order.(orders.Pass); !isPass {
			s.refuse("WH13", "waterloo:answer-first")
		}
	}
	s.answers = answers{}
	var forAll *defence
	each(s, set, func(o orders.Defend) {
		d, ok := s.readAnswerDefence(o)
		if o.Unit == orders.All {
			forAll = d
		} else if i, found := s.findAttacked(o.Unit); found && ok && s.suitsDefender(d, i) {
			s.answers[i] = d
		}
	})
	for _, a := range s.Asked.Attacks {
		s.answers[a.Target] = cmp.Or(s.answers[a.Target], forAll)
	}
	each(s, set, s.standingRetreat)
}

func (s *submission) readAnswerDefence(o orders.Defend) (*defence, bool) {
	d, ok := s.readDefence(o)
	if !ok {
		return d, false
	}
	if d.How == orders.DefendAsk {
		return d, s.refuse("WH13", "waterloo:asking-now")
	}
	// The hand is known, so a card that isn't in it is a mistake.
	hand := s.Sides[s.side].Hand
	switch _, missing, _ := take(hand, d.all()); {
	case d.How != orders.DefendWith || len(missing) == 0:
		return d, true
	case s.sequence == cardSequence:
		return d, s.isAmong(hand, missing[0])
	default:
		return d, s.refuse("WH8", "waterloo:card-not-held", "card", missing[0].spelled(), "hand", spellCards(hand))
	}
}

func (s *submission) findAttacked(name orders.Name) (pieceIndex, bool) {
	i, ok := s.findPiece(name, unitOnMapOrComing)
	if ok && !slices.ContainsFunc(s.Asked.Attacks, func(a attack) bool { return a.Target == i }) {
		return i, s.refuse("WH13", "waterloo:not-attacked", "piece", s.pieces[i].id)
	}
	return i, ok
}

// forecastDefence shows the cards that an answer would play, combat by combat.
func (g *game) forecastDefence(given answers) {
	for _, a := range g.Asked.Attacks {
		cards := g.defendingCards(a, given)
		g.spend(g.Active.enemy(), cards)
		g.log(g.Active, g.forecast(a, play{Cards: cards}, a.FaceDown))
	}
}
