package mailer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"umpire/internal/text/phrase"
)

// An Arrival is a mail fetched.
type Arrival struct {
	// Cursor stands just after this mail.
	Cursor Cursor
	// At is when the server received it.
	At time.Time
	// Raw holds only the headers of a mail that is TooLarge.
	Raw      []byte
	TooLarge bool
}

// Message parses the mail.
func (a Arrival) Message() Message {
	m := Parse(a.Raw)
	if a.TooLarge {
		m.Faults = []phrase.Phrase{tooLarge}
	}
	return m
}

// ErrGone means that someone has deleted or moved a mail.
var ErrGone = errors.New("the mail is no longer in the mailbox under its number")

// Fetch gets a mail that has been listed.
func (in *Inbox) Fetch(ctx context.Context, entry Entry) (Arrival, error) {
	section := &imap.FetchItemBodySection{Peek: true}
	switch {
	case entry.size > MaxMailBytes:
		return in.FetchHeader(ctx, entry)
	case entry.size == 0: // The server has not said, so it may be of any size.
		section.Partial = &imap.SectionPartial{Size: MaxMailBytes + 1}
	}
	raw, err := in.fetch(ctx, entry, section)
	if len(raw) > MaxMailBytes {
		return in.FetchHeader(ctx, entry)
	}
	return Arrival{Cursor: entry.Cursor, At: entry.At, Raw: raw}, err
}

// FetchHeader gets enough of a mail to tell who sent it and about what, as one that is too large.
func (in *Inbox) FetchHeader(ctx context.Context, entry Entry) (Arrival, error) {
	raw, err := in.fetch(ctx, entry, &imap.FetchItemBodySection{Peek: true, Specifier: imap.PartSpecifierHeader, Partial: &imap.SectionPartial{Size: MaxHeaderBytes}})
	return Arrival{Cursor: entry.Cursor, At: entry.At, Raw: raw, TooLarge: true}, err
}

func (in *Inbox) fetch(ctx context.Context, entry Entry, section *imap.FetchItemBodySection) (_ []byte, err error) {
	defer in.conn.watch(ctx)(&err)
	if in.inJunk != entry.Cursor.Junk {
		if validity, err := in.open(entry.Cursor.Junk); err != nil {
			return nil, err
		} else if validity != entry.Cursor.Validity {
			return nil, errors.New("the folder's numbers have changed since it was listed")
		}
	}
	uid := imap.UID(entry.Cursor.UID)
	hasText := func(m *imapclient.FetchMessageBuffer) bool {
		return m != nil && len(m.BodySection) > 0 && (len(m.BodySection[0].Bytes) > 0 || m.BodySection[0].Bytes != nil && entry.size == 0)
	}
	fetched, err := in.collect([]imap.UID{uid}, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}, hasText)
	if err != nil {
		return nil, fmt.Errorf("fetching mail %d: %w", uid, err)
	} else if hasText(fetched[uid]) {
		return fetched[uid].BodySection[0].Bytes, nil
	}
	// No text is no proof that the mail is gone. Only a fresh listing is.
	validity, err := in.open(entry.Cursor.Junk)
	if err != nil {
		return nil, err
	}
	uids, err := in.uidsAfter(uid - 1)
	if err == nil && validity == entry.Cursor.Validity && !slices.Contains(uids, uid) {
		return nil, ErrGone
	}
	return nil, errors.Join(fmt.Errorf("fetching mail %d: the server lists it, and gives none of its text", uid), err)
}

// strays are the FETCH responses that the client matches to no command. They
// hold what was asked for if the server puts the UID after the text, or sends
// a change of flags first.
type strays struct {
	mu   sync.Mutex
	list []*imapclient.FetchMessageBuffer
	came chan struct{}
}

// keep runs on a goroutine of its own for each response.
func (s *strays) keep(data *imapclient.FetchMessageData) {
	m, err := data.Collect()
	if err != nil || len(m.BodySection) == 0 && m.InternalDate.IsZero() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.list = append(s.list, m)
	raise(s.came)
}

func (s *strays) take() (list []*imapclient.FetchMessageBuffer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	list, s.list = s.list, nil
	return list
}

// collect fetches some mails, and gives for each the response that is whole, or else the last that came.
func (in *Inbox) collect(uids []imap.UID, options *imap.FetchOptions, isWhole func(*imapclient.FetchMessageBuffer) bool) (map[imap.UID]*imapclient.FetchMessageBuffer, error) {
	// A stray has been read off the line before its command ends, so it is only moments behind.
	const longestLag = time.Second
	in.strays.take()
	responses, err := in.client.Fetch(imap.UIDSet{{Start: uids[0], Stop: uids[len(uids)-1]}}, options).Collect()
	found := map[imap.UID]*imapclient.FetchMessageBuffer{}
	isLacking := func(uid imap.UID) bool { return found[uid] == nil || !isWhole(found[uid]) }
	for ; err == nil; responses = in.strays.take() {
		for _, m := range responses {
			if isLacking(m.UID) {
				found[m.UID] = m
			}
		}
		if !slices.ContainsFunc(uids, isLacking) {
			break
		}
		select {
		case <-in.strays.came:
		case <-time.After(longestLag):
			return found, nil
		}
	}
	return found, err
}
