package templates_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/internal/daemon/intake"
	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

func attached(r templates.Rendered, name string) string {
	at := slices.IndexFunc(r.Files, func(f layout.File) bool { return f.Name == name })
	if at < 0 {
		return ""
	}
	return string(r.Files[at].Data)
}

func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestEveryEventIsInTheLogAndEveryBigOneInTheLetter(t *testing.T) {
	seen := map[adjudicator.EventType]bool{}
	for _, l := range samples(t) {
		if l.Answer != nil && l.Answer.Refusals != nil {
			continue
		}
		s, log := l.View.Scenario, attached(l.Rendered, "log.txt")
		top, _, _ := strings.Cut(unwrapped(l.Text), "https://")
		fights := 0
		for _, e := range l.Events {
			if line := gamelog.Line(catalog.English(), s, e); !strings.Contains(log, line) {
				t.Errorf("%s: the log lacks %q", l.Subject, line)
			}
			var wanted []string
			switch seen[e.Type] = true; e.Type {
			case adjudicator.Combat, adjudicator.Battle:
				fights++
			case adjudicator.PieceLost, adjudicator.UnitLost:
				wanted = append(wanted, `lost [^.]*\b`+string(e.Piece))
			case adjudicator.ObjectiveTaken:
				wanted = append(wanted, `took [^.]*\b`+string(e.At))
			}
			for _, want := range wanted {
				if !regexp.MustCompile(want).MatchString(top) {
					t.Errorf("%s: nothing matches %q above the link:\n%s", l.Subject, want, top)
				}
			}
		}
		if cards := len(fightCard.FindAllString(l.Text, -1)); cards != fights {
			t.Errorf("%s: %d fights have %d cards:\n%s", l.Subject, fights, cards, l.Text)
		}
		text, sheet := unwrapped(l.Text), unwrapped(attached(l.Rendered, "orders.txt"))
		for _, p := range l.View.Pieces {
			hasRow := func(in string) bool {
				return strings.Contains(in, fmt.Sprintf(" %s %s ", p.ID, p.At)) || strings.Contains(in, fmt.Sprintf(" %s %s ", p.Name, p.At))
			}
			if p.Status == adjudicator.OnMap && (!hasRow(text) || sheet != "" && !hasRow(sheet)) {
				t.Errorf("%s: the text or the sheet does not say that %s is at %s", l.Subject, p.ID, p.At)
			}
		}
		expectSameWords(t, catalog.English(), l.Rendered)
	}
	for _, kind := range []adjudicator.EventType{adjudicator.Combat, adjudicator.Battle, adjudicator.PieceLost, adjudicator.UnitLost, adjudicator.ObjectiveTaken} {
		if !seen[kind] {
			t.Errorf("the sample has no event of the type %q", kind)
		}
	}
}

var fightCard = regexp.MustCompile(`(?m)^(▲ You won at|▲ You held|▼ You lost at|▼ Your attack on|! \S+ (won|failed) at|[▲!] \S+ battered) `)

func TestALetterThatComesBackUnmarkedGivesNoOrderAndRaisesNoDoubt(t *testing.T) {
	const outlook = "From: Umpire\nSent: 03 March 2026\nSubject: Your turn\n\n"
	for _, l := range slices.Concat(samples(t), farmLetters(t), ridgeLetters(t)) {
		if sheet := orders.Read(attached(l.Rendered, "orders.txt")); l.Answer == nil && !sheet.Empty() {
			t.Errorf("%s: the untouched sheet gives %+v", l.Subject, sheet)
		}
		known, printed := vet.Known(l.rules, *l.View), reply.PrintOf(l.Text)
		for name, c := range map[string]struct {
			kind, body string
			printed    reply.Print
		}{
			"text":                  {"text/plain", "pass\n\n" + outlook + l.Text, printed},
			"text, after a restore": {"text/plain", "pass\n\n" + outlook + l.Text, nil},
			"HTML":                  {"text/html", "<div>pass</div>" + l.HTML, printed},
		} {
			raw := fmt.Appendf(nil, "From: %s\nSubject: Re: Your turn\nContent-Type: %s; charset=utf-8\n\n%s", l.To, c.kind, c.body)
			r := reply.Read(intake.Mail(mailer.Parse(raw)), reply.Known{Verbs: l.rules.Verbs(), Game: known.Game, Letters: c.printed})
			if !slices.Equal(r.Set.Commands(), []string{"pass"}) || len(r.Doubts)+len(r.Problems) > 0 {
				t.Errorf("%s, as %s, gave %q, %+v and %+v", l.Subject, name, r.Set.Commands(), r.Doubts, r.Problems)
			}
		}
	}
}

