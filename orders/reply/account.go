package reply

import (
	"cmp"
	"slices"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
)

// account decides what each line that gave no order is, and completes the reading.
func (d *draft) account(body []Line) orders.Reading {
	r := orders.Reading{Set: d.set, Problems: d.problems, Doubts: d.doubts, Source: d.source, Continues: d.continues, Language: d.language()}
	if d.Converses {
		d.offerTalk(&r)
		return r
	}
	plays := d.hasGameOrders()
	if answer := slices.IndexFunc(d.set, func(line orders.Line) bool { return isAnswer(line.Order) }); answer >= 0 && !plays {
		plays = true // The "ok" stands for the orders.
		for n, t := range d.talk {
			d.talk[n].isAbove = t.number < d.set[answer].Number
		}
	}
	var before dialect.Courtesy
	for _, t := range d.talk {
		before = d.accountFor(&r, t, d.sortOf(t, before), plays)
	}
	r.Doubts = append(r.Doubts, d.doubtsOfTheWhole()...)
	d.lookForStrays(&r, body, plays)
	slices.SortStableFunc(r.Doubts, func(a, b orders.Doubt) int { return cmp.Compare(a.Line, b.Line) })
	for n, doubt := range r.Doubts {
		if likely := doubt.Rewrite.Orders; likely != nil {
			r.Doubts[n].Message = phrase.New("reply:did-you-mean", "reason", doubt.Message, "orders", strings.Join(orders.SetOf(likely...).Commands(), "; "))
		}
	}
	if !plays {
		d.settle(&r)
	}
	if !r.Empty() || !r.Hint.IsZero() {
		r.Chat = nil
	}
	return r
}

var reasons = map[orders.Weight]phrase.ID{
	orders.Orderlike: dialect.Unreadable,
	orders.Hesitant:  "reply:not-final",
	orders.Harmless:  "reply:harmless",
}

// accountFor passes over a line of talk, or doubts it. It returns the courtesy that the line has proved to be.
func (d *draft) accountFor(r *orders.Reading, t talk, sort dialect.Courtesy, plays bool) dialect.Courtesy {
	weight := t.said.Weight(t.runsOn)
	if weight != orders.Orderlike && (sort == dialect.NoCourtesy || sort == dialect.Banner) && d.holdsOrder(t.text, Typed) {
		sort, weight = dialect.NoCourtesy, orders.Orderlike
	}
	isFooter := weight == orders.Harmless && d.Passed.Has(t.text)
	if !isFooter && (sort == dialect.NoCourtesy || sort == dialect.Kindness) {
		r.Chat = addChat(r.Chat, t)
	}
	if isFooter || sort != dialect.NoCourtesy {
		r.Talk = append(r.Talk, t.text)
		return sort
	}
	const shortLeadIn = 3 // words, as in "One more thing:"
	r.Objects = r.Objects || t.said.Objects()
	r.Continues = r.Continues || t.isAbove && t.said.Continues() && (t.rewrite.Orders != nil || t.said.Words() <= shortLeadIn)
	doubt := orders.Doubt{Problem: orders.Problem{Line: t.number, Text: t.text, Message: phrase.New(reasons[weight]), Rewrite: t.rewrite, Precedes: t.precedes}, Weight: weight}
	isHarmless := (t.isAbove || t.said.IsSpoiled()) && weight == orders.Harmless && !t.said.MayMatter() && !d.mayHideDoubt(t)
	switch {
	case t.follows && d.isUnderSay(t.number, r.Doubts):
		doubt.Message, doubt.Weight = phrase.New(restOfSay), orders.Hesitant
		if !t.said.NamesOwnPiece() || !t.said.CouldBeOrder() {
			doubt.Rewrite = orders.Rewrite{Orders: []orders.Order{orders.Say{Text: t.text}}}
		}
	case plays && weight != orders.Orderlike && t.said.Errand() != "":
		doubt.Message = phrase.New("request:may-be-command", "example", t.said.Errand())
		doubt.Weight = orders.Hesitant
	case (isHarmless || !plays) && !d.isAttempt(t):
		r.Talk = append(r.Talk, t.text)
		return sort
	}
	r.Doubts = append(r.Doubts, doubt)
	return sort
}

