package postoffice

import (
	"crypto/tls"
	"io"
	"log"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"

	"umpire/mailer"
)

// The servers would log every client that hangs up.
var quiet = log.New(io.Discard, "", 0)

func (o *Office) imapServer(secure *tls.Config) server {
	return imapserver.New(&imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return &imapSession{office: o}, nil, nil
		},
		Caps:         imap.CapSet{imap.CapIMAP4rev1: {}},
		TLSConfig:    secure,
		InsecureAuth: secure == nil,
		Logger:       quiet,
	})
}

type imapSession struct {
	*imapmemserver.UserSession // nil until login
	office                     *Office
	box                        *box
}

func (s *imapSession) Login(user, password string) error {
	if !s.office.admits(user, password) {
		return imapserver.ErrAuthFailed
	}
	s.box = s.office.boxes[mailer.Address(user)]
	s.UserSession = imapmemserver.NewUserSession(s.box.user)
	return nil
}

// Idle also reports mail that came just before it began, which the library's
// own would hold back until the next.
func (s *imapSession) Idle(w *imapserver.UpdateWriter, stop <-chan struct{}) error {
	for {
		changed := s.box.nextChange()
		if err := s.Poll(w, true); err != nil {
			return err
		}
		select {
		case <-changed:
		case <-stop:
			return nil
		}
	}
}
