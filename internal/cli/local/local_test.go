package local_test

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"umpire/internal/cli/local"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
)

func serve(t *testing.T, folder string) (address string, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ready, stopped := make(chan string), make(chan error)
	go func() {
		stopped <- local.Run(ctx, folder, "127.0.0.1:0", slog.New(slog.NewTextHandler(t.Output(), nil)), func(url string) { ready <- url })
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
	address, stop := serve(t, t.TempDir())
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
	if width := browsertest.Eval[int](browser, `document.querySelector("#letter img").naturalWidth`); width < 800 {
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
	if page := browsertest.Eval[string](browser, `document.title + document.body.textContent`); !strings.HasPrefix(page, "Your turn: Skirmish, turn 2") || !strings.Contains(page, "You moved 1 piece") {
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
	folder, asIs := t.TempDir(), func(*http.Request) {}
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
	address, stop := serve(t, t.TempDir())
	defer stop()
	response, err := http.PostForm(address+"letters/1", url.Values{"orders": {strings.Repeat("x", 512<<10)}})
	clubtest.Must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("got %s", response.Status)
	}
}
