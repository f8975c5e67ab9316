package intake_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
)

func TestWhatIsWrittenAtATableIsPassedOnOrNamed(t *testing.T) {
	const full = "say to blue: I am with you in this war, and I will fight to the bitter\n"
	for body, want := range map[string]string{
		`<p>Here is <a href="https://files.example/a?b=1&amp;c">my log</a>, as at <a href="https://files.example/">files.example</a>.`: "Here is my log <https://files.example/a?b=1&c>, as at files.example.",
		"<ol><li><p>To Metz</p><ul><li>by rail</ul><li>roll 1d6</ol>10<sup>2</sup>":                                                    "1. To Metz / - by rail / 2. roll 1d6 / 10^2",
		"From: Metz\nTo: Sedan\nUnits: 3rd Corps\nroll 1d6":                                                                            "From: Metz / To: Sedan / Units: 3rd Corps / roll 1d6",
		"The general wrote:\nhold the line\n-- \nRed Fox":                                                                              "The general wrote: / hold the line; left out Red Fox",
		"On 3 March 2027, Blue wrote:\nhold the line":                                                                                  "; asked about hold the line",
		"Table:\n> 7 is a hit\nroll 1d6":                                                                                               "Table: / roll 1d6; left out 7 is a hit",
		full + "end.\nWe stab Green.":                                                                                                  strings.TrimSpace(full) + " / end. / We stab Green.; asked about end.",
		full + "end":                                                                                                                   strings.TrimSpace(full) + " / end",
	} {
		kind := lo.Ternary(body[0] == '<', "html", "plain")
		m := mailer.Parse([]byte("From: one@players.example\nContent-Type: text/" + kind + "\n\n" + body))
		w := reply.ReadWritten(intake.Mail(m.AsWritten()), reply.Known{}, regexp.MustCompile(`^(roll|end)`).MatchString)
		got := strings.Join(lo.Compact(lo.Map(w.Lines, func(line orders.Line, _ int) string { return line.Text })), " / ")
		for _, line := range w.LeftOut {
			got += "; left out " + line
		}
		for _, d := range w.Doubts {
			got += "; asked about " + d.Text
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", body, got, want)
		}
	}
}
