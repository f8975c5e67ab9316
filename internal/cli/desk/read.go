package desk

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
)

// MailKind is what a mail turned out to be.
type MailKind string

// The kinds of mail.
const (
	HasOrders MailKind = "orders"
	NoOrders  MailKind = "none"
	Automatic MailKind = "automatic"
	Bounced   MailKind = "bounce"
)

// A MailReport is what the judge reads in a mail.
type MailReport struct {
	Kind     MailKind       `json:"kind"`
	From     mailer.Address `json:"from"`
	Commands []string       `json:"commands"`
	Problems []Problem      `json:"problems"`
	Talk     []string       `json:"talk"`
	Hint     string         `json:"hint,omitempty"`
	// Held is set when the judge would only ask about the Problems, and an "ok" would play the Commands.
	Held bool `json:"held,omitempty"`
	// AtTable is set if the Talk would be passed on.
	AtTable bool `json:"-"`
	// fitting counts the commands that name only the sender's pieces.
	fitting int
}

// A Problem is a refusal in words, which end with its rule.
type Problem struct {
	File    string           `json:"file,omitempty"`
	Line    int              `json:"line"`
	Text    string           `json:"text"`
	Rule    adjudicator.Rule `json:"rule,omitempty"`
	Message string           `json:"message"`
}

func problemsOf(file string, refusals []adjudicator.Refusal) []Problem {
	problems := []Problem{}
	for _, r := range refusals {
		problems = append(problems, Problem{file, r.Line, r.Text, r.Rule, templates.Explain(catalog.English(), r)})
	}
	return problems
}

// Read reads a mail as the daemon would for a player that it knows nothing of, outside any game.
func Read(raw []byte) MailReport {
	m := mailer.Parse(raw)
	return reportOn(m, reply.Read(intake.Mail(m), reply.Known{}), reply.Known{})
}

// ReadIn reads a mail by a scenario's names, as its game begins. With no side, it is
// from whichever makes the most sense of it.
func ReadIn(s Scenario, side string, raw []byte) (best MailReport, err error) {
	g, m := newSession(s, Options{}), mailer.Parse(raw)
	sides := g.view().Awaited()
	for _, other := range s.Rules.Scenario().Sides {
		if !slices.Contains(sides, other.ID) {
			sides = append(sides, other.ID)
		}
	}
	if side != "" {
		if sides[0], err = s.Rules.Scenario().FindSide(side); err != nil {
			return best, err
		}
		sides = sides[:1]
	}
	for n, id := range sides {
		v := s.Rules.View(g.state, id)
		if v.Table != nil {
			return reportOn(m, g.readWithFiles(v, m), reply.Known{}), nil
		}
		known := vet.Known(s.Rules, v)
		known.Game.ToMove = true
		if r := reportOn(m, reply.Read(intake.Mail(m), known), known); n == 0 || r.fitting > best.fitting {
			best = r
		}
	}
	return best, nil
}

func reportOn(m mailer.Message, reading orders.Reading, known reply.Known) MailReport {
	refusals := vet.Problems(reading.Problems)
	if reading.Set.HasGameOrders() || len(refusals) > 0 {
		refusals = append(refusals, vet.Doubts(reading.Doubts)...)
	}
	r := MailReport{
		Kind: HasOrders, From: m.From, Commands: reading.Set.Commands(), Talk: reading.PassedOver(), Hint: catalog.English().Say(reading.Hint),
		Problems: problemsOf("", refusals[:min(len(refusals), adjudicator.MostFaults)]), Held: len(reading.Problems) == 0 && len(refusals) > 0,
	}
	if r.AtTable = reading.Texts != nil; r.AtTable {
		r.Commands, r.Talk = reportAtTable(reading)
	}
	words := dialect.For(known.Verbs, known.Game)
	for _, line := range reading.Set {
		if orders.ClassOf(line.Order) <= orders.Standing && words.Fits(line.Order) {
			r.fitting++
		}
	}
	switch {
	case m.Author == mailer.Bounce:
		r.Kind = Bounced
	case m.Author == mailer.Robot:
		r.Kind = Automatic
	case reading.Empty():
		r.Kind = NoOrders
	}
	return r
}

// Failed implements Report.
func (r MailReport) Failed() bool { return len(r.Problems) > 0 }

func (r MailReport) String() string { return worded("mail", r) }
