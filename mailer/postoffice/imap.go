package postoffice

import (
	"crypto/tls"
	"io"
	"log"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-sasl"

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
	server, _ := s.Authenticate(sasl.Plain)
	_, _, err := server.Next([]byte("\x00" + user + "\x00" + password))
	return err
}

func (s *imapSession) AuthenticateMechanisms() []string { return s.office.mechanisms() }

func (s *imapSession) Authenticate(mechanism string) (sasl.Server, error) {
	return s.office.authenticate(mechanism, func(user string) {
		s.box = s.office.boxes[mailer.Address(user)]
		s.UserSession = imapmemserver.NewUserSession(s.box.user)
	}, imapserver.ErrAuthFailed), nil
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
