package daemon

import (
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

// health is the set of loops whose last try failed.
type health struct {
	mu      sync.Mutex
	failing map[string]bool
}

func (h *health) set(loop string, well bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.failing == nil {
		h.failing = map[string]bool{}
	}
	if h.failing[loop] = true; well {
		delete(h.failing, loop)
	}
}

func (h *health) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	h.mu.Lock()
	failing := slices.Sorted(maps.Keys(h.failing))
	h.mu.Unlock()
	if len(failing) > 0 {
		http.Error(w, "failing: "+strings.Join(failing, ", "), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

func (d *Daemon) serveHealth() (stop func(), err error) {
	if d.config.Listen == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", d.config.Listen)
	if err != nil {
		return nil, fmt.Errorf("web.listen: %w", err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /healthz", &d.health)
	return Serve(listener, routes), nil
}

// Serve answers HTTP on a listener until stop is called.
func Serve(listener net.Listener, handler http.Handler) (stop func()) {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // It returns only to say that it was stopped.
	return func() {
		server.Close()
		serving.Wait()
	}
}
