package pages

import (
	"fmt"
	"strings"
	"time"

	"umpire/adjudicator"
)

// A Game is a finished one, as lists show it.
type Game struct {
	ID       string
	Title    string
	Scenario string
	Board    string
	Ended    time.Time
	Turns    int
	Sides    [2]Side
	Outcome  string
	Ending   adjudicator.Ending
	Imported bool
	// Commitment names the game at any judge.
	Commitment string
}

// A Side is an army, and who led it.
type Side struct {
	Name   string
	Dark   bool
	Player Person
	Score  int
	Won    bool
	// Outcome is the game's, as this side's player sees it.
	Outcome string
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

// Replay is the game's page.
func (g Game) Replay() Path { return ReplayOf(g.ID, Viewpoints[0]) }

var endings = map[adjudicator.Ending]string{
	adjudicator.OnPoints: "on points", adjudicator.OnMomentum: "on Momentum", adjudicator.Broken: "by breaking the enemy", adjudicator.Resigned: "by resignation",
	adjudicator.OnTime: "on time", adjudicator.ByAgreement: "by agreement", adjudicator.ByRuling: "by a referee's ruling",
}

// Verdict is the result in a few words.
func (g Game) Verdict() string {
	verdict := "Drawn"
	for _, side := range g.Sides {
		if side.Won {
			verdict = side.Name + " won"
		}
	}
	if g.Ending == adjudicator.Void {
		verdict = "Void"
	}
	return strings.TrimSpace(verdict + " " + endings[g.Ending])
}

func (g Game) headline() string {
	return fmt.Sprintf("%s: %s against %s", g.Title, g.Sides[0].Player.Name, g.Sides[1].Player.Name)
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
	// Searching is set on the page of a search. In a static site that page has
	// every game, and a script chooses among them.
	Searching bool
}

// A Showpiece is a game with its final position.
type Showpiece struct {
	Game
	Map Map
}

// A SearchForm is filled in as the visitor left it.
type SearchForm struct {
	Player, From, To   string
	Scenarios, Results []Choice
	// Problem says why nothing was looked for. Which are the players that a name might mean.
	Problem string
	Which   []Choice
}

func (g Games) heading() heading {
	if g.Searching {
		return heading{"games", "Search", Home}
	}
	return heading{"games", "Games", Home}
}
