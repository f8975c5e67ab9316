package mailer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// A Cursor is how far a mailbox has been read. It is the only queue: no mail is
// ever flagged, moved or deleted.
type Cursor struct {
	Validity uint32
	UID      uint32
	// Since is the arrival time before which mail is passed over.
	Since time.Time
	// Latest is the arrival time of the newest mail read.
	Latest time.Time
}

// A new UIDVALIDITY voids every UID, so reading starts again this long before
// the latest mail. Its reader knows duplicates by their Identity.
const rescan = 48 * time.Hour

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
		m.Faults = []string{tooLarge}
	}
	return m
}

// An Inbox is an IMAP connection, for one goroutine. After an error it should
// be closed, and another opened.
type Inbox struct {
	conn    line
	client  *imapclient.Client
	mailbox string
	news    chan struct{}
}

// OpenInbox logs in, to read one mailbox.
func OpenInbox(ctx context.Context, account Account, mailbox string) (_ *Inbox, err error) {
	conn, err := account.dial(ctx)
	if err != nil {
		return nil, fmt.Errorf("connecting to the IMAP server: %w", err)
	}
	defer conn.watch(ctx)(&err)
	in := &Inbox{conn: conn, mailbox: mailbox, news: make(chan struct{}, 1)}
	options := &imapclient.Options{
		TLSConfig:             account.tlsConfig(),
		UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: in.signal},
	}
	if account.Security != StartTLS {
		in.client = imapclient.New(conn.Conn, options)
	} else if in.client, err = imapclient.NewStartTLS(conn.Conn, options); err != nil {
		return nil, fmt.Errorf("starting TLS with the IMAP server: %w", err)
	}
	if err := in.logIn(ctx, account); err != nil {
		in.Close()
		if errors.As(err, new(*imap.Error)) {
			err = fmt.Errorf("%w: %w", ErrLogin, err)
		}
		return nil, fmt.Errorf("logging in to the IMAP server as %s: %w", account.User, err)
	}
	return in, nil
}

func (in *Inbox) logIn(ctx context.Context, account Account) error {
	if account.Token == nil {
		return in.client.Login(account.User, account.Password).Wait()
	}
	bearer, err := account.bearer(ctx)
	if err != nil {
		return err
	}
	return in.client.Authenticate(bearer)
}

// signal runs on the client's reading goroutine, so it must never block.
func (in *Inbox) signal(data *imapclient.UnilateralDataMailbox) {
	if data.NumMessages != nil {
		select {
		case in.news <- struct{}{}:
		default:
		}
	}
}

// Close drops the connection. There is nothing on the server to save.
func (in *Inbox) Close() { in.client.Close() }

// Read hands over each mail after the cursor, oldest first, and returns the
// cursor after the last that was handled or passed over.
func (in *Inbox) Read(ctx context.Context, cursor Cursor, handle func(Arrival) error) (Cursor, error) {
	cursor, waiting, err := in.list(ctx, cursor)
	if err != nil {
		return cursor, err
	}
	for n, entry := range waiting {
		next := cursor
		next.UID = uint32(entry.UID)
		if !entry.InternalDate.Before(cursor.Since) {
			if entry.InternalDate.After(next.Latest) {
				next.Latest = entry.InternalDate
			}
			arrival, err := in.fetch(ctx, entry, next)
			if err != nil {
				return cursor, &FetchError{Cursor: next, Behind: len(waiting) - n - 1, cause: err}
			}
			// It has no text if someone deleted it after it was listed.
			if arrival.Raw != nil {
				if err := handle(arrival); err != nil {
					return cursor, err
				}
			}
		}
		cursor = next
	}
	return cursor, nil
}

