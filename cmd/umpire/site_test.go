package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
	"umpire/mailer/postoffice"
)

const judge, one, two, operator = "judge@club.example", "one@players.example", "two@players.example", "operator@club.example"

const dovecotJudge = `
address = "judge@club.example"
operator = "operator@club.example"
[imap]
server = %q
security = "none"
user = "judge"
password_file = "imap-password"
[smtp]
server = %q
security = "none"
user = "judge@club.example"
password_file = "smtp-password"
[limits]
sends_per_minute = 0
sends_per_day = 0
mails_per_sender_per_hour = 0
`

// A site is a configuration for the real binary, which reads a real Dovecot. Its
// letters go to the embedded post office.
type site struct {
	t            *testing.T
	config, data string
	dovecot      mailtest.Dovecot
	readers      map[string]*mailtest.Player
}

func newSite(t *testing.T) *site {
	folder := t.TempDir()
	s := &site{t, filepath.Join(folder, "umpire.toml"), filepath.Join(folder, "umpire-data"), mailtest.StartDovecot(t), map[string]*mailtest.Player{}}
	addresses := []mailer.Address{judge, one, two, operator}
	office, err := postoffice.Open(postoffice.Options{Addresses: addresses})
	clubtest.Must(t, err)
	t.Cleanup(office.Close)
	for name, text := range map[string]string{
		"umpire.toml":   fmt.Sprintf(dovecotJudge, s.dovecot.Server, office.SMTP(judge).Server),
		"imap-password": s.dovecot.Password + "\n",
		"smtp-password": office.SMTP(judge).Password,
	} {
		clubtest.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	for _, a := range addresses[1:] {
		s.readers[string(a)] = mailtest.NewPlayer(t, office.IMAP(a), office.SMTP(a))
	}
	return s
}

// run gives a command the configuration, and returns its output.
func (s *site) run(command string, args ...string) string {
	s.t.Helper()
	out, err := exec.Command("umpire", append([]string{command, "--config", s.config}, args...)...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s %v: %v\n%s", command, args, err, out)
	}
	return string(out)
}

// A server is one life of the daemon.
type server struct {
	*exec.Cmd
	t      *testing.T
	logged chan struct{} // closed when the log ends
	grown  chan struct{} // holds a token if a line has come since one was last taken
	mu     sync.Mutex
	lines  []string
}

func (s *site) serve() *server {
	d := &server{Cmd: exec.CommandContext(s.t.Context(), "umpire", "serve", "--config", s.config), t: s.t, logged: make(chan struct{}), grown: make(chan struct{}, 1)}
	log, err := d.StderrPipe()
	clubtest.Must(s.t, err)
	clubtest.Must(s.t, d.Start())
	go d.read(log)
	return d
}

func (d *server) read(log io.Reader) {
	defer close(d.logged)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		d.mu.Lock()
		d.lines = append(d.lines, lines.Text())
		d.mu.Unlock()
		select {
		case d.grown <- struct{}{}:
		default:
		}
	}
}

// awaitNews returns at the log's next line, as each letter has one, or else after a short while.
func (d *server) awaitNews() {
	select {
	case <-d.grown:
	case <-time.After(100 * time.Millisecond):
	}
}

func (d *server) log() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return strings.Join(d.lines, "\n")
}

func (d *server) kill() {
	clubtest.Must(d.t, d.Process.Kill())
	<-d.logged
	if _ = d.Wait(); d.ProcessState.Exited() {
		d.t.Fatalf("the daemon had ended by itself:\n%s", d.log())
	}
}

// stop expects a clean exit.
func (d *server) stop() {
	clubtest.Must(d.t, d.Process.Signal(syscall.SIGTERM))
	<-d.logged
	if err := d.Wait(); err != nil {
		d.t.Fatalf("the daemon ended with %v:\n%s", err, d.log())
	}
}
