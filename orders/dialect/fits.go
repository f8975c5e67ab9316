package dialect

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// Fits reports whether an order in the standard spelling names only the player's
// own pieces. One that doesn't may be other words by chance.
func (x *Lexicon) Fits(order orders.Order) bool {
	if _, withdraws := order.(orders.Withdraw); withdraws && !x.verbs.Shares("withdraw") {
		return false // Elsewhere it is only a word for a move.
	}
	switch o := orders.Basic(order).(type) {
	case orders.Move:
		return x.owns(o.Piece)
	case orders.Face:
		return x.owns(o.Unit)
	case orders.Attack:
		return x.ownsAll(o.With) && x.ownsAll(o.Support)
	case orders.Strike:
		return x.ownsAll(o.With)
	case orders.Play:
		if o.Action == orders.WildCharge || o.Action == orders.Health {
			return x.isEnemy(o.Piece)
		}
		return o.Action == "" || x.owns(o.Piece)
	case orders.Bid: // "bid a 2" is for the first round.
		return !x.numbersCards || slices.ContainsFunc(x.game.Sides, func(name string) bool { return orders.Key(name) == orders.Key(o.Side) })
	case orders.Activate:
		return x.ownsAll(o.Formations)
	case orders.Resupply:
		return x.owns(o.Unit)
	case orders.Airdrop:
		return x.owns(o.Unit)
	case orders.Defend:
		return x.owns(o.Unit)
	case orders.Retreat:
		return x.owns(o.Unit)
	case orders.Switch:
		return x.owns(o.Unit) || o.Setting == orders.Rest && x.isChit(o.Unit)
	case orders.Lead:
		return o.Formation == "" || x.owns(o.Formation) || x.isChit(o.Formation)
	case orders.If:
		return x.Fits(o.Then) && x.Fits(o.Else)
	}
	return true
}

func (x *Lexicon) ownsAll(list []orders.Name) bool {
	for len(list) > 0 {
		name := orders.SplitNames(list[:min(len(list), orders.LongestName)], x.owns)[0]
		if !x.owns(name) {
			return false
		}
		list = list[1+strings.Count(string(name), " "):]
	}
	return true
}

func (x *Lexicon) owns(name orders.Name) bool {
	key := orders.Key(string(name))
	if name == orders.All || len(x.exact[key]) > 0 {
		return true
	}
	if at, isPlace := orders.AsPlace(key); isPlace {
		return len(x.ownAt(at)) > 0
	}
	return slices.ContainsFunc(x.names[key], func(m meaning) bool {
		return m.sense == formation && (orders.Key(m.value) == key || orders.Key(x.game.Formations[orders.Name(m.value)]) == key)
	})
}

// isEnemy takes any place for the piece that may be there by then.
func (x *Lexicon) isEnemy(name orders.Name) bool {
	key := orders.Key(string(name))
	_, isPlace := orders.AsPlace(key)
	return isPlace || slices.ContainsFunc(x.game.Pieces, func(p Piece) bool { return !p.Own && (orders.Key(string(p.ID)) == key || orders.Key(p.Name) == key) })
}

// ownAt lists the player's pieces at a place, as the turn begins.
func (x *Lexicon) ownAt(at orders.Place) []int {
	return lo.FilterMap(x.game.Pieces, func(p Piece, n int) (int, bool) { return n, p.Own && p.At == at })
}

// NamesMoreThan reports whether a line has a name of the game that is in none of some orders.
func (l Line) NamesMoreThan(list []orders.Order) bool {
	spelled := ""
	for _, order := range list {
		_, afterVerb, _ := strings.Cut(order.String(), " ")
		spelled += orders.Key(afterVerb) + " "
	}
	return slices.ContainsFunc(l.terms, func(t term) bool {
		key := orders.Key(l.text[t.start:t.end])
		isSpelled := func(m meaning) bool {
			if m.sense == ownPiece || m.sense == foe {
				m.value = string(l.game.Pieces[index(m)].ID)
			}
			return strings.Contains(spelled, orders.Key(m.value))
		}
		return len(l.names[key]) > 0 && !t.is(side) && !strings.Contains(spelled, key) && !slices.ContainsFunc(l.names[key], isSpelled)
	})
}

// IsForAll reports whether a standing order is for the whole side.
func IsForAll(order orders.Order) bool {
	return slices.Contains(strings.Fields(order.String()), string(orders.All))
}
