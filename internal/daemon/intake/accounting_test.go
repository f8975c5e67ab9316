package intake_test

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/game"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// A position is a turn that a player has been asked for, with its letter and a valid answer.
type position struct {
	rules  adjudicator.Ruleset
	view   adjudicator.View
	letter string
	set    orders.Set
}

// positions are the first turns of seeded games in both rulesets.
func positions(t *testing.T) (list []position) {
	const turns = 6
	for _, name := range []string{"skirmish", "quatre-bras", "crossroads", "valley-of-tears"} {
		text, _ := scenario.BuiltIn(name)
		rules, err := scenario.Load(text)
		clubtest.Must(t, err)
		j, sides := clubtest.New(t, name), rules.Scenario().Sides
		_, err = j.Start(text, []game.Entrant{{Side: string(sides[0].ID), Address: "one@players.example"}, {Side: string(sides[1].ID), Address: "two@players.example"}})
		clubtest.Must(t, err)
		for n, letters := 0, j.Collect(); n < turns; n++ {
			at := slices.IndexFunc(letters, func(l letter.Letter) bool { return l.View != nil && l.View.Awaits(l.View.For) })
			if at < 0 {
				break
			}
			l := letters[at]
			rendered, err := templates.Render(catalog.English(), l)
			clubtest.Must(t, err)
			typed := bot.Text([]bot.Player{bot.Random, bot.Greedy}[n/2%2].Orders(rules, *l.View, fmt.Sprint(n)))
			list = append(list, position{rules, *l.View, rendered.Text, orders.Read(typed).Set})
			letters = j.Answer(l, typed)
		}
	}
	return list
}

// wordings are ways to write an order. Some are understood, and some can only be asked about.
func wordings(p position, order orders.Order) []string {
	standard := order.String()
	list := []string{standard, strings.ToUpper(standard) + ".", "3) " + standard, "Then " + standard + " (here goes)",
		standard + " - he needs it", standard + "\ufffd", "PS " + standard, "Oh, and " + standard + " if you would"}
	if strings.Contains(standard, " ") { // A slip in a lone word is more likely a name.
		list = append(list, standard[:1]+standard[2:3]+standard[1:2]+standard[3:])
	}
	add := func(formats string, args ...any) {
		for format := range strings.SplitSeq(formats, "|") {
			list = append(list, fmt.Sprintf(format, args...))
		}
	}
	called := func(at orders.Place) string {
		if name := p.view.Scenario.Board.Names[adjudicator.Place(strings.ToUpper(string(at)))]; name != "" {
			return name
		}
		return string(at)
	}
	switch o := order.(type) {
	case orders.Move:
		stands := slices.ContainsFunc(p.view.Pieces, func(u adjudicator.Piece) bool {
			return orders.NameOf(u.ID) == o.Piece && strings.EqualFold(string(u.At), string(o.To))
		})
		if o.Via == nil && o.Face == "" {
			add("%s %s|%s -> %s|%s: %s|I'll send %s to %s|%s marches to %s|%s wanders off to %s|%s nach %s|%sを%sへ移動|%[2]s is where %[1]s belongs", o.Piece, o.To)
			add("move %s to %s", o.Piece, called(o.To))
		} else if o.Via == nil && !stands { // That would be read as the plainer order to face.
			add("%s to %s and face %s|%s %s, facing %s", o.Piece, o.To, o.Face)
		}
	case orders.Face:
		add("%s turns %s|turn %s to face %s|let %s gaze %s", o.Unit, o.To)
	case orders.Attack:
		if plain := (orders.Attack{At: o.At, With: o.With}); plain.String() == standard {
			add("%s attack %s|assault %[2]s with %[1]s|%s should give %s a thrashing|%s greift %s an", joined(o.With, " and "), called(o.At))
		}
	case orders.Strike:
		if len(o.With) == 1 && !o.Air {
			add("%s shells %s|bombard %[2]s with %[1]s|%s lobs a few at %s", o.With[0], o.At)
		}
	case orders.Discard:
		add("throw away the %s|I have no more use for my %s", joined(o.Cards, " and the "))
	}
	return list
}

