package vet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/script"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
)

// A Desk is what is known of a side at a table, besides its view.
type Desk struct {
	reply.Known
	// Find has all of the game's texts. It is asked only for those that the view names.
	Find adjudicator.Finder
	// Whispers are the events of the private talk that the side has had.
	Whispers []adjudicator.Event
}

// ReadAtTable reads a mail for a table. The Writing needs only what is not in the mail's text.
func ReadAtTable(rules adjudicator.TableRules, v adjudicator.View, m reply.Mail, w adjudicator.Writing, desk Desk) orders.Reading {
	written := reply.ReadWritten(m, desk.Known, rules.IsCommand)
	w.Lines, w.Names, w.Sender = written.Lines, v.Table.CardNames(desk.Find), m.SenderNames(desk.Name)
	r := rules.Read(v, w)
	r.Talk, r.Problems = written.LeftOut, append(written.Problems, r.Problems...)
	if len(r.Problems) == 0 {
		r.Doubts = slices.Concat(written.Doubts, r.Doubts, besideDispute(r, w.Sender), repeats(rules, v, r, w.Names, desk))
		slices.SortStableFunc(r.Doubts, func(a, b orders.Doubt) int { return a.Line - b.Line })
	}
	return r
}

// besideDispute doubts all but courtesies in a mail that calls a referee. Talk may be meant for the
// referee alone, and beside a move the word may only start a sentence.
func besideDispute(r orders.Reading, sender []string) (doubts []orders.Doubt) {
	if !orders.Has[orders.Dispute](r.Set) {
		return nil
	}
	for _, line := range adjudicator.ForRules(r.Set) {
		if talk, isTalk := line.Order.(orders.Talk); !isTalk || !IsCourtesy(r.Texts.Words[talk.Text], sender) {
			return []orders.Doubt{{Problem: orders.Problem{Line: line.Number, Text: line.Text, Message: phrase.New("vet:beside-dispute")}}}
		}
	}
	return nil
}

// IsCourtesy reports whether some talk is only greetings, thanks and its writer's name.
func IsCourtesy(text string, sender []string) bool {
	words, before := dialect.For(nil, nil), dialect.NoCourtesy
	for _, line := range lo.Compact(strings.Split(text, "\n")) {
		said := words.Read(line)
		sort := said.Courtesy(sender)
		if sort == dialect.NoCourtesy && (before != dialect.SignOff || !said.IsName()) {
			return false
		}
		before = sort
	}
	return true
}

// repeats doubts the talk that would tell a side what has been kept from it (TB4).
func repeats(rules adjudicator.TableRules, v adjudicator.View, r orders.Reading, names map[orders.Card]string, desk Desk) (doubts []orders.Doubt) {
	if v.Result != nil && len(desk.Whispers) == 0 || !slices.ContainsFunc(r.Set, orders.IsTalk) {
		return nil
	}
	kept := keptLines{words: dialect.For(nil, nil), sender: []string{desk.Name}, known: map[string][]adjudicator.SideID{}}
	// Nothing else bounds how much a side may have written in secret, so only the latest is looked at.
	const mostBytes = 512 << 10
	for notes, read := v.Table.Own.Notes, 0; len(notes) > 0 && read < mostBytes; notes = notes[:len(notes)-1] {
		read += kept.add(desk.Find(notes[len(notes)-1]), v.For)
	}
	for whispers, read := desk.Whispers, 0; len(whispers) > 0 && read < mostBytes; whispers = whispers[:len(whispers)-1] {
		e := whispers[len(whispers)-1]
		read += kept.add(desk.Find(e.Text), e.Side, e.To)
	}
	if v.Result == nil {
		kept.addHand(v, rules.Rehearse(v, adjudicator.ForRules(r.Set)), names)
	}
	for _, line := range r.Set {
		text, readers := orders.Digest(""), adjudicator.IDsOf(v.Scenario.Sides)
		switch o := line.Order.(type) {
		case orders.Talk:
			text = o.Text
		case orders.Whisper:
			text, readers = o.Text, []adjudicator.SideID{adjudicator.SideID(o.To)}
		}
		for said := range strings.Lines(r.Texts.Words[text]) {
			if len(doubts) <= orders.MaxProblems && kept.tells(said, readers) {
				doubts = append(doubts, orders.Doubt{Problem: orders.Problem{Line: line.Number, Text: strings.TrimSpace(said), Message: phrase.New("vet:repeats-secret")}})
			}
		}
	}
	return doubts
}

// keptLines knows secrets again, whatever their blanks and marks, and however they have been wrapped.
type keptLines struct {
	words  *dialect.Lexicon
	sender []string
	// known has who knows each whole line, and each run of runLength words.
	known map[string][]adjudicator.SideID
}

const runLength = 5

// marksOf gives the keys by which a text is known.
func marksOf(text string) (marks []string) {
	for line := range strings.Lines(text) {
		marks = append(marks, orders.Key(line))
	}
	words := lo.Compact(lists.Map(script.Pieces(text), orders.Key))
	for n := range words {
		if run := script.FirstWords(words[n:], runLength); run != nil {
			marks = append(marks, strings.Join(run, " "))
		}
	}
	return marks
}

func (k keptLines) add(text string, knownTo ...adjudicator.SideID) (bytes int) {
	for _, mark := range marksOf(text) {
		k.known[mark] = lo.Union(k.known[mark], knownTo)
	}
	return len(text)
}

// addHand has the cards as a letter lists them, but for those that the mail shows to all.
func (k keptLines) addHand(v adjudicator.View, rehearsed []adjudicator.Event, names map[orders.Card]string) {
	shown := lo.FlatMap(rehearsed, func(e adjudicator.Event, _ int) []orders.Card {
		return lo.Ternary(e.Type != adjudicator.Laid && e.AtTable().To == "" && !e.AtTable().IsFaceDown, e.Cards, nil)
	})
	var numbers []int
	for _, card := range lo.Without(lo.Compact(append(slices.Clip(v.Own().Cards.Hand), v.Table.Own.Laid)), shown...) {
		deck, number := adjudicator.SplitCard(card)
		if numbers = append(numbers, number); names[card] != "" {
			k.known[orders.Key(fmt.Sprint(number, names[card]))] = []adjudicator.SideID{v.For}
			k.known[orders.Key(fmt.Sprint(deck, number, names[card]))] = []adjudicator.SideID{v.For}
		}
	}
	if len(numbers) > 1 {
		k.known[orders.Key(fmt.Sprint(numbers))] = []adjudicator.SideID{v.For}
	}
}

// tells passes over a greeting, and a word as short as "yes".
func (k keptLines) tells(line string, readers []adjudicator.SideID) bool {
	const shortest = 4
	isKept := func(mark string) bool {
		knownTo, found := k.known[mark]
		return found && !lo.Every(knownTo, readers) && (len(mark) >= shortest || strings.ContainsFunc(mark, unicode.IsDigit))
	}
	if !slices.ContainsFunc(marksOf(line), isKept) {
		return false
	}
	return strings.ContainsFunc(line, unicode.IsDigit) || k.words.Read(line).Courtesy(k.sender) == dialect.NoCourtesy
}
