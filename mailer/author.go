package mailer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"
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
	robotSender  = regexp.MustCompile(`^(no[-_.]?reply|do[-_.]?not[-_.]?reply)[@+-]`)
	robotSubject = regexp.MustCompile(`(?i)^\s*(automatic reply|auto(matic)?[ -]?(reply|response)|auto:|out of (the )?office|automatische antwort|abwesenheit|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|自動応答|自動返信)`)
)

// authorOf looks at many signs, as Auto-Submitted marks under half of such mail.
func authorOf(header textproto.Header, from Address, subject string) Author {
	value := func(key string) string {
		first, _, _ := strings.Cut(header.Get(key), ";")
		return strings.ToLower(strings.TrimSpace(first))
	}
	kind, parameters := typeAndParameters(header.Get("Content-Type"))
	isReport := kind == "multipart/report"
	switch {
	case isReport && !strings.EqualFold(parameters["report-type"], "disposition-notification"),
		header.Has("X-Failed-Recipients"),
		bounceSender.MatchString(string(from)):
		return Bounce
	case isReport,
		header.Has("Auto-Submitted") && value("Auto-Submitted") != "no",
		value("Return-Path") == "<>",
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
