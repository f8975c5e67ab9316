package yeartest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// A Member of a Year's club.
type Member struct {
	*Year
	Name  string
	Habit Habit
	// Left is set once they are on no ladder.
	Left bool
	// Topics counts their letters, and the notes in them.
	Topics map[letter.Topic]int

	number  int
	address store.Address
	inbox   []letter.Letter
	// keyed is a letter that any command can answer.
	keyed    letter.Letter
	backOn   int
	toReport []pairing
}

// A pairing is a match that is played face to face, and the letter that told of it.
type pairing struct {
	letter.About
	in letter.Letter
}

// A Habit is what sets a member's year apart.
type Habit string

// The habits.
const (
	Plays             Habit = "plays"
	Travels           Habit = "takes a vacation"
	Vanishes          Habit = "vanishes"
	Leaves            Habit = "leaves the ladders"
	AsksToBeForgotten Habit = "asks to be forgotten"
	WantsNoNews       Habit = "wants no standings"
)

var habits = []Habit{Plays, Travels, Vanishes, Plays, Travels, WantsNoNews, Plays, Travels, Vanishes, Plays, Leaves, Travels, Plays, Plays, AsksToBeForgotten}

func (m *Member) sometimes(inHundred int) bool { return m.chance.IntN(100) < inHundred }

// reply returns the judge's first letter back. A refusal fails the test, unless it may be refused.
func (m *Member) reply(l letter.Letter, mayBeRefused bool, format string, args ...any) (answer letter.Letter) {
	m.Mails++
	letters := m.Answer(l, fmt.Sprintf(format, args...))
	m.post(letters)
	at := slices.IndexFunc(letters, func(back letter.Letter) bool { return back.To == l.To })
	if at < 0 || letters[at].Topic.Kind() == letter.KindRefusal && !mayBeRefused {
		m.t.Fatalf("on %v %s sent %q, and the letters were %+v", m.Now, l.To, fmt.Sprintf(format, args...), letters)
	}
	return letters[at]
}

func (m *Member) send(format string, args ...any) letter.Letter {
	return m.reply(m.keyed, false, format, args...)
}

func (m *Member) live() {
	if m.day < m.backOn {
		return
	}
	if m.day == 1 {
		m.send("join ladder %s", RoundsLadder)
	}
	if m.followHabit(); m.day < m.backOn {
		return
	}
	inbox, reports := m.inbox, m.toReport
	m.inbox, m.toReport = nil, nil
	for _, l := range inbox {
		m.read(l)
	}
	for _, p := range reports {
		m.reportMatch(p)
	}
	if !m.Left && m.sometimes(2) {
		if targets := m.send("ladder %s", ChallengeLadder).Notes[0].About.Contest.Targets; len(targets) > 0 {
			m.send("challenge %s", targets[m.chance.IntN(len(targets))])
		}
	}
	if other := m.Members[m.chance.IntN(len(m.Members))]; m.chance.IntN(300) == 0 && other != m && !other.Left {
		m.send("report friendly %s", m.play(Game{Title: boxedTitle}, other.Name, "against "+other.Name+" in "+boxedTitle))
	}
}

const forGood = 1000

func (m *Member) followHabit() {
	since := m.day - (20 + 3*m.number)
	// A vacation or a silence begins when it is most awkward.
	has := func(topic letter.Topic) bool {
		return since >= 0 && slices.ContainsFunc(m.inbox, func(l letter.Letter) bool { return l.Topic == topic })
	}
	switch {
	case m.Habit == WantsNoNews && m.day == 1:
		m.send("standings off")
	case m.Habit == Travels && m.backOn == 0 && (has(letter.LadderChallenge) || since == 120):
		m.send("vacation until %s", dates.Of(m.Now).AddDays(24))
		m.backOn = m.day + 25
	case m.Habit == Vanishes && has(letter.Turn):
		m.backOn = forGood
	case since != 0:
	case m.Habit == Leaves:
		m.send("leave ladder %s\nleave ladder %s", ChallengeLadder, RoundsLadder)
		m.Left = true
	case m.Habit == AsksToBeForgotten:
		m.reply(m.send("forget me"), false, "ok")
		m.Left, m.backOn = true, forGood
	}
}