func (in *Inbox) list(ctx context.Context, cursor Cursor) (_ Cursor, _ []*imapclient.FetchMessageBuffer, err error) {
	defer in.conn.watch(ctx)(&err)
	selected, err := in.client.Select(in.mailbox, &imap.SelectOptions{ReadOnly: true}).Wait()
	if err != nil {
		return cursor, nil, fmt.Errorf("opening the mailbox %s: %w", in.mailbox, err)
	}
	if selected.UIDValidity != cursor.Validity {
		cursor.Validity, cursor.UID = selected.UIDValidity, 0
		if since := cursor.Latest.Add(-rescan); since.After(cursor.Since) {
			cursor.Since = since
		}
	}
	if selected.NumMessages == 0 {
		return cursor, nil, nil
	}
	after := imap.UIDSet{{Start: imap.UID(cursor.UID + 1)}}
	entries, err := in.client.Fetch(after, &imap.FetchOptions{UID: true, RFC822Size: true, InternalDate: true}).Collect()
	if err != nil {
		return cursor, nil, fmt.Errorf("listing new mail: %w", err)
	}
	// "n:*" gives the last mail even when n is past it.
	entries = slices.DeleteFunc(entries, func(e *imapclient.FetchMessageBuffer) bool { return uint32(e.UID) <= cursor.UID })
	slices.SortFunc(entries, func(a, b *imapclient.FetchMessageBuffer) int { return cmp.Compare(a.UID, b.UID) })
	return cursor, entries, nil
}

// End is the cursor after all the mail that is there.
func (in *Inbox) End(ctx context.Context) (Cursor, error) {
	cursor, waiting, err := in.list(ctx, Cursor{})
	if len(waiting) > 0 {
		cursor.UID = uint32(waiting[len(waiting)-1].UID)
	}
	return cursor, err
}

// A FetchError is the server's failure to hand over one mail that it has listed.
type FetchError struct {
	// Cursor stands just after the mail, and Behind counts those that wait for it.
	Cursor Cursor
	Behind int
	cause  error
}

func (e *FetchError) Error() string {
	return fmt.Sprintf("fetching mail %d: %v", e.Cursor.UID, e.cause)
}
func (e *FetchError) Unwrap() error { return e.cause }

// Fetch gets the mail that a cursor stands just after.
func (in *Inbox) Fetch(ctx context.Context, after Cursor) (Arrival, error) {
	present, waiting, err := in.list(ctx, Cursor{Validity: after.Validity, UID: after.UID - 1})
	if err != nil {
		return Arrival{}, err
	}
	if present.Validity != after.Validity || len(waiting) == 0 || uint32(waiting[0].UID) != after.UID {
		return Arrival{}, errors.New("the mail is no longer in the mailbox under its number")
	}
	return in.fetch(ctx, waiting[0], after)
}

func (in *Inbox) fetch(ctx context.Context, entry *imapclient.FetchMessageBuffer, next Cursor) (_ Arrival, err error) {
	defer in.conn.watch(ctx)(&err)
	arrival := Arrival{Cursor: next, At: entry.InternalDate, TooLarge: entry.RFC822Size > MaxMailBytes}
	section := &imap.FetchItemBodySection{Peek: true}
	if arrival.TooLarge {
		section.Specifier = imap.PartSpecifierHeader
	}
	fetched, err := in.client.Fetch(imap.UIDSetNum(entry.UID), &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}).Collect()
	for _, m := range fetched {
		if raw := m.FindBodySection(section); raw != nil {
			arrival.Raw = raw
		}
	}
	return arrival, err
}

// Wait returns when it is time to Read again. IDLE, if asked for and offered,
// only makes that sooner, since it can stall without a sign.
func (in *Inbox) Wait(ctx context.Context, longest time.Duration, useIdle bool) (err error) {
	done := in.conn.watch(ctx)
	var idle *imapclient.IdleCommand
	if useIdle && in.client.Caps().Has(imap.CapIdle) {
		idle, err = in.client.Idle()
	}
	if done(&err); err != nil {
		return fmt.Errorf("waiting for mail: %w", err)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-in.client.Closed():
		return errors.New("the IMAP server closed the connection")
	case <-in.news:
	case <-time.After(longest):
	}
	if idle == nil {
		return nil
	}
	defer in.conn.watch(ctx)(&err)
	return errors.Join(idle.Close(), idle.Wait())
}
