package templates

import (
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
	"umpire/templates/letter"
)

// Explain words a refusal, ending with its rule.
func Explain(lang *catalog.Language, r adjudicator.Refusal) string {
	text := capital(lang.Say(r.Message))
	if last := text[len(text)-1]; last != '?' && last != '.' {
		text += "."
	}
	if r.Rule != "" {
		text += fmt.Sprintf(" (%s)", r.Rule)
	}
	return text
}

func (w *writer) writeFaults() {
	a := w.Answer
	if a == nil {
		return
	}
	if !a.Hint.IsZero() {
		w.say(paragraph, "%s", english(a.Hint))
	}
	if len(a.PlayedBefore) > 0 {
		w.say(paragraph, "That letter had been answered already, and I played this:")
		w.echo(a.PlayedBefore)
	}
	if len(a.Refusals) > 0 {
		w.say(heading, "What is wrong")
		w.listRefusals(a.Refusals)
	}
	if len(a.Unread) > 0 {
		w.say(heading, "What I am not sure of")
		w.listRefusals(a.Unread)
	}
}

func (w *writer) listRefusals(refusals []adjudicator.Refusal) {
	const mostListed, longestMessage = adjudicator.MostFaults, 600
	b := block{Kind: list}
	for _, r := range refusals[:min(len(refusals), mostListed)] {
		it := item{Quote: tame(r.Text, longestEchoed), Text: tame(Explain(w.lang, r), longestMessage), Strong: true}
		if r.Line > 0 {
			it.Label = fmt.Sprintf("Line %d:", r.Line)
		}
		b.Items = append(b.Items, it)
	}
	w.add(b)
	if more := len(refusals) - mostListed; more > 0 {
		w.say(note, "And %s more.", count(more, "fault"))
	}
}

func (w *writer) writeUnderstood() {
	a := w.Answer
	if a == nil {
		return
	}
	understood := a.Understood
	if w.waiting() != nil && w.Topic.Kind() == letter.KindConfirm {
		understood = nil // It is shown above.
	}
	if len(understood)+len(a.Talk) == 0 {
		return
	}
	title := "What I read in your mail"
	if w.Topic.Kind() == letter.KindConfirm && understood != nil {
		title = "What is waiting for your word"
	}
	w.say(heading, "%s", title)
	if len(understood) > 0 {
		w.echo(understood)
	}
	if len(a.Talk) > 0 {
		w.say(paragraph, "I passed over this as talk:")
		w.echo(a.Talk)
	}
}

var judgeExamples = []adjudicator.Example{
	{Order: "pass", Meaning: phrase.Text("Ends your turn with no orders.")},
	{Order: "preview", Meaning: phrase.Text("With your orders: draws them and gives each fight's totals, and plays nothing.")},
	{Order: "pause", Meaning: phrase.Text("With your orders: plays them and keeps your turn open, so that you see one fight before choosing the next.")},
	{Order: "status", Meaning: phrase.Text("Sends you the present position.")},
	{Order: "say Good luck!", Meaning: phrase.Text("Passes the rest of the line to your opponent.")},
	{Order: "address add me@home.example", Meaning: phrase.Text(`Lets you write from that address too. There are also "address remove", and "new key" for when someone else has seen a letter.`)},
	{Order: "resign", Meaning: phrase.Text("Gives up the game, once you confirm it.")},
	{Order: "help", Meaning: phrase.Text(`Sends you this list, and the commands for draws, vacations, new games and more.`)},
}

func (w *writer) writeHelp() {
	guide := w.Guide
	if guide == nil {
		return
	}
	w.say(heading, "How to play")
	w.say(paragraph, "Reply to my latest letter, leaving its subject alone. Write your whole turn above the quoted text, one order to a line, without the bar that starts each example. "+
		"Your own words will often do as well. If any line is wrong or unclear I play none of them, and ask you.")
	b := block{Kind: list}
	for _, e := range slices.Concat(guide.Examples, judgeExamples) {
		b.Items = append(b.Items, item{Quote: e.Order, Text: english(e.Meaning)})
	}
	w.add(b)
	if len(guide.Rules) > 0 {
		w.say(heading, "The rules in brief")
	}
	for _, rule := range guide.Rules {
		w.say(paragraph, "%s", english(rule))
	}
}

func (w *writer) writeProof() {
	g := w.Game
	if g == nil || g.Commitment+g.Head+g.Secret == "" {
		return
	}
	w.say(heading, "Fair play")
	if g.Secret != "" {
		w.say(note, "The secret behind every shuffle of this game was %s", g.Secret)
	}
	if g.Commitment != "" {
		w.say(note, "The SHA-256 of the game's secret, which is published when the game ends, is %s", g.Commitment)
	}
	if g.First && !g.Salted {
		w.say(note, "The club started this game, so neither player could add a salt to that secret.")
	}
	for seat, salt := range g.Salts {
		if salt != "" {
			w.say(note, "The salt of %s, which is mixed into every draw, is %q", w.View.Scenario.Sides[seat].Name, tame(salt, longestQuoted))
		}
	}
	if g.Head != "" {
		w.say(note, "Both players are sent this seal on the game so far (the chain head): %s", g.Head)
	}
}

func english(p phrase.Phrase) string { return catalog.English().Say(p) }
