package web_test

import (
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
	"umpire/internal/text/phrasebook"
	"umpire/templates/catalog"
)

func skirmishIn(code phrasebook.Language) string {
	title, _ := scenario.NamesIn(code, "Skirmish", nil)
	return title
}

// choose has the fox choose a language, and gives the link in its next letter, from the site's root.
func (w *world) choose(code phrasebook.Language) string {
	w.Reply(fox, "language "+string(code))
	w.Reply(fox, "status")
	return strings.TrimPrefix(w.Latest[fox].Game.Page, siteAddress)
}

func TestATurnIsComposedInThePlayersLanguageAndPlayed(t *testing.T) {
	w, browser := newWorldWith(t, catalog.All()), browsertest.Open(t)
	browser.Do(chromedp.EmulateViewport(390, 760, chromedp.EmulateMobile))
	s := sitter{Browser: browser, t: t}
	for _, c := range []struct {
		code phrasebook.Language
		// typed is in another language.
		typed, want, due string
	}{
		{"de", "MilhaudをF6へ移動", "Quiot nach C4\nQuiot greift C3 an\n", "Samstag, 7. März, 23:59"},
		{"ja", "Milhaud nach F6", "QuiotをC4へ移動\nQuiotでC3を攻撃\n", "3月7日（土曜日）23:59"},
	} {
		lang, id := catalog.Of(c.code), w.start(archivetest.Skirmish, fox, owl)
		earlier := strings.TrimPrefix(w.Latest[fox].Game.Page, siteAddress)
		link := w.choose(c.code)
		if !strings.HasPrefix(link, string(c.code)+"/seat.html#") {
			t.Fatalf("the letter in %s links to %s", c.code, link)
		}
		s.Visit(w.url + earlier)
		s.Do(chromedp.WaitReady(chromedp.CSS("html[lang=" + string(c.code) + "] #desk[aria-busy=false]"))) // A script would not outlive the first page.
		s.expect("#bill", skirmishIn(c.code))
		s.expect("#bill", c.due)
		s.expect("#undo", lang.Word("desk:undo"))

		s.Click("#orders")
		browsertest.Eval[bool](s.Browser, `document.execCommand("insertText", false, "`+c.typed+`")`)
		s.press("C6", "C4", "B7", "B6", "#undo", "C3", "#add-fight")
		s.Await(`document.querySelector("#send")`)
		mail, err := url.Parse(browsertest.Eval[string](s.Browser, `document.querySelector("#send").href`))
		clubtest.Must(t, err)
		subject, body := mail.Query().Get("subject"), strings.ReplaceAll(mail.Query().Get("body"), "\r\n", "\n")
		if s.orders() != c.typed+"\n"+c.want || !strings.Contains(body, s.orders()) || strings.Contains(body, "page orders") || subject != lang.Word("desk:subject", "tag", w.Latest[fox].Game.Tag) {
			t.Errorf("the page holds %q, and mails %q under %q", s.orders(), body, subject)
		}
		if width := browsertest.Eval[int](s.Browser, `document.documentElement.scrollWidth`); width != 390 {
			t.Errorf("the page in %s is %d wide", c.code, width)
		}

		w.Deliver(w.Mail(fox, subject, body))
		s.Visit(w.url + link)
		s.settle()
		s.expect("#trouble", lang.Word("desk:old-link", "local", false))
		if got := w.commandsOf(id); !slices.Equal(got, []string{"move milhaud to f6", "move quiot to c4", "attack c3 with quiot", "resign"}) {
			t.Errorf("the game in %s has %q", c.code, got)
		}
		if got := w.Latest[fox].Game.Replay; got != siteAddress+string(c.code)+"/games/"+id.String()+"/all.html" {
			t.Errorf("the result in %s links to %s", c.code, got)
		}
	}
}

func TestAMailThatIsTooLongForALinkIsToBeCopied(t *testing.T) {
	w := newWorldWith(t, catalog.All())
	w.start(archivetest.Skirmish, fox, owl)
	address, pass, _ := strings.Cut(w.choose("ja"), "#")
	// The last is within the limit, though its escapes are not.
	for talk, isLong := range map[int]bool{0: false, 20: true, 500: true} {
		response, desk := w.read(http.PostForm(w.url+address, url.Values{"pass": {pass}, "orders": {"QuiotをC4へ移動" + strings.Repeat("\n# 村の手前で止まります", talk)}}))
		if advised := strings.Contains(desk, html.EscapeString(catalog.Of("ja").Word("page:long-link"))); advised != isLong || !mailLink.MatchString(desk) {
			t.Errorf("with %d comments the page is %s, and advises copying: %v", talk, response.Status, advised)
		}
	}
}

func TestANewLeadReplacesOneInAnyLanguage(t *testing.T) {
	w := newWorldWith(t, catalog.All())
	nafakh, _ := scenario.BuiltIn("nafakh")
	w.start(nafakh, owl, fox)
	_, pass, _ := strings.Cut(w.choose("de"), "#")
	earlier, later := catalog.Of("ja").Order("lead 9Div"), catalog.Of("de").Order("lead 43rd")
	_, desk := w.desk(pass, "orders", earlier, "add", "lead 43rd")
	if want := `data-added="` + later + `" data-dropped="` + earlier + `"`; !strings.Contains(desk, want) || later == "lead 43rd" {
		t.Errorf("the page lacks %s:\n%.300s", want, desk)
	}
}
