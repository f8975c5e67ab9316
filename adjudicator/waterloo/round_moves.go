package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// playCard plays one for movement, or for an action that needs no combat (WP4).
func (p *roundSet) playCard(o orders.Play) {
	p.closeCard()
	c := cardOf(o.Card)
	switch ok := p.isAmong(p.Sides[p.side].Hand, c) && p.hasRoomFor(1); {
	case ok && o.Action == "":
		f := p.faceOf(p.side, c)
		p.opened, p.paying, p.Pool, p.Round.Paying = c, c, f.Move, f.army
	case ok && p.hasAction(c, o.Action) && p.act(c, o):
	default:
		p.isUnknown = !p.hasFought
	}
}

// hasRoomFor refuses more cards than a round takes (WP2).
func (p *roundSet) hasRoomFor(cards int) bool {
	played := p.Round.Played + oneIf(p.opened != noCard)
	return played+cards <= p.roundCards || p.refuse("WP2", "rounds:round-full", "played", played, "more", cards, "most", p.roundCards)
}

// useCard plays the card that was opened for movement, as something has come of it.
func (p *roundSet) useCard() {
	if c := p.opened; c != noCard {
		p.opened = noCard
		p.playForMovement(c)
	}
}

func (g *game) playForMovement(c card) {
	g.spendInRound(c)
	g.log(g.Active, adjudicator.Event{Type: adjudicator.Commanded, Rule: "WP5", Cards: []orders.Card{c.spelled()}, Points: g.faceOf(g.Active, c).Move})
}

// spendInRound plays a card for movement or an action, after which the side may fight one combat (WP6).
func (g *game) spendInRound(c card) {
	g.used.Add("WP4", true)
	g.spend(g.Active, []card{c})
	g.Round.Played, g.Round.MayFight = g.Round.Played+1, true
}

// closeCard loses the points that are left, and so ends every move (WP5).
func (p *roundSet) closeCard() {
	if p.opened != noCard && p.isWasted {
		p.logPrivately(p.side, adjudicator.Event{Type: adjudicator.Kept, Rule: "WP6", Cards: []orders.Card{p.opened.spelled()}})
		p.opened = noCard
	}
	p.useCard()
	p.paying, p.isWasted, p.isUnknown = noCard, false, false
	p.endMoves()
}

func (g *game) endMoves() {
	g.Pool, g.Round.Paying = 0, ""
	for i := range g.Pieces {
		done := &g.Pieces[i].ThisTurn
		done.Faced = done.Moved
	}
}

func (p *roundSet) move(o orders.Move) {
	needed := pieceOnMap
	if o.Face != "" {
		needed = unitOnMap
	}
	i, ok := p.findPiece(o.Piece, needed)
	if !ok || !p.mayMove(i, p.Pieces[i].ThisTurn.Moved) {
		return
	}
	if r, ok := p.routeFor(i, o); ok {
		p.payFor(march{i, r, o.Face})
	} else if !p.hasFought {
		p.adrift = append(p.adrift, i)
	}
}

// face is a move by itself, or the end of one under the same card that named no facing (WH5).
func (p *roundSet) face(o orders.Face) {
	i, ok := p.findPiece(o.Unit, unitOnMap)
	if ok && !slices.Contains(p.adrift, i) && p.mayMove(i, p.Pieces[i].ThisTurn.Faced) && p.hasPointToFace(i, o.To) {
		p.payFor(march{piece: i, facing: o.To})
	}
}

func (p *roundSet) mayMove(i pieceIndex, isDone bool) bool {
	if isDone {
		return p.refuse("WP5", "rounds:has-moved", "piece", p.pieces[i].id)
	}
	return p.hasNotRallied(i)
}

func (p *roundSet) hasNotRallied(i pieceIndex) bool {
	return !p.Pieces[i].ThisTurn.Rallied || p.refuse("WP12", "rounds:has-rallied", "piece", p.pieces[i].id)
}

// payFor makes a march out of the card's points. Before any combat it is made even when
// they are short, so that later lines are judged as the player meant them.
func (p *roundSet) payFor(m march) {
	if p.isUnknown || p.canPay(m) || !p.hasFought {
		p.useCard()
		p.march(m)
	}
}

func (p *roundSet) canPay(m march) bool {
	piece, cost := &p.pieces[m.piece], m.route.cost()+p.turnCost(m.piece, m.facing)
	switch {
	case p.paying == noCard:
		p.isUnknown = !p.hasFought
		return p.refuse("WP5", "rounds:no-card-paying", "piece", piece.id, "cost", cost, "cards", p.othersFor(m.piece, cost), "again", p.Round.Played > 0)
	case !p.serves(p.paying, m.piece):
		return false
	case cost > max(p.Pool, 0):
		return p.refuse("WP5", "rounds:card-short", "piece", piece.id, "cost", cost, "card", p.paying.spelled(), "left", max(p.Pool, 0), "cards", p.othersFor(m.piece, cost))
	}
	return true
}

// othersFor are the cards in hand, besides the one that is paying, that would give a piece some points.
func (p *roundSet) othersFor(i pieceIndex, points int) []orders.Card {
	return spellCards(lists.Where(p.cardsFor(i), func(c card) bool { return c != p.paying && p.faceOf(p.side, c).Move >= points }))
}
