package mailer

import (
	"regexp"
	"slices"
	"strings"
)

// Author says who or what wrote a mail. Only a Person's mail is read: a bounce
// or an out-of-office reply quotes the judge's own letter, key and all.
type Author int

// The kinds of author.
const (
	Person Author = iota
	Robot
	Bounce
)

var (
	bounceSender = regexp.MustCompile(`^(mailer-daemon|postmaster)@`)
	// Some servers give their daemon no domain, or its name and no address.
	bounceName   = regexp.MustCompile(`(?i)\b(mailer-daemon|postmaster|mail delivery (sub)?system)\b`)
	robotSender  = regexp.MustCompile(`^(no[-_.]?reply|do[-_.]?not[-_.]?reply)[@+-]`)
	robotSubject = regexp.MustCompile(`(?i)^\s*[\[【]?(automatic reply|auto(matic)?[ -]?(reply|response)|auto:|out of (the )?office|automatische antwort|abwesenheit|abwesend:|außer haus:|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|自動応答|自動返信|不在通知|不在のお知らせ|(不在|外出中)[:：】])`)
)

// authorOf looks at many signs, as Auto-Submitted marks under half of such mail.
// It goes by the header alone, and what a Robot says may yet show its mail to be a bounce.
func authorOf(root *node, from Address, subject string) Author {
	header := root.header
	value := func(key string) string {
		first, _, _ := strings.Cut(header.Get(key), ";")
		return strings.ToLower(strings.TrimSpace(first))
	}
	isReport := root.kind == "multipart/report"
	switch {
	case isReport && !strings.EqualFold(root.parameters["report-type"], "disposition-notification"),
		header.Has("X-Failed-Recipients"),
		bounceSender.MatchString(string(from)),
		from == "" && bounceName.MatchString(header.Get("From")):
		return Bounce
	case isReport,
		header.Has("Auto-Submitted") && value("Auto-Submitted") != "no",
		value("Return-Path") == "<>",
		from == "" && strings.HasSuffix(value("From"), "<>"),
		slices.Contains([]string{"bulk", "junk", "list", "auto_reply"}, value("Precedence")),
		header.Has("X-Autoreply"), header.Has("X-Autorespond"),
		value("X-Apple-Action") == "vacation",
		robotSender.MatchString(string(from)),
		robotSubject.MatchString(subject):
		return Robot
	}
	return Person
}

// IsRobot reports whether mail from an address is taken to be no person's.
func (a Address) IsRobot() bool {
	return bounceSender.MatchString(string(a)) || robotSender.MatchString(string(a))
}
