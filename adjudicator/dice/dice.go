// Package dice makes rolls and shuffles that a player can check. Each is drawn
// from a secret that was committed to before the game, and from a label that
// says what the draw is for. docs/fairness.md gives the method byte for byte.
package dice

import "strconv"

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
