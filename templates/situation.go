package templates

import (
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
	"umpire/templates/letter"
)

// writeSituation says where the game stands.
func (w *writer) writeSituation() {
	if w.Game.First {
		w.writeIntroduction()
	}
	if w.Topic == letter.Ruling {
		w.put(layout.Paragraph, w.logLine(w.Events[0]))
	}
	if w.hasGoneBack() {
		w.put(layout.Paragraph, w.logLine(w.Events[1]))
	}
	w.writeQueued()
	if v := w.View; v.Result != nil {
		w.put(layout.Paragraph, gamelog.Result(w.lang, v.Scenario, v.Result))
	}
	if w.showsPosition() {
		w.writeHeadlines()
	}
	if w.View.Result != nil || w.isRefusal() {
		return
	}
	if e := w.twiceRunning(); e != nil && !w.isPreview() {
		w.put(layout.Note, w.logLine(*e))
	}
	w.writeAsks()
}

// writeAsks says what is wanted of the reader by when, what they have for it, and who else is awaited.
func (w *writer) writeAsks() {
	v, due := w.View, moment(w.Game.Due, w.Game.Zone)
	var others []string
	for _, ask := range v.Asks {
		if ask.Side != v.For {
			others = append(others, v.Scenario.SideName(ask.Side))
		}
	}
	var wanted phrase.Phrase
	switch {
	case !v.Awaits(v.For):
		w.say(layout.Paragraph, "letter:others-awaited", "turn", v.Turn, "turns", v.Scenario.Turns, "round", v.RoundNumber(), "operation", v.OperationNumber(), "sides", others, "formations", gamelog.Acting(*v),
			"onlooker", v.For == adjudicator.Umpire, "passedOver", w.whyPassedOver())
		return
	case w.Ask().Kind == adjudicator.ForAnswer:
		var target adjudicator.PieceID
		if len(v.Threats) > 0 {
			target = v.Threats[0].Target
		}
		wanted = phrase.New("letter:answer-wanted", "target", target, "numbered", w.HasRounds(), "due", due, "then", w.afterDeadline(), "others", others)
	default:
		wanted = phrase.New("letter:orders-wanted", "turn", v.Turn, "turns", v.Scenario.Turns, "round", v.RoundNumber(), "operation", v.OperationNumber(), "due", due, "then", w.afterDeadline(), "others", others)
	}
	box := layout.Block{Kind: layout.Wanted, Items: []layout.Item{{Text: w.lang.Say(wanted), Stress: w.lang.Say(due)}}}
	means := layout.Item{Text: w.means(), Stress: w.hand()}
	if acting := gamelog.Acting(*v); w.isInOperation() && !w.isPreview() {
		sentences := lo.Compact([]string{w.lang.Word("chits:acting", "formations", acting), means.Text})
		means = layout.Item{Text: w.lang.Word("piece:means", "sentences", sentences), Stress: w.lang.Say(acting)}
	}
	if means.Text != "" {
		box.Items = append(box.Items, means)
	}
	w.Add(box)
}

func (w *writer) isPreview() bool {
	return w.Topic == letter.Preview || w.Topic == letter.ConfirmPreview || w.Topic == letter.Hint
}

func (w *writer) afterDeadline() phrase.Phrase {
	switch g, playsWaiting := w.Game, w.waiting() != nil && w.waiting().IsDue; {
	case g.Due.IsZero():
		return phrase.Phrase{}
	case g.Frozen:
		return phrase.New("letter:clock-stopped")
	case !g.Away.IsZero():
		return phrase.New("letter:allows-vacation", "day", g.Away)
	case g.InBank:
		return phrase.New("letter:end-of-bank")
	case g.Bank < time.Hour && w.hasTable() && !playsWaiting:
		return phrase.New("journal:bank-empty", "loses", len(w.Ask().TimeOut) == 0)
	case g.Bank < time.Hour:
		return phrase.New("letter:bank-empty", "waiting", playsWaiting, "orders", w.TimeOutOrders())
	case g.Bank < 48*time.Hour:
		return phrase.New("letter:bank-hours", "hours", int(g.Bank/time.Hour))
	}
	return phrase.New("letter:bank-days", "days", int(w.Game.Bank/(24*time.Hour)))
}

func (w *writer) writeQueued() {
	switch q := w.Queued; {
	case q == nil:
	case len(q.Refusals) == 0:
		w.quoteOrders(q.Commands, "letter:queue-came")
	default:
		w.quoteOrders(q.Played, "letter:queue-came")
		w.say(layout.Paragraph, "letter:queue-refused")
		w.listRefusals(q.Refusals)
	}
	if w.View.Scenario.HasChits() {
		w.quoteOrders(w.Game.Queue, "club:queue-of-chits")
	} else {
		w.quoteOrders(w.Game.Queue, "letter:queue")
	}
}

func (w *writer) writeIntroduction() {
	v, g := w.View, w.Game
	var others []string
	for _, side := range v.Scenario.Sides {
		if side.ID != v.For {
			others = append(others, side.Name)
		}
	}
	w.say(layout.Paragraph, "letter:introduction", "side", v.Scenario.SideName(v.For), "others", others,
		"hasCounters", !w.IsBoardless(), "dark", v.Scenario.IsDark(v.For), "level", phrase.New("letter:level", "code", g.Computer), "opponent", layout.Tame(g.Opponent, longestEchoed))
}

// writeTask tells a newcomer to the game what their side is to do, and how it is won.
func (w *writer) writeTask() {
	if w.Game == nil || !w.Game.First {
		return
	}
	w.section(w.lang.Word("letter:task"), func() {
		w.writeProse(w.Guide.Briefing)
		w.put(layout.Note, w.lang.Say(w.Guide.Victory))
	})
}

// isLessonDue keeps a game turn's lesson to the reader's first round or operation of it.
func (w *writer) isLessonDue() bool {
	switch {
	case w.Lesson == "":
		return false
	case w.HasChits():
		return w.isFirstOperation()
	}
	return !w.HasRounds() || w.View.RoundNumber() <= len(w.View.Scenario.Sides)
}

// writeProse is for a scenario's own words, which may come from a player's file.
func (w *writer) writeProse(text string) {
	const longest = 4000
	for part := range strings.SplitSeq(text, "\n\n") {
		w.put(layout.Paragraph, layout.Tame(strings.TrimSpace(part), longest))
	}
}
