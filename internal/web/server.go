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
	for _, e := range s.editions {
		// The time-out holds the answer until it is whole, so a slow reader keeps nobody's turn.
		handle := func(method string, at pages.Path, serve http.Handler) {
			mux.Handle(method+" /"+string(at), http.TimeoutHandler(serve, patience, e.say("site:busy")))
		}
		handle("GET", e.folder, inTurn(e.serveFile))
		if s.options.Seats != nil {
			handle("POST", e.folder+pages.Seat, e.withForm(inTurn(e.serveDesk)))
		}
		if e.folder != "" {
			mux.HandleFunc("GET /"+string(e.lang.Code()), e.addSlash)
		}
	}
	return guarded(gzhttp.GzipHandler(mux))
}

// addSlash gives a relative address, as a proxy may have taken a prefix off the path.
func (e edition) addSlash(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", string(e.folder))
	w.WriteHeader(http.StatusMovedPermanently)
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

func (e edition) serveFile(w http.ResponseWriter, r *http.Request) {
	at := cmp.Or(pages.Path(strings.TrimPrefix(r.URL.Path, "/"+string(e.folder))), pages.Home)
	data, err := e.file(at, r.URL.Query(), false)
	switch {
	case errors.Is(err, errNotFound):
		e.apologise(w, at, http.StatusNotFound, pages.Message{Title: "site:not-found", Text: "site:not-found-why"})
	case errors.Is(err, archive.ErrTooLong):
		e.apologise(w, at, http.StatusForbidden, pages.Message{Title: "site:too-long", Text: "site:too-long-cure"})
	case err != nil:
		e.options.Log.Error("making a page failed", "page", at, "error", err)
		e.apologise(w, at, http.StatusInternalServerError, pages.Message{Title: "site:failed", Text: "site:failed-why"})
	default:
		// Names can be erased and results changed, so a copy is always checked first.
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(data)))
		w.Header().Set("Content-Type", contentType(at))
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
}

func (e edition) apologise(w http.ResponseWriter, at pages.Path, status int, m pages.Message) {
	page, err := e.chrome(false).Render(at, "message", m)
	if err != nil {
		http.Error(w, e.say(m.Title), status)
		return
	}
	w.Header().Set("Content-Type", contentType(pages.Home))
	w.WriteHeader(status)
	_, _ = w.Write(page) // A browser that has gone needs no answer.
}
