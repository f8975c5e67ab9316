package dialect

import (
	"slices"
	"strings"

	"umpire/orders"
)

// Fits reports whether an order in the standard spelling names only the player's
// own pieces. One that doesn't may be other words by chance.
func (x *Lexicon) Fits(order orders.Order) bool {
	switch o := order.(type) {
	case orders.Move:
		return x.owns(o.Piece)
	case orders.Travel:
		return x.owns(o.Piece)
	case orders.Withdraw:
		return x.verbs.Shares("withdraw") && x.owns(o.Piece) // Elsewhere it is only a word for a move.
	case orders.Face:
		return x.owns(o.Unit)
	case orders.Attack:
		return x.ownsAll(o.With) && x.ownsAll(o.Support)
	case orders.Engage:
		return x.Fits(orders.Attack(o))
	case orders.Strike:
		return x.ownsAll(o.With)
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
		return x.owns(o.Unit)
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

// ownAt lists the player's pieces at a place, as the turn begins.
func (x *Lexicon) ownAt(at orders.Place) (found []int) {
	for n, p := range x.game.Pieces {
		if p.Own && p.At == at {
			found = append(found, n)
		}
	}
	return found
}
