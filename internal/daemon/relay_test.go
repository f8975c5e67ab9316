package daemon_test

import (
	"bufio"
	"io"
	"net"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"umpire/internal/testkit/mailtest"
)

// A Relay stands between a client and a test's own IMAP or SMTP server, and
// fails where it is told to.
type Relay struct {
	Address string

	mu    sync.Mutex
	fault Fault
	left  int
	met   int
}

// A Fault is what a relay does with a line of the client's, before it hangs up.
type Fault struct {
	// At is a pattern for the line. The greeting answers the line Connect.
	At string
	// Reply is given in the server's place, with TAG for an IMAP command's own.
	Reply string
	// Passed lines reach the server, and its answer is lost.
	Passed bool
	// Silent relays say nothing more, and wait for the client to hang up.
	Silent bool
}

// Connect is the line that a client is taken to start with.
const Connect = "CONNECT"

// NewRelay relays to a server until the test ends.
func NewRelay(t testing.TB, server string) *Relay {
	r := new(Relay)
	r.Address = mailtest.Serve(t, func(client net.Conn) { r.relay(client, server) })
	return r
}

// Inject makes the next so many lines that match meet a fault.
func (r *Relay) Inject(f Fault, times int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.fault, r.left = f, times
}

// Met counts the faults that have happened.
func (r *Relay) Met() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.met
}

func (r *Relay) faultAt(line string) (Fault, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.left == 0 || !regexp.MustCompile(r.fault.At).MatchString(strings.TrimSpace(line)) {
		return Fault{}, false
	}
	r.left, r.met = r.left-1, r.met+1
	return r.fault, true
}

func (r *Relay) relay(client net.Conn, address string) {
	lines := bufio.NewReader(client)
	if f, met := r.faultAt(Connect); met {
		f.finish(client, lines, Connect)
		return
	}
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	var muted atomic.Bool
	swallowed := make(chan struct{})
	go func() {
		defer close(swallowed)
		buffer := make([]byte, 32<<10)
		for n, err := server.Read(buffer); err == nil && !muted.Load(); n, err = server.Read(buffer) {
			client.Write(buffer[:n])
		}
	}()
	for line, err := lines.ReadString('\n'); err == nil; line, err = lines.ReadString('\n') {
		f, met := r.faultAt(line)
		if muted.Store(met); !met || f.Passed {
			io.WriteString(server, line)
		}
		if f.Passed {
			<-swallowed
		}
		if met {
			f.finish(client, lines, line)
			return
		}
	}
}

func (f Fault) finish(client net.Conn, rest io.Reader, line string) {
	if tag, _, _ := strings.Cut(line, " "); f.Reply != "" {
		io.WriteString(client, strings.ReplaceAll(f.Reply, "TAG", tag)+"\r\n")
	}
	if f.Silent {
		io.Copy(io.Discard, rest)
	}
}