// play notes a game, and gives its report from the score on.
func (m *Member) play(g Game, opponent, words string) string {
	name, score := fmt.Sprint("Battle ", len(m.Games)+1), []string{"win", "win", "loss", "draw"}[m.chance.IntN(4)]
	g.Winner = map[string]string{"win": m.Name, "loss": opponent}[score]
	m.Games[name] = g
	return strings.Join(strings.Fields(score+" "+words), " ") + " scenario " + name
}

// reportMatch does so in each of the ways that players do. A referee may have ruled on the match by then.
func (m *Member) reportMatch(p pairing) {
	g := Game{Match: p.Match.ID, Contest: p.Contest.Name, Title: p.Contest.Plays}
	inFull := "against " + p.Match.Opponent + " in " + g.Title
	switch m.chance.IntN(4) {
	case 0:
		m.reply(p.in, true, "report %s", m.play(g, p.Match.Opponent, ""))
	case 1:
		m.reply(p.in, true, "report %s", m.play(g, p.Match.Opponent, inFull))
	case 2:
		m.reply(m.keyed, true, "report %s", m.play(g, p.Match.Opponent, g.Match))
	default:
		report := m.play(g, p.Match.Opponent, inFull)
		if answer := m.reply(m.keyed, true, "report %s", report); answer.Topic == letter.NotDone {
			m.chooseMatch(answer, report, g.Contest)
		}
	}
}

// chooseMatch sends the command that the judge's question gives for a contest.
func (m *Member) chooseMatch(question letter.Letter, report, contest string) {
	text := templates.Explain(catalog.English(), question.Answer.Refusals[0])
	choice := regexp.MustCompile(`"([^"]+)" for ` + contest).FindStringSubmatch(text)
	if choice == nil {
		m.t.Fatalf("%s reported %q for %s, and was told: %s", m.Name, report, contest, text)
	}
	_, name, _ := strings.Cut(report, " scenario ")
	g := m.Games[name]
	g.WasAsked = true
	m.Games[name] = g
	m.reply(question, false, "%s", choice[1])
}

// read may find that a letter has been overtaken, as by a result or a lapse.
func (m *Member) read(l letter.Letter) {
	switch {
	case l.Topic == letter.Turn && l.View.Turn >= 3 && m.sometimes(85):
		if confirm := m.reply(l, true, "resign"); confirm.Topic == letter.ConfirmResign {
			m.reply(confirm, false, "ok")
		}
	case l.Topic == letter.Turn:
		m.reply(l, true, "pass")
	case l.Topic == letter.LadderChallenge && m.sometimes(85):
		m.reply(l, true, "accept")
	case l.Topic == letter.LadderChallenge:
		m.reply(l, true, "decline")
	case l.Topic == letter.ConfirmResult && m.sometimes(90):
		m.reply(l, true, "confirm")
	case l.Topic == letter.ConfirmResult:
		m.reply(l, false, "dispute That is not how I remember it")
	case l.Topic == letter.TournamentOpen && Tournaments[l.About.Contest.Name].IsInvitational:
		if m.number < invited {
			m.reply(l, false, "join tournament %s", l.About.Contest.Name)
		}
	case l.Topic == letter.TournamentOpen && m.sometimes(60):
		m.reply(l, true, "join tournament %s", l.About.Contest.Name) // It may be full.
	}
	for _, note := range notesOf(l) {
		if a := note.About; note.Topic == letter.MatchBegun && a.Contest.Elsewhere && a.Match.Players[0] == m.Name && m.sometimes(85) {
			m.toReport = append(m.toReport, pairing{a, l})
		}
	}
}

// rule is the referee's day: reports stand, and overdue matches go to the first player.
func (m *Member) rule() {
	inbox := m.inbox
	m.inbox = nil
	for _, l := range inbox {
		if l.Topic != letter.RulingsWanted {
			continue
		}
		for _, r := range l.About.Reports {
			m.reply(l, true, "confirm %s", r.ID) // The opponent may have done so since.
		}
		for _, match := range l.About.Overdue {
			m.reply(l, false, "award %s to %s", match.ID, match.Players[0])
		}
	}
}
