package tomlfile

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/orders"
)

// A thing is what a name in an order may mean. Its name is the plain one, or empty.
type thing struct {
	kind     thingKind
	id, name string
}

type thingKind string

const (
	sideThing      thingKind = "side"
	formationThing thingKind = "formation"
	pieceThing     thingKind = "piece"
	placeThing     thingKind = "place"
)

func (t thing) keys() []string {
	return lo.Compact([]string{orders.Key(t.id), orders.Key(t.name)})
}

// isAlike reports whether the plain file calls two things the same, as it may two hexes of one town.
func (t thing) isAlike(other thing) bool { return t == other || lo.Some(t.keys(), other.keys()) }

// claims has the things that each id and name means, in any language. Orders are read in all of them at once.
type claims map[string][]thing

func claimsOf(plain adjudicator.Translation) claims {
	sides := lo.MapValues(plain.Sides, func(side adjudicator.SideTexts, _ adjudicator.SideID) string { return side.Name })
	c := claims{}
	for _, t := range slices.Concat(things(sideThing, sides), things(formationThing, plain.Formations),
		things(pieceThing, plain.Pieces), things(placeThing, plain.Places)) {
		for _, key := range t.keys() {
			c[key] = append(c[key], t)
		}
	}
	return c
}

func things[ID ~string](kind thingKind, names map[ID]string) []thing {
	return lo.Map(slices.Sorted(maps.Keys(names)), func(id ID, _ int) thing { return thing{kind, string(id), names[id]} })
}

// claim gives a name to a thing, unless that would make it one with another which the plain file tells from it.
func (c claims) claim(name string, t thing) (other thing, isTaken bool) {
	key := orders.Key(name)
	if slices.Contains(c[key], t) || key == "" {
		return thing{}, false
	}
	if other, isTaken = lo.Find(c[key], func(each thing) bool { return !t.isAlike(each) }); !isTaken {
		c[key] = append(c[key], t)
	}
	return other, isTaken
}
