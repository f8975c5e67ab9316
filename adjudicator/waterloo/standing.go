package waterloo

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/orders"
)

// standing holds the secret orders for one unit, or for all (WH12, WH13). What
// its fields point to is replaced and never altered.
type standing struct {
	Defend  *defence   `json:"defend,omitempty"`
	Retreat *grid.Cell `json:"retreat,omitempty"`
}

// A defence is a defend order, less its unit.
type defence struct {
	How orders.Defence `json:"how"`
	play
	Reckon *int `json:"reckon,omitempty"`
}

var defaultDefence = &defence{How: orders.DefendAuto}

func (d *defence) order(unit orders.Name) orders.Defend {
	return orders.Defend{Unit: unit, How: d.How, Cards: spellCards(d.Cards), Uses: d.Uses.spelled(), Reckon: d.Reckon}
}

func (s *submission) readDefence(o orders.Defend) (*defence, bool) {
	d := &defence{How: o.How, play: playOf(o.Cards, o.Uses), Reckon: o.Reckon}
	if s.sequence == cardSequence {
		return d, s.isSoundDefence(d)
	}
	return d, o.How != orders.DefendWith || s.fitOneCombat(d.Cards)
}

func (s *submission) standingDefend(o orders.Defend) {
	held, name, found := s.findStanding(o.Unit)
	if d, ok := s.readDefence(o); ok && found && (name == orders.All || s.suitsDefender(d, s.pieceCalled(adjudicator.PieceID(name)))) {
		held.Defend = d
		s.logStanding("WH13", d.order(name))
	}
}

func (s *submission) standingRetreat(o orders.Retreat) {
	held, name, found := s.findStanding(o.Unit)
	if c, ok := s.findSquare(o.Toward); ok && found {
		held.Retreat = &c
		s.logStanding("WH12", orders.Retreat{Unit: name, Toward: s.board.spelled(c)})
	}
}

func (s *submission) findStanding(name orders.Name) (*standing, orders.Name, bool) {
	if name == orders.All {
		return &s.Sides[s.side].ForAll, name, true
	}
	i, ok := s.findPiece(name, unitOnMapOrComing)
	if !ok {
		return nil, name, false
	}
	return &s.Pieces[i].Standing, s.pieces[i].spelled(), true
}

func (s *submission) logStanding(rule adjudicator.Rule, o orders.Order) {
	s.log(s.side, adjudicator.Event{Type: adjudicator.StandingSet, Rule: rule, Detail: o.String()}.Privately(s.sideID(s.side)))
}

// ordersFor is what governs a unit: its own order outranks the one for all.
func (g *game) ordersFor(i pieceIndex) standing {
	own, all := g.Pieces[i].Standing, g.Sides[g.pieces[i].side].ForAll
	return standing{cmp.Or(own.Defend, all.Defend, defaultDefence), cmp.Or(own.Retreat, all.Retreat)}
}

// listStanding spells a side's standing orders.
func (g *game) listStanding(side seat) []string {
	var list []string
	add := func(name orders.Name, held standing) {
		if held.Defend != nil {
			list = append(list, held.Defend.order(name).String())
		}
		if held.Retreat != nil {
			list = append(list, orders.Retreat{Unit: name, Toward: g.board.spelled(*held.Retreat)}.String())
		}
	}
	all := g.Sides[side].ForAll
	add(orders.All, standing{cmp.Or(all.Defend, defaultDefence), all.Retreat})
	if most := g.Sides[side].Lead; most != nil {
		list = append(list, orders.Lead{Most: most}.String())
	}
	for i, p := range g.Pieces {
		if g.pieces[i].side == side && p.Status != adjudicator.Eliminated {
			add(g.pieces[i].spelled(), p.Standing)
		}
	}
	return list
}
