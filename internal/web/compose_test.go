package web_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"umpire/internal/cli/embedded"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/browsertest"
	"umpire/internal/testkit/mailtest"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/orders/reply"
)

// A sitter has a browser, and a mailbox at a real daemon's post office.
type sitter struct {
	*browsertest.Browser
	t     *testing.T
	judge embedded.Judge
	mail  *mailtest.Player
}

var pageLink = regexp.MustCompile(`http://\S+/seat\.html#\S+`)

// sit starts a game, and follows the link in its first letter.
func (s sitter) sit(scenario, own, other string) {
	request, err := admin.NewStart(scenario, embedded.JudgeAddress, own+"="+string(fox), other+"="+string(owl))
	clubtest.Must(s.t, err)
	_, err = s.judge.Start(request)
	clubtest.Must(s.t, err)
	letter := s.mail.Expect("turn")
	link := pageLink.FindString(letter.Text)
	if link == "" || !strings.Contains(letter.HTML, `href="`+link+`"`) {
		s.t.Fatalf("the letter lacks its link:\n%s", letter.Text)
	}
	s.Visit(link)
	s.settle()
}

func (s sitter) settle() { s.Await(`document.querySelector("#desk").ariaBusy == "false"`) }

func (s sitter) press(selectors ...string) {
	s.t.Helper()
	for _, selector := range selectors {
		if !strings.ContainsAny(selector, "#[.") {
			selector = fmt.Sprintf("[data-place='%s']", selector)
		}
		s.Click(selector)
		s.settle()
	}
}

