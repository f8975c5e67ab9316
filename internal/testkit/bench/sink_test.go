package bench

import (
	"bytes"
	"io"
	"net"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

// A sink is an SMTP server that keeps nothing but whether each letter is a refusal.
type sink struct {
	mailer.Account
	refused chan bool
}

func newSink(b *testing.B) *sink {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	clubtest.Must(b, err)
	s := &sink{mailer.Account{Server: listener.Addr().String(), Security: mailer.None}, make(chan bool, 1<<16)}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return s, nil }))
	go server.Serve(listener)
	b.Cleanup(func() { server.Close() })
	return s
}

func (s *sink) await(b *testing.B, letters int) {
	for range letters {
		select {
		case refused := <-s.refused:
			if refused {
				b.Fatal("a turn was refused")
			}
		case <-time.After(mailtest.Patience):
			b.Fatal("a letter never came")
		}
	}
}

func (s *sink) Data(r io.Reader) error {
	header := make([]byte, 2000)
	io.ReadFull(r, header)
	_, err := io.Copy(io.Discard, r)
	s.refused <- bytes.Contains(header, []byte("X-Umpire-Kind: refusal"))
	return err
}

func (*sink) Mail(string, *smtp.MailOptions) error { return nil }
func (*sink) Rcpt(string, *smtp.RcptOptions) error { return nil }
func (*sink) Reset()                               {}
func (*sink) Logout() error                        { return nil }
