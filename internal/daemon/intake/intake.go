// Package intake takes a parsed mail to the text that orders are read from. It
// joins mailer and orders, neither of which may import the other.
package intake

import (
	"strings"

	"github.com/samber/lo"

	"umpire/mailer"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates/layout"
)

// Mail gives all that may hold orders, and what could not be read.
func Mail(m mailer.Message) reply.Mail {
	mailbox, _, _ := strings.Cut(string(m.From), "@")
	mail := reply.Mail{Body: zoned(m.Body), Alternative: zoned(m.Alternative), Subject: m.Subject, Sender: []string{m.Name, mailbox}, Faults: m.Faults}
	for _, f := range m.Files {
		mail.Files = append(mail.Files, orders.File(f))
	}
	return mail
}

// File takes a saved text as the body of a mail.
func File(text string) reply.Mail {
	return reply.Mail{Body: zoned(mailer.MarkZones(strings.Join(orders.SplitLines(text), "\n"))), Saved: true}
}

var zones = map[mailer.Zone]reply.Zone{
	mailer.Typed: reply.Typed, mailer.Quoted: reply.Quoted, mailer.Heading: reply.Heading, mailer.Original: reply.Unmarked, mailer.Signature: reply.Signature,
}

// zoned adds what only the judge knows: where its own letter starts and ends.
func zoned(body []mailer.Line) []reply.Line {
	lines := make([]reply.Line, len(body))
	var letterZone mailer.Zone
	inLetter, pastLetter, isSigned, headings := false, false, false, 0
	for i, line := range body {
		if layout.StartsLetter(line.Text) {
			inLetter, letterZone = true, line.Zone
		}
		zone := zones[line.Zone]
		switch {
		case inLetter && (line.Zone == letterZone || letterZone != mailer.Quoted):
			zone = reply.OwnLetter
		case line.Zone == mailer.Heading && (i == 0 || body[i-1].Zone != mailer.Heading):
			headings++
		case pastLetter && line.Zone == mailer.Original && headings <= 1:
			// This is a reply under the unmarked letter, with no mail of the player's own round it.
			isSigned = isSigned || mailer.StartsSignature(line.Text)
			zone = lo.Ternary(isSigned, reply.Signature, reply.Typed)
		}
		lines[i] = reply.Line{Text: withPlainBars(line.Text, zone), Zone: zone, IsMarked: line.Zone == mailer.Quoted}
		if layout.EndsLetter(body[max(0, i-1)].Text, line.Text) {
			inLetter, pastLetter, isSigned = false, line.Zone == mailer.Original, false
		}
	}
	return lines
}

// withPlainBars undoes the widening of an echo's bar. It leaves a row of the writer's own table, which has one at each end.
func withPlainBars(line string, zone reply.Zone) string {
	text := strings.TrimSpace(line)
	if !strings.HasPrefix(text, orders.WideBar) || zone == reply.Typed && strings.HasSuffix(text, orders.WideBar) && strings.Trim(text, orders.WideBar) != "" {
		return line
	}
	return strings.ReplaceAll(line, orders.WideBar, orders.EchoMark)
}
