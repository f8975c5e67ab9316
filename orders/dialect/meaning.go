package dialect

import (
	"cmp"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A Meaning is what a wording orders.
type Meaning struct {
	Orders []orders.Order
	// Amends is set when the first order takes the place of the one that was given last.
	Amends bool
	// Fleeting is set when an enemy's name stands for the place where it is now.
	Fleeting bool
	// Holding are the formations that it tells to keep still, in a game of chits.
	Holding []orders.Name
}

// A Doubt says why a wording has no sure meaning, and gives the likeliest if there is one.
type Doubt struct {
	Reason phrase.Phrase
	Likely orders.Rewrite
	// IsChoice is set when the words are sound, and have two meanings.
	IsChoice bool
	// IsOfCard is set when it is about a numbered card, of which the words say more than the rules can.
	IsOfCard bool
}

func doubtOf(reason phrase.ID, pairs ...any) *Doubt {
	return &Doubt{Reason: phrase.New(reason, pairs...)}
}

func (d *Doubt) likely(list ...orders.Order) *Doubt {
	d.Likely.Orders = list
	return d
}

// likelyInstead is for an order that would take the place of an earlier one.
func (d *Doubt) likelyInstead(order orders.Order) *Doubt {
	d.Likely = orders.Rewrite{Orders: []orders.Order{order}, Replaces: true}
	return d
}

// Unreadable is the reason for a line that is not understood.
const Unreadable phrase.ID = "dialect:unreadable"

// Mean works out a wording, and follows its orders. After a doubt the turn is as it
// was, but that it no longer counts on what a likely combat could change.
func (t *Turn) Mean(w *Wording) (Meaning, *Doubt) {
	trial := t.fork()
	m, d := trial.mean(w)
	if d == nil {
		*t = *trial
	} else if t.numbersCards {
		t.unsettle(d.Likely.Orders...)
	}
	return m, d
}

// Suppose is Mean for a wording that is not to be followed.
func (t *Turn) Suppose(w *Wording) (Meaning, *Doubt) { return t.fork().mean(w) }

func (t *Turn) mean(w *Wording) (m Meaning, _ *Doubt) {
	var before *clause
	var branches [2]orders.Order
	var query *Doubt
	unsure := false
	for n, c := range w.clauses {
		if d := t.complete(&c, before); d != nil {
			return m, d
		}
		list, d := t.ordersOf(&c)
		switch {
		case d != nil && len(w.clauses) > 1:
			return m, &Doubt{Reason: d.Reason, IsChoice: d.IsChoice, IsOfCard: d.IsOfCard} // What is likely is only a part of the line.
		case d != nil:
			return m, d
		case w.condition == nil:
			t.give(&m, &c, list)
			m.Holding = append(m.Holding, t.holding(&c)...)
		case len(list) == 0:
			branches[n] = orders.Pass{}
		case len(list) > 1, c.kind() == adding, c.amends, orders.ClassOf(list[0]) != orders.OfPlay:
			return m, doubtOf(Unreadable)
		default:
			branches[n] = list[0]
		}
		query = cmp.Or(query, c.query)
		before, unsure, m.Fleeting = &c, unsure || c.unsure, m.Fleeting || c.aimMoves
	}
	if w.condition != nil {
		m.Orders = []orders.Order{orders.If{Condition: *w.condition, Then: branches[0], Else: branches[1]}}
		t.Follow(m.Orders[0])
	}
	if unsure && query == nil {
		query = doubtOf("dialect:unsure")
	}
	if query != nil {
		query.Likely = orders.Rewrite{Orders: m.Orders, Replaces: m.Amends}
	}
	return m, query
}

// give adds a clause's orders to its line's, in place of the attack, the card or the move that they complete.
func (t *Turn) give(m *Meaning, c *clause, list []orders.Order) {
	if c.kind() == adding && isFight(list[0]) || c.amends {
		t.round.loose = ""
		if t.given = t.given[:len(t.given)-1]; len(m.Orders) == 0 {
			m.Amends = true
		} else {
			m.Orders = m.Orders[:len(m.Orders)-1]
		}
	}
	for _, o := range list {
		t.Follow(o)
	}
	if c.kind() == paying {
		t.round.leave(c.named[0].use)
	}
	isLeg := len(m.Orders) > 0 && len(list) == 1 && !c.has(doers)
	if !isLeg || !joinLegs(&m.Orders[len(m.Orders)-1], list[0]) {
		m.Orders = append(m.Orders, list...)
	}
}
