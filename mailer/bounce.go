package mailer

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// LetterHeader repeats a mail's Message-ID, so that a bounce can be matched to
// it even where the provider has put in an id of its own.
const LetterHeader = "X-Umpire-Letter"

var (
	returnedID     = regexp.MustCompile(`(?im)^[>\t ]*(?:(?:X-)?(?:Original-)?Message-ID|` + LetterHeader + `):\s*<([!-;=?-~]{1,250})>`)
	endOfHeaders   = regexp.MustCompile(`\n[>\t\r ]*\n`)
	subjectLine    = regexp.MustCompile(`(?i)^\s*Subject:`)
	deliveryAction = regexp.MustCompile(`(?im)^Action:\s*(\w+)`)
	delaySubject   = regexp.MustCompile(`(?i)delay|warning|still being retried`)
	delayWords     = regexp.MustCompile(`(?i)(?:is|been|was) delayed|not yet been delivered|will (?:be retried|retry|keep trying)|still trying`)
	// A permanent status, with or without its reply code (RFC 3463).
	failureCode  = regexp.MustCompile(`(?:^|[^\d.])5\.[0-7]\.\d{1,3}(?:$|[^\d.])|\b55[0-4][ -]\pL`)
	failureWords = regexp.MustCompile(`(?i)undeliver|(?:not|n't|unable to|failed to) (?:be )?deliver|delivery (?:has )?fail|failure notice|returned mail|no such (?:user|mailbox|recipient)|` +
		`unknown (?:user|recipient)|(?:user|recipient|address|mailbox)(?: \S+)? (?:is |was )?(?:unknown|not found|does not exist|full|disabled|rejected)|` +
		`unzustellbar|nicht zugestellt|non remis|no se pudo entregar|non recapitabile|onbestelbaar|配信不能|配信できません`)
)

// A notice is what a robot's mail says of a mail that was sent to it.
type notice struct {
	// fromServer is set for a mail server. Other robots may quote as a mail program does.
	fromServer bool
	// words are the robot's own. The returned mail may hold a player's words, which
	// must not pass for a server's.
	words []byte
	// returned are the ids of the mails that it sends back.
	returned []MessageID
	// bytesRead bounds the search. A server says all that matters at the start of each part.
	bytesRead int
}

const (
	mostNoticeBytes     = 128 << 10
	mostNoticePartBytes = 32 << 10
	mostReturned        = 10
)

// readBounce finds the mails that a robot gives up on. Any robot's mail that names one
// and tells of a failure is a bounce. Whether the judge sent it is for the caller to find.
func (m *Message) readBounce(root *node) {
	n := notice{fromServer: m.Author == Bounce}
	n.read(root)
	actions := deliveryAction.FindAllSubmatch(n.words, -1)
	failed := slices.ContainsFunc(actions, func(match [][]byte) bool { return bytes.EqualFold(match[1], []byte("failed")) })
	// An away message may well mention a full mailbox, or a mail that was not delivered.
	isAway := !n.fromServer && robotSubject.MatchString(m.Subject)
	switch {
	case failed:
	case len(actions) > 0, isAway, delaySubject.MatchString(m.Subject):
		return
	case failureCode.Match(n.words):
		failed = true
	case delayWords.Match(n.words):
		return
	default:
		failed = failureWords.MatchString(m.Subject) || failureWords.Match(n.words) || blamesQuota(n.words)
	}
	if match := bracketedID.FindStringSubmatch(m.header.Get("In-Reply-To")); match != nil && failed {
		n.returned = append(n.returned, MessageID(match[1]))
	}
	// A mail server that returns a mail, and tells of no delay, has given up in whatever language.
	if len(n.returned) > 0 && (failed || n.fromServer) {
		m.Author, m.Failed, m.OverQuota = Bounce, n.returned[:min(len(n.returned), mostReturned)], blamesQuota(n.words)
	}
}

func (n *notice) read(part *node) {
	for _, child := range part.children {
		n.read(child)
	}
	if len(part.children) > 0 || holdsNoOrders(part.kind) || n.bytesRead >= mostNoticeBytes {
		return
	}
	n.bytesRead += min(len(part.content), mostNoticePartBytes)
	text := part.startOfText(mostNoticePartBytes)
	if part.kind == "text/html" {
		text, _ = new(walker).textOfHTML(text) // What can't be read tells of no failure.
	}
	ownEnd := len(text)
	for _, at := range returnedID.FindAllStringSubmatchIndex(text, mostReturned) {
		n.returned = append(n.returned, MessageID(text[at[2]:at[3]]))
		// The returned body starts after the headers that hold its id.
		if end := endOfHeaders.FindStringIndex(text[at[1]:]); end != nil {
			ownEnd = min(ownEnd, at[1]+end[0])
		}
	}
	switch {
	case strings.HasSuffix(part.kind, "delivery-status"):
		n.words = append(n.words, text+"\n"...)
	case strings.Contains(part.kind, "rfc822"), part.kind == "message/global":
	default:
		for _, line := range MarkZones(text[:ownEnd]) {
			if (n.fromServer || line.Zone == Typed) && !subjectLine.MatchString(line.Text) {
				n.words = append(n.words, line.Text+"\n"...)
			}
		}
	}
}
