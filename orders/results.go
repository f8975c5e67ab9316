package orders

import (
	"cmp"
	"strconv"
	"strings"
)

// A Matter is a result such as "r7", or a competition's match such as "m2.7".
type Matter string

// IsResult reports whether it is a result, or the report of one.
func (m Matter) IsResult() bool { return strings.HasPrefix(string(m), "r") }

// IsMatch is false for an empty matter too.
func (m Matter) IsMatch() bool { return strings.HasPrefix(string(m), "m") }

// Report tells of a game that was played elsewhere.
type Report struct {
	Score Score
	// Match is the one that the game was played for, if that is named. A Friendly was for none.
	Match    Matter
	Friendly bool
	// Text may have, in this order, "against NAME", "in TITLE" and the game's details. Only the club knows where each ends.
	Text string
}

// A Score is how a game went for the player who reports it.
type Score string

// The scores.
const (
	Win  Score = "win"
	Loss Score = "loss"
	Draw Score = "draw"
)

// Record is a referee's Report in a player's name, which nobody need confirm. The draw of a Match may name no Player.
type Record struct {
	Player string
	Report
}

// Respond confirms or disputes a reported result, or accepts or declines a ladder's challenge.
type Respond struct {
	To     Matter
	Yes    bool
	Reason string
}

// Tell is a "say" to the other player of a match.
type Tell struct {
	Match Matter
	Text  string
}

// Appeal is a "dispute" of a match.
type Appeal struct {
	Match Matter
	Text  string
}

// Decide is a referee's word on a result or a match. With no Winner it is a draw, unless it is Void.
type Decide struct {
	On     Matter
	Winner string
	Void   bool
}

// ExtendMatch gives its players more days.
type ExtendMatch struct {
	Match Matter
	Days  int
}

func (o Report) String() string {
	return spell("report", flag("friendly", o.Friendly), string(o.Score), string(o.Match), o.Text)
}

func (o Record) String() string {
	opponent, isNamed := strings.CutPrefix(o.Text, Against)
	how := spell(o.Player, flag("beat", o.Score == Win), flag("drew with", o.Score == Draw), opponent)
	if !isNamed {
		how = spell(clause("to", o.Player), flag("draw", o.Score == Draw))
	}
	return spell("record", flag("friendly", o.Friendly), string(o.Match), how)
}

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

// A Tell and an Appeal parse back as a Say and a Dispute, which the club reads as they were.
func (o Tell) String() string   { return spell("say", string(o.Match), o.Text) }
func (o Appeal) String() string { return spell("dispute", string(o.Match), o.Text) }

func (o ExtendMatch) String() string {
	return spell("extend", string(o.Match), strconv.Itoa(o.Days), "days")
}

// The patterns of a match's name, and of any Matter.
const (
	MatchShape  = `m\d{1,9}\.\d{1,9}`
	MatterShape = `r\d{1,15}|` + MatchShape
)

// Against starts the Text of a Report that names the opponent.
const Against = "against "

const (
	aMatter  = `(` + MatterShape + `)`
	aMatch   = `(?:match )?(` + MatchShape + `)`
	friendly = `(friendly )?`
)

func matter(text string) Matter { return Matter(strings.ToLower(text)) }

func report(word string, score Score) form {
	const text = `(?:,? (?:(?:against|vs\.?|versus|over|to|with) (.+)|((?:in|at|as|on|scenario|score):? .+)))?`
	return formOf(`report:? (?:`+aMatch+`:? )?(?:a )?`+friendly+`(?:`+word+`)(?: (?:in |for |of )?`+aMatch+`)?`+text, func(g []string) Order {
		match, isFriendly := cmp.Or(g[1], g[3]), g[2] != ""
		if g[1] != "" && g[3] != "" || match != "" && isFriendly {
			return nil
		}
		return Report{score, matter(match), isFriendly, cmp.Or(g[5], flag(Against+g[4], g[4] != ""))}
	})
}

func record(word string, score Score) form {
	return formOf(`record:? (?:`+aMatch+`:? |(friendly):? )?(.+?) (?:`+word+`) (.+)`, func(g []string) Order {
		return Record{g[3], Report{score, matter(g[1]), g[2] != "", Against + g[4]}}
	})
}

var resultForms = []form{
	report(`win|won`, Win), report(`loss|lost`, Loss), report(`draw|drew`, Draw),
	record(`beat|beats|won against`, Win), record(`drew with|drew against`, Draw),
	formOf(`record:? `+aMatch+` (?:(?:a )?draw|to (.+))`, func(g []string) Order {
		if g[2] == "" {
			return Record{Report: Report{Score: Draw, Match: matter(g[1])}}
		}
		return Record{g[2], Report{Score: Win, Match: matter(g[1])}}
	}),
	fixed(`confirm(?:ed)?`, OK{}),
	formOf(`(?:accept|confirm) `+aMatter, func(g []string) Order { return Respond{To: matter(g[1]), Yes: true} }),
	formOf(`(?:decline|cancel) `+aMatter, func(g []string) Order { return Respond{To: matter(g[1])} }),
	formOf(`void `+aMatter, func(g []string) Order { return Decide{On: matter(g[1]), Void: true} }),
	formOf(`award `+aMatter+` (?:(?:a )?draw|(?:to )?(.+))`, func(g []string) Order { return Decide{On: matter(g[1]), Winner: g[2]} }),
	formOf(`extend `+aMatch+` (?:by )?NUMBER(?: ?days?|d)?`, func(g []string) Order { return ExtendMatch{matter(g[1]), digits(g[2])} }),
}
