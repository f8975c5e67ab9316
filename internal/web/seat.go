package web

import (
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"umpire/internal/club"
	"umpire/internal/web/composer"
	"umpire/templates/pages"
)

// largestForm holds several times the orders of the largest battle.
const largestForm = 32 << 10

func (v *visit) seatShell() ([]byte, error) {
	if v.options.Seats == nil || v.static {
		return nil, errNotFound
	}
	return v.render(pages.SeatShell{})
}

// withForm reads the whole request before it may take a turn.
func withForm(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, largestForm)
		switch err := r.ParseForm(); {
		case errors.As(err, new(*http.MaxBytesError)):
			http.Error(w, "That is too much text for this page. Shorten it, or send it by mail.", http.StatusRequestEntityTooLarge)
		case err != nil:
			http.Error(w, "That is not a form.", http.StatusBadRequest)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

func (s *Site) serveDesk(w http.ResponseWriter, r *http.Request) {
	parts, err := s.desk(r.PostForm)
	switch {
	case errors.Is(err, club.ErrNoPage):
		http.Error(w, "This link is out of date, or was cut short. Each works until its letter is answered, so use the one in your latest letter. "+
			`If you have lost that, mail the judge the word "status".`, http.StatusNotFound)
	case err != nil:
		s.options.Log.Error("making a seat's page failed", "error", err)
		http.Error(w, "This page can't be made. You can still reply to your letter.", http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", contentType(pages.Seat))
		_, _ = w.Write(parts) // A browser that has gone needs no answer.
	}
}

func (s *Site) desk(form url.Values) ([]byte, error) {
	p, err := s.options.Seats(club.Pass(form.Get("pass")))
	if err != nil {
		return nil, err
	}
	desk, accepted := composer.Compose(composer.Seat{Rules: p.Rules, View: p.View, News: p.News}, composer.ReadForm(form))
	desk.Title, desk.Situation = p.View.Scenario.Name, situation(p)
	if accepted != "" {
		desk.Mail = s.mailOf("Orders "+p.Tag, accepted)
	}
	return desk.Render()
}

func situation(p club.Page) string {
	v := p.View
	text := fmt.Sprintf("Game %s, turn %d of %d. You are %s", p.Game, v.Turn, v.Scenario.Turns, v.Scenario.SideName(v.For))
	switch {
	case v.Result != nil:
		return text + ", and the game is over."
	case !v.Awaits(v.For):
		return text + ", and it is your opponent's move."
	case p.Due.IsZero():
		return fmt.Sprintf("%s, in the %s phase.", text, v.Phase)
	}
	return fmt.Sprintf("%s, in the %s phase. Orders are due by %s.", text, v.Phase, p.Due.Format("Mon 2 Jan, 15:04 MST"))
}

// mailOf follows RFC 6068, in which a plus is no blank and lines end in CRLF.
func (s *Site) mailOf(subject, body string) *pages.Mail {
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	lines := strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(body), "\r\n", "\n")+"\n", "\n", "\r\n")
	link := fmt.Sprintf("mailto:%s?subject=%s&body=%s", strings.ReplaceAll(escape(s.options.Judge), "%40", "@"), escape(subject), escape(lines))
	return &pages.Mail{Subject: subject, Body: body, Link: template.URL(link), Post: s.options.Local.Post}
}