// A layout puts one LINE somewhere in a mail, besides the orders ABOVE and BELOW it and the judge's letter.
var layouts = []string{
	"ABOVE\nLINE\nBELOW", "Hello,\n\nABOVE\n\nLINE\n\nBELOW\n\nThanks", "ABOVE; LINE\nBELOW", "ABOVE\nBELOW\n\nBest wishes,\nLINE",
	"I am sorry to have been so long about it, but it has been a busy week\nLINE\nABOVE\nBELOW",
	"ABOVE\nsay That was a very fine move of yours, and I had not seen it coming.\nLINE\nBELOW",
	"ABOVE\nsay That was a very fine move of yours, and I had not seen it coming\nLINE\nBELOW",
	"ABOVE\n# This is a long note to myself, that runs right up to the edge of the page\nLINE\nBELOW",
	"ABOVE\nBELOW\n-- \nLINE", "ABOVE\nBELOW\n\nSent from my iPhone\nLINE", "CAUTION: This email originated from outside.\nLINE\n\nABOVE\nBELOW",
	"ABOVE\nBELOW\n----- Message for you -----\nLINE", "ABOVE\nBELOW\n\nFrom: the left wing\nTarget: the farm\nLINE",
	"ABOVE\nBELOW\n\nOn Monday at 21:05, Red Fox <one@players.example> wrote:\nLINE", "ABOVE\nBELOW\nLINE On Monday, Umpire wrote:\nQUOTED",
	"ABOVE\nBELOW\n\nOUTLOOK\n\nLINE\nLETTER", "ABOVE\nBELOW\n\nOUTLOOK\nNext: LINE\n\nLETTER", "ABOVE\nBELOW\n\nOUTLOOK\n\nLETTER\nLINE",
	"ABOVE\nBELOW\n\nOUTLOOK\n\nHALF\nLINE\nREST", "ABOVE\nBELOW\n\nOUTLOOK\n\nHALF\nLINE", "ABOVE\nBELOW\n\nHALF\nLINE\nREST",
	"ABOVE\n\nUmpire wrote:\nQUOTED\nLINE\nBELOW", "LINE\n\nOUTLOOK\n\nLETTER\nABOVE\nBELOW",
}

func TestEveryOrderIsPlayedOrAskedAbout(t *testing.T) {
	const perDraw = 40
	all, played, asked := positions(t), 0, 0
	rapid.Check(t, func(t *rapid.T) {
		p := all[rapid.IntRange(0, len(all)-1).Draw(t, "position")]
		commands, lines := p.set.Commands(), strings.Split(p.letter, "\n")
		known := vet.Known(p.rules, p.view)
		known.Letters = reply.PrintOf(p.letter)
		for range perDraw {
			n := rapid.IntRange(0, len(commands)-1).Draw(t, "order")
			cut := rapid.IntRange(1, len(lines)-2).Draw(t, "cut")
			wording, layout := rapid.SampledFrom(wordings(p, p.set[n].Order)).Draw(t, "wording"), rapid.SampledFrom(layouts).Draw(t, "layout")
			body := strings.NewReplacer(
				"ABOVE", strings.Join(commands[:n], "\n"), "BELOW", strings.Join(commands[n+1:], "\n"),
				"LINE", wording,
				"OUTLOOK", "From: Umpire <judge@club.example>\nSent: 03 March 2026 18:00\nSubject: Your turn",
				"LETTER", p.letter, "QUOTED", "> "+strings.Join(lines, "\n> "), "HALF", strings.Join(lines[:cut], "\n"), "REST", strings.Join(lines[cut:], "\n"),
			).Replace(layout)
			kind := "text/plain"
			if rapid.Bool().Draw(t, "html") {
				kind, body = "text/html", strings.ReplaceAll(html.EscapeString(body), "\n", "<br>\n")
			}
			r := reply.Read(intake.Mail(mailer.Parse(mail(kind, body))), known)
			if !r.Set.HasGameOrders() || len(vet.All(p.rules, p.view, r)) > 0 {
				asked++
				continue
			}
			got := r.Set.Only(orders.OfPlay, orders.Standing, orders.Modifier).Commands()
			if played++; !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(commands))) {
				t.Fatalf("%q would be played without %q, written as %q in %q", got, commands[n], wording, layout)
			}
		}
	})
	if t.Logf("%d played, %d asked about", played, asked); played < asked/10 {
		t.Error("too few were played for the test to show anything")
	}
}

// The judge's own words must raise no question, or no reply from Outlook would be played at once.
func TestNoLineOfALetterIsAskedAbout(t *testing.T) {
	for _, p := range positions(t) {
		for name, under := range map[string]string{
			"unmarked": "From: Umpire\nSent: 03 March 2026\nSubject: Your turn\n\n" + p.letter,
			"quoted":   "Umpire wrote:\n> " + strings.ReplaceAll(p.letter, "\n", "\n> "),
		} {
			for _, printed := range []reply.Print{nil, reply.PrintOf(p.letter)} {
				body := strings.Join(p.set.Commands(), "\n") + "\n\n" + under
				r := reply.Read(intake.Mail(mailer.Parse(mail("text/plain", body))), reply.Known{Verbs: p.rules.Verbs(), Game: vet.Known(p.rules, p.view).Game, Letters: printed})
				if faults := vet.All(p.rules, p.view, r); len(faults) > 0 || !slices.Equal(r.Set.Commands(), p.set.Commands()) {
					t.Errorf("%s, %s, gave %q and %+v", p.view.Scenario.Name, name, r.Set.Commands(), faults)
				}
			}
		}
	}
}

func joined[T ~string](items []T, separator string) string {
	return strings.Join(lists.Map(items, func(item T) string { return string(item) }), separator)
}
