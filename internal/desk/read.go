package desk

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/internal/intake"
	"umpire/mailer"
	"umpire/templates"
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
}

// A Problem is a refusal in words, which end with its rule.
type Problem struct {
	File string `json:"file,omitempty"`
	adjudicator.Refusal
}

func problemsOf(file string, refusals []adjudicator.Refusal) []Problem {
	problems := []Problem{}
	for _, r := range refusals {
		r.Message = templates.Explain(r)
		problems = append(problems, Problem{file, r})
	}
	return problems
}

func (p Problem) String() string {
	var where []string
	if p.File != "" {
		where = append(where, p.File)
	}
	if p.Line > 0 {
		where = append(where, fmt.Sprintf("line %d", p.Line), p.Text)
	}
	return strings.TrimPrefix(strings.Join(where, ": ")+"\n  "+p.Message, "\n")
}

// Read reads a mail as the daemon would.
func Read(raw []byte) MailReport {
	m := mailer.Parse(raw)
	reading := intake.Read(m)
	r := MailReport{
		Kind: HasOrders, From: m.From, Commands: reading.Set.Commands(), Talk: reading.PassedOver(), Hint: reading.Hint,
		Problems: problemsOf("", adjudicator.Refusals(reading.Problems)),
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

func (r MailReport) String() string {
	var out strings.Builder
	out.WriteString(map[MailKind]string{
		NoOrders:  "There are no orders in this mail.\n",
		Automatic: "This is an automatic mail. The judge reads nothing in it, and does not answer.\n",
		Bounced:   "This is a bounce. The judge reads nothing in it, and does not answer.\n",
	}[r.Kind])
	list := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&out, "%s:\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	list("Commands", r.Commands)
	list("Passed over as talk", r.Talk)
	if r.Hint != "" {
		out.WriteString(r.Hint + "\n")
	}
	writeProblems(&out, r.Problems)
	return out.String()
}

func writeProblems(out *strings.Builder, problems []Problem) {
	if len(problems) > 0 {
		out.WriteString("Refused:\n")
	}
	for _, p := range problems {
		fmt.Fprintln(out, p)
	}
}
