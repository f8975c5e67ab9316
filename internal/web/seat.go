package web

import (
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/internal/web/composer"
	"umpire/orders/reply"
	"umpire/templates/pages"
)

// largestForm holds several times the orders of the largest battle.
const largestForm = 32 << 10

// seatShell is the same for every seat, and holds nothing of any. Its script
// sends the pass, and is answered with a desk.
func (v *visit) seatShell() (pages.SeatShell, error) {
	if v.options.Seats == nil || v.static {
		return pages.SeatShell{}, errNotFound
	}
	return pages.SeatShell{Letters: v.options.Local.Letters}, nil
}

// withForm reads the whole request before it may take a turn.
func (s *Site) withForm(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, largestForm)
		switch err := r.ParseForm(); {
		case errors.As(err, new(*http.MaxBytesError)):
			http.Error(w, s.say("desk:too-much-text"), http.StatusRequestEntityTooLarge)
		case err != nil:
			http.Error(w, s.say("desk:no-form"), http.StatusBadRequest)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

func (s *Site) serveDesk(w http.ResponseWriter, r *http.Request) {
	parts, err := s.desk(r.PostForm)
	switch {
	case errors.Is(err, game.ErrNoPage):
		http.Error(w, s.say("desk:old-link", "local", s.options.Local.Letters != ""), http.StatusNotFound)
	case err != nil:
		s.options.Log.Error("making a seat's page failed", "error", err)
		http.Error(w, s.say("desk:failed"), http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", contentType(pages.Seat))
		_, _ = w.Write(parts) // A browser that has gone needs no answer.
	}
}

func (s *Site) desk(form url.Values) ([]byte, error) {
	p, err := s.options.Seats(session.Pass(form.Get("pass")))
	if err != nil {
		return nil, err
	}
	desk, accepted := composer.Compose(composer.Seat{Language: s.options.Language, Rules: p.Rules, View: p.View, News: p.News}, composer.ReadForm(form))
	desk.Situation = s.situation(p)
	if accepted != "" {
		desk.Mail = s.mailOf(s.say("desk:subject", "tag", p.Tag), reply.Enclose(accepted))
	}
	return pages.Bare(s.options.Language, "desk", desk)
}

func (s *Site) situation(p game.Page) string {
	v, due := p.View, phrase.Phrase{}
	if t := p.Due; !t.IsZero() {
		due = phrase.New("desk:due", "weekday", int(t.Weekday()), "day", t.Day(), "month", int(t.Month())-1, "time", t.Format("15:04 MST"))
	}
	return s.say("desk:situation", "game", p.Game, "turn", v.Turn, "round", v.RoundNumber(), "operation", v.OperationNumber(), "turns", v.Scenario.Turns, "side", v.Scenario.SideName(v.For), "seats", len(v.Scenario.Sides),
		"over", v.Result != nil, "asked", v.Awaits(v.For), "phase", phrase.New("desk:phase", "phase", v.Phase), "due", due)
}

// mailOf follows RFC 6068, in which a plus is no blank and lines end in CRLF.
func (s *Site) mailOf(subject, body string) *pages.Mail {
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	lines := strings.ReplaceAll(body, "\n", "\r\n")
	link := fmt.Sprintf("mailto:%s?subject=%s&body=%s", strings.ReplaceAll(escape(s.options.Judge), "%40", "@"), escape(subject), escape(lines))
	return &pages.Mail{Subject: subject, Body: body, Link: template.URL(link), Post: s.options.Local.Post}
}
