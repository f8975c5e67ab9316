package intake_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/samber/lo"
	"golang.org/x/text/encoding/htmlindex"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/daemon/intake"
	"umpire/internal/text/phrasebook"
	"umpire/internal/text/script"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// A sent letter has the rules of its game, if it has one, and an order that its reader might type.
type sent struct {
	letter.Letter
	rules adjudicator.Ruleset
	order string
}

// lettersIn are those of each ruleset and sequence of play, and of the club.
func lettersIn(t *testing.T, language phrasebook.Language) (all []sent) {
	const one, two = "one@players.example", "two@players.example"
	j := clubtest.New(t, "languages")
	j.Configure(func(s *session.Settings) { s.Language = language })
	var rules adjudicator.Ruleset
	var order string
	var mover adjudicator.SideID
	keep := func(letters []letter.Letter) {
		for _, l := range letters {
			all = append(all, sent{l, rules, lo.Ternary(l.View != nil && l.View.For == mover, order, "status")})
		}
	}
	start := func(text string, typed string, mails ...string) {
		rules, order = lo.Must(scenario.Load(text)), typed
		sides := rules.Scenario().Sides
		_, err := j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: one}, {Side: string(sides[1].ID), Address: two}})
		clubtest.Must(t, err)
		letters := j.Collect()
		asked, _ := lo.Find(letters, func(l letter.Letter) bool { return l.View.Awaits(l.View.For) })
		if mover = asked.View.For; asked.View.Table == nil {
			turn := bot.Greedy.Orders(rules, *asked.View, "1")
			order, _, _ = strings.Cut(bot.Text(turn), "\n")
			mails = append(mails, bot.Text(turn)+"\npreview", bot.Text(turn))
		}
		keep([]letter.Letter{asked})
		for _, text := range mails {
			keep(j.Answer(asked, text))
		}
	}
	builtIn := func(name string) string { return lo.Must(scenario.BuiltIn(name)) }
	start(builtIn("skirmish"), "", "mvoe Foy to E5\nattack C3 with Foy\nface Foy up", "help", "hint", "resign", "say "+language.Write("move Foy to E5")+"。"+orders.LastWords(language))
	start(builtIn("crossroads"), "", "strike 0505 air\ntravel 5Tank to 0101", "help")
	for _, name := range scenario.Names() {
		if s := lo.Must(scenario.Load(builtIn(name))).Scenario(); s.HasRounds() && !slices.ContainsFunc(all, func(l sent) bool { return l.rules.Scenario().HasRounds() }) ||
			s.HasChits() && !slices.ContainsFunc(all, func(l sent) bool { return l.rules.Scenario().HasChits() }) {
			start(builtIn(name), "", "help")
		}
	}
	start(lo.Must(scenario.Table(scenario.TableSetUp{Title: "関ヶ原", Sides: []string{"Süd", "東軍"}})), "roll 2d6",
		"help", "rol 2d6\nsay to nobody: x\nend", "deck main cards 1-9\ndraw 3 cards\nroll secret 2d6 Wetter\nseal: 小早川\nend\npreview",
		"deck main cards 1-9\ndraw 3 cards\nroll 2d6 Brücke\nsay to 東軍: 松尾山\nend\nGrüße\ndone", "status", "history", "result win", "resign")
	rules, mover = nil, ""
	for _, text := range []string{"help", "games", "scenarios", "rule WA19", "new skirmish vs " + two, "vacation until 14 March", "what now"} {
		keep(j.Deliver(j.Mail(one, "", text)))
	}
	return all
}

// wrapAnywhere breaks lines at a blank, or in text without blanks at whatever letter reaches the margin.
func wrapAnywhere(text string, margin int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if !script.IsUnspaced(line) {
			out.WriteString(rewrap(line, margin))
			continue
		}
		column := 0
		for _, r := range line {
			room := lo.Ternary(script.IsWide(r), 2, 1)
			if column += room; column > margin && r != '\n' {
				out.WriteByte('\n')
				column = room
			}
			out.WriteRune(r)
		}
	}
	return out.String()
}

// inCharset is a mail in which the letters that a charset lacks are question marks, or else entities.
func inCharset(body, charset string, asEntities bool) []byte {
	encoder := lo.Must(htmlindex.Get(charset)).NewEncoder()
	var carried strings.Builder
	for _, r := range body {
		if _, err := encoder.String(string(r)); r <= unicode.MaxASCII || err == nil {
			carried.WriteRune(r)
		} else {
			carried.WriteString(lo.Ternary(asEntities, fmt.Sprintf("&#%d;", r), "?"))
		}
	}
	return fmt.Appendf(nil, "From: one@players.example\nContent-Type: text/plain; charset=%s\n\n%s", charset, lo.Must(encoder.String(carried.String())))
}

