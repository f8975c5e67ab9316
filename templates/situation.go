package templates

import (
	"fmt"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/templates/gamelog"
	"umpire/templates/letter"
)

// writeSituation says where the game stands, and what is wanted by when.
func (w *writer) writeSituation() {
	v := w.View
	if w.Game.First {
		w.writeIntroduction()
	}
	if w.Topic == letter.Ruling {
		w.say(paragraph, "%s", gamelog.Line(w.lang, v.Scenario, w.Events[0]))
	}
	if w.actFirst(adjudicator.TakenBack, adjudicator.RolledBack) {
		w.say(paragraph, "%s", gamelog.Line(w.lang, v.Scenario, w.Events[1]))
	}
	w.writeQueued()
	if v.Result != nil {
		w.say(paragraph, "%s", gamelog.Result(w.lang, v.Scenario, v.Result))
		return
	}
	if summary := w.summary(); summary != "" && w.Topic.Kind() != letter.KindRefusal && !w.isPreview() {
		w.say(paragraph, "%s", summary)
	}
	if e := w.twiceRunning(); e != nil && !w.isPreview() {
		w.say(paragraph, "%s", gamelog.Line(w.lang, v.Scenario, *e))
	}
	switch {
	case v.For == adjudicator.Umpire:
		w.say(paragraph, "It is turn %d of %d, with %s to play.", v.Turn, v.Scenario.Turns, v.Scenario.SideName(v.FirstAsked))
	case !v.Awaits(v.For):
		w.say(paragraph, "It is turn %d of %d, and I am waiting for %s. I will write when you are needed.", v.Turn, v.Scenario.Turns, v.Scenario.SideName(v.FirstAsked))
	case len(v.Threats) > 0:
		w.say(paragraph, `Please choose your cards%s. Reply with a line for each attack, like "defend %s with" and the cards, or with "pass" to let me choose.%s`, w.by(), v.Threats[0].Target, w.afterDeadline())
	default:
		w.say(paragraph, "It is turn %d of %d. Please reply with your orders%s.%s", v.Turn, v.Scenario.Turns, w.by(), w.afterDeadline())
		if own := v.Own(); !w.isPreview() && w.showsPosition() {
			w.say(paragraph, "%s", gamelog.Means(w.lang, *v))
		} else if w.isPreview() && own.Cards != nil {
			w.say(paragraph, "These orders would leave %s unspent.", count(own.Cards.Points, "movement point"))
		}
	}
}

func (w *writer) isPreview() bool {
	return w.Topic == letter.Preview || w.Topic == letter.ConfirmPreview || w.Topic == letter.Hint
}

func when(t time.Time, zone string) string {
	return fmt.Sprintf("%s (%s)", t.Format(dayLayout+", 15:04"), zone)
}

func (w *writer) by() string {
	if w.Game.Due.IsZero() {
		return ""
	}
	return " by " + when(w.Game.Due, w.Game.Zone)
}

func (w *writer) afterDeadline() string {
	switch g := w.Game; {
	case g.Due.IsZero():
		return ""
	case g.Frozen:
		return " The clock is stopped, and the wait is added to that."
	case !g.Away.IsZero():
		return fmt.Sprintf(" That allows for your vacation, which ends on %s.", g.Away.Format(dayLayout))
	case g.InBank:
		return " That is the end of your bank."
	case g.Bank < time.Hour && g.Waiting != nil && g.Waiting.IsDue:
		return " Your bank is empty."
	case g.Bank < time.Hour:
		return " Your bank is empty, so after that I pass for you."
	case g.Bank < 48*time.Hour:
		return fmt.Sprintf(" After that you have %s in your bank.", count(int(g.Bank/time.Hour), "hour"))
	}
	return fmt.Sprintf(" After that you have %s in your bank.", count(int(w.Game.Bank/(24*time.Hour)), "day"))
}

func (w *writer) writeQueued() {
	switch q := w.Queued; {
	case q == nil && w.Game.Queue != nil:
		w.say(paragraph, "These orders are waiting for your next turn:")
		w.echo(w.Game.Queue)
	case q == nil:
	case len(q.Refusals) == 0:
		w.say(paragraph, "Your turn came, and I played the orders that you had sent ahead:")
		w.echo(q.Commands)
	default:
		w.say(paragraph, "I did not play the orders that you had sent ahead. They are attached, and this is why:")
		w.listRefusals(q.Refusals)
	}
}

// writeOpponent says what the opponent has asked for, in every letter until it is answered.
func (w *writer) writeOpponent() {
	g := w.Game
	if g.DrawOffered {
		w.say(paragraph, `Your opponent offers a draw. Reply with "accept draw" or "decline draw". To play on declines it too.`)
	}
	if g.TakebackAsked {
		w.say(paragraph, `Your opponent asks to take back their last orders. Reply with "accept takeback" or "decline takeback". To play on declines it too.`)
	}
	if !g.OpponentAway.IsZero() && w.Topic != letter.OpponentAway && g.Secret == "" {
		w.say(paragraph, "Your opponent is on vacation until %s.", g.OpponentAway.Format(dayLayout))
	}
}

func (w *writer) writeIntroduction() {
	v, g := w.View, w.Game
	enemy := v.Scenario.SideName(v.Scenario.Enemy(v.For))
	if g.Computer != "" {
		enemy += fmt.Sprintf(", played by the computer (%s)", levelOf(g.Computer))
	} else if g.Opponent != "" {
		enemy += ", played by " + tame(g.Opponent, longestEchoed)
	}
	w.say(paragraph, "Your side is %s. The enemy is %s. %s", v.Scenario.SideName(v.For), enemy, english(w.Guide.Victory))
	w.writeProse(w.Guide.Briefing)
	w.say(paragraph, `You can set standing orders now, or at any time, to say what your units do in the enemy's turn. Until you do, %s See "How to play" below.`, english(w.Guide.Defaults))
}

// levelOf gives a computer player the name that "new" knows it by.
func levelOf(player string) string {
	if level, named := map[string]string{"greedy": "easy", "strong": "hard"}[player]; named {
		return level
	}
	return player
}

// writeProse is for a scenario's own words, which may come from a player's file.
func (w *writer) writeProse(text string) {
	const longest = 4000
	for part := range strings.SplitSeq(text, "\n\n") {
		if part = strings.TrimSpace(part); part != "" {
			w.say(paragraph, "%s", tame(part, longest))
		}
	}
}
