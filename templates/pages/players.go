package pages

import (
	"slices"
	"time"
)

// Players is a page of all who have a rating or a public game.
type Players struct {
	Members []Member
	Total   int
	Pager   Pager
}

// A Member is a line of a table. Rating is nil for one who has none.
type Member struct {
	Person
	Rank   int
	Rating *Rating
	// Archived is how the games with Replays came out.
	Archived Tally
	Replays  int
	// OnTime is the percentage of deadlines kept, if there has been one.
	OnTime *int
}

// ShareOnTime is for a member who has an OnTime.
func (m Member) ShareOnTime() float64 { return float64(*m.OnTime) / 100 }

// A Rating comes with the rated games behind it.
type Rating struct {
	Value, Deviation float64
	Provisional      bool
	Tally
}

// A Tally counts games.
type Tally struct{ Won, Drawn, Lost int }

// Player is one member's page.
type Player struct {
	Member
	History []Period
	Titles  []TitleRating
	Rungs   []Choice
	Games   []Game
	// AllGames is set if there are more than Games.
	AllGames Path
	Results  []Result
	// AllResults is set if there are more than Results.
	AllResults Path
}

// HasProvisional reports whether any of the player's ratings is.
func (p Player) HasProvisional() bool {
	return p.Rating != nil && p.Rating.Provisional || slices.ContainsFunc(p.Titles, func(t TitleRating) bool { return t.Provisional })
}

// Results is a page of one member's.
type Results struct {
	Member
	Results []Result
	Total   int
	Pager   Pager
}

// A Result is of a game that was played elsewhere, as one of its players sees it. Any of its texts may be empty.
type Result struct {
	Day                    time.Time
	Opponent               Person
	Won, Drawn, Unrated    bool
	Title, Scenario, Score string
	Side, OtherSide        string
}

// A Period is a rating at the end of a month. Months are counted from any start.
type Period struct {
	Month int
	Name  string
	Rating
}

// A TitleRating is a rating in one title.
type TitleRating struct {
	Title string
	Rating
}
