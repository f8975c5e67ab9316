package golan

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// Names are looked for among the side's own units only. To say that one is an
// enemy's would tell what the enemy has.

// stepsPerName is the work of reading one name.
const stepsPerName = 100

func (s *reader) findHex(place orders.Place) grid.Cell {
	c := s.board.Parse(string(place))
	if c == grid.Nowhere {
		s.fail("GH1", "golan:off-map", "at", strings.ToUpper(string(place)), "last", s.board.place(grid.Cell(s.board.Len()-1)))
	}
	return c
}

func (s *reader) unitsCalled(name orders.Name) []unitIndex {
	s.budget.Spend(stepsPerName)
	a, key := &s.armies[s.side], orders.Key(string(name))
	if found := a.byKey[key]; len(found) > 0 {
		return found
	}
	if found := a.unmarkedUnits.Find(name); len(found) > 0 && s.formationWithKey(key) == noFormation {
		return found
	}
	return nil
}

func (s *reader) formationCalled(name orders.Name) formationIndex {
	f := s.formationWithKey(orders.Key(string(name)))
	if found := s.armies[s.side].unmarkedFormations.Find(name); f == noFormation && len(found) > 0 {
		return found[0]
	}
	return f
}

func (s *reader) formationWithKey(key string) formationIndex {
	s.budget.Spend(stepsPerName + 3*len(s.formations))
	return formationIndex(slices.IndexFunc(s.formations, func(f formation) bool { return f.side == s.side && slices.Contains(f.keys[:], key) }))
}

// findUnit is for an order of play, whose unit must be on the map.
func (s *reader) findUnit(name orders.Name) unitIndex {
	i := s.findAnyUnit(name)
	if i != noUnit && !s.untaken && s.Units[i].Status == adjudicator.Coming {
		s.fail("GH25", "rules:not-arrived", "piece", s.units[i].id, "turn", s.units[i].arrives)
	}
	return i
}

func (s *reader) findAnyUnit(name orders.Name) unitIndex {
	found := s.unitsCalled(name)
	if place, isPlace := orders.AsPlace(string(name)); isPlace && len(found) == 0 {
		if found = s.unitsAt(place); len(found) == 0 {
			return noUnit
		}
	}
	switch {
	case len(found) > 1:
		s.fail("", "golan:ambiguous-name", "name", name, "pieces", s.ids(found))
	case len(found) == 1 && !s.untaken && s.Units[found[0]].Status == adjudicator.Eliminated:
		s.fail("GA2", "rules:eliminated", "piece", s.units[found[0]].id)
	case len(found) == 1:
		return found[0]
	case s.formationCalled(name) != noFormation:
		s.fail("", "golan:formation-for-unit", "name", name, "pieces", s.ids(s.onMap(s.formations[s.formationCalled(name)].units)))
	default:
		s.failWith("", adjudicator.NoSuchUnit(name, s.ids(s.unitsOf(s.side))))
	}
	return noUnit
}

// unitsAt takes a hex to mean the unit there on the player's map, or the one
// that an earlier line may have put there.
func (s *reader) unitsAt(place orders.Place) []unitIndex {
	c := s.findHex(place)
	s.budget.Spend(10 * len(s.units))
	there := slices.DeleteFunc(s.unitsOf(s.side), func(i unitIndex) bool {
		return s.before[i].At != c && !slices.ContainsFunc(s.courses(), func(o *operation) bool { return o.at(i) == c })
	})
	if c != grid.Nowhere && len(there) == 0 && !s.untaken {
		s.fail("", "golan:no-unit-at", "at", place)
	}
	return there
}

func (s *reader) findUnits(words []orders.Name) []unitIndex {
	return lists.Map(orders.SplitNames(words, func(name orders.Name) bool { return len(s.unitsCalled(name)) > 0 }), s.findUnit)
}

func (s *reader) findFormations(words []orders.Name) (found activation) {
	for _, name := range orders.SplitNames(words, func(name orders.Name) bool { return s.formationCalled(name) != noFormation }) {
		if found = append(found, s.formationCalled(name)); found[len(found)-1] == noFormation {
			s.refuseFormation(name, lo.Ternary[adjudicator.Rule](s.drawsChits(), "GP3", "GH22"))
		}
	}
	return found
}

func (s *reader) refuseFormation(name orders.Name, rule adjudicator.Rule) {
	own := lo.FilterMap(s.formations, func(f formation, _ int) (adjudicator.FormationID, bool) { return f.id, f.side == s.side })
	s.fail(rule, "golan:no-such-formation", "name", name, "own", own)
}

// wholeFormation is for an order that no single unit can take. A chit's own word is answered with its formations.
func (s *reader) wholeFormation(name orders.Name, rule adjudicator.Rule) formationIndex {
	f, units := s.formationCalled(name), s.unitsCalled(name)
	switch c := s.chitCalled(name); {
	case f != noFormation:
	case len(units) > 0:
		s.fail(rule, "chits:unit-for-formation", "piece", s.units[units[0]].id, "formation", s.formations[s.units[units[0]].formation].id)
	case c != noChit:
		s.fail(rule, "chits:chit-for-formation", "chit", s.scenario.Chits[c].ID, "formations", s.scenario.Chits[c].Formations)
	default:
		s.refuseFormation(name, rule)
	}
	return f
}

func (s *reader) chitCalled(name orders.Name) chitIndex {
	s.budget.Spend(stepsPerName * len(s.chits))
	key := orders.Key(string(name))
	return chitIndex(slices.IndexFunc(s.scenario.Chits, func(c adjudicator.Chit) bool { return c.Side == s.sideID(s.side) && orders.Key(string(c.ID)) == key }))
}
