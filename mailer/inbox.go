package mailer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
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
	conn    net.Conn
	client  *imapclient.Client
	mailbox string
	news    chan struct{}
}

// OpenInbox logs in, to read one mailbox.
func OpenInbox(ctx context.Context, account Account, mailbox string) (*Inbox, error) {
	conn, err := account.dial(ctx)
	if err != nil {
		return nil, fmt.Errorf("connecting to the IMAP server: %w", err)
	}
	defer watch(ctx, conn)()
	in := &Inbox{conn: conn, mailbox: mailbox, news: make(chan struct{}, 1)}
	options := &imapclient.Options{
		TLSConfig:             account.tlsConfig(),
		UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: in.signal},
	}
	if account.Security != StartTLS {
		in.client = imapclient.New(conn, options)
	} else if in.client, err = imapclient.NewStartTLS(conn, options); err != nil {
		return nil, fmt.Errorf("starting TLS with the IMAP server: %w", err)
	}
	if err := in.logIn(ctx, account); err != nil {
		in.Close()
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
	for _, entry := range waiting {
		next := cursor
		next.UID = uint32(entry.UID)
		if !entry.InternalDate.Before(cursor.Since) {
			if entry.InternalDate.After(next.Latest) {
				next.Latest = entry.InternalDate
			}
			if err := in.fetch(ctx, entry, next, handle); err != nil {
				return cursor, err
			}
		}
		cursor = next
	}
	return cursor, nil
}

func (in *Inbox) list(ctx context.Context, cursor Cursor) (Cursor, []*imapclient.FetchMessageBuffer, error) {
	defer watch(ctx, in.conn)()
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

func (in *Inbox) fetch(ctx context.Context, entry *imapclient.FetchMessageBuffer, next Cursor, handle func(Arrival) error) error {
	arrival := Arrival{Cursor: next, TooLarge: entry.RFC822Size > MaxMailBytes}
	section := &imap.FetchItemBodySection{Peek: true}
	if arrival.TooLarge {
		section.Specifier = imap.PartSpecifierHeader
	}
	done := watch(ctx, in.conn)
	fetched, err := in.client.Fetch(imap.UIDSetNum(entry.UID), &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}).Collect()
	done()
	if err != nil {
		return fmt.Errorf("fetching mail %d: %w", entry.UID, err)
	}
	for _, m := range fetched {
		if arrival.Raw = m.FindBodySection(section); arrival.Raw != nil {
			return handle(arrival)
		}
	}
	return nil // Someone deleted it after it was listed.
}

// Wait returns when it is time to Read again. IDLE, if asked for and offered,
// only makes that sooner, since it can stall without a sign.
func (in *Inbox) Wait(ctx context.Context, longest time.Duration, useIdle bool) error {
	done := watch(ctx, in.conn)
	var idle *imapclient.IdleCommand
	var err error
	if useIdle && in.client.Caps().Has(imap.CapIdle) {
		idle, err = in.client.Idle()
	}
	if done(); err != nil {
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
	defer watch(ctx, in.conn)()
	return errors.Join(idle.Close(), idle.Wait())
}