func (l sent) read(raw []byte, printed reply.Print) orders.Reading {
	m, known := mailer.Parse(raw), reply.Known{}
	if rules, atTable := l.rules.(adjudicator.TableRules); atTable && l.View != nil {
		desk := vet.Desk{Known: reply.Known{Letters: printed}, Find: func(orders.Digest) string { return "" }}
		return vet.ReadAtTable(rules, *l.View, intake.Mail(m.AsWritten()), adjudicator.Writing{Key: []byte("key")}, desk)
	} else if l.rules != nil && l.View != nil {
		known = vet.Known(l.rules, *l.View)
	}
	known.Letters = printed
	return reply.Read(intake.Mail(m), known)
}

func TestALetterInAnyLanguageGivesNoOrderAndNoDoubt(t *testing.T) {
	quote := func(mark string) func(string) string {
		return func(text string) string {
			return "2027/01/01 12:00 Umpire <judge@club.example>:\n" + mark + strings.ReplaceAll(text, "\n", "\n"+mark) + "\n"
		}
	}
	forms := []func(string) string{
		func(text string) string { return text },
		func(text string) string {
			return "Von: Umpire <judge@club.example>\nGesendet: 1. Januar 2027\nBetreff: Zug\n\n" + text
		},
		quote("> "), quote("＞"),
		func(text string) string { return strings.ReplaceAll(text, "|", "｜") },
	}
	for _, lang := range catalog.All() {
		if lang.Code() == phrasebook.English {
			continue // own_letter_test.go has it.
		}
		t.Run(string(lang.Code()), func(t *testing.T) {
			t.Parallel()
			turn := 0
			for _, l := range lettersIn(t, lang.Code()) {
				rendered := lo.Must(templates.Render(lang, l.Letter))
				fromHTML := strings.Join(lo.Map(mailer.Parse(mail("text/html", rendered.HTML)).Body, func(line mailer.Line, _ int) string { return line.Text }), "\n") + "\n"
				printed, typed := reply.PrintOf(rendered.Text), lang.Code().Write(l.order)
				want := l.read(mail("text/plain", l.order), nil).Set.Commands()
				check := func(name string, raw []byte, want []string) {
					if r := l.read(raw, printed); !slices.Equal(r.Set.Commands(), want) || len(r.Problems)+len(r.Doubts) > 0 || !r.Hint.IsZero() {
						t.Errorf("%s, %s, gave %q, %v, %v and %v", rendered.Subject, name, r.Set.Commands(), r.Problems, r.Doubts, r.Hint)
					}
				}
				check("in HTML", mail("text/html", "<div>"+typed+"</div>"+rendered.HTML), want)
				for wrapping, text := range []string{rendered.Text, wrapAnywhere(fromHTML, 72), wrapAnywhere(fromHTML, 76)} {
					// The forms, the charsets and the order's place take turns.
					for range 2 {
						form := turn % len(forms)
						body, charset := forms[form](text), []string{"utf-8", "iso-2022-jp", "shift_jis", "iso-8859-1"}[turn%4]
						if turn++; charset == "iso-8859-1" && (script.IsUnspaced(typed) || strings.ContainsAny(body, "＞｜")) {
							charset = "utf-8"
						}
						name, asEntities := fmt.Sprintf("wrapping %d, form %d, in %s", wrapping, form, charset), turn%7 < 3
						order := lo.Ternary(charset == "utf-8" || script.IsUnspaced(typed), typed, l.order)
						switch (turn + turn/6) % 3 {
						case 0:
							check(name, inCharset(body, charset, asEntities), nil)
						case 1:
							check(name+", under an order", inCharset(order+"\n\n"+body, charset, asEntities), want)
						case 2:
							check(name+", over an order", inCharset(body+"\n"+order+"\n", charset, asEntities), want)
						}
					}
				}
				if l.order != "status" {
					r := l.read(mail("text/plain", strings.Replace(rendered.Text, "\n\n", "\n\n"+typed+"\n\n", 1)), printed)
					if len(r.Set) > 0 || len(r.Problems)+len(r.Doubts) == 0 && r.Hint.IsZero() {
						t.Errorf("%s: %q inside it gave %q, and no question", rendered.Subject, typed, r.Set.Commands())
					}
				}
			}
		})
	}
}
