// Package dice makes rolls and shuffles that a player can check. Each is drawn
// from a secret that was committed to before the game, and from a label that
// says what the draw is for. docs/fairness.md gives the method byte for byte.
package dice

import (
	"slices"
	"strconv"

	"github.com/samber/lo"
)

// A Source supplies all the chance in a game. The same label always gives the
// same draw.
type Source interface {
	// Roll returns a number from 1 to faces.
	Roll(label Label, faces int) int
	// Shuffle returns the numbers from 0 to n-1 in a new order.
	Shuffle(label Label, n int) []int
}

// A Label names a draw by its meaning and not by a running count, so that no
// gap betrays a hidden draw and the order of fights changes none.
type Label struct {
	Turn       int
	Side       string
	Phase      string
	Purpose    string
	Subject    string // a place, a unit or a deck
	Occurrence int
}

func (l Label) String() string {
	return strconv.Itoa(l.Turn) + "/" + l.Side + "/" + l.Phase + "/" + l.Purpose + "/" + l.Subject + "/" + strconv.Itoa(l.Occurrence)
}

// Listed supplies given rolls, round and round, for trying out rules. Shuffles
// come from the Source within.
type Listed struct {
	Source
	Rolls []int
	// Names is the order that Mix gives, if it has any.
	Names []string
	// Misfit is the first of them that was more than its die has faces, or 0. The die showed its highest.
	Misfit int
	used   int
}

// Roll returns the next number of the list.
func (l *Listed) Roll(label Label, faces int) int {
	if len(l.Rolls) == 0 {
		return l.Source.Roll(label, faces)
	}
	l.used++
	roll := l.Rolls[(l.used-1)%len(l.Rolls)]
	if roll > faces && l.Misfit == 0 {
		l.Misfit = roll
	}
	return min(roll, faces)
}

// Mix is a Shuffle of things that have names. A Listed with Names brings those
// things to the front in that order, and leaves the others as they are.
func Mix(s Source, label Label, names []string) []int {
	l, isListed := s.(*Listed)
	if !isListed || len(l.Names) == 0 {
		return s.Shuffle(label, len(names))
	}
	var front []int
	rest := lo.Range(len(names))
	for _, name := range l.Names {
		if n := slices.IndexFunc(rest, func(n int) bool { return names[n] == name }); n >= 0 {
			front = append(front, rest[n])
			rest = slices.Delete(rest, n, n+1)
		}
	}
	return append(front, rest...)
}
