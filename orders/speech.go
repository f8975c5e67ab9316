package orders

import (
	"regexp"
	"strings"
)

var speechLine = regexp.MustCompile(`(?i)^\s*(?:(say|dispute)|announce(?:\s+(g\d{1,15}))?)[:,]?\s+(\S.*)$`)

// parseSpeech reads the commands that take the rest of their line as it is.
func parseSpeech(line string) Order {
	match := speechLine.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	switch text := strings.TrimSpace(match[3]); strings.ToLower(match[1]) {
	case "say":
		return Say{text}
	case "dispute":
		if disputeIsOver.MatchString(text) {
			return nil
		}
		return Dispute{text}
	}
	if match[2] == "" && loneGame.MatchString(match[3]) {
		return nil
	}
	return Announce{gameID(match[2]), strings.TrimSpace(match[3])}
}

var (
	loneGame = regexp.MustCompile(`(?i)^g\d+\s*$`)
	// "Dispute resolved, thanks" calls no referee, and "Dispute over the attack" does.
	disputeIsOver = regexp.MustCompile(`(?i)^(?:is |now )*(?:resolved|settled|closed|withdrawn|over)(?:\s*$|[,.!;])`)
)

// IsSpeech reports whether a command takes the rest of its line as it is.
func IsSpeech(o Order) bool {
	switch o.(type) {
	case Say, Dispute, Announce:
		return true
	}
	return false
}
