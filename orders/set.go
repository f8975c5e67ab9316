package orders

import (
	"slices"

	"github.com/samber/lo"
)

// A Line is an order and where the player wrote it. Orders parted by ";" share
// a Number.
type Line struct {
	Number int
	Text   string
	Order  Order
	// Rewrite is what was probably meant, if Order names something that the game lacks.
	Rewrite Rewrite
}

// A Rewrite is the likeliest meaning of a line that has no sure one.
type Rewrite struct {
	Orders []Order
	// Replaces is set when they take the place of earlier orders on the same Subject.
	Replaces bool
}

// A Set is the orders of one mail, as written.
type Set []Line

// SetOf numbers orders that came from no text.
func SetOf(list ...Order) Set {
	return lo.Map(list, func(order Order, i int) Line { return Line{Number: i + 1, Text: order.String(), Order: order} })
}

// Commands gives each order in its standard spelling.
func (s Set) Commands() []string {
	return lo.Map(s, func(line Line, _ int) string { return line.Order.String() })
}

// Only returns the lines of the given classes.
func (s Set) Only(classes ...Class) Set {
	var kept Set
	for n, line := range s {
		if slices.Contains(classes, ClassOf(line.Order)) {
			kept = append(slices.Grow(kept, len(s)-n), line)
		}
	}
	return kept
}

// Find returns the first line whose order is a T.
func Find[T Order](s Set) (Line, bool) {
	return lo.Find(s, func(line Line) bool {
		_, is := line.Order.(T)
		return is
	})
}

// Has reports whether the set holds an order of type T.
func Has[T Order](s Set) bool {
	_, found := Find[T](s)
	return found
}

// HasGameOrders reports whether the set holds anything for the rules to carry out.
func (s Set) HasGameOrders() bool {
	return slices.ContainsFunc(s, func(line Line) bool { return ClassOf(line.Order) <= Standing })
}

// Subject is the same for two orders if a player who gives the second most likely
// means it in place of the first. A ruleset's own order may have a method that says.
func Subject(order Order) string {
	switch o := Basic(order).(type) {
	case interface{ Subject() string }:
		return o.Subject()
	case Move:
		return spell("move", Key(string(o.Piece)))
	case Face:
		return spell("face", Key(string(o.Unit)))
	case Attack:
		return spell("attack", string(o.At))
	case Defend:
		return spell("defend", Key(string(o.Unit)))
	case Retreat:
		return spell("retreat", Key(string(o.Unit)))
	case Switch:
		return spell(string(o.Setting), Key(string(o.Unit)))
	}
	return order.String()
}

// NameOf spells an id as orders have it.
func NameOf[T ~string](id T) Name { return Name(spell(split("move " + string(id))[1:]...)) }

// LongestName is the most words that a name in a list may have.
const LongestName = 6

// SplitNames groups the words of a list into names, taking each time the longest
// run that known accepts, or else one word.
func SplitNames(words []Name, known func(Name) bool) (names []Name) {
	for len(words) > 0 {
		name, length := words[0], 1
		for n, longer := 2, words[0]; n <= min(LongestName, len(words)); n++ {
			if longer += " " + words[n-1]; known(longer) {
				name, length = longer, n
			}
		}
		names, words = append(names, name), words[length:]
	}
	return names
}
