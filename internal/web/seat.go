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

const (
	// largestForm holds several times the orders of the largest battle. Escapes may make a request three times that.
	largestForm = 32 << 10
	// longestLink is what any mail program is given whole. Windows passes on little more, and an escaped kanji takes nine.
	longestLink = 2000
)

// seatShell is the same for every seat, and holds nothing of any. Its script
// sends the pass, and is answered with a desk.
func (v *visit) seatShell() (pages.SeatShell, error) {
	if v.options.Seats == nil || v.static {
		return pages.SeatShell{}, errNotFound
	}
	return pages.SeatShell{Letters: v.options.Local.Letters}, nil
}

// withForm reads the whole request before it may take a turn.
func (e edition) withForm(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, 3*largestForm)
		switch err := r.ParseForm(); {
		case errors.As(err, new(*http.MaxBytesError)), sizeOf(r.PostForm) > largestForm:
			http.Error(w, e.say("desk:too-much-text"), http.StatusRequestEntityTooLarge)
		case err != nil:
			http.Error(w, e.say("desk:no-form"), http.StatusBadRequest)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

func sizeOf(form url.Values) (bytes int) {
	for name, values := range form {
		for _, value := range values {
			bytes += len(name + "=&" + value)
		}
	}
	return bytes
}

func (e edition) serveDesk(w http.ResponseWriter, r *http.Request) {
	parts, err := e.desk(r.PostForm)
	switch {
	case errors.Is(err, game.ErrNoPage):
		http.Error(w, e.say("desk:old-link", "local", e.options.Local.Letters != ""), http.StatusNotFound)
	case err != nil:
		e.options.Log.Error("making a seat's page failed", "error", err)
		http.Error(w, e.say("desk:failed"), http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", contentType(pages.Seat))
		_, _ = w.Write(parts) // A browser that has gone needs no answer.
	}
}

// desk is in the language that the seat's player has now, which need not be that of the link.
func (e edition) desk(form url.Values) ([]byte, error) {
	p, err := e.options.Seats(session.Pass(form.Get("pass")))
	if err != nil {
		return nil, err
	}
	own := e.editionIn(p.Language)
	desk, accepted := composer.Compose(composer.Seat{Language: own.lang, Rules: p.Rules, View: p.View, News: p.News}, composer.ReadForm(form))
	desk.Situation = own.situation(p)
	if own.lang != e.lang {
		desk.OwnShell = e.chrome(false).LinkTo(own.folder, pages.Seat)
	}
	if accepted != "" {
		desk.Mail = e.mailOf(own.say("desk:subject", "tag", p.Tag), reply.Enclose(own.lang.Code(), accepted))
	}
	return pages.Bare(own.lang, "desk", desk)
}

func (e edition) situation(p game.Page) string {
	v, due := p.View, phrase.Phrase{}
	if t := p.Due; !t.IsZero() {
		due = phrase.New("desk:due", "weekday", int(t.Weekday()), "day", t.Day(), "month", int(t.Month())-1, "time", t.Format("15:04 MST"))
	}
	return e.say("desk:situation", "game", p.Game, "turn", v.Turn, "round", v.RoundNumber(), "operation", v.OperationNumber(), "turns", v.Scenario.Turns, "side", v.Scenario.In(e.lang.Code()).SideName(v.For), "seats", len(v.Scenario.Sides),
		"over", v.Result != nil, "asked", v.Awaits(v.For), "phase", phrase.New("desk:phase", "phase", v.Phase), "due", due)
}

// mailOf follows RFC 6068, in which a plus is no blank and lines end in CRLF.
func (e edition) mailOf(subject, body string) *pages.Mail {
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	lines := strings.ReplaceAll(body, "\n", "\r\n")
	link := fmt.Sprintf("mailto:%s?subject=%s&body=%s", strings.ReplaceAll(escape(e.options.Judge), "%40", "@"), escape(subject), escape(lines))
	return &pages.Mail{Subject: subject, Body: body, Link: template.URL(link), IsLong: len(link) > longestLink, Post: e.options.Local.Post}
}
