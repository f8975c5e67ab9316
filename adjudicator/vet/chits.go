package vet

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/orders/dialect"
)

// A Roster is the viewer's side of a game of chits, by the names that orders use.
type Roster struct {
	view       adjudicator.View
	formations []adjudicator.Formation
	pieces     []adjudicator.Piece
	// rests has each "rest" order that stands, by its formation. That for all has no id.
	rests map[adjudicator.FormationID]bool
}

var chitVerbs = orders.ChitVerbs()

// RosterOf is for a side's view of a game of chits.
func RosterOf(v adjudicator.View) Roster {
	r := Roster{
		view:       v,
		formations: lists.Where(v.Formations, func(f adjudicator.Formation) bool { return f.Side == v.For }),
		pieces:     lists.Where(v.Pieces, func(p adjudicator.Piece) bool { return p.Side == v.For }),
		rests:      map[adjudicator.FormationID]bool{},
	}
	for _, command := range lo.FromPtr(v.Own()).Standing {
		if strings.HasPrefix(command, string(orders.Rest)) {
			r.noteRests(chitVerbs.Read(command).Set)
		}
	}
	return r
}

func (r Roster) noteRests(set orders.Set) {
	for _, line := range set {
		if o, isSwitch := line.Order.(orders.Switch); isSwitch && o.Setting == orders.Rest {
			if id := r.formationCalled(o.Unit); id != "" || o.Unit == orders.All {
				r.rests[id] = o.On
			}
		}
	}
}

func (r Roster) isResting(id adjudicator.FormationID) bool {
	return lo.ValueOr(r.rests, id, r.rests[""])
}

// IsGone reports whether a formation has no unit on the map or to come.
func (r Roster) IsGone(id adjudicator.FormationID) bool {
	return !r.view.HasUnits(id, adjudicator.OnMap, adjudicator.Coming)
}

// ChitOf gives a formation's chit.
func (r Roster) ChitOf(id adjudicator.FormationID) adjudicator.ChitID {
	found, _ := lo.Find(r.formations, func(f adjudicator.Formation) bool { return f.ID == id })
	return found.Chit
}

// Activated are the formations of the operation that the viewer is asked for, if any.
func (r Roster) Activated() []adjudicator.FormationID {
	if !r.view.Awaits(r.view.For) {
		return nil
	}
	return r.view.ActivatedFormations()
}

// Awaited are those of them that have units on the map, and don't rest.
func (r Roster) Awaited() []adjudicator.FormationID {
	return lists.Where(r.Activated(), func(id adjudicator.FormationID) bool {
		return r.view.HasUnits(id, adjudicator.OnMap) && !r.isResting(id)
	})
}

func isCalled[ID ~string](name orders.Name, id ID, full string) bool {
	key := orders.Key(string(name))
	return key == orders.Key(string(id)) || key == orders.Key(full)
}

func (r Roster) formationCalled(name orders.Name) adjudicator.FormationID {
	found, _ := lo.Find(r.formations, func(f adjudicator.Formation) bool { return isCalled(name, f.ID, f.Name) })
	return found.ID
}

// piecesCalled takes a hex for the units that are there now.
func (r Roster) piecesCalled(name orders.Name) []adjudicator.Piece {
	return lists.Where(r.pieces, func(p adjudicator.Piece) bool {
		return isCalled(name, p.ID, p.Name) || p.Status == adjudicator.OnMap && string(p.At) == string(name)
	})
}

// unitNames are those that an order of play moves or uses.
func (r Roster) unitNames(order orders.Order) []orders.Name {
	grouped := func(words []orders.Name) []orders.Name {
		return orders.SplitNames(words, func(name orders.Name) bool { return len(r.piecesCalled(name)) > 0 })
	}
	switch o := orders.Basic(order).(type) {
	case orders.Move:
		return []orders.Name{o.Piece}
	case orders.Attack:
		return append(grouped(o.With), grouped(o.Support)...)
	case orders.Strike:
		return grouped(o.With)
	case orders.Resupply:
		return []orders.Name{o.Unit}
	case orders.Airdrop:
		return []orders.Name{o.Unit}
	case orders.If:
		return append(r.unitNames(o.Then), r.unitNames(o.Else)...)
	}
	return nil
}

// formationNames are those that an "activate" has.
func (r Roster) formationNames(order orders.Order) []orders.Name {
	o, _ := order.(orders.Activate)
	return orders.SplitNames(o.Formations, func(name orders.Name) bool { return r.formationCalled(name) != "" })
}

// Ordered are the formations whose units a set moves or uses.
func (r Roster) Ordered(set orders.Set) (ids []adjudicator.FormationID) {
	for _, line := range set {
		for _, name := range r.unitNames(line.Order) {
			for _, p := range r.piecesCalled(name) {
				ids = append(ids, p.Troops.Formation)
			}
		}
	}
	return lo.Uniq(ids)
}

// Named are the formations in a set's "activate" lines.
func (r Roster) Named(set orders.Set) (ids []adjudicator.FormationID) {
	for _, line := range set {
		ids = append(ids, lists.Map(r.formationNames(line.Order), r.formationCalled)...)
	}
	return lo.Uniq(lo.Compact(ids))
}

func drawOf(v adjudicator.View) dialect.Draw {
	r, spell := RosterOf(v), orders.NameOf[adjudicator.FormationID]
	d := dialect.Draw{Activated: lists.Map(r.Activated(), spell), Awaited: lists.Map(r.Awaited(), spell)}
	for _, f := range r.formations {
		if d.Chits = append(d.Chits, orders.NameOf(f.Chit)); r.rests[f.ID] {
			d.Rested = append(d.Rested, spell(f.ID))
		}
	}
	return d
}
