package postoffice

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"

	"umpire/mailer"
)

const inbox = "INBOX"

// A box is one address's mail.
type box struct {
	user   *imapmemserver.User
	folder string

	mu    sync.Mutex
	count int
	// changed is closed, and replaced, at each delivery.
	changed chan struct{}
}

func openBox(address mailer.Address, spool string) (*box, error) {
	b := &box{user: imapmemserver.NewUser(string(address), ""), changed: make(chan struct{})}
	if err := b.user.Create(inbox, nil); err != nil || spool == "" {
		return b, err
	}
	b.folder = filepath.Join(spool, string(address))
	if err := os.MkdirAll(b.folder, 0o700); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(b.folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), "%d.", &number); err != nil || !strings.HasSuffix(entry.Name(), ".eml") {
			continue
		}
		raw, err := os.ReadFile(filepath.Join(b.folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		if err := b.append(raw); err != nil {
			return nil, err
		}
		b.count = number
	}
	return b, nil
}

func (b *box) deliver(raw []byte) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.count++
	if b.folder != "" {
		if err := os.WriteFile(filepath.Join(b.folder, fmt.Sprintf("%05d.eml", b.count)), raw, 0o600); err != nil {
			return err
		}
	}
	err := b.append(raw)
	close(b.changed)
	b.changed = make(chan struct{})
	return err
}

func (b *box) append(raw []byte) error {
	_, err := b.user.Append(inbox, bytes.NewReader(raw), &imap.AppendOptions{Time: time.Now()})
	return err
}

func (b *box) nextChange() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.changed
}
