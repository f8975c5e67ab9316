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

// Report tells of a game that was played elsewhere. Text is NAME in TITLE [on DATE].
type Report struct {
	Score Score
	Text  string
}

// A Score is how a game went for the player who reports it.
type Score string

// The scores.
const (
	Win  Score = "win"
	Loss Score = "loss"
	Draw Score = "draw"
)

// A Matter is a result such as "r7", or a competition's match such as "m2.7".
type Matter string

// IsResult is false for a match.
func (m Matter) IsResult() bool { return strings.HasPrefix(string(m), "r") }

// Respond confirms or disputes a reported result, or accepts or declines a ladder's challenge.
type Respond struct {
	To     Matter
	Yes    bool
	Reason string
}

// Decide is a referee's word on a result or a match. With no Winner it is a draw, unless it is Void.
type Decide struct {
	On     Matter
	Winner string
	Void   bool
}

func (o Membership) String() string  { return spell(string(o.Act), o.Name) }
func (o Ladders) String() string     { return spell("ladder", o.Name) }
func (o Tournaments) String() string { return spell("tournament", o.Name) }
func (o Ratings) String() string     { return spell("ratings", o.Title) }
func (o Standings) String() string   { return spell("standings", flag("on", o.On), flag("off", !o.On)) }
func (o Challenge) String() string   { return spell("challenge", o.Text) }
func (o Report) String() string      { return spell("report", string(o.Score), "against", o.Text) }

func (o Respond) String() string {
	yes, no := "accept", "decline"
	if o.To.IsResult() {
		yes, no = "confirm", "dispute"
	}
	return spell(flag(yes, o.Yes), flag(no, !o.Yes), string(o.To), o.Reason)
}

func (o Decide) String() string {
	if o.Void {
		return spell("void", string(o.On))
	}
	return spell("award", string(o.On), flag("to", o.Winner != ""), o.Winner, flag("draw", o.Winner == ""))
}

// MatterShape is the pattern of a Matter.
const MatterShape = `r\d{1,15}|m\d{1,9}\.\d{1,9}`

const (
	aMatter     = `(` + MatterShape + `)`
	perhapsName = `(?::? (\S+(?: \S+){0,5}))?`
)

func matter(text string) Matter { return Matter(strings.ToLower(text)) }

func membership(pattern string, act MembershipAct) form {
	return formOf(pattern+perhapsName, func(g []string) Order { return Membership{act, g[1]} })
}

func report(word string, score Score) form {
	return formOf(`report:? (?:a )?(?:`+word+`) (?:against|vs\.?|versus|over|to|with) (.+)`, func(g []string) Order { return Report{score, g[1]} })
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
	fixed(`challenge accepted`, Accept{}),
	fixed(`challenge declined`, Decline{}),
	formOf(`challenge:? (\S+(?: \S+){0,11})`, func(g []string) Order { return Challenge{g[1]} }),
	report(`win|won`, Win), report(`loss|lost`, Loss), report(`draw|drew`, Draw),
	fixed(`confirm(?:ed)?`, OK{}),
	formOf(`(?:accept|confirm) `+aMatter, func(g []string) Order { return Respond{To: matter(g[1]), Yes: true} }),
	formOf(`(?:decline|cancel) `+aMatter, func(g []string) Order { return Respond{To: matter(g[1])} }),
	formOf(`void `+aMatter, func(g []string) Order { return Decide{On: matter(g[1]), Void: true} }),
	formOf(`award `+aMatter+` (?:(?:a )?draw|(?:to )?(.+))`, func(g []string) Order { return Decide{On: matter(g[1]), Winner: g[2]} }),
}
