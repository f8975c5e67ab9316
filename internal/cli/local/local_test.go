package local_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"umpire/internal/cli/embedded"
	"umpire/internal/cli/local"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon/admin"
	"umpire/internal/testkit/browsertest"
	"umpire/internal/testkit/mailtest"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
)

func serve(t *testing.T, folder string) (address string, stop func()) {
	return serveIn(t, folder, phrasebook.English)
}

func serveIn(t *testing.T, folder string, language phrasebook.Language) (address string, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ready, stopped := make(chan string), make(chan error)
	go func() {
		stopped <- local.Run(ctx, folder, "127.0.0.1:0", language, slog.New(slog.NewTextHandler(t.Output(), nil)), func(url string) { ready <- url })
	}()
	select {
	case address = <-ready:
	case err := <-stopped:
		t.Fatal(err)
	}
	return address, func() {
		cancel()
		clubtest.Must(t, <-stopped)
	}
}

func TestANewcomerPlaysSkirmishInABrowser(t *testing.T) {
	t.Parallel()
	browser := browsertest.Open(t)
	address, stop := serve(t, clubtest.Folder(t))
	defer stop()
	browser.Visit(address)
	send := func(text string) string {
		t.Helper()
		browsertest.Eval[string](browser, `document.querySelector("#orders").value = ""`)
		browser.Click("#orders")
		browser.Press(text)
		browser.Follow("#send")
		return browsertest.Eval[string](browser, `document.title`)
	}
	if width := browsertest.Eval[int](browser, `document.querySelector("#letter img").naturalWidth`); width < 700 {
		t.Errorf("the map is %d pixels wide", width)
	}

	const wrong = "move Foy to <b>A6</b>"
	if title := send(wrong); !strings.HasPrefix(title, "Orders refused") {
		t.Fatalf("a wrong order gave %q", title)
	}
	if kept := browsertest.Eval[string](browser, `document.querySelector("#orders").value`); kept != wrong {
		t.Errorf("the reply box holds %q", kept)
	}
	if text := browsertest.Eval[string](browser, `document.querySelector("#letter").innerText`); !strings.Contains(text, wrong) {
		t.Errorf("the player's text did not stay text:\n%s", text)
	}

	// The first example in the letter is a legal first move.
	browser.Visit(address + "letters/1")
	_, example, _ := strings.Cut(browsertest.Eval[string](browser, `document.querySelector("#letter").innerText`), "\n| ")
	example, _, _ = strings.Cut(example, "\n")
	browser.Visit(address)
	title := send(example)
	for turns := 1; strings.HasPrefix(title, "Your turn") && turns <= 6; turns++ {
		title = send("pass")
	}
	if !strings.HasPrefix(title, "You have") && !strings.HasPrefix(title, "A draw") {
		t.Fatalf("after %q the game ended on %q", example, title)
	}

	browser.Follow("#replay")
	if frames := browsertest.Eval[int](browser, `document.querySelectorAll(".frame").length`); frames < 3 {
		t.Errorf("the replay has %d frames", frames)
	}
	browser.Follow(`.masthead [href="/"]`)

	start := func(want string) {
		t.Helper()
		browser.Follow("#start")
		if got := browsertest.Eval[string](browser, `document.title`); got != want {
			t.Errorf("a new game began with %q, want %q", got, want)
		}
	}
	start("Your turn: Skirmish, turn 1")
	browser.Follow("#compose")
	for _, place := range []string{"E6", "E5"} {
		browser.Await(`document.querySelector("#desk").ariaBusy == "false"`)
		browser.Click("[data-place=" + place + "]")
	}
	browser.Await(`document.querySelector("#send")`)
	browser.Follow("#send")
	if page := browsertest.Eval[string](browser, `document.title + document.body.textContent`); !strings.HasPrefix(page, "Your turn: Skirmish, turn 2") || !strings.Contains(page, "Foy moved from E6 to E5") {
		t.Errorf("the composed orders led to:\n%.500s", page)
	}
	browsertest.Eval[string](browser, `document.querySelector("[name=side]").value = "crossroads 0"`)
	start("Your turn: Crossroads, turn 1")
}

func request(t *testing.T, address, orders string, adjust func(*http.Request)) (int, string) {
	t.Helper()
	r, err := http.NewRequest(http.MethodPost, address, strings.NewReader(url.Values{"orders": {orders}}.Encode()))
	clubtest.Must(t, err)
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	adjust(r)
	response, err := http.DefaultClient.Do(r)
	clubtest.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	clubtest.Must(t, err)
	return response.StatusCode, string(body)
}

func TestAGameGoesOnAfterARestartAndOnlyFromThePage(t *testing.T) {
	t.Parallel()
	folder, asIs := clubtest.Folder(t), func(*http.Request) {}
	address, stop := serve(t, folder)
	request(t, address+"letters/1", "pass", asIs)
	stop()

	address, stop = serve(t, folder)
	defer stop()
	for name, adjust := range map[string]func(*http.Request){
		"another site": func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		"another name": func(r *http.Request) { r.Host = "rebound.example" },
	} {
		if status, _ := request(t, address+"letters/3", "pass", adjust); status != http.StatusForbidden {
			t.Errorf("a request from %s got %d", name, status)
		}
	}
	if _, page := request(t, address+"letters/3", "status", asIs); !strings.Contains(page, "<title>The position: Skirmish, turn 2<") {
		t.Errorf("after a restart the page is:\n%.600s", page)
	}
}

