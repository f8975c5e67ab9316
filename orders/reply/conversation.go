package reply

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"umpire/orders"
	"umpire/orders/dialect"
)

// converse takes for talk all that is no command for the club. Beside other talk, so is a line such as "Name the day".
func (d *draft) converse() {
	toTalk := func(number int, text string, isTalk bool) bool {
		if isTalk {
			d.talk = append(d.talk, talk{number: number, text: text, said: d.words.Read(text), wasCommand: true})
		}
		return isTalk
	}
	d.problems = slices.DeleteFunc(d.problems, func(p orders.Problem) bool {
		return toTalk(p.Line, p.Text, p.Line > 0 && p.Message.ID != orders.BadCommand)
	})
	for _, doubt := range d.doubts {
		toTalk(doubt.Line, doubt.Text, true)
	}
	d.set, d.doubts = slices.DeleteFunc(d.set, func(line orders.Line) bool { return toTalk(line.Number, line.Text, !isForClub(line.Order)) }), nil
	talks := slices.ContainsFunc(d.talk, func(t talk) bool { return t.said.Courtesy(d.sender) == dialect.NoCourtesy })
	d.set = slices.DeleteFunc(d.set, func(line orders.Line) bool {
		isAskedFor := line.Order == orders.Start{} // The match's letter has named that word.
		return toTalk(line.Number, line.Text, talks && orders.MayBeTalk(line.Order) && !orders.IsSpeech(line.Order) && !isAskedFor || isSentence(line))
	})
	slices.SortStableFunc(d.talk, func(a, b talk) int { return cmp.Compare(a.number, b.number) })
}

// isSentence tells "Name the day" from "name Red Fox" and "Name Red Fox", even where it stands alone.
func isSentence(line orders.Line) bool {
	o, isName := line.Order.(orders.SetName)
	verb, _ := utf8.DecodeRuneInString(line.Text)
	initial, _ := utf8.DecodeRuneInString(o.Name)
	return isName && unicode.IsUpper(verb) && unicode.IsLower(initial)
}

// offerTalk passes over every line of it, and leaves in Chat those that are no greeting, name or footer.
func (d *draft) offerTalk(r *orders.Reading) {
	var before dialect.Courtesy
	for _, t := range d.talk {
		r.Talk, before = append(r.Talk, t.text), d.sortOf(t, before)
		if before != dialect.Frame && before != dialect.Banner && !d.Passed.Has(t.text) {
			r.Chat = addChat(r.Chat, t)
		}
	}
}