func (s sitter) expect(selector, want string) {
	s.t.Helper()
	if got := s.Text(selector); !strings.Contains(got, want) {
		s.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

func (s sitter) orders() string {
	return browsertest.Eval[string](s.Browser, `document.querySelector("#orders").value`)
}

// send does what a mail program does with the page's link, and returns the judge's report.
func (s sitter) send(want string) string {
	s.t.Helper()
	link, err := url.Parse(browsertest.Eval[string](s.Browser, `document.querySelector("#send").href`))
	clubtest.Must(s.t, err)
	body := strings.ReplaceAll(link.Query().Get("body"), "\r\n", "\n")
	if matches, _ := regexp.MatchString("^"+want+"$", s.orders()); !matches || body != reply.Enclose("en", s.orders()) || strings.Contains(link.RawQuery, "+") {
		s.t.Fatalf("the page holds %q, and its link is %s", s.orders(), link)
	}
	s.mail.Send(mailer.Mail{
		From: mailer.Address(fox), To: mailer.Address(link.Opaque), Subject: link.Query().Get("subject"), Text: body,
		ID: mailer.MessageID(fmt.Sprintf("%d@players.example", len(body))), Date: time.Now(),
	})
	report := s.mail.Next()
	if kind := report.Header(daemon.KindHeader); kind == "refusal" || report.Header(daemon.StepHeader) == "1" {
		s.t.Fatalf("the judge answered:\n%s", report.Text)
	}
	return report.Text
}

func (s sitter) composeOnSquares() {
	s.sit(archivetest.Skirmish, "french", "allies")
	s.press("C6")
	if labels := browsertest.Eval[[]string](s.Browser, `[...document.querySelectorAll("#position text")].map(t => t.textContent)`); !slices.Contains(labels, "C4") {
		s.t.Errorf("C4 is not among the places shown: %q", labels)
	}
	s.press("C4", "B7", "B6", "#undo", "[value='face Pire east']")

	// From B6, by keyboard, take Foy at E6 one square north.
	browsertest.Eval[bool](s.Browser, `document.querySelector("#viewer").focus() ?? true`)
	s.Press(strings.Repeat(kb.ArrowRight, 3) + kb.Enter + kb.ArrowUp + kb.Enter)
	s.settle()

	s.press("C3", ".hand [value='0']")
	s.expect("#forecast", "against Baring")
	s.press("#add-fight", "#copy")
	s.Await(`document.querySelector("#copy").textContent != "Copy"`)
	s.expect("#copy", "Copied")
	s.Do(chromedp.Reload())
	s.settle()
	if report := s.send(`move Quiot to C4\nface Pire east\nmove Foy to E5\nattack C3 with Quiot cards \w+\n`); !strings.Contains(report, "Your attack on The Manor (C3)") {
		s.t.Errorf("the report is:\n%s", report)
	}
	s.press("E5")
	s.expect("#trouble", "out of date")
}

func (s sitter) composeOnHexes() {
	s.sit(archivetest.Ford, "red", "blue")
	s.press("1004", "0904", "0703", "[name=support]", "[value='an air strike']")
	s.expect("#forecast", "% of the time")
	s.expect("#forecast", "The enemy's support could add 0 to")
	s.press("#add-fight")
	if report := s.send("move Riders to 0904\nattack 0703 with Tanks support Guns air\n"); !strings.Contains(report, "Tanks 6 + Guns 4 + air") {
		s.t.Errorf("the report is:\n%s", report)
	}
}

// composeARound does so on a phone.
func (s sitter) composeARound() {
	s.Do(chromedp.EmulateViewport(390, 760, chromedp.EmulateMobile))
	s.sit(archivetest.Farm, "french", "allies")
	s.expect("#bill", "turn 1 of 2, round 1. You are French.")
	s.expect("#bill", "British: 4 cards · Prussian: 1 card")
	s.expect("#hand label:nth-child(3)", "3\nMove 3\nBattle 2\nartillery")

	s.press("F5", "F3")
	shows(s.t, s.Browser, "the map and a card that pays", inReach("[data-place='F3'], #payment [name=add]:first-child"))
	s.press("#payment [value^='play 2']", "#undo", "F3", "#payment [value^='play 1']")
	s.expect("#round", "3 points left on card 1")

	s.press("F2", "#hand [value='5']")
	s.expect("#forecast", "12 against 3")
	s.press("[name=lay-5][value=points]")
	s.expect("#forecast", "5 against 3")
	s.press("[name=lay-5][value=action]", "#add-fight", "#hand [value='3']", "#card-offers [value*=fire]", "[value='last round']")
	s.expect("#round", "you may play 2 more cards")
	if width := browsertest.Eval[int](s.Browser, `document.documentElement.scrollWidth`); width != 390 {
		s.t.Errorf("the page is %d wide", width)
	}
	report := s.send("play 1\nmove Milhaud to F3\nattack F2 with Milhaud charge 5\nplay 3 fire Foy at D3\nlast round\n")
	if !strings.Contains(report, "Picton") || !strings.Contains(report, "Milhaud 4 ×3") {
		s.t.Errorf("the report is:\n%s", report)
	}
}

func TestATurnOfEachRulesetIsClickedTogetherAndAcceptedByMail(t *testing.T) {
	t.Parallel()
	browser, server := browsertest.Open(t), httptest.NewUnstartedServer(nil)
	defer server.Close()
	players := []mailer.Address{mailer.Address(fox), mailer.Address(owl)}
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	clubtest.Must(t, embedded.Run(t.Context(), phrasebook.English, clubtest.Folder(t), "http://"+server.Listener.Addr().String()+"/", players, log, func(_ context.Context, judge embedded.Judge) error {
		site := judge.Site(nil).Handler()
		server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if logged := fmt.Sprint(r.RequestURI, r.Header); r.Referer() != "" || regexp.MustCompile(`g\d\.\d\.`).MatchString(logged) {
				t.Errorf("a proxy would log %s", logged)
			}
			site.ServeHTTP(w, r)
		})
		server.Start()
		s := sitter{browser, t, judge, mailtest.NewPlayer(t, judge.Office.IMAP(players[0]), judge.Office.SMTP(players[0]))}
		s.composeOnSquares()
		s.composeOnHexes()
		s.composeARound()
		return nil
	}))
}
