// Package browsertest drives headless Chromium and Firefox with real clicks and keys.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
)

// A Tab is what a test can do in either browser.
type Tab interface {
	Visit(address string)
	Click(selector string)
	Follow(selector string)
	Await(condition string)
	DisableScripts()
}

// A Browser is Chromium. It has one tab, and ends its test on any failure.
type Browser struct {
	t   *testing.T
	ctx context.Context
}

// unusedFeatures are the two that chromedp turns off, and the address bar's pop-ups.
// Those are pages too, which take two seconds of CPU to load at each start.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup"

// Open starts a browser. An exception in a script, or a breach of a page's
// content security policy, fails the test.
func Open(t *testing.T) *Browser {
	// The headless shell is the same engine with no window round it, for far less CPU.
	program := mailtest.NeedProgram(t, "chromium-headless-shell", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WindowSize(1300, 900),
		chromedp.Flag("disable-features", unusedFeatures))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // It won't start as root otherwise.
	}
	ctx, giveUp := context.WithTimeout(context.Background(), 2*mailtest.Patience)
	ctx, stopProgram := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleException || policyBreach.MatchString(m.Text) {
				t.Errorf("the browser says: %s", m.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		stopProgram()
		giveUp()
		<-done
	})
	return &Browser{t, ctx}
}

var policyBreach = regexp.MustCompile(`violates .*Content Security Policy`)

// Do runs actions.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	clubtest.Must(b.t, chromedp.Do(b.ctx, actions...))
}

// Visit loads a page afresh, even if only its fragment differs from the last one's.
func (b *Browser) Visit(address string) {
	b.t.Helper()
	b.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// Click presses the mouse on the middle of an element.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.Do(b.clicking(selector))
}

// Follow is Click for what leads to another page.
func (b *Browser) Follow(selector string) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, b.clicking(selector))
	clubtest.Must(b.t, err)
}

// clicking fails at once if the element is missing or covered, where chromedp would wait or miss.
func (b *Browser) clicking(selector string) chromedp.Action[chromedp.Void] {
	b.t.Helper()
	at := Eval[[2]float64](b, fmt.Sprintf(`(() => {
		const element = document.querySelector(%[1]q);
		if (!element) throw new Error("nothing matches " + %[1]q);
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect(), at = [box.left + box.width / 2, box.top + box.height / 2];
		if (!element.contains(document.elementFromPoint(...at))) throw new Error("something covers " + %[1]q);
		return at;
	})()`, selector))
	return chromedp.MouseClickXY(at[0], at[1])
}

// Press types keys into whatever has the focus.
func (b *Browser) Press(keys string) {
	b.t.Helper()
	b.Do(chromedp.KeyEvent(keys))
}

// Await returns once a script's expression is true.
func (b *Browser) Await(condition string) {
	b.t.Helper()
	for !Eval[bool](b, "Boolean("+condition+")") {
		b.Do(chromedp.Sleep(20 * time.Millisecond))
	}
}

// Text is what an element shows.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return Eval[string](b, fmt.Sprintf(`document.querySelector(%q).innerText`, selector))
}

// Count is how many elements that match are shown.
func (b *Browser) Count(selector string) int {
	b.t.Helper()
	return Eval[int](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).length`, selector))
}

// DisableScripts stops those of pages, and not the test's own.
func (b *Browser) DisableScripts() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	clubtest.Must(b.t, err)
}

// Eval gives the value of a script, which in Firefox must be one expression.
func Eval[T any](tab Tab, script string) (value T) {
	if firefox, is := tab.(*Firefox); is {
		firefox.t.Helper()
		firefox.call("WebDriver:ExecuteScript", object{"script": "return " + script}, &value)
		return value
	}
	b := tab.(*Browser)
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}
