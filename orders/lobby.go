package orders

import (
	"fmt"
	"strings"
)

// Scenarios asks what can be played.
type Scenarios struct{}

// Rules asks how a scenario is played. With none it is about the game in hand, or else it is Scenarios.
type Rules struct{ Scenario string }

// Rule looks up a term, or the rules whose numbers it has.
type Rule struct{ About string }

// Games asks for a player's games, and those that can be joined or watched.
type Games struct{}

// Join takes up an open offer.
type Join struct{ Game GameID }

// Accept says yes to a challenge, or to what an opponent has asked for.
type Accept struct{ To Proposal }

// Decline says no, or withdraws an offer.
type Decline struct{ To Proposal }

// A Proposal is a game's id, ADraw, ATakeback, or empty for whatever is waiting.
type Proposal string

// The proposals within a game.
const (
	ADraw     Proposal = "draw"
	ATakeback Proposal = "takeback"
)

// Salt is a player's part in a game's dice.
type Salt struct{ Text string }

// Bid offers the opponent points for a side.
type Bid struct {
	Side   string
	Points int
}

// Watch follows a game, or with Off stops.
type Watch struct {
	Game GameID
	Off  bool
}

func (p Proposal) class() Class {
	if strings.HasPrefix(string(p), "g") {
		return Account
	}
	return Request
}

func (Scenarios) String() string { return "scenarios" }
func (o Rules) String() string   { return spell("rules", o.Scenario) }
func (o Rule) String() string    { return "rule " + o.About }
func (Games) String() string     { return "games" }
func (o Join) String() string    { return "join " + string(o.Game) }
func (o Accept) String() string  { return spell("accept", string(o.To)) }
func (o Decline) String() string { return spell("decline", string(o.To)) }
func (o Salt) String() string    { return "salt " + o.Text }
func (o Bid) String() string     { return fmt.Sprintf("bid %s %d", o.Side, o.Points) }
func (o Watch) String() string   { return flag("un", o.Off) + "watch " + string(o.Game) }

func proposal(groups []string) Proposal {
	return Proposal(strings.ToLower(groups[1] + strings.ReplaceAll(groups[2], " ", "")))
}

var lobbyForms = []form{
	fixed(`scenarios\??`, Scenarios{}),
	fixed(`games\??`, Games{}),
	fixed(`(?:rules?|rule ?book)(?:,? please)?\??`, Rules{}),
	formOf(`(?:rules?:? ?|(?:what is|what['’]?s|what are|what does|explain) (?:rules? )?|)["“]?(`+ruleNumbers+`)["”]?(?: means?| says?)?(?:,? please)? ?\??`, numbersAskedFor),
	formOf(`rule (.{1,40}?)(?:,? please)?\??`, termAskedFor),
	formOf(`rules WORD`, func(g []string) Order { return Rules{strings.ToLower(g[1])} }),
	formOf(`new table(?:[:,]? (.*)|:?(`+inQuotes+`.*))?`, func(g []string) Order { return parseTable(g[1] + g[2]) }),
	formOf(`new(?: WORD(?:,? (.*))?)?`, func(g []string) Order { return parseNew(g[1], g[2]) }),
	formOf(`join (?:game )?g?(\d{1,15})`, func(g []string) Order { return Join{gameID("g" + g[1])} }),
	formOf(`accept(?: GAME| (?:the )?(draw|take ?back))?`, func(g []string) Order { return Accept{proposal(g)} }),
	formOf(`(?:decline|cancel)(?: GAME| (?:the )?(draw|take ?back))?`, func(g []string) Order { return Decline{proposal(g)} }),
	formOf(`salt:? (.+)`, func(g []string) Order { return Salt{g[1]} }),
	formOf(`bid WORD NUMBER(?: points?)?`, func(g []string) Order { return Bid{strings.ToLower(g[1]), digits(g[2])} }),
	formOf(`(un)?watch GAME`, func(g []string) Order { return Watch{gameID(g[2]), g[1] != ""} }),
}
