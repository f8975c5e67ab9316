package reply

import (
	"strings"
	"unicode/utf8"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
)

var strayReasons = map[Zone]phrase.ID{Signature: "reply:in-signature", Heading: "reply:in-heading", Unmarked: "reply:under-heading", OwnLetter: "reply:in-own-letter"}

// lookForStrays keeps an order that stands where none are read from being dropped without a word.
func (d *draft) lookForStrays(r *orders.Reading, body []Line, plays bool) {
	isEmpty, isPrinted, found := d.isEmpty() && len(r.Doubts) == 0, d.Letters.covers(body), 0
	for i, line := range body {
		text := strings.TrimSpace(line.Text)
		switch {
		case found > orders.MaxProblems:
			return
		case line.Zone == Typed, text == "", line.Zone == Quoted && !isEmpty, d.skims && plays:
			continue
		case line.Zone != Signature && (!plays && !isEmpty || !r.Hint.IsZero() || strings.HasPrefix(text, orders.EchoMark)):
			continue
		case line.Zone == Unmarked && plays && d.Sent.Has(text):
			continue
		}
		rewrite, isStray := d.asStray(text, line.Zone, isPrinted)
		switch {
		case !isStray, line.Zone == OwnLetter && d.isInEcho(body, i):
		case isEmpty && line.Zone != Signature:
			r.Hint = phrase.New("reply:orders-in-quote")
		case line.Zone == Unmarked, line.Zone == Heading:
			rewrite = orders.Rewrite{} // It is as likely old as new.
			fallthrough
		case plays || rewrite.Orders != nil:
			found++
			r.Doubts = append(r.Doubts, orders.Doubt{Problem: orders.Problem{Line: i + 1, Text: text, Message: phrase.New(strayReasons[line.Zone]), Rewrite: rewrite}})
		}
	}
}

const mostSearched = 64 << 10 // bytes, or several letters

// asStray reports whether a line could be an order of the sender's, and which. It is
// the stricter, the more likely the line is somebody else's prose.
func (d *draft) asStray(text string, zone Zone, isPrinted bool) (rewrite orders.Rewrite, isStray bool) {
	text = unspoiled(text)
	isProse := zone == OwnLetter || zone == Quoted
	// The judge puts quotation marks round an order that it mentions.
	if order, startsWithVerb := d.Verbs.GameOrderIn(strings.TrimLeft(text, ";； ")); order != nil && !(isProse && strings.Contains(text, `"`)) {
		if fits := d.fits([]orders.Order{order}); fits || startsWithVerb && !orders.IsOfChits(order) {
			if fits && !strings.ContainsAny(text, ";；") {
				rewrite.Orders = []orders.Order{order}
			}
			return rewrite, true
		}
	}
	// Far down a long thread only the standard spelling is looked for, which costs much less.
	if zone != Signature {
		if d.searched += len(text); d.searched > mostSearched {
			return rewrite, false
		}
	}
	if order, _ := d.Verbs.GameOrderIn(standardOrderOf(text)); order != nil && d.fits([]orders.Order{order}) && (!isProse || d.words.HasBoard()) {
		return orders.Rewrite{Orders: []orders.Order{order}}, true
	}
	if zone != Signature && d.Letters.has(text) {
		return rewrite, false
	}
	if zone != Quoted && (zone != OwnLetter || isPrinted) && d.holdsOrder(text, zone) {
		return rewrite, true
	}
	// A log may have an order's very words, so this waits until the letters' own lines are left out.
	if order := d.Verbs.TranslatedOrderIn(text); order != nil && d.fits([]orders.Order{order}) && (d.words.HasBoard() || !takesAnyWords(order)) {
		if s := d.parse(text); len(s) == 1 && s[0].wording == nil {
			rewrite.Orders = s[0].Orders
		}
		if rewrite.Orders != nil || d.words.Read(text).Wording() == nil {
			return rewrite, true
		}
	}
	said := d.words.Read(text)
	if !isProse {
		if answer := said.Answer(d.sender); answer != nil && orders.ClassOf(answer) <= orders.Modifier {
			return orders.Rewrite{Orders: []orders.Order{answer}}, true
		}
	}
	if w := said.Wording(); w != nil && w.Unread == "" {
		if m, doubt := d.turn.Suppose(w); doubt == nil && len(m.Orders) > 0 {
			return orders.Rewrite{Orders: m.Orders, Replaces: m.Amends}, true
		}
	}
	switch {
	case zone == Quoted, zone == OwnLetter && !isPrinted:
		return rewrite, false
	case zone == Heading:
		return rewrite, said.CouldBeOrder() && (said.NamesOwnPiece() || said.NamesCard() || !d.words.HasBoard() && said.NamesPlace() && !strings.ContainsAny(text, "@["))
	}
	return rewrite, said.CouldBeOrder() && said.Courtesy(d.sender) == dialect.NoCourtesy
}

// standardOrderOf is empty unless a line is an order in the spelling of some phrasebook.
func standardOrderOf(text string) string {
	reading, _ := phrasebook.Read(text, phrasebook.Orders)
	return reading.Standard
}

// holdsOrder looks for an order in the standard spelling among other words: after a
// label, or with a mail program's heading run on to it. Outside a heading, which has
// few words, it leaves out the orders that prose makes by chance.
func (r *reader) holdsOrder(text string, zone Zone) bool {
	const longest = 8 // words
	words, farthestStart := r.Verbs.Words(unspoiled(text)), 4
	if zone == Typed {
		farthestStart = 40 // There is far less typed text, so more of it can be tried.
	}
	for start := range min(len(words), farthestStart) {
		if !r.Verbs.IsKeyword(words[start]) && !r.words.HasBoard() || !r.Verbs.IsLikeVerb(words[start]) {
			continue
		}
		for end := start + 1; end <= min(len(words), start+longest); end++ {
			order, startsWithVerb := r.Verbs.GameOrderIn(strings.Join(words[start:end], " "))
			if startsWithVerb && orders.ClassOf(order) <= orders.Standing && r.fits([]orders.Order{order}) && (zone == Heading || !takesAnyWords(order)) {
				return true
			}
		}
	}
	return false
}

// takesAnyWords is for the orders that prose completes by chance: "activate your account".
func takesAnyWords(order orders.Order) bool {
	switch order.(type) {
	case orders.Activate, orders.Resupply, orders.Airdrop, orders.Exploit, orders.Pass, orders.LastRound:
		return true
	}
	return false
}

func unspoiled(text string) string { return strings.ReplaceAll(text, string(utf8.RuneError), "") }

// isInEcho reports whether a line is a part of an order that the judge repeated and a
// mail program wrapped. The last branch of a conditional one looks like an order.
func (r *reader) isInEcho(body []Line, at int) bool {
	const mostLines = 4
	echoAt := func(n int) (string, bool) { return strings.CutPrefix(strings.TrimSpace(body[n].Text), orders.EchoMark) }
	for start := at - 1; start >= max(0, at-mostLines); start-- {
		text, isEcho := echoAt(start)
		if !isEcho {
			continue
		}
		if start == at-1 && r.Verbs.IsCutConditional(text) {
			return true
		}
		for n := start + 1; n < min(len(body), start+mostLines) && couldHaveWrapped(body[n-1].Text, body[n].Text); n++ {
			text = waysToJoin(text, body[n].Text, true)[0]
			if order := r.Verbs.TranslatedOrderIn(text); n >= at && order != nil && r.fits([]orders.Order{order}) {
				return true
			}
		}
		break
	}
	return false
}
