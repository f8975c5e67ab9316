package reply

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/orders"
)

// This file is for what the mailer has taken for an earlier mail or a signature, and may be part of a move.

// realHeading has what every mail program puts in one: an address, a time, a year, or the judge's name.
var realHeading = regexp.MustCompile(`(?i)@|\d[:.]\d\d|\b20\d\d\b|\d/\d+/\d|umpire|^[-_]{2}`)

// keepFalseHeading takes "From: Metz", "To: Sedan" and "The general wrote:" for typed, with what follows them.
func (s *sifter) keepFalseHeading() {
	start := slices.IndexFunc(s.body, func(line Line) bool { return line.Zone == Heading })
	if start < 0 {
		return
	}
	end := start
	for ; end < len(s.body) && s.body[end].Zone == Heading; end++ {
		namesSender := slices.ContainsFunc(s.sender, func(name string) bool {
			return orders.Key(name) != "" && strings.Contains(orders.Key(s.text(end)), orders.Key(name))
		})
		if namesSender || realHeading.MatchString(s.text(end)) {
			return
		}
	}
	if next, found := lo.Find(s.body[end:], func(line Line) bool { return strings.TrimSpace(line.Text) != "" }); found && next.Zone != Unmarked {
		return
	}
	zone := Typed
	for n := start; n < end || n < len(s.body) && s.body[n].Zone == Unmarked; n++ {
		if s.text(n) == "--" {
			zone = Signature
		}
		s.body[n].Zone = zone
	}
}

// listLeftOut names a signature, and a few quoted lines that have no heading and are in no letter, such as "> 7 is a hit".
func (s *sifter) listLeftOut() {
	const mostQuoted, mostSigned = 3, 8
	var signed, quoted []string
	hasHeading := false
	for n, line := range s.body {
		switch text := s.text(n); {
		case line.Zone == Heading, line.Zone == OwnLetter:
			hasHeading = true
		case orders.Key(text) == "":
		case line.Zone == Signature:
			signed = append(signed, text)
		case line.Zone == Quoted && !hasHeading && !hasBar(text) && !s.Letters.has(text):
			quoted = append(quoted, text)
		}
	}
	if len(quoted) <= mostQuoted {
		s.LeftOut = quoted
	}
	s.LeftOut = append(s.LeftOut, signed[:min(len(signed), mostSigned)]...)
}
