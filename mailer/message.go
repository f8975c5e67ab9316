// Package mailer moves mail in and out: IMAP, SMTP, and MIME to and from plain
// text. It knows nothing of games.
package mailer

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"

	"umpire/internal/text/phrase"
)

// A Message is a mail as the judge needs it.
type Message struct {
	// Identity is the same for every copy of one mail, however it was routed.
	Identity [sha256.Size]byte
	From     Address
	// Name is the one that From shows, if any.
	Name       string
	Recipients []Address // To and Cc
	Subject    string
	ID         MessageID
	Author     Author
	Body       []Line
	// Alternative is the same body in its other form, where a mail has both text and HTML.
	Alternative []Line
	// Failed lists the mails that a Bounce gives up on.
	Failed []MessageID
	// OverQuota is set when they failed because the judge's own account has sent
	// too much, which is no fault of their readers.
	OverQuota bool
	Files     []File
	// Attachments are all its files, whether or not they hold text.
	Attachments []Attachment
	// Faults name what could not be read, and say what to do about it.
	Faults []phrase.Phrase

	// bare is the mail as it was before its files were read.
	bare *Message

	// root is nil unless the body has been read.
	root   *node
	header textproto.Header
	// source is the mail from its first header on, and content what follows the last.
	source, content []byte
}

// A MessageID is a Message-ID without its angle brackets.
type MessageID string

// A File is an attachment that holds text. It may have no Name.
type File struct {
	Name string
	Text string
}

// Parse reads a mail. It never fails: what it can't read goes in Faults.
func Parse(raw []byte) Message {
	var s splitter
	source := trimEnvelope(raw)
	root := s.read(source)
	header, headerIsDamaged := root.header, root.damaged
	m := Message{
		From:       sender(header),
		Name:       shownName(header),
		Recipients: recipients(header),
		Subject:    decodeWords(header.Get("Subject")),
		ID:         messageID(header),
		header:     header,
		source:     source,
		content:    root.content,
	}
	m.Identity = sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %x", m.From, m.ID, header.Get("Date"), hashedSubject(header.Get("Subject")),
		sha256.Sum256(bytes.TrimRight(bytes.ReplaceAll(root.content, []byte("\r\n"), []byte("\n")), "\n"))))
	if len(raw) > MaxMailBytes {
		s.excess = tooLarge
	}
	s.split(root, 0)
	switch m.Author = authorOf(root, m.From, m.Subject); {
	case m.Author != Person:
		m.readBounce(root)
	case !s.excess.IsZero():
		m.Faults = []phrase.Phrase{s.excess}
	case headerIsDamaged:
		m.Faults = []phrase.Phrase{phrase.New("mail:damaged-headers")}
	default:
		m.root = root
		m.readBody(false)
	}
	return m
}

// shownName is whatever stands before the sender's address, however badly it is quoted.
func shownName(header textproto.Header) string {
	const longest = 200 // bytes
	name, _, hasAddress := strings.Cut(header.Get("From"), "<")
	if !hasAddress || len(name) > longest {
		return ""
	}
	return strings.Trim(decodeWords(name), `" `)
}

// readBody reads nothing of a mail that is past a limit.
func (m *Message) readBody(isRich bool) {
	w := walker{isRich: isRich}
	text := w.walk(m.root)
	if text.second == text.first {
		text.second = ""
	}
	switch {
	case !w.excess.IsZero():
	case len(text.first)+len(text.second) > MaxTextBytes: // A part that stands beside the alternatives is in both forms, and is read twice.
		w.excess = tooMuchText
	case max(strings.Count(text.first, "\n"), strings.Count(text.second, "\n")) > MaxTextLines:
		w.excess = tooManyLines
	}
	if w.excess.IsZero() {
		if m.Body, m.Alternative = MarkZones(text.first), MarkZones(text.second); isForwarded(m.Body) {
			w.fail("mail:forwarded")
		}
		m.Attachments, m.Faults = w.apart, slices.Clip(w.faults)
		m.bare = new(*m)
		w.readFiles()
		m.Files, m.Faults = w.files, w.faults
	}
	if !w.excess.IsZero() {
		m.Body, m.Alternative, m.Files, m.Faults = nil, nil, nil, []phrase.Phrase{w.excess}
	}
}

// AsWritten is for a mail whose words are passed on. Its HTML keeps what would only get in the way
// of orders: the addresses of links, the marks of lists, and a "^" before a superscript.
func (m Message) AsWritten() Message {
	if m.root != nil {
		m.Files, m.bare = nil, nil
		m.readBody(true)
	}
	return m
}

// WithoutFiles is for a mail whose Attachments are to be passed on unread. It has no Files, and no fault of theirs.
func (m Message) WithoutFiles() Message { return *cmp.Or(m.bare, &m) }

// trimEnvelope drops what a saved mail may have before its first header.
func trimEnvelope(raw []byte) []byte {
	if !bytes.Contains(raw, []byte("\n")) { // Saved with an old Mac's line ends.
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte("\ufeff")), "\r\n")
	if bytes.HasPrefix(raw, []byte("From ")) {
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	return raw
}
