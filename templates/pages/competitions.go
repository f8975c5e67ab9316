package pages

// Competitions is the page of all ladders and tournaments.
type Competitions struct{ Running, Ended []Competition }

func (Competitions) heading() heading {
	return heading{"competitions", "Ladders and tournaments", Ladders}
}

// A Competition is a ladder or a tournament.
type Competition struct {
	Name, Plays, About string
	Page               Path
	Entrants           int
	Table              []Placing
	// Played is set if its Table has tallies, and Scored if it has points too.
	Played, Scored bool
	Rounds         []Round
}

// A Placing is a line of a competition's table.
type Placing struct {
	Member
	Note                          string
	Tally                         Tally
	Points, HeadToHead, Opponents float64
}

// A Round is some matches under a heading.
type Round struct {
	Title   string
	Matches []Match
	Byes    []Person
}

// A Match has Scores once it counts, and a Replay if its game is public.
type Match struct {
	Players [2]Person
	Scores  []float64
	Note    string
	Replay  Path
}

func (c Competition) heading() heading { return heading{"competition", c.Name, Ladders} }