// mayHideDoubt is for talk that is not known to be small talk, if it, the orders or their writer has another language than English.
func (d *draft) mayHideDoubt(t talk) bool {
	isHeading := t.wasCommand && t.said.Words() == 1
	mayBeForeign := !t.said.IsEnglish() || d.language() != "" || cmp.Or(d.Language, phrasebook.English) != phrasebook.English
	return t.isAbove && !isHeading && mayBeForeign && !t.said.IsSmallTalk(d.sender)
}

// doubtsOfTheWhole are those that depend on what else is in the mail.
func (d *draft) doubtsOfTheWhole() (doubts []orders.Doubt) {
	if orders.Has[orders.Queue](d.set) {
		for _, p := range d.fleeting {
			p.Message = phrase.New("reply:fleeting")
			doubts = append(doubts, orders.Doubt{Problem: p})
		}
	}
	if reason := d.turn.Contradiction(); !reason.IsZero() {
		doubts = append(doubts, orders.Doubt{Problem: orders.Problem{Message: reason}, Weight: orders.Hesitant})
	}
	if d.hasGameOrders() {
		for _, p := range d.swallowed {
			doubts = append(doubts, orders.Doubt{Problem: p, Weight: orders.Hesitant})
		}
	}
	return doubts
}

// sortOf is a line's courtesy, given that of the talk before it.
func (d *draft) sortOf(t talk, before dialect.Courtesy) dialect.Courtesy {
	switch sort := t.said.Courtesy(d.sender); {
	case sort != dialect.NoCourtesy:
		return sort
	case before == dialect.Banner && t.follows && t.said.Weight(true) == orders.Harmless:
		return dialect.Banner
	case (before == dialect.SignOff || !t.follows && strings.IndexAny(t.text, "-–—~") == 0) && t.said.IsName():
		return dialect.Frame
	}
	return dialect.NoCourtesy
}

const restOfSay = "reply:rest-of-say"

// isUnderSay reports whether the nearest line above that is no talk is a "say", with no gap between.
func (d *draft) isUnderSay(number int, doubts []orders.Doubt) bool {
	if n := len(doubts) - 1; n >= 0 && doubts[n].Line == number-1 && doubts[n].Message.ID == restOfSay {
		return true
	}
	return slices.Contains(d.underSay, number)
}

// isAttempt picks out, in a mail with no orders, the talk that was plainly meant as one.
func (d *draft) isAttempt(t talk) bool {
	onlyTalks := !slices.ContainsFunc(d.set, func(line orders.Line) bool {
		return !orders.IsSpeech(line.Order) && orders.ClassOf(line.Order) != orders.Modifier
	})
	return onlyTalks && (t.rewrite.Orders != nil || t.said.IsImperative() || t.said.NamesOwnPiece() && t.said.CouldBeOrder())
}

// addChat joins again what a mail program has wrapped.
func addChat(chat []string, t talk) []string {
	if n := len(chat) - 1; n >= 0 && t.runsOn && len(chat[n])+len(t.text) < orders.LongestSay {
		chat[n] = unwrapped(chat[n], t.text)
		return chat
	}
	return append(chat, t.text)
}

// settle is for a mail that would play nothing. There is no set to hold, so its doubts are faults.
func (d *draft) settle(r *orders.Reading) {
	for _, doubt := range r.Doubts {
		r.Problems = append(r.Problems, doubt.Problem)
	}
	if r.Doubts = nil; d.idle != nil && len(r.Problems) == 0 {
		p := *d.idle
		p.Message, p.Rewrite.Orders = phrase.New("reply:moves-nothing"), []orders.Order{orders.Pass{}}
		r.Problems = append(r.Problems, p)
	}
}
