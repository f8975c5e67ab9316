package orders

import (
	"regexp"
	"strings"
)

const audience = `(?:g\d{1,15}|` + MatterShape + `)`

var (
	speechLine   = regexp.MustCompile(`(?i)^\s*(?:(say|dispute)|announce(?:[:,]?\s+(?:to\s+)?(?:(` + audience + `)|(everyone):))?)[:,]?\s+(\S.*)$`)
	reasonedLine = regexp.MustCompile(`(?i)^([^;；#＃]+?)[\s,:–—-]*\s(?:because|reason:)\s+(\S.*)$`)
	loneAudience = regexp.MustCompile(`(?i)^(?:to\s+)?` + audience + `\W*$`)
	// "Dispute resolved, thanks" calls no referee, and "Dispute over the attack" does.
	disputeIsOver = regexp.MustCompile(`(?i)^(?:is |now )*(?:resolved|settled|closed|withdrawn|over)(?:\s*$|[,.!;])`)
)

// parseSpeech reads the commands that take the rest of their line as it is.
func (vs Verbs) parseSpeech(line string) Order {
	match := speechLine.FindStringSubmatch(line)
	if match == nil {
		return vs.parseReasoned(line)
	}
	text, to := strings.TrimSpace(match[4]), strings.ToLower(match[2])
	switch verb := strings.ToLower(match[1]); {
	case verb == "say":
		return Say{text}
	case verb == "dispute" && disputeIsOver.MatchString(text), verb == "" && to == "" && loneAudience.MatchString(text):
		return nil
	case verb == "dispute":
		return Dispute{text}
	case strings.HasPrefix(to, "g"):
		return Announce{Game: GameID(to), Text: text}
	}
	return Announce{Matter: Matter(to), Everyone: match[3] != "", Text: text}
}

// parseReasoned is nil unless the line is a ruling with its reason.
func (vs Verbs) parseReasoned(line string) Order {
	if lower := strings.ToLower(line); !strings.Contains(lower, "because") && !strings.Contains(lower, "reason:") {
		return nil
	}
	match := reasonedLine.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	switch ruling, _ := vs.parseForm(match[1]); o := ruling.(type) {
	case Ruling, GrantVacation, ChangeAddress, Decide, Record, ExtendMatch:
		return Reasoned{o, strings.TrimSpace(match[2])}
	case Respond:
		if o.Yes && o.To.IsResult() {
			return Reasoned{o, strings.TrimSpace(match[2])}
		}
	}
	return nil
}

// IsSpeech reports whether a command takes the rest of its line as it is.
func IsSpeech(o Order) bool {
	switch o.(type) {
	case Say, Dispute, Announce, Reasoned:
		return true
	}
	return false
}
