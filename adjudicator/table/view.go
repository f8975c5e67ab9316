package table

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

func (r rules) View(s adjudicator.State, viewer adjudicator.SideID) adjudicator.View {
	p := s.(*position)
	t := &adjudicator.Table{Entries: p.Entries, Secrets: p.Secrets, Claims: p.Claims, Claim: p.Claim}
	v := adjudicator.View{Scenario: r.scenario, For: viewer, Turn: p.Turn, Active: r.scenario.SideAt(p.Mover), Result: p.Result, Table: t}
	for n, own := range p.Seats {
		side, cards := r.scenario.SideAt(n), &adjudicator.Cards{Held: own.held()}
		if viewer == side {
			cards.Hand = named(own.Hand...)
			notes := lo.Compact(lists.Map(own.Kept, func(k secret) orders.Digest { return k.Note }))
			t.Own = &adjudicator.OwnSecrets{Laid: lo.FirstOrEmpty(named(own.Laid...)), Notes: notes}
		} else if viewer == adjudicator.Umpire || p.Result != nil {
			cards.Hand = named(slices.Concat(own.Hand, own.Laid)...)
		}
		kept := adjudicator.NumbersOf(lists.Map(own.Kept, func(k secret) int { return k.Number }))
		t.Seats = append(t.Seats, adjudicator.TableSeat{IsOut: own.IsOut, Secrets: kept, Sealed: own.Sealed, HasLaid: own.HasLaid})
		v.Forces = append(v.Forces, adjudicator.Force{Side: side, Cards: cards})
		r.budget.Spend(stepsPerCard * (own.held() + len(own.Kept)))
	}
	for _, d := range p.Decks {
		t.Decks = append(t.Decks, adjudicator.Deck{
			Name: d.Name, Cards: d.Cards, Names: d.Names, ToDraw: len(d.Draw), FaceDown: len(d.FaceDown),
			Discards: adjudicator.NumbersOf(d.Discards), Removed: adjudicator.NumbersOf(d.Removed),
		})
		r.budget.Spend(stepsPerCard * (len(d.Draw) + len(d.Discards) + len(d.FaceDown) + len(d.Removed)))
	}
	if p.Result == nil {
		r.await(&v, p)
	}
	return v
}

// stepsPerCard is the work of copying, sorting or spelling one.
const stepsPerCard = 20

// await asks those who owe a seal or a card in place of the mover (TB9).
func (r rules) await(v *adjudicator.View, p *position) {
	ask := func(seat int, kind adjudicator.AskKind, timeOut ...command) {
		if len(p.Seats) == 2 {
			timeOut = nil // TB3: an empty bank loses.
		}
		v.Await(adjudicator.Ask{Side: r.scenario.SideAt(seat), Kind: kind, TimeOut: lists.Map(timeOut, command.String)})
	}
	for n := range p.Seats {
		var owed []command
		owesSeal, owesCard := v.Table.Owes(n)
		if owesSeal {
			owed = append(owed, command{verb: seal, together: true})
		}
		if owesCard {
			owed = append(owed, command{verb: play, which: noCard, together: true})
		}
		if owed != nil {
			ask(n, adjudicator.ForAnswer, owed...)
		}
	}
	if v.Asks == nil {
		ask(p.Mover, adjudicator.ForTurn, command{verb: done})
	}
	v.FirstAsked = v.Active
}

// rehearsal is the game as far as a view knows it, with no dice. Every other card is
// unseen, so no refusal can depend on one (TB7).
func (r rules) rehearsal(v adjudicator.View) *game {
	t, own := v.Table, r.scenario.Seat(v.For)
	p := &position{Turn: v.Turn, Mover: r.scenario.Seat(v.Active), Entries: t.Entries, Secrets: t.Secrets, Claims: t.Claims, Claim: t.Claim, Result: v.Result}
	cardsOf := func(names ...orders.Card) []card {
		return lists.Map(lo.Compact(names), func(name orders.Card) (c card) {
			c.Deck, c.Number = adjudicator.SplitCard(name)
			return c
		})
	}
	for n, known := range t.Seats {
		s := seat{IsOut: known.IsOut, Sealed: known.Sealed, HasLaid: known.HasLaid}
		s.Kept = lists.Map(known.Secrets.List(), func(number int) secret { return secret{Number: number} })
		if cards := v.Forces[n].Cards; n == own {
			s.Hand, s.Laid = cardsOf(cards.Hand...), cardsOf(t.Own.Laid)
		} else {
			s.Hand = slices.Repeat([]card{{Number: unseen}}, cards.Held)
		}
		p.Seats = append(p.Seats, s)
	}
	for _, d := range t.Decks {
		p.Decks = append(p.Decks, deck{
			Name: d.Name, Cards: d.Cards, Draw: slices.Repeat([]int{unseen}, d.ToDraw), FaceDown: slices.Repeat([]int{unseen}, d.FaceDown),
			Discards: d.Discards.List(), Removed: d.Removed.List(),
		})
	}
	return &game{rules: r, position: p, own: own, isRehearsal: true}
}
