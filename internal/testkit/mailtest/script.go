package mailtest

import (
	"cmp"
	"crypto/tls"
	"net"
	"net/textproto"
	"strings"
	"sync"
	"testing"

	"umpire/mailer"
)

// A Script is an SMTP server that accepts everything but what it is told to refuse.
type Script struct {
	// Answers replace the usual ones, by command. "" is the greeting, and "." the end of the data.
	Answers     map[string]string
	Security    mailer.Security
	Certificate tls.Certificate

	mu    sync.Mutex
	heard []string
}

var usualAnswers = map[string]string{
	"": "220 ready", "EHLO": "250-hello\r\n250-STARTTLS\r\n250 AUTH PLAIN", "STARTTLS": "220 go on",
	"AUTH": "235 welcome", "DATA": "354 go on", "*": "501 given up", "QUIT": "221 goodbye",
}

// Start serves until the test ends, and returns an account on the server.
func (s *Script) Start(t testing.TB) mailer.Account {
	return mailer.Account{Server: Serve(t, s.converse), Security: cmp.Or(s.Security, mailer.None), User: "judge@club.example", Password: "secret"}
}

func (s *Script) converse(conn net.Conn) {
	secured := textproto.NewConn(tls.Server(conn, &tls.Config{Certificates: []tls.Certificate{s.Certificate}}))
	text := textproto.NewConn(conn)
	if s.Security == mailer.TLS {
		text = secured
	}
	for command := ""; ; {
		answer := cmp.Or(s.Answers[command], usualAnswers[command], "250 ok")
		if text.PrintfLine("%s", answer) != nil {
			return
		}
		if command == "STARTTLS" {
			text = secured
		}
		if strings.HasPrefix(answer, "354") {
			lines, _ := text.ReadDotLines()
			s.hear(lines...)
			command = "."
			continue
		}
		line, err := text.ReadLine()
		if err != nil {
			return
		}
		s.hear(line)
		command, _, _ = strings.Cut(line, " ")
	}
}

func (s *Script) hear(lines ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.heard = append(s.heard, lines...)
}

// Heard lists the lines so far that start with a prefix.
func (s *Script) Heard(prefix string) (found []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, line := range s.heard {
		if strings.HasPrefix(line, prefix) {
			found = append(found, line)
		}
	}
	return found
}
