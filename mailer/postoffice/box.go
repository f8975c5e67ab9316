package postoffice

import (
	"bytes"
	"sync"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"

	"umpire/mailer"
)

const inbox = "INBOX"

// A box is one address's mail.
type box struct {
	address mailer.Address
	user    *imapmemserver.User

	mu sync.Mutex
	// changed is closed, and replaced, at each delivery.
	changed chan struct{}
}

func newBox(address mailer.Address) (*box, error) {
	b := &box{address: address, user: imapmemserver.NewUser(string(address), ""), changed: make(chan struct{})}
	return b, b.user.Create(inbox, nil)
}

func (b *box) append(raw []byte) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	_, err := b.user.Append(inbox, bytes.NewReader(raw), &imap.AppendOptions{Time: time.Now()})
	close(b.changed)
	b.changed = make(chan struct{})
	return err
}

func (b *box) nextChange() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.changed
}
