package browsertest

import (
	"net/http"
	"sync/atomic"
)

// A Line lies between a browser and a site, and can be made slow: it then holds
// each POST until the test says what becomes of it.
type Line struct {
	site http.Handler
	slow atomic.Bool
	held chan Held
}

// NewLine starts fast.
func NewLine(site http.Handler) *Line { return &Line{site: site, held: make(chan Held)} }

// SetSlow applies to the requests that come after it.
func (l *Line) SetSlow(slow bool) { l.slow.Store(slow) }

// A Held request waits for one call of Pass or Fail.
type Held struct{ passes chan<- bool }

// Pass lets the site answer.
func (h Held) Pass() { h.passes <- true }

// Fail answers as a proxy does when the site is down.
func (h Held) Fail() { h.passes <- false }

// Next waits for the browser to send a request down a slow line.
func (l *Line) Next(b *Browser) (h Held) {
	b.t.Helper()
	select {
	case h = <-l.held:
	case <-b.ctx.Done():
		b.t.Fatal("the page sent no request")
	}
	return h
}

func (l *Line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost || !l.slow.Load() {
		l.site.ServeHTTP(w, r)
		return
	}
	// Only once the body has been read does the server notice a browser that has gone.
	if r.ParseForm() != nil {
		return
	}
	passes := make(chan bool, 1)
	select {
	case l.held <- Held{passes}:
	case <-r.Context().Done():
		return
	}
	select {
	case isPassed := <-passes:
		if isPassed {
			l.site.ServeHTTP(w, r)
			return
		}
		w.WriteHeader(http.StatusBadGateway)
		_, _ = w.Write([]byte("<html><h1>502 Bad Gateway</h1></html>")) // A browser that has gone needs no answer.
	case <-r.Context().Done():
	}
}
