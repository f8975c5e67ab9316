package local

import (
	"fmt"
	"html/template"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"umpire/adjudicator/scenario"
	"umpire/internal/cli/desk"
	"umpire/internal/daemon"
	"umpire/mailer"
	"umpire/templates/catalog"
	"umpire/templates/letter"
	"umpire/templates/pages"
)

type page struct {
	Letter shownLetter
	// Before is the report on the player's own turn, which came just before Letter.
	Before *shownLetter
	// Newest is the number of the latest letter of this game.
	Newest int
	Over   bool
	Draft  string
	Inbox  []shownLetter
	Sides  []choice
}

type shownLetter struct {
	Number  int
	Game    string
	Subject string
	Body    template.HTML
	Files   []mailer.Part
	// Page is the seat's page or the replay, whichever the letter links to.
	Page string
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
	p := page{Letter: opened(n, m), Newest: b.newestNumber(m), Over: kindOf(m) == letter.KindResult}
	if n, m, err := b.letterNamed(r.FormValue("after")); err == nil {
		before := opened(n, m)
		p.Before = &before
	}
	if b.draft.letter == n {
		p.Draft = b.draft.text
	}
	for i, m := range slices.Backward(b.letters) {
		p.Inbox = append(p.Inbox, listed(i+1, m))
	}
	if p.Sides, err = sideChoices(); err != nil {
		return err
	}
	html, err := pages.Bare(catalog.English(), "local", p)
	if err == nil {
		_, _ = w.Write(html) // A browser that has gone needs no answer.
	}
	return err
}

const tagStart = " [umpire "

func listed(n int, m mailer.Mail) shownLetter {
	subject, _, _ := strings.Cut(m.Subject, tagStart)
	return shownLetter{Number: n, Game: m.Header(daemon.GameHeader), Subject: subject}
}

var (
	letterBody = regexp.MustCompile(`(?s)<body[^>]*>(.*)</body>`)
	// The port may be another than when the letter was written.
	siteLink    = regexp.MustCompile(`href="http://[^/"]+(` + sitePath + `/[^"]*)"`)
	inlineImage = regexp.MustCompile(`<img src="cid:[^"]*" alt="([\w.-]+)"([^>]*)>`)
)

// opened trusts the HTML: only this process can log in to its post office, and
// the page's policy allows no script.
func opened(n int, m mailer.Mail) shownLetter {
	shown := listed(n, m)
	if match := letterBody.FindStringSubmatch(m.HTML); match != nil {
		linked := fmt.Sprintf(`<a href="/letters/%d/$1"><img src="/letters/%d/$1" alt="$1"$2></a>`, n, n)
		shown.Body = template.HTML(inlineImage.ReplaceAllString(siteLink.ReplaceAllString(match[1], `href="$1"`), linked))
	}
	if link := siteLink.FindStringSubmatch(m.HTML); link != nil {
		shown.Page = link[1]
	}
	shown.Files = m.Attached
	return shown
}

// sideChoices loads every built-in scenario, which is too much for each page.
var sideChoices = sync.OnceValues(func() ([]choice, error) {
	var choices []choice
	for _, name := range scenario.Names() {
		s, err := desk.LoadScenario(name)
		if err != nil {
			return nil, err
		}
		info := s.Rules.Scenario()
		for seat, side := range info.Sides {
			choices = append(choices, choice{fmt.Sprintf("%s %d", name, seat), info.Name, side.Name, name == firstScenario && seat == 0})
		}
	}
	return choices, nil
})
