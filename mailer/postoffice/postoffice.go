// Package postoffice is a small mail server for demonstrations, local play and
// tests. It speaks real IMAP and SMTP, listens on loopback only, and delivers
// to no address but its own.
package postoffice

import (
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"

	"umpire/mailer"
)

// Options say what kind of office to open.
type Options struct {
	Addresses []mailer.Address
	// Spool is a folder that keeps each mail as NUMBER-to-ADDRESS.eml, and
	// refills the mailboxes when the office opens again. It may be empty.
	Spool string
	// Security is mailer.None if empty. The other kinds need a Certificate.
	Security    mailer.Security
	Certificate tls.Certificate
	// AcceptToken, if set, allows logins by XOAUTH2.
	AcceptToken func(token string) bool
}

// An Office is a running pair of servers.
type Office struct {
	security    mailer.Security
	password    string
	acceptToken func(string) bool
	boxes       map[mailer.Address]*box
	spool       spool
	imap, smtp  net.Listener
	stop        []func() error
	serving     sync.WaitGroup
}

// Open starts the servers on ports that the system chooses.
func Open(options Options) (*Office, error) {
	o := &Office{security: options.Security, password: rand.Text(), acceptToken: options.AcceptToken, boxes: map[mailer.Address]*box{}, spool: spool{folder: options.Spool}}
	var secure *tls.Config
	if o.security == "" {
		o.security = mailer.None
	} else if o.security != mailer.None {
		secure = &tls.Config{Certificates: []tls.Certificate{options.Certificate}}
	}
	var err error
	for _, address := range options.Addresses {
		if o.boxes[address], err = newBox(address); err != nil {
			return nil, err
		}
	}
	if err := o.spool.refill(o.boxes); err != nil {
		return nil, fmt.Errorf("opening the post office: %w", err)
	}
	if o.imap, err = o.listen(secure); err != nil {
		return nil, err
	}
	if o.smtp, err = o.listen(secure); err != nil {
		return nil, errors.Join(err, o.imap.Close())
	}
	o.serve(o.imapServer(secure), o.imap)
	o.serve(o.smtpServer(secure), o.smtp)
	return o, nil
}

func (o *Office) listen(secure *tls.Config) (net.Listener, error) {
	const loopback = "127.0.0.1:0"
	if o.security == mailer.TLS {
		return tls.Listen("tcp", loopback, secure)
	}
	return net.Listen("tcp", loopback)
}

type server interface {
	Serve(net.Listener) error
	Close() error
}

func (o *Office) serve(s server, l net.Listener) {
	// The listener is closed too, in case Serve has not yet taken it over.
	o.stop = append(o.stop, s.Close, l.Close)
	o.serving.Go(func() { _ = s.Serve(l) })
}

// Close stops both servers.
func (o *Office) Close() {
	for _, stop := range o.stop {
		_ = stop() // Its only error is that it has stopped already.
	}
	o.serving.Wait()
}

// IMAP is the account that reads an address's mail.
func (o *Office) IMAP(address mailer.Address) mailer.Account { return o.account(o.imap, address) }

// SMTP is the account that sends an address's mail.
func (o *Office) SMTP(address mailer.Address) mailer.Account { return o.account(o.smtp, address) }

func (o *Office) account(l net.Listener, address mailer.Address) mailer.Account {
	return mailer.Account{Server: l.Addr().String(), Security: o.security, User: string(address), Password: o.password}
}
