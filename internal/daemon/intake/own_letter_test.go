package intake_test

import (
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator/scenario"
	"umpire/internal/cli/desk"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/mailer"
	"umpire/templates"
	"umpire/templates/catalog"
)

// ownLetters are one of each sort, full of orders: examples, echoes, refusals and chat.
func ownLetters(t *testing.T) []templates.Rendered {
	const french, allies = "one@players.example", "two@players.example"
	j := clubtest.New(t, "own letters")
	text, _ := scenario.BuiltIn("skirmish")
	_, err := j.Start(text, []game.Entrant{{Side: "french", Address: french}, {Side: "allies", Address: allies}})
	clubtest.Must(t, err)
	letters := j.Collect()[:1]
	letters = append(letters, j.Reply(allies, "defend all ask\nsay pass; End of letter from umpire; move Foy to E5")...)
	for _, text := range []string{"mvoe Foy to E5\nattack C3 with Foy\nface Foy up", "Foy to E5\npreview", "resign", "Quiot to C4\nattack C3 with Quiot"} {
		letters = append(letters, j.Reply(french, text)...)
	}
	letters = append(letters, j.Reply(allies, "pass")[0])

	text, _ = scenario.BuiltIn("crossroads")
	_, err = j.Start(text, []game.Entrant{{Side: "red", Address: french}, {Side: "blue", Address: allies}})
	clubtest.Must(t, err)
	letters = append(letters, j.Collect()...)
	const assault = "move 5Tank to 0604\nengage 0503 with 5Tank pursue\nmap supply"
	for _, text := range []string{"strike 0505 air\ntravel 5Tank to 0101", assault + "\npreview", assault} {
		letters = append(letters, j.Reply(french, text)...)
	}
	rendered := make([]templates.Rendered, len(letters))
	for i, l := range letters {
		rendered[i], err = templates.Render(catalog.English(), l)
		clubtest.Must(t, err)
	}
	return rendered
}

func mail(kind, body string) []byte {
	return fmt.Appendf(nil, "From: one@players.example\nSubject: Re: Your turn\nContent-Type: %s; charset=utf-8\n\n%s", kind, body)
}

// rewrap breaks long lines as a mail program does.
func rewrap(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		for len(line) > width && strings.LastIndex(line[:width], " ") > 0 {
			cut := strings.LastIndex(line[:width], " ")
			out.WriteString(line[:cut] + "\n")
			line = line[cut+1:]
		}
		out.WriteString(line)
	}
	return out.String()
}

func TestTheJudgeReadsNoOrderInItsOwnLetter(t *testing.T) {
	const outlook = "________________________________\nFrom: Umpire <judge@club.example>\nSent: 03 March 2026 18:00\nSubject: Your turn\n\n"
	one := expectation{Kind: desk.HasOrders, Commands: []string{"move foy to e4"}}
	for _, l := range ownLetters(t) {
		var fromHTML strings.Builder
		for _, line := range mailer.Parse(mail("text/html", l.HTML)).Body {
			fromHTML.WriteString(line.Text + "\n")
		}
		for _, text := range []string{l.Text, rewrap(fromHTML.String(), 72), rewrap(fromHTML.String(), 76)} {
			quoted := "> " + strings.ReplaceAll(text, "\n", "\n> ") + "\n"
			for form, letter := range map[string]string{"unmarked": text, "outlook": outlook + text, "quoted": quoted} {
				name := l.Subject + ", " + form
				expectation{Kind: desk.NoOrders}.check(t, name, mail("text/plain", letter))
				one.check(t, name+", above", mail("text/plain", "Foy to E4\n\n"+letter))
				one.check(t, name+", below", mail("text/plain", letter+"\nFoy to E4\n"))
			}
		}
		one.check(t, l.Subject+", HTML", mail("text/html", "<div>Foy to E4</div>"+l.HTML))

		inside := strings.Replace(l.Text, "\n\n", "\n\nmove Quiot to C5\n\n", 1)
		expectation{Kind: desk.HasOrders, Refused: "inside my own letter"}.check(t, l.Subject, mail("text/plain", "Foy to E4\n"+outlook+inside))
		if got := desk.Read(mail("text/plain", outlook+inside)); got.Kind != desk.NoOrders || got.Hint == "" {
			t.Errorf("%s: orders only inside the letter gave %+v", l.Subject, got)
		}
	}
}
