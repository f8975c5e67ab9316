package pages

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
)

// A CupPanel is what a seat's page shows of the draw, in a game of chits.
type CupPanel struct {
	// Facts say which formations may act, and then which chits are left.
	Facts []string
	// Lead is nil in the last game turn. Rests has a row for each of the side's formations.
	Lead  *Setting
	Rests []Setting
}

// A Debt is an attack that the orders so far oblige. The value of Target is its place.
type Debt struct {
	Text   string
	Target Choice
}

// Abridged gives as many names as a heading has room for, and counts the others.
func Abridged[T any](names []T) (first []T, more int) {
	const most = 8
	return names[:min(len(names), most)], max(0, len(names)-most)
}

// A Shuffle is one of the cup's, with the chits that were drawn from it, as they came.
type Shuffle struct {
	Label string
	// Led was played before them by choice, and was not in the shuffle.
	Led   adjudicator.ChitID
	Drawn []adjudicator.ChitID
	// Undrawn were still in the cup when it was shuffled again, or the game ended.
	Undrawn int
}

func shufflesOf(frames []record.Frame) (shuffles []Shuffle) {
	for _, f := range frames {
		for _, e := range f.Events {
			if e.Type == adjudicator.Shuffled {
				shuffles = append(shuffles, Shuffle{Label: e.Detail, Undrawn: e.Count})
			} else if e.Type == adjudicator.ChitsDrawn && len(shuffles) > 0 && len(e.Chits) > 0 {
				shuffles[len(shuffles)-1].draw(e)
			}
		}
	}
	return slices.DeleteFunc(shuffles, func(s Shuffle) bool { return s.Led == "" && len(s.Drawn)+s.Undrawn == 0 })
}

func (s *Shuffle) draw(e adjudicator.Event) {
	chits := e.Chits
	if e.Cause == adjudicator.ChitLed {
		s.Led, chits = chits[0], chits[1:]
	}
	s.Drawn, s.Undrawn = append(s.Drawn, chits...), s.Undrawn-len(chits)
}