func TestARefusalHasOnlyTheFaultsTheSetAndTheWayOut(t *testing.T) {
	j, _ := start(t, "skirmish")
	r := render(t, j.Reply(french, "move Quiot to C4\nmove Foy to E1")[0])
	for _, want := range []string{"Line 2: | move Foy to E1 Foy has no way to E1", "| move quiot to c4", "reply with the whole set again", "by Saturday 7 March"} {
		if !strings.Contains(unwrapped(r.Text), want) {
			t.Errorf("the refusal lacks %q:\n%s", want, r.Text)
		}
	}
	if len(r.Images) > 0 || len(r.Files) != 1 || !strings.Contains(attached(r, "orders.txt"), "move Foy to E1") || strings.Contains(r.Text, "Picton") {
		t.Errorf("the refusal has %d pictures and %d files:\n%s", len(r.Images), len(r.Files), r.Text)
	}
}

func TestStatusAndHelpHaveWhatATurnLetterLeavesOut(t *testing.T) {
	j, letters := start(t, "skirmish")
	first := unwrapped(render(t, letters[0]).Text)
	for command, wanted := range map[string][]string{
		"status": {"Foy E6 north infantry 5 4", "Your standing orders"},
		"help":   {"| retreat Quiot toward C6", "Defending: a defender counts"},
	} {
		text := unwrapped(render(t, j.Reply(french, command)[0]).Text)
		for _, want := range wanted {
			if !strings.Contains(text, want) || strings.Contains(first, want) {
				t.Errorf("%q should be in the answer to %s, and not in the first letter", want, command)
			}
		}
	}
}

// A unit that drives into sight has no event that says so.
func TestEveryEnemyThatIsNewInSightIsInTheNews(t *testing.T) {
	before, divisions := map[string][]adjudicator.Piece{}, 0
	for _, l := range greedyGame(t, "valley-of-tears", 1)[:20] {
		fresh := lists.Where(l.View.Pieces, func(p adjudicator.Piece) bool {
			wasInSight := slices.ContainsFunc(before[l.To], func(old adjudicator.Piece) bool { return old.ID == p.ID && old.Status == adjudicator.OnMap })
			return p.Side != l.View.For && p.Status == adjudicator.OnMap && !wasInSight && !l.Game.First
		})
		if before[l.To] = l.View.Pieces; fresh == nil {
			continue
		}
		line := regexp.MustCompile(`New in sight: [^.]*`).FindString(unwrapped(render(t, l).Text))
		for _, p := range fresh {
			formation, _ := lo.Find(l.View.Formations, func(f adjudicator.Formation) bool { return f.ID == p.Troops.Formation })
			if !strings.Contains(line, string(p.ID)+" at") && !strings.Contains(line, formation.Name) {
				t.Errorf("turn %d: %s is not in %q", l.View.Turn, p.ID, line)
			}
		}
		divisions += strings.Count(line, "3rd Armoured Division")
	}
	if divisions == 0 {
		t.Error("the armoured division was never news")
	}
}

func TestASmallBoardLeavesRoomForTheWholeStory(t *testing.T) {
	for _, l := range samplesOf(t, "skirmish") {
		if strings.Contains(l.Text, "It was ") {
			t.Errorf("%s has only totals:\n%s", l.Subject, l.Text)
		}
	}
}
