package templates

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/letter"
)

// subject says the news first and ends with the tag.
func (w *writer) subject() string {
	news := w.headline()
	if w.Game == nil {
		return strings.TrimSpace(news + " " + w.Tag)
	}
	news += ": " + w.Game.Name
	if w.View != nil && w.View.Result == nil && w.Topic != letter.History {
		news += fmt.Sprintf(", turn %d", w.View.Turn)
	}
	return news + " " + w.Game.Tag
}

func (w *writer) headline() string {
	switch {
	case w.Topic == letter.Result:
		return w.verdict()
	case w.Topic == letter.News && w.actFirst(adjudicator.TakenBack, adjudicator.RolledBack):
		return "The game has gone back"
	case len(w.Notes) > 0 && w.Notes[0].Topic.IsTimeOut() && w.Topic == letter.News:
		return w.notes[0].headline
	case w.Topic == letter.News && w.Queued != nil:
		return "Your orders sent ahead were played"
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

// actFirst reports whether the letter's news begins with one of some acts.
func (w *writer) actFirst(kinds ...adjudicator.ActKind) bool {
	return len(w.Events) > 1 && w.Events[1].Act != nil && slices.Contains(kinds, w.Events[1].Act.Kind)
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
	// Notes go before the first heading, so that they don't seem to come under it.
	opening, sections := w.words.blocks, []block(nil)
	if at := slices.IndexFunc(opening, func(b block) bool { return b.Kind == heading }); at >= 0 {
		opening, sections = opening[:at], opening[at:]
	}
	w.say(lead, "%s", sentence(w.headline()))
	if a := w.Answer; a != nil && a.UnknownSender != "" {
		w.say(paragraph, "A mail with your key came from %s, which is not your registered address.", tame(a.UnknownSender, longestEchoed))
	}
	if w.Topic == letter.Paused && w.View.Phase == exploitation {
		w.say(paragraph, `Your Movement phase is over, and the enemy's reserves have had their chance. Units near a Breakthru may now move and fight again, with the points listed below. Reply with their orders, or with "pass".`)
	} else {
		w.blocks = append(w.blocks, opening...)
	}
	if w.Answer != nil && w.Answer.KeyChanged {
		w.say(paragraph, "Your mail also went to someone else, who could have used its key to give orders for you. That key no longer works: reply only to this letter or a later one, and only to me.")
	}
	if len(w.Addresses) > 0 {
		w.say(paragraph, "The player's addresses are these:")
		w.echo(w.Addresses)
	}
	if w.Topic != letter.Result {
		w.writeNotes(false)
	}
	w.blocks = append(w.blocks, sections...)
	if w.View != nil && w.Game != nil && w.Topic != letter.History {
		w.writeSituation()
	}
	if w.Topic == letter.Result {
		w.writeNotes(false) // What a result has moved comes after the result.
	}
	if w.Game != nil {
		w.writeOpponent()
	}
	if len(w.Chat) > 0 {
		w.say(paragraph, "Your opponent says:")
		w.add(chatBlock(w.Chat))
	}
}

// writeNotes writes those that are help, or the others.
func (w *writer) writeNotes(help bool) {
	for n, note := range w.Notes {
		if isHelp(note.Topic) == help {
			w.blocks = append(w.blocks, w.notes[n].blocks...)
		}
	}
}

// chatBlock breaks its lines short. A mail program that wrapped one would leave
// the rest without its mark, where it could be taken for an order.
func chatBlock(chat []string) block {
	const width = 56
	// Enough for all that one mail may say, in any script.
	const longestInHTML = len("&#34;")
	room := orders.LongestChat
	b := block{Kind: echo}
	for _, line := range chat[:min(len(chat), mostLogged)] {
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

func (w *writer) writeThreats() {
	if v := w.View; len(v.Threats) > 0 {
		b := block{Kind: list}
		for _, t := range v.Threats {
			b.Items = append(b.Items, item{Strong: true, Text: gamelog.Threat(w.lang, t)})
		}
		w.add(b)
	}
}