func TestAHugeFormIsRefused(t *testing.T) {
	t.Parallel()
	address, stop := serve(t, clubtest.Folder(t))
	defer stop()
	response, err := http.PostForm(address+"letters/1", url.Values{"orders": {strings.Repeat("x", 512<<10)}})
	clubtest.Must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("got %s", response.Status)
	}
}

// A reader is a browser at the local page.
type reader struct {
	*browsertest.Browser
	t *testing.T
}

func (r reader) reply(text string) {
	r.t.Helper()
	browsertest.Eval[string](r.Browser, fmt.Sprintf(`document.querySelector("#orders").value = %q`, text))
	r.Follow("#send")
}

func (r reader) expectTitle(after, want string) {
	r.t.Helper()
	if got := browsertest.Eval[string](r.Browser, `document.title || document.body.innerText`); !strings.HasPrefix(got, want) {
		r.t.Fatalf("after %s the page is %q, want %q", after, got, want)
	}
}

func (r reader) link(selector string) string {
	return browsertest.Eval[string](r.Browser, fmt.Sprintf(`document.querySelector(%q)?.href ?? ""`, selector))
}

func TestEveryReplyIsAnsweredAndLeavesAWayOn(t *testing.T) {
	t.Parallel()
	r := reader{browsertest.Open(t), t}
	address, stop := serve(t, clubtest.Folder(t))
	defer stop()
	r.Visit(address)
	page := r.link("#compose")
	for _, text := range []string{"help", "defend all none", "my data"} {
		if r.reply(text); r.link("#compose") != page {
			t.Errorf("after %q the map's link is %q", text, r.link("#compose"))
		}
	}
	r.Follow("#to-game")
	for range 7 {
		_, answer := request(t, address+"letters/1", "", func(*http.Request) {})
		if !strings.Contains(answer, "<title>No orders found") || strings.Contains(answer, `id="look-again"`) {
			t.Fatalf("a reply with no order got no answer of its own:\n%.300s", answer)
		}
	}
	if r.reply("pass"); r.link("#compose") == page || r.link("#compose") == "" {
		t.Errorf("in the next turn the map's link is %q", r.link("#compose"))
	}

	browsertest.Eval[string](r.Browser, `document.querySelector("[name=side]").value = "crossroads 0"`)
	r.Follow("#start")
	for _, back := range []string{".masthead nav a:last-child", "#latest"} {
		r.Visit(page)
		r.Await(`!document.querySelector("#trouble").hidden`)
		r.Follow(back)
		r.expectTitle("an old link of the first game", "Your turn: Skirmish, turn 2")
	}
}

func TestOwnTurnIsShownWhenTheComputerActsTwice(t *testing.T) {
	t.Parallel()
	// Red is sure to lose every fight, which gives Blue the first operation of the next turn too.
	hopeless := strings.NewReplacer("turns = 2", "turns = 3", "[4, 3]", "[60, 60]", `[2, 1], at = "0101"`, `[60, 60], at = "0101"`, "quality = 7", "quality = 1").Replace(archivetest.Ford)
	folder, you := clubtest.Folder(t), mailer.Address("you@players.example")
	clubtest.Must(t, embedded.Run(t.Context(), phrasebook.English, folder, "", []mailer.Address{you}, slog.New(slog.DiscardHandler), func(_ context.Context, judge embedded.Judge) error {
		start, err := admin.NewStart(hopeless, embedded.JudgeAddress, "red="+string(you), "blue=computer:random")
		clubtest.Must(t, err)
		_, err = judge.Start(start)
		clubtest.Must(t, err)
		mailtest.NewPlayer(t, judge.Office.IMAP(you), judge.Office.SMTP(you)).Expect("turn")
		return nil
	}))
	r := reader{browsertest.Open(t), t}
	address, stop := serve(t, folder)
	defer stop()
	r.Visit(address)
	r.reply("support all off; air all off; attack 0703 with Tanks")
	if came, shown := r.Count("aside li")-1, 1+r.Count("main > details"); came != 3 || shown != came {
		t.Fatalf("%d letters came, and %d are shown:\n%s", came, shown, r.Text("aside ol"))
	}
	if r.Click("main > details summary"); !strings.Contains(r.Text("main > details"), "attack 0703 with") {
		t.Errorf("the first is:\n%s", r.Text("main > details"))
	}
}

func TestASlowAnswerIsNoFailure(t *testing.T) {
	address, stop := serve(t, clubtest.Folder(t))
	defer stop()
	local.SetPatience(t, 0)
	if status, page := request(t, address+"letters/1", "pass", func(*http.Request) {}); status != http.StatusOK || !strings.Contains(page, `href="/?game=g1">Look again`) {
		t.Errorf("got %d:\n%.300s", status, page)
	}
}
