package waterloo

import (
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
)

func (s *submission) standingLead(o orders.Lead) {
	s.Sides[s.side].Lead = o.Most
	s.logStanding("WP3", o)
}

// isSoundDefence is for the cards of a defend order, to play or to keep.
func (s *submission) isSoundDefence(d *defence) bool {
	if d.How == orders.DefendWith {
		return s.isSoundPlay(d.play)
	}
	return lo.EveryBy(d.Cards, s.isCard)
}

// suitsDefender refuses a card that could never be played for a unit.
func (s *submission) suitsDefender(d *defence, i pieceIndex) bool {
	switch {
	case s.sequence != cardSequence || d.How != orders.DefendWith:
		return true
	case d.Uses.Fire != noCard && s.pieces[i].kind != adjudicator.Infantry:
		return s.refuse("WP9", "rounds:not-infantry", "piece", s.pieces[i].id)
	}
	return lo.EveryBy(d.all(), func(c card) bool { return s.serves(c, i) })
}

// readStanding takes a set's standing orders. They may name only cards that were in hand as it
// began, since none is drawn before they lapse.
func (p *roundSet) readStanding() {
	set, line := p.standing, p.line
	p.standing = nil
	each(p.submission, set, func(o orders.Defend) {
		if lo.EveryBy(playOf(o.Cards, o.Uses).all(), func(c card) bool { return p.isAmong(p.dealt, c) }) {
			p.standingDefend(o)
		}
	})
	each(p.submission, set, p.standingRetreat)
	each(p.submission, set, p.standingLead)
	p.line = line
}

// lapseStanding drops the defend orders that name cards, as the game turn has ended.
func (g *game) lapseStanding(side seat) {
	lapse := func(name orders.Name, held *standing) {
		if d := held.Defend; d != nil && len(d.all()) > 0 {
			held.Defend = nil
			g.logPrivately(side, adjudicator.Event{Type: adjudicator.Lapsed, Rule: "WP1", Detail: d.order(name).String()})
		}
	}
	lapse(orders.All, &g.Sides[side].ForAll)
	for i := range g.pieces {
		if g.pieces[i].side == side && g.Pieces[i].Status != adjudicator.Eliminated {
			lapse(g.pieces[i].spelled(), &g.Pieces[i].Standing)
		}
	}
}
