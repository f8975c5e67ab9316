package mailer

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"time"
)

// Security is how a connection is protected.
type Security string

// The kinds of security. None is allowed on loopback only.
const (
	TLS      Security = "tls"
	StartTLS Security = "starttls"
	None     Security = "none"
)

// An Account is a login on an IMAP or SMTP server.
type Account struct {
	Server   string // host:port
	Security Security
	User     string
	Password string
	// Token, if set, gives an OAuth access token to log in with in place of a password.
	Token func(context.Context) (string, error)
	// Roots replaces the system's certificate authorities. Certificates are
	// always verified.
	Roots *x509.CertPool
}

// Validate checks the server's address, and that no password would cross a
// network in the clear.
func (a Account) Validate() error {
	host, port, err := net.SplitHostPort(a.Server)
	switch {
	case err != nil || host == "" || port == "":
		return fmt.Errorf(`%q must be a host and a port, like "mail.club.example:993"`, a.Server)
	case a.Security == None && !IsLoopback(host):
		return fmt.Errorf(`security "none" is allowed only on loopback, and %s is not. Use "tls" or "starttls"`, host)
	}
	return nil
}

// IsLoopback reports whether a host name or address is this machine's own.
func IsLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func (a Account) tlsConfig() *tls.Config {
	host, _, _ := net.SplitHostPort(a.Server)
	return &tls.Config{ServerName: host, RootCAs: a.Roots, MinVersion: tls.VersionTLS12}
}

// patience is how long a server may take over one exchange.
const patience = 2 * time.Minute

func (a Account) dial(ctx context.Context) (net.Conn, error) {
	if err := a.Validate(); err != nil {
		return nil, err
	}
	dialer := &net.Dialer{Timeout: patience / 4}
	if a.Security == None || a.Security == StartTLS {
		return dialer.DialContext(ctx, "tcp", a.Server)
	}
	return (&tls.Dialer{NetDialer: dialer, Config: a.tlsConfig()}).DialContext(ctx, "tcp", a.Server)
}

// watch closes a connection if ctx ends, or patience runs out, before the
// returned function is called. Nothing else frees a command that is waiting on
// a silent server.
func watch(ctx context.Context, conn io.Closer) (done func()) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	return func() {
		stop()
		cancel()
	}
}
