package pages

import (
	"fmt"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
)

// A Game is a finished one, as lists show it.
type Game struct {
	ID       string
	Title    string
	Scenario string
	// TitleKey is set for a table. A search for it finds all the tables of the title.
	TitleKey string
	// Board is empty for a game that has none.
	Board string
	Ended time.Time
	// Corrected is zero unless a ruling has changed the result since.
	Corrected time.Time
	Turns     int
	Sides     []Side
	Outcome   string
	Ending    adjudicator.Ending
	Imported  bool
	// Unscored is set for a void game too, whose scores would read as a result.
	Unscored bool
	// Commitment names the game at any judge, and Head is the last of its chain.
	Commitment, Head string
}

// A Side is an army, and who led it.
type Side struct {
	Name   string
	Livery Livery
	Player Person
	// Key is what a search knows the player by.
	Key   string
	Score int
	Won   bool
	// Outcome is the game's, as this side's player sees it.
	Outcome string
}

// A Livery is the class that colours a side.
type Livery string

// LiveryOf is dark or light, as on the maps. Those can't tell more than two sides apart, so more go by their seats.
func LiveryOf(dark bool, seat, seats int) Livery {
	switch {
	case seats > 2:
		return Livery(fmt.Sprint("seat-", seat))
	case dark:
		return "dark"
	}
	return "light"
}

// A Person has no ID, and so no page, if it is a computer or from another judge.
type Person struct {
	ID   uint64
	Name string
}

// Page is empty if there is none.
func (p Person) Page() Path {
	if p.ID == 0 {
		return ""
	}
	return PlayerOf(p.ID)
}

// IsTable reports whether the game's page is a Journal.
func (g Game) IsTable() bool { return g.TitleKey != "" }

// Replay is the game's page.
func (g Game) Replay() Path { return ReplayOf(g.ID, Viewpoints[0]) }

// Updated is when the game got the result that it has.
func (g Game) Updated() time.Time {
	if g.Corrected.After(g.Ended) {
		return g.Corrected
	}
	return g.Ended
}

// Verdict is the result in a few words.
func (g Game) Verdict() phrase.Phrase {
	how := phrase.New("site:ending", "ending", g.Ending)
	if winners := lo.FilterMap(g.Sides, func(s Side, _ int) (string, bool) { return s.Name, s.Won }); len(winners) > 0 {
		return phrase.New("site:won", "sides", winners, "how", how)
	}
	if g.Ending == adjudicator.Void {
		return phrase.New("site:void")
	}
	return phrase.New("site:drawn-how", "how", how)
}

// Headline names the game and its players.
func (g Game) Headline() phrase.Phrase {
	var players []string
	for _, side := range g.Sides {
		players = append(players, side.Player.Name)
	}
	return phrase.New("site:headline", "title", g.Title, "players", players)
}

// Games is a page of the archive, or of a search in it.
type Games struct {
	Games []Game
	Pager Pager
	Form  SearchForm
	// Total counts the whole archive.
	Total int
	// Latest is shown large, on the front page.
	Latest *Showpiece
	// Searching is set on the page of a search, and Scripted if that is a static
	// site's, which has every game for a script to choose among.
	Searching, Scripted bool
}

// A Showpiece is a game with its final position, if it has a board.
type Showpiece struct {
	Game
	Map *Map
}

// A SearchForm is filled in as the visitor left it.
type SearchForm struct {
	Player, From, To   string
	Scenarios, Results []Choice
	// Problem says why nothing was looked for. Which are the players that a name might mean.
	Problem string
	Which   []Choice
}
