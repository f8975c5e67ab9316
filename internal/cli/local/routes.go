package local

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"umpire/adjudicator/scenario"
	"umpire/internal/web"
	"umpire/mailer"
)

func routes(box *mailbox) http.Handler {
	mux := http.NewServeMux()
	var boxes sync.Mutex
	handle := func(b *mailbox, pattern string, serve func(http.ResponseWriter, *http.Request) error) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if !readForm(w, r, b.language()) {
				return
			}
			boxes.Lock()
			defer boxes.Unlock()
			err := box.refresh(r.Context())
			if err == nil {
				err = box.other.refresh(r.Context())
			}
			if err == nil {
				err = serve(w, r)
			}
			if errors.Is(err, errNotFound) {
				http.Error(w, b.language().Word("site:not-found"), http.StatusNotFound)
			} else if err != nil {
				http.Error(w, b.language().Explain(err), http.StatusInternalServerError)
			}
		})
	}
	for _, b := range []*mailbox{box, box.other} {
		handle(b, "GET "+b.path+"/{$}", b.showNewest)
		handle(b, "GET "+b.path+"/letters/{letter}", b.showLetter)
		handle(b, "GET "+b.path+"/letters/{letter}/{file}", b.sendFile)
		handle(b, "POST "+b.path+"/letters/{letter}", b.sendReply)
	}
	handle(box, "POST /orders", box.sendComposed)
	handle(box, "POST /games", box.newGame)
	handle(box, "POST /tables", box.newTable)
	mux.Handle(sitePath+"/", http.StripPrefix(sitePath, box.judge.Site(&web.Local{Letters: "/", Post: "/orders"}).Handler()))
	return box.onlyFromThisMachine(http.NewCrossOriginProtection().Handler(mux))
}

// onlyFromThisMachine stops a web site that has pointed its own name at loopback.
func (b *mailbox) onlyFromThisMachine(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host, _, _ := net.SplitHostPort(r.Host); !mailer.IsLoopback(host) && !mailer.IsLoopback(r.Host) {
			http.Error(w, b.language().Word("local:wrong-host"), http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

var errNotFound = errors.New("not found")

func (b *mailbox) letterNamed(text string) (int, mailer.Mail, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > len(b.letters) {
		return 0, mailer.Mail{}, errNotFound
	}
	return n, b.letters[n-1], nil
}

func (b *mailbox) pathOf(letter int) string { return fmt.Sprintf("%s/letters/%d", b.path, letter) }

// showNewest leads to the latest letter of the game that the request names, or else of all.
func (b *mailbox) showNewest(w http.ResponseWriter, r *http.Request) error {
	n := len(b.letters)
	if game := r.FormValue("game"); game != "" {
		if n = b.newestOf(game); n == 0 {
			return errNotFound
		}
	}
	http.Redirect(w, r, b.pathOf(n), http.StatusSeeOther)
	return nil
}

// showAnswer leads to a game's latest letter, with all the others that are new. Had is how many
// letters there were, and awaited what came of waiting for more.
func (b *mailbox) showAnswer(w http.ResponseWriter, r *http.Request, game string, had int, awaited error) error {
	n, query := b.newestOf(game), url.Values{}
	if errors.Is(awaited, errNoAnswerYet) {
		query.Set("waiting", "yes")
	} else if awaited != nil {
		return awaited
	}
	if n > had+1 {
		query.Set("after", strconv.Itoa(had+1))
	}
	target := url.URL{Path: b.pathOf(n), RawQuery: query.Encode()}
	http.Redirect(w, r, target.String(), http.StatusSeeOther)
	return nil
}

func (b *mailbox) sendFile(w http.ResponseWriter, r *http.Request) error {
	_, m, err := b.letterNamed(r.PathValue("letter"))
	if err != nil {
		return err
	}
	for _, part := range slices.Concat(m.Inline, m.Attached) {
		if part.Name == r.PathValue("file") {
			w.Header().Set("Content-Type", part.Type)
			w.Header().Set("X-Content-Type-Options", "nosniff") // A player's file must not pass for a page.
			_, _ = w.Write(part.Data)                           // A browser that has gone needs no answer.
			return nil
		}
	}
	return errNotFound
}

func (b *mailbox) sendReply(w http.ResponseWriter, r *http.Request) error {
	_, m, err := b.letterNamed(r.PathValue("letter"))
	if err != nil {
		return err
	}
	return b.answer(w, r, m)
}

// sendComposed answers the latest letter with the tag that a seat's page gives.
func (b *mailbox) sendComposed(w http.ResponseWriter, r *http.Request) error {
	if _, tag, found := strings.Cut(r.FormValue("subject"), tagStart); found {
		for _, m := range slices.Backward(b.letters) {
			if strings.HasSuffix(m.Subject, tagStart+tag) {
				return b.answer(w, r, m)
			}
		}
	}
	return errNotFound
}

func (b *mailbox) answer(w http.ResponseWriter, r *http.Request, m mailer.Mail) error {
	files, err := filesIn(r)
	if err != nil {
		return err
	}
	had := len(b.letters)
	game, err := b.reply(r.Context(), m, strings.ReplaceAll(r.FormValue("orders"), "\r\n", "\n"), files)
	return b.showAnswer(w, r, game, had, err)
}

func (b *mailbox) newGame(w http.ResponseWriter, r *http.Request) error {
	name, seatText, _ := strings.Cut(r.FormValue("side"), " ")
	seat, err := strconv.Atoi(seatText)
	if err != nil || !slices.Contains(scenario.Names(), name) {
		return errNotFound
	}
	had := len(b.letters)
	err = b.startGame(r.Context(), name, seat, "computer:"+r.FormValue("opponent"))
	return b.showAnswer(w, r, gameOf(b.letters[len(b.letters)-1]), had, err)
}
