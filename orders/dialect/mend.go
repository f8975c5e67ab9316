package dialect

import (
	"maps"
	"slices"
	"strconv"
	"sync"

	"umpire/orders"
)

func index(m meaning) int {
	n, _ := strconv.Atoi(m.value) // A piece's value is always a number.
	return n
}

// Likely is the one thing that a line which is not understood probably orders, if
// there is one. It mends slips of the finger, and reads a correction. The turn is not changed.
func (t *Turn) Likely(l Line) (none orders.Rewrite) {
	if !t.HasBoard() || len(l.terms) > longestLine || l.swapsNames() {
		return none
	}
	corrects := l.has(correction, apology)
	terms := slices.DeleteFunc(slices.Clone(l.terms), func(t term) bool {
		return t.is(spoiled, symbol) || t.key == "ps" || corrects && t.is(correction, retraction, stock, apology)
	})
	const mostSlips = 2
	slips := 0
	for n, word := range terms {
		if len(word.meanings) > 0 {
			continue
		}
		if slips++; slips > mostSlips {
			return none
		}
		terms[n].meanings = t.meantBy(word.key)
	}
	if places := trim(terms); corrects && len(t.given) > 0 && len(places) == 1 && places[0].value(place) != "" {
		if last, isMove := t.given[len(t.given)-1].(orders.Move); isMove && len(last.Via) == 0 {
			last.To = orders.Place(places[0].value(place))
			return orders.Rewrite{Orders: []orders.Order{last}, Replaces: true}
		}
	}
	w := l.part(terms).withSentences().Wording()
	if w == nil || w.Unread != "" {
		return none
	}
	m, d := t.Suppose(w)
	if corrects && slices.ContainsFunc(m.Orders, orders.IsForMovement) {
		return none // The card may be in place of another, or one more.
	} else if d != nil {
		return d.Likely
	}
	return orders.Rewrite{Orders: m.Orders, Replaces: corrects || m.Amends}
}

// swapsNames is for "Foy instead of Jamin", which is no order to both, and "to D6 instead of D7", which is no path.
func (l Line) swapsNames() bool {
	terms := slices.DeleteFunc(slices.Clone(l.terms), func(t term) bool { return t.is(to) })
	for n, t := range terms {
		isBetween := func(s sense) bool { return termAt(terms, n-1).is(s) && termAt(terms, n+1).is(s) }
		if t.is(correction) && (isBetween(ownPiece) || isBetween(place)) {
			return true
		}
	}
	return false
}

// orderWords are the single words that a slip may be for. Short ones are too near each other.
var orderWords = sync.OnceValue(func() []string {
	return words().singleWords(func(t term) bool {
		return len(t.key) > 3 && (isVerb(t) && !t.is(everyday) || t.is(compass, heading, with, card, cardsWord, support, pursue, via, toward, engineers))
	})
})

// actionWords are those that only a game of numbered cards has.
func (x *Lexicon) actionWords() []string {
	if !x.numbersCards {
		return nil
	}
	return []string{"card", "health", "play", "rally"}
}

// meantBy is the meaning of the name or word that a key is a slip for, if there is only one.
func (x *Lexicon) meantBy(key string) (found []meaning) {
	if len(key) < 3 {
		return nil
	}
	for _, source := range []struct {
		keys  []string
		table table
	}{{slices.Sorted(maps.Keys(x.names)), x.names}, {orderWords(), x.vocabulary()}, {x.actionWords(), x.vocabulary()}} {
		for _, near := range orders.AllNearest(key, source.keys) {
			meanings := source.table[near]
			if found != nil && found[0] != meanings[0] {
				return nil
			}
			found = meanings
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// Kin lists the orders that a player may have meant by one that the rules refuse.
func Kin(order orders.Order) []orders.Order {
	switch o := order.(type) {
	case orders.Move:
		if len(o.Via) > 0 || o.Face != "" {
			return []orders.Order{orders.Withdraw(o)}
		}
		return []orders.Order{orders.Withdraw(o), orders.Attack{At: o.To, With: []orders.Name{o.Piece}}}
	case orders.Withdraw:
		return []orders.Order{orders.Move(o)}
	case orders.Travel:
		return []orders.Order{orders.Move(o)}
	case orders.Strike:
		if !o.Air {
			return []orders.Order{orders.Attack{At: o.At, With: o.With}}
		}
	case orders.Engage:
		return []orders.Order{orders.Attack(o)}
	case orders.Attack:
		if len(o.Support)+len(o.Cards) == 0 && !o.Pursue && !o.Engineers {
			return []orders.Order{orders.Engage(o), orders.Strike{At: o.At, With: o.With, Air: o.Air}}
		}
		return []orders.Order{orders.Engage(o)}
	}
	return nil
}
