package reply

import (
	"cmp"
	"slices"
	"strings"

	"umpire/orders"
	"umpire/orders/dialect"
)

// account decides what each line that gave no order is, and completes the reading.
func (d *draft) account(body []Line) orders.Reading {
	r := orders.Reading{Set: d.set, Problems: d.problems, Doubts: d.doubts, Source: d.source}
	answer := slices.IndexFunc(d.set, func(line orders.Line) bool { return isAnswer(line.Order) })
	plays := d.hasGameOrders() || answer >= 0
	var before dialect.Courtesy
	for _, t := range d.talk {
		if answer >= 0 && !d.hasGameOrders() {
			t.isAbove = t.number < d.set[answer].Number // The "ok" stands for the orders.
		}
		sort := d.sortOf(t, before)
		weight := t.said.Weight()
		if weight != orders.Orderlike && (sort == dialect.NoCourtesy || sort == dialect.Banner) && d.holdsOrder(t.text, Typed) {
			sort, weight = dialect.NoCourtesy, orders.Orderlike
		}
		isFooter := weight == orders.Harmless && d.Passed.Has(t.text)
		isHarmless := (t.isAbove || t.said.IsSpoiled()) && weight == orders.Harmless && !t.said.MayMatter()
		doubt := orders.Doubt{Problem: orders.Problem{Line: t.number, Text: t.text, Message: dialect.Unreadable, Rewrite: t.rewrite}, Weight: weight}
		if answer >= 0 && t.follows && t.number <= d.set[answer].Number+1 && t.said.Hedges() {
			doubt.Weight = min(doubt.Weight, orders.Hesitant) // "ok", and then "but not really"
		}
		if doubt.Weight == orders.Harmless {
			doubt.Message = `this looks like talk. After your "ok" I will pass over it whenever it comes`
		} else if doubt.Weight == orders.Hesitant {
			doubt.Message = "this may mean that the orders are not final"
		}
		switch before = sort; {
		case sort != dialect.NoCourtesy, isFooter:
			r.Talk = append(r.Talk, t.text)
		case t.follows && d.isUnderSay(t.number, r.Doubts):
			doubt.Message, doubt.Weight, doubt.Rewrite = restOfSay, orders.Hesitant, orders.Rewrite{Orders: []orders.Order{orders.Say{Text: t.text}}}
			if t.said.NamesOwnPiece() && t.said.CouldBeOrder() {
				doubt.Rewrite = t.rewrite
			}
			r.Doubts = append(r.Doubts, doubt)
		case plays && !isHarmless, d.isAttempt(t):
			r.Doubts = append(r.Doubts, doubt)
		default:
			r.Talk = append(r.Talk, t.text)
		}
		if !isFooter && (sort == dialect.NoCourtesy || sort == dialect.Kindness) {
			r.Chat = addChat(r.Chat, t)
		}
	}
	if orders.Has[orders.Queue](d.set) {
		for _, p := range d.fleeting {
			p.Message = "I have read the enemy's name as the place where it is now, and it may have left before your turn"
			r.Doubts = append(r.Doubts, orders.Doubt{Problem: p})
		}
	}
	if reason := d.turn.Contradiction(); reason != "" {
		r.Doubts = append(r.Doubts, orders.Doubt{Problem: orders.Problem{Message: reason}, Weight: orders.Hesitant})
	}
	for _, p := range d.swallowed {
		if d.hasGameOrders() {
			r.Doubts = append(r.Doubts, orders.Doubt{Problem: p, Weight: orders.Hesitant})
		}
	}
	d.lookForStrays(&r, body, plays)
	slices.SortStableFunc(r.Doubts, func(a, b orders.Doubt) int { return cmp.Compare(a.Line, b.Line) })
	if !plays {
		d.settle(&r)
	}
	if !r.Empty() || r.Hint != "" {
		r.Chat = nil
	}
	return r
}

// sortOf is a line's courtesy, given that of the talk before it.
func (d *draft) sortOf(t talk, before dialect.Courtesy) dialect.Courtesy {
	switch sort := t.said.Courtesy(d.sender); {
	case sort != dialect.NoCourtesy:
		return sort
	case before == dialect.Banner && t.follows && t.said.Weight() == orders.Harmless:
		return dialect.Banner
	case (before == dialect.SignOff || !t.follows && strings.IndexAny(t.text, "-–—~") == 0) && t.said.IsName():
		return dialect.Frame
	}
	return dialect.NoCourtesy
}

const restOfSay = `I can't tell whether this is more of your "say"`

// isUnderSay reports whether the nearest line above that is no talk is a "say", with no gap between.
func (d *draft) isUnderSay(number int, doubts []orders.Doubt) bool {
	if n := len(doubts) - 1; n >= 0 && doubts[n].Line == number-1 && doubts[n].Message == restOfSay {
		return true
	}
	return slices.Contains(d.underSay, number)
}

// isAttempt picks out, in a mail with no orders, the talk that was plainly meant as one.
func (d *draft) isAttempt(t talk) bool {
	onlyTalks := !slices.ContainsFunc(d.set, func(line orders.Line) bool {
		return !orders.IsSpeech(line.Order) && line.Order.Class() != orders.Modifier
	})
	return onlyTalks && (t.rewrite.Orders != nil || t.said.NamesOwnPiece() && t.said.CouldBeOrder())
}

// addChat joins again what a mail program has wrapped.
func addChat(chat []string, t talk) []string {
	if n := len(chat) - 1; n >= 0 && t.runsOn && len(chat[n])+len(t.text) < orders.LongestSay {
		chat[n] += " " + t.text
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
		p.Message, p.Rewrite.Orders = `this moves nothing, and I can't tell whether it is your whole turn. To end your turn with no orders, write "pass"`, []orders.Order{orders.Pass{}}
		r.Problems = append(r.Problems, p)
	}
}
