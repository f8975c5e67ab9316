package templates

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/letter"
)

// subject says the news first and ends with the tag.
func (w *writer) subject() string {
	news := w.headline()
	if w.Game == nil {
		return strings.TrimSpace(news + " " + w.Tag)
	}
	news += ": " + w.Game.Name
	if w.View != nil && w.View.Result == nil {
		news += fmt.Sprintf(", turn %d", w.View.Turn)
	}
	return news + " " + w.Game.Tag
}

func (w *writer) headline() string {
	switch {
	case w.Topic == letter.Result:
		return w.verdict()
	case w.Topic == letter.Turn && len(w.View.Threats) > 0:
		return "You are attacked"
	case w.Topic == letter.News && w.Game.First:
		return "Your game has begun"
	case w.Topic == letter.News && w.Answer == nil:
		return "Your opponent has played"
	case w.Topic == letter.Paused && w.View.Phase == exploitation:
		return "Your turn to exploit"
	case w.Topic == letter.Turn && w.Answer != nil && w.twiceRunning() != nil:
		return "Your turn again"
	}
	return w.words.headline
}

func (w *writer) verdict() string {
	switch r := w.View.Result; {
	case r.Ending == adjudicator.Void:
		return "The game is void"
	case r.Winner == "":
		return "A draw"
	case r.Winner == w.View.For:
		return "You have won"
	}
	return "You have lost"
}

// writeNews says what happened, and what is wanted by when.
func (w *writer) writeNews() {
	w.say(lead, "%s.", w.headline())
	if a := w.Answer; a != nil && a.UnknownSender != "" {
		w.say(paragraph, "A mail with your key came from %s, which is not your registered address.", tame(a.UnknownSender, longestEchoed))
	}
	if w.Topic == letter.Paused && w.View.Phase == exploitation {
		w.say(paragraph, `Your Movement phase is over, and the enemy's reserves have had their chance. Units near a Breakthru may now move and fight again, with the points listed below. Reply with their orders, or with "pass".`)
	} else {
		w.blocks = append(w.blocks, w.words.blocks...)
	}
	if w.Answer != nil && w.Answer.KeyChanged {
		w.say(paragraph, "Your mail also went to someone else, who could have used its key to give orders for you. That key no longer works: reply only to this letter or a later one, and only to me.")
	}
	if len(w.Addresses) > 0 {
		whose := "Your addresses are these. Letters go to the first, and answers to the one that wrote."
		if w.Topic == letter.ConfirmAddress {
			whose = "The player's present address is:"
		}
		w.say(paragraph, "%s", whose)
		w.echo(w.Addresses)
	}
	if w.View != nil {
		w.writeSituation()
	}
	if len(w.Chat) > 0 {
		w.say(paragraph, "Your opponent says:")
		w.add(chatBlock(w.Chat))
	}
}

const longestChat = 5000 // characters

// chatBlock breaks its lines short. A mail program that wrapped one would leave
// the rest without its mark, where it could be taken for an order.
func chatBlock(chat []string) block {
	const width = 56
	// Enough for all that one mail may say, in any script.
	const longestInHTML = len("&#34;")
	room := longestChat
	b := block{Kind: echo}
	for _, line := range chat[:min(len(chat), orders.MostSayLines)] {
		text := []rune(tame(strings.TrimSpace(line), room*longestInHTML))
		for room = max(0, room-len(text)); len(text) > 0; {
			cut := min(len(text), width)
			if blank := strings.LastIndex(string(text[:cut]), " "); cut < len(text) && blank > 0 {
				cut = utf8.RuneCountInString(string(text[:cut])[:blank]) + 1
			}
			b.Items, text = append(b.Items, item{Quote: string(text[:cut])}), text[cut:]
		}
	}
	return b
}

func (w *writer) writeSituation() {
	v := w.View
	if w.Game.First {
		w.writeIntroduction()
	}
	if v.Result != nil {
		w.say(paragraph, "%s", describeResult(v.Scenario, v.Result))
		return
	}
	if summary := w.summary(); summary != "" && w.Topic.Kind() != letter.KindRefusal && w.Topic != letter.Preview {
		w.say(paragraph, "%s", summary)
	}
	if e := w.twiceRunning(); e != nil && w.Topic != letter.Preview {
		w.say(paragraph, "%s", LogLine(v.Scenario, *e))
	}
	switch {
	case w.Topic.Kind() == letter.KindConfirm:
	case v.ToAct != v.For:
		w.say(paragraph, "It is turn %d of %d, and I am waiting for %s. I will write when you are needed.", v.Turn, v.Scenario.Turns, v.Scenario.SideName(v.ToAct))
	case len(v.Threats) > 0:
		w.say(paragraph, `Please choose your cards by %s. Reply with a line for each attack, like "defend %s with" and the cards, or with "pass" to let me choose.`, w.due(), v.Threats[0].Target)
	default:
		w.say(paragraph, "It is turn %d of %d. Please reply with your orders by %s.", v.Turn, v.Scenario.Turns, w.due())
		if own := v.Own(); w.Topic != letter.Preview {
			w.say(paragraph, "%s", describeMeans(*v))
		} else if own.Cards != nil {
			w.say(paragraph, "These orders would leave %s unspent.", count(own.Cards.Points, "movement point"))
		}
	}
}

const exploitation adjudicator.Phase = "exploitation"

// twiceRunning is the event that gave the side in operation a second one in a row.
func (w *writer) twiceRunning() *adjudicator.Event {
	for _, e := range w.Events {
		if e.Cause == adjudicator.TwiceRunning && e.Turn == w.View.Turn && e.Side == w.View.Active {
			return &e
		}
	}
	return nil
}

func (w *writer) due() string {
	return fmt.Sprintf("%s (%s)", w.Game.Due.Format("Monday 2 January 2006, 15:04"), w.Game.Zone)
}

func (w *writer) writeIntroduction() {
	v := w.View
	enemy := v.Scenario.Sides[1-v.Scenario.Seat(v.For)].Name
	if w.Game.Computer != "" {
		enemy += fmt.Sprintf(", played by the computer (%s)", w.Game.Computer)
	}
	w.say(paragraph, "Your side is %s. The enemy is %s. %s", v.Scenario.SideName(v.For), enemy, w.Guide.Victory)
	w.say(paragraph, `You can set standing orders now, or at any time, to say what your units do in the enemy's turn. Until you do, %s See "How to play" below.`, w.Guide.Defaults)
}

func (w *writer) writeThreats() {
	if v := w.View; len(v.Threats) > 0 {
		b := block{Kind: list}
		for _, t := range v.Threats {
			b.Items = append(b.Items, item{Strong: true, Text: fmt.Sprintf("%s at %s is attacked by %s: %d against %d before cards, with %s face down.",
				t.Target, t.At, adjudicator.List(t.Attackers, " and "), t.Attack, t.Defence, count(t.FaceDown, "card"))})
		}
		w.add(b)
	}
}
