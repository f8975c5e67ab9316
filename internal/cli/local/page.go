package local

import (
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
	"umpire/internal/cli/desk"
	"umpire/mailer"
	"umpire/templates/catalog"
	"umpire/templates/letter"
	"umpire/templates/pages"
)

type page struct {
	// Path starts those of the mailbox's pages, and Site is the front page of the club's.
	Path, Site string
	// Seats is set at a table.
	Seats  *seats
	Letter shownLetter
	// Before are the letters that came since the player's reply, starting with the report on their own turn.
	Before []shownLetter
	// Newest is the number of the latest letter of this game.
	Newest int
	// Game is the letter's or, for a letter of none, the one that was being played. Page is its private page, or its replay.
	Game, Page string
	// Waits is set when the page has stopped waiting for an answer.
	Waits bool
	Over  bool
	Draft string
	Inbox []shownLetter
	Sides []choice
}

// seats has the reader's side, and the way to the other.
type seats struct{ Own, Other, OtherPath string }

type shownFile struct{ Name, Path string }

type shownLetter struct {
	Number  int
	Game    string
	Subject string
	Body    template.HTML
	Files   []shownFile
}

type choice struct {
	Value, Scenario, Side string
	Chosen                bool
}

func (b *mailbox) showLetter(w http.ResponseWriter, r *http.Request) error {
	n, m, err := b.letterNamed(r.PathValue("letter"))
	if err != nil {
		return err
	}
	lang := b.language()
	p := page{Path: b.path, Site: sitePath + "/" + string(pages.FolderOf(lang.Code())), Letter: b.opened(n, m), Newest: b.newestOf(gameOf(m)), Game: b.gameBefore(n), Over: kindOf(m) == letter.KindResult}
	p.Page, p.Waits = b.pageOf(p.Game), r.Form.Has("waiting")
	if b.isTable(p.Game) {
		if p.Seats, err = b.seatsAt(p.Game); err != nil {
			return err
		}
	}
	if first, _, err := b.letterNamed(r.FormValue("after")); err == nil {
		for i := first; i < n; i++ {
			if before := b.letters[i-1]; gameOf(before) == gameOf(m) {
				p.Before = append(p.Before, b.opened(i, before))
			}
		}
	}
	if b.draft.letter == n {
		p.Draft = b.draft.text
	}
	for i, m := range slices.Backward(b.letters) {
		p.Inbox = append(p.Inbox, listed(i+1, m))
	}
	if p.Sides, err = sideChoices(lang); err != nil {
		return err
	}
	html, err := pages.Bare(lang, "local", p)
	if err == nil {
		_, _ = w.Write(html) // A browser that has gone needs no answer.
	}
	return err
}

const tagStart = "[umpire "

func listed(n int, m mailer.Mail) shownLetter {
	subject, _, _ := strings.Cut(m.Subject, tagStart)
	return shownLetter{Number: n, Game: gameOf(m), Subject: strings.TrimSpace(subject)}
}

var (
	letterBody = regexp.MustCompile(`(?s)<body[^>]*>(.*)</body>`)
	// The port may be another than when the letter was written.
	siteLink = regexp.MustCompile(`href="http://[^/"]+(` + sitePath + `/[^"]*)"`)
	pageLink = regexp.MustCompile(`href="http://[^/"]+(` + sitePath + `/(?:\w+/)?(?:seat\.html|games/)[^"]*)"`)
)

// opened trusts the HTML: only this process can log in to its post office, and
// the page's policy allows no script.
func (b *mailbox) opened(n int, m mailer.Mail) shownLetter {
	shown := listed(n, m)
	if match := letterBody.FindStringSubmatch(m.HTML); match != nil {
		body := siteLink.ReplaceAllString(match[1], `href="$1"`)
		for at, picture := range m.Inline {
			// A picture's id starts with its place among them.
			image := regexp.MustCompile(fmt.Sprintf(`<img src="cid:%d\.[^"]*"([^>]*)>`, at))
			body = image.ReplaceAllString(body, fmt.Sprintf(`<a href="%s/%s"><img src="%[1]s/%[2]s"$1></a>`, b.pathOf(n), picture.Name))
		}
		shown.Body = template.HTML(body)
	}
	for _, f := range m.Attached {
		shown.Files = append(shown.Files, shownFile{f.Name, b.pathOf(n) + "/" + url.PathEscape(f.Name)})
	}
	return shown
}

// builtIn loads every built-in scenario, which is too much for each page.
var builtIn = sync.OnceValues(func() (map[string]*adjudicator.Scenario, error) {
	all := map[string]*adjudicator.Scenario{}
	for _, name := range scenario.Names() {
		s, err := desk.LoadScenario(name)
		if err != nil {
			return nil, err
		}
		all[name] = s.Rules.Scenario()
	}
	return all, nil
})

func sideChoices(lang *catalog.Language) (choices []choice, err error) {
	all, err := builtIn()
	if err != nil {
		return nil, err
	}
	for _, name := range scenario.Names() {
		s := all[name].In(lang.Code())
		for seat, side := range s.Sides {
			choices = append(choices, choice{fmt.Sprintf("%s %d", name, seat), s.Name, side.Name, name == firstScenario && seat == 0})
		}
	}
	return choices, nil
}
