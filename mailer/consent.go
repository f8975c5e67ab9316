package mailer

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-msgauth/dkim"
)

// How far a signed date may be from the mail's arrival: a queue delays mail, and a
// sender's clock or zone may be wrong.
const (
	oldestConsent = 48 * time.Hour
	newestConsent = 24 * time.Hour
)

// These say how the body is to be read.
var contentHeaders = []string{"Content-Type", "Content-Transfer-Encoding", "Content-Disposition"}

// Consent reports whether the sender's domain has signed that this mail was written
// to the judge, shortly before it arrived. A signature alone shows neither, as it
// survives being sent on to anyone at any time (RFC 6376, 8.6).
//
// The statement is the same for every copy that the signature fits, so that the
// caller can let it count only once. LookupTXT is as for SignedBySender.
func (m Message) Consent(judge Address, arrived time.Time, lookupTXT func(name string) ([]string, error)) (statement [sha256.Size]byte, given bool) {
	date, err := mail.ParseDate(m.header.Get("Date"))
	oldest := arrived.Add(-oldestConsent)
	if err != nil || date.Before(oldest) || date.After(arrived.Add(newestConsent)) || len(m.Faults) > 0 || m.repeatsHeader() || !m.names("From", m.From) {
		return statement, false
	}
	needed := []string{"From", "Date", "Subject"}
	// Large providers leave the content's headers unsigned. Another reader of the
	// mail could change them, to make an order of what was quoted.
	if slices.ContainsFunc(m.Recipients, func(to Address) bool { return to != judge && to != m.From }) {
		needed = append(needed, contentHeaders...)
	}
	inTo, inCc := m.names("To", judge), m.names("Cc", judge)
	if !inTo && !inCc {
		return statement, false
	}
	for _, s := range goodSignatures(m.source, m.header, m.From, lookupTXT) {
		isUnsigned := func(key string) bool { return m.header.Has(key) && !covers(s, key) }
		addressed := (inTo && covers(s, "To")) || (inCc && covers(s, "Cc"))
		if addressed && !slices.ContainsFunc(needed, isUnsigned) && (s.Time.IsZero() || !s.Time.Before(oldest)) {
			return m.statement(date), true
		}
	}
	return statement, false
}

// repeatsHeader looks for a second copy of a header that a mail may have once. A
// signature covers the last copy, so one that is added above it is unsigned (RFC 6376, 8.15).
func (m Message) repeatsHeader() bool {
	return slices.ContainsFunc(append([]string{"From", "To", "Cc", "Date", "Subject"}, contentHeaders...), func(key string) bool {
		return len(m.header.Values(key)) > 1
	})
}

// names reads a header strictly, so that no display name or comment passes for an address.
func (m Message) names(key string, address Address) bool {
	const longestList = 16 << 10 // The parser's time grows faster than some lists do.
	field := m.header.Get(key)
	if len(field) > longestList {
		return false
	}
	list, err := (&mail.AddressParser{WordDecoder: wordDecoder(DecodeText)}).ParseList(field)
	return err == nil && slices.ContainsFunc(list, func(a *mail.Address) bool { return Address(strings.ToLower(a.Address)) == address })
}

func covers(s *dkim.Verification, key string) bool {
	return slices.ContainsFunc(s.HeaderKeys, func(signed string) bool { return strings.EqualFold(signed, key) })
}

// statement leaves out blanks and line ends, which a signature lets change.
func (m Message) statement(date time.Time) [sha256.Size]byte {
	signed := fmt.Appendf(nil, "signed,%q,%d,%q,", m.From, date.Unix(), strings.Join(strings.Fields(m.header.Get("Subject")), ""))
	return sha256.Sum256(append(signed, slices.DeleteFunc(bytes.Clone(m.content), isBlank)...))
}
