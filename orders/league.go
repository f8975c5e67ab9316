package orders

import "strings"

// Membership changes a player's part in a ladder or a tournament, which need not
// be named if only one can be meant.
type Membership struct {
	Act  MembershipAct
	Name string
}

// MembershipAct is a Membership's first two words.
type MembershipAct string

// The acts.
const (
	JoinLadder      MembershipAct = "join ladder"
	LeaveLadder     MembershipAct = "leave ladder"
	SitOut          MembershipAct = "sit out"
	JoinTournament  MembershipAct = "join tournament"
	LeaveTournament MembershipAct = "leave tournament"
)

// Ladders asks for the ladder with a name, or for all.
type Ladders struct{ Name string }

// Tournaments asks for the tournament with a name, or for all that are running.
type Tournaments struct{ Name string }

// Ratings asks for those in a title, or overall.
type Ratings struct{ Title string }

// Standings turns the monthly letter on or off.
type Standings struct{ On bool }

// Challenge has a player's name, perhaps followed by "on" and a ladder's. Only
// the club knows where a name ends.
type Challenge struct{ Text string }

// Start opens a table for a match in a title (TB1). In a reply to the match's letter it need not be named.
type Start struct {
	Match Matter
	// Title is for a match that may be played in any. Sides are as in a New.
	Title, Sides string
}

func (o Start) String() string {
	return spell("start", string(o.Match), quoted(o.Title), tableClause("sides", o.Sides))
}

// start = "start" [ match ] [ '"' title '"' ] [ "sides" names ]
func parseStart(match, rest string) Order {
	var read New
	if !read.readTable(rest) || read != (New{Title: read.Title, Sides: read.Sides}) {
		return nil
	}
	return Start{matter(match), read.Title, read.Sides}
}

func (o Membership) String() string  { return spell(string(o.Act), o.Name) }
func (o Ladders) String() string     { return spell("ladder", o.Name) }
func (o Tournaments) String() string { return spell("tournament", o.Name) }
func (o Ratings) String() string     { return spell("ratings", o.Title) }
func (o Standings) String() string   { return spell("standings", flag("on", o.On), flag("off", !o.On)) }
func (o Challenge) String() string   { return spell("challenge", o.Text) }

const perhapsName = `(?::? (\S+(?: \S+){0,5}))?`

func membership(pattern string, act MembershipAct) form {
	return formOf(pattern+perhapsName, func(g []string) Order { return Membership{act, g[1]} })
}

var leagueForms = []form{
	membership(`join (?:the )?ladder`, JoinLadder),
	membership(`leave (?:the )?ladder`, LeaveLadder),
	membership(`sit out(?: ladder)?`, SitOut),
	membership(`(?:join|enter) (?:the )?tournament`, JoinTournament),
	membership(`leave (?:the )?tournament`, LeaveTournament),
	formOf(`ladders?\??`+perhapsName, func(g []string) Order { return Ladders{g[1]} }),
	formOf(`tournaments?\??`+perhapsName, func(g []string) Order { return Tournaments{g[1]} }),
	formOf(`ratings\??(?: (\S+(?: \S+){0,9}))?`, func(g []string) Order { return Ratings{g[1]} }),
	formOf(`standings (on|off)`, func(g []string) Order { return Standings{strings.EqualFold(g[1], "on")} }),
	formOf(`start(?: (?:the |a |our )?(?:table|game|match))?(?: (?:for )?`+aMatch+`)?(?:,? ((?:in )?`+inQuotes+`.*|sides:? .+))?(?:,? please)?`, func(g []string) Order { return parseStart(g[1], g[2]) }),
	fixed(`challenge accepted`, Accept{}),
	fixed(`challenge declined`, Decline{}),
	formOf(`challenge:? (\S+(?: \S+){0,11})`, func(g []string) Order { return Challenge{g[1]} }),
}
