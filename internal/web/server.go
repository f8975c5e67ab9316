package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"umpire/internal/club/archive"
	"umpire/templates/pages"
)

const (
	// mostAtOnce leaves the judge time for its mail, however many visit.
	mostAtOnce    = 4
	patience      = 20 * time.Second
	slowestReader = 2 * time.Minute
)

// Handler serves the site at the root of its paths. It logs no request.
func (s *Site) Handler() http.Handler {
	turns := make(chan struct{}, mostAtOnce)
	inTurn := func(serve http.HandlerFunc) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			select {
			case turns <- struct{}{}:
				defer func() { <-turns }()
				serve(w, r)
			case <-r.Context().Done():
			}
		}
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", inTurn(s.serveFile))
	if s.options.Seats != nil {
		mux.Handle("POST /"+string(pages.Seat), s.withForm(inTurn(s.serveDesk)))
	}
	// The time-out holds the answer until it is whole, so a slow reader keeps nobody's turn.
	return guarded(gzhttp.GzipHandler(http.TimeoutHandler(mux, patience, s.say("site:busy"))))
}

func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Only a connection that is no real one, as in a test, takes no deadline.
		connection := http.NewResponseController(w)
		_ = errors.Join(connection.SetReadDeadline(time.Now().Add(2*patience)), connection.SetWriteDeadline(time.Now().Add(slowestReader)))
		h := w.Header()
		h.Set("Content-Security-Policy", pages.Policy+"; frame-ancestors 'none'")
		h.Set("Referrer-Policy", "no-referrer")
		h.Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request) {
	at := cmp.Or(pages.Path(strings.TrimPrefix(r.URL.Path, "/")), pages.Home)
	data, err := s.file(at, r.URL.Query(), false)
	switch {
	case errors.Is(err, errNotFound):
		s.apologise(w, at, http.StatusNotFound, pages.Message{Title: "site:not-found", Text: "site:not-found-why"})
	case errors.Is(err, archive.ErrTooLong):
		s.apologise(w, at, http.StatusForbidden, pages.Message{Title: "site:too-long", Text: "site:too-long-cure"})
	case err != nil:
		s.options.Log.Error("making a page failed", "page", at, "error", err)
		s.apologise(w, at, http.StatusInternalServerError, pages.Message{Title: "site:failed", Text: "site:failed-why"})
	default:
		// Names can be erased and results changed, so a copy is always checked first.
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(data)))
		w.Header().Set("Content-Type", contentType(at))
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
}

func (s *Site) apologise(w http.ResponseWriter, at pages.Path, status int, m pages.Message) {
	page, err := s.chrome(false).Render(at, "message", m)
	if err != nil {
		http.Error(w, s.say(m.Title), status)
		return
	}
	w.Header().Set("Content-Type", contentType(pages.Home))
	w.WriteHeader(status)
	_, _ = w.Write(page) // A browser that has gone needs no answer.
}
