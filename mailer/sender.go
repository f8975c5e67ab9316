package mailer

import (
	"context"
	"fmt"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// A Sender is an SMTP connection, for one goroutine. After an error it should
// be closed, and another opened.
type Sender struct {
	conn   line
	client *smtp.Client
}

// OpenSender connects and, if the account has a user, logs in.
func OpenSender(ctx context.Context, account Account) (_ *Sender, err error) {
	conn, err := account.dial(ctx)
	if err != nil {
		return nil, fmt.Errorf("connecting to the SMTP server: %w", err)
	}
	defer conn.watch(ctx)(&err)
	s := &Sender{conn: conn}
	if s.client, err = account.greet(conn.Conn); err != nil {
		conn.Close()
		return nil, err
	}
	if err := s.logIn(ctx, account); err != nil {
		conn.Close()
		return nil, fmt.Errorf("logging in to the SMTP server as %s: %w", account.User, blameStage(err, ErrLogin))
	}
	return s, nil
}

func (s *Sender) logIn(ctx context.Context, account Account) error {
	switch {
	case account.User == "":
		return nil
	case account.Token != nil:
		bearer, err := account.bearer(ctx)
		if err != nil {
			return err
		}
		return s.client.Auth(bearer)
	case !s.client.SupportsAuth(sasl.Plain) && s.client.SupportsAuth(sasl.Login):
		return s.client.Auth(sasl.NewLoginClient(account.User, account.Password))
	}
	return s.client.Auth(sasl.NewPlainClient("", account.User, account.Password))
}

// Send returns nil once the server has accepted the mail.
func (s *Sender) Send(ctx context.Context, from, to Address, raw []byte) error {
	from, err := s.onEnvelope(from)
	if err != nil {
		return fmt.Errorf("the sender's own address can't be used: %w", err)
	}
	if to, err = s.onEnvelope(to); err != nil {
		return &Rejection{Permanent: true, Reply: err.Error()}
	}
	done := s.conn.watch(ctx)
	err = s.client.Mail(string(from), &smtp.MailOptions{UTF8: !isASCII(from + to)})
	if done(&err); err != nil {
		return fmt.Errorf("sending as %s: %w", from, blame(err))
	}
	if err = s.deliver(ctx, to, raw); err == nil || ctx.Err() != nil {
		return err
	}
	return blameMail(err)
}

func (s *Sender) deliver(ctx context.Context, to Address, raw []byte) (err error) {
	defer s.conn.watch(ctx)(&err)
	if err := s.client.Rcpt(string(to), nil); err != nil {
		return err
	}
	w, err := s.client.Data()
	if err != nil {
		return err
	}
	if _, err := w.Write(raw); err != nil {
		return err
	}
	return w.Close()
}

// Close ignores a failed QUIT: what was accepted has been sent, and trying
// again would send it twice.
func (s *Sender) Close(ctx context.Context) {
	defer s.conn.watch(ctx)(new(error))
	_ = s.client.Quit()
	s.conn.Close()
}

// Send delivers one mail over a connection of its own.
func Send(ctx context.Context, account Account, o Mail) error {
	raw, err := o.Compose()
	if err != nil {
		return err
	}
	s, err := OpenSender(ctx, account)
	if err != nil {
		return err
	}
	defer s.Close(ctx)
	return s.Send(ctx, o.From, o.To, raw)
}
