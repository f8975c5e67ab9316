package mailer

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"regexp"
	"strings"

	"github.com/emersion/go-smtp"
)

// ErrGreeting means that an SMTP server refused the connection, or the name that it was greeted with.
var ErrGreeting = errors.New("the greeting was refused")

var hostName = regexp.MustCompile(`(?i)^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]$`)

// IsHostName reports whether a name is a whole domain name, fit to greet a server with.
func IsHostName(name string) bool { return hostName.MatchString(ASCIIDomain(name)) }

// helloName is a whole domain name or else this end's address in brackets (RFC 5321,
// 4.1.4). Strict servers refuse anything else, such as "localhost".
func (a Account) helloName(local net.Addr) string {
	name := a.HelloName
	if name == "" && strings.Contains(a.User, "@") {
		name = Address(a.User).Domain()
	}
	if IsHostName(name) {
		return ASCIIDomain(name)
	}
	ip := local.(*net.TCPAddr).IP
	if ip.To4() == nil {
		return "[IPv6:" + ip.String() + "]"
	}
	return "[" + ip.String() + "]"
}

// greet says hello, and starts TLS if the account asks for that.
func (a Account) greet(conn net.Conn) (*smtp.Client, error) {
	name := a.helloName(conn.LocalAddr())
	client, err := hello(conn, name)
	if err != nil || a.Security != StartTLS {
		return client, err
	}
	// The library's own STARTTLS greets as "localhost" before it can be given a name.
	if offered, _ := client.Extension("STARTTLS"); !offered {
		return nil, errors.New("the SMTP server does not offer STARTTLS")
	}
	if conn, err = startTLS(conn, a.tlsConfig()); err != nil {
		return nil, fmt.Errorf("starting TLS with the SMTP server: %w", err)
	}
	return hello(conn, name)
}

func hello(conn net.Conn, name string) (*smtp.Client, error) {
	client := smtp.NewClient(conn)
	if err := client.Hello(name); err != nil {
		return nil, fmt.Errorf("greeting the SMTP server: %w", blameStage(err, ErrGreeting))
	}
	return client, nil
}

// startTLS drops whatever else came in the clear with the server's answer (RFC 3207, 4.2).
func startTLS(conn net.Conn, config *tls.Config) (net.Conn, error) {
	const ready, longestAnswer = 220, 4096
	if _, err := io.WriteString(conn, "STARTTLS\r\n"); err != nil {
		return nil, err
	}
	_, _, err := textproto.NewReader(bufio.NewReader(io.LimitReader(conn, longestAnswer))).ReadResponse(ready)
	if answer := new(textproto.Error); errors.As(err, &answer) {
		return nil, blame(&smtp.SMTPError{Code: answer.Code, Message: answer.Msg})
	} else if err != nil {
		return nil, err
	}
	secured := tls.Client(conn, config)
	return resumed{secured, io.MultiReader(strings.NewReader("220 ready\r\n"), secured)}, secured.Handshake()
}

// A resumed connection begins with the banner that a new client waits for, and
// that a server does not repeat after STARTTLS.
type resumed struct {
	net.Conn
	reader io.Reader
}

func (r resumed) Read(p []byte) (int, error) { return r.reader.Read(p) }
