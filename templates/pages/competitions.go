package pages

import "umpire/internal/text/phrase"

// Competitions is the page of all ladders and tournaments.
type Competitions struct{ Running, Ended []Competition }

// A Competition is a ladder or a tournament.
type Competition struct {
	Name, Plays, About string
	Page               Path
	Entrants           int
	Table              []Placing
	// Played is set if its Table has tallies, and Scored if it has points too.
	Played, Scored bool
	// HasPlayoff is set once one has begun.
	HasPlayoff bool
	Rounds     []Round
}

// A Placing is a line of a competition's table.
type Placing struct {
	Member
	Note                          phrase.ID
	Tally                         Tally
	Points, HeadToHead, Opponents float64
	// Last is how many places the player's last round of a playoff had, or 1 for its winner.
	Byes, Last int
}

// A Round is some matches under a heading.
type Round struct {
	Title   string
	Matches []Match
	Byes    []Member
}

// A Match has Scores once it counts, and a Replay if its game is public.
type Match struct {
	Players [2]Member
	Scores  []float64
	Note    phrase.ID
	Replay  Path
	// IsTable is set if Replay leads to a journal.
	IsTable bool
}
