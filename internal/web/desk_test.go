package web_test

import (
	"fmt"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
	"umpire/orders/reply"
)

// A caller uses a private page over a line that can be made slow.
type caller struct {
	sitter
	line *browsertest.Line
}

func (c caller) is(condition string) bool {
	return browsertest.Eval[bool](c.Browser, "Boolean("+condition+")")
}

// expectOffer checks that the page offers to send just what its box shows, or else nothing.
func (c caller) expectOffer(when string, offered bool) {
	c.t.Helper()
	link, err := url.Parse(browsertest.Eval[string](c.Browser, `document.querySelector("#send")?.href ?? ""`))
	clubtest.Must(c.t, err)
	want := ""
	if offered {
		want = reply.Enclose("en", c.orders())
	}
	copies := c.is(`document.querySelector("#copy:enabled")`)
	if got := strings.ReplaceAll(link.Query().Get("body"), "\r\n", "\n"); got != want || copies != offered {
		c.t.Errorf("%s the box has %q, the link has %q, and Copy works: %v", when, c.orders(), got, copies)
	}
}

func (c caller) expectOrders(want string) {
	c.t.Helper()
	if got := c.orders(); got != want {
		c.t.Errorf("the box has %q, want %q", got, want)
	}
}

// expectInView checks that elements can be seen whole, with no scrolling.
func (c caller) expectInView(selectors ...string) {
	c.t.Helper()
	for _, selector := range selectors {
		if !c.is(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => {
			const box = e.getBoundingClientRect();
			return box.height > 0 && [box.top + 2, box.bottom - 2].every(y => e.contains(document.elementFromPoint(box.left + box.width / 2, y)));
		})`, selector)) {
			c.t.Errorf("%s is not in view", selector)
		}
	}
}

// hold slows the line, does something, and returns the request that it made.
func (c caller) hold(do func()) browsertest.Held {
	c.line.SetSlow(true)
	do()
	return c.line.Next(c.Browser)
}

// release lets a request through, and all after it.
func (c caller) release(h browsertest.Held) {
	c.line.SetSlow(false)
	h.Pass()
	c.settle()
}

func (c caller) ticked() string {
	return browsertest.Eval[string](c.Browser, `[...document.querySelectorAll(".hand :checked")].map(box => box.parentElement.textContent).join(" ")`)
}

func (c caller) sendsOnlyWhatTheBoxShows() {
	c.press("C6", "C4", "E6", "E5")
	c.expectOffer("at rest", true)
	undo := c.hold(func() { c.Click("#undo") })
	c.expectOffer("just after Undo", false)
	c.release(undo)
	c.expectOffer("after Undo", true)

	c.press("B7")
	click := c.hold(func() { c.Click("[data-place=B6]") })
	c.expectOffer("just after a click", false)
	c.Click("#orders")
	c.Press("move Foy to E4")
	click.Pass()
	typing := c.line.Next(c.Browser)
	c.expectOffer("when the answer is older than the typing", false)
	c.release(typing)
	c.expectOffer("after typing", true)
	c.expectOrders("move Quiot to C4\nmove Foy to E4\nmove Pire to B6\n")
}

func (c caller) keepsTicksOnTheirCards() {
	c.press(".hand [value='0']", "[value^=discard]", ".hand .card:last-child input")
	before := c.ticked()
	if c.press("#undo"); c.ticked() != before || !c.is(`document.querySelector(".hand .card:last-child :checked")`) {
		c.t.Errorf("Undo moved the tick from the last card, %q, to %q", before, c.ticked())
	}
}

func (c caller) losesNoTickOnASlowLine() {
	c.press("C6", "C4", "C3")
	first := c.hold(func() { c.Click(".hand [value='0']") })
	c.Click(".hand [value='1']")
	cards := c.ticked()
	c.Click("#add-fight") // It still stands for the fight with no cards.
	if c.release(first); c.ticked() != cards {
		c.t.Fatalf("the ticks on %q became %q, with the orders %q", cards, c.ticked(), c.orders())
	}
	c.press("#add-fight")
	c.expectOrders("move Quiot to C4\nattack C3 with Quiot cards " + cards + "\n")
}

func (c caller) showsAFailureAndTriesAgain() {
	c.press("C6", "C4", "E6")
	lost := c.hold(func() { c.Click("[data-place=F7]") })
	c.Click("[data-place=E5]") // With the last click lost, this would move the wrong unit.
	c.is(`document.querySelector("#reference").scrollIntoView()`)
	c.line.SetSlow(false)
	lost.Fail()
	c.settle()
	c.expectOrders("move Quiot to C4\n")
	c.expectInView("#trouble")
	c.expect("#trouble", "can't be reached")
	c.expect("#verdict", "can't be reached")
	c.expectOffer("after a failure", false)
	c.press("#retry")
	c.expect(".choice h2", "Milhaud")
	c.expectOffer("after trying again", true)

	c.press("A1")
	c.expectInView("#choices .notice")
}

func (c caller) movesAStackAndShowsItsButtons() {
	c.press("1004")
	c.expectInView("#viewer", "#whole-stack", "[name=set-mode]")
	c.press("#whole-stack", "0904")
	c.expectOrders("move Riders to 0904\nmove Guns to 0904\n")
	c.press("#undo")
	c.expectOrders("")
}

func (c caller) showsWhatIsInForceAndWhatIsMissing() {
	c.expect("#keys", "Enter")
	c.press("0803", "#standing summary")
	for _, order := range []string{"air Tanks on", "air Tanks off"} {
		if pressed := browsertest.Eval[string](c.Browser, `document.querySelector("#standing [value^=air][aria-pressed=true]")?.value ?? ""`); pressed != order {
			c.t.Errorf("the button that is down is %q, want %q", pressed, order)
		}
		c.press("[value='air Tanks off']")
	}
	c.press("0703")
	c.expect("#missing", "activate Spear")
	c.press("[value='activate Spear']", "[name=set-fight][value=Strike]")
	c.expect(".choice fieldset:last-of-type", "an air strike")
}

func TestThePrivatePageInABrowser(t *testing.T) {
	w, browser := newWorld(t), browsertest.Open(t)
	line := browsertest.NewLine(w.site.Handler())
	server := httptest.NewServer(line)
	defer server.Close()
	defer server.CloseClientConnections()
	desktop, phone := chromedp.EmulateViewport(1300, 800), chromedp.EmulateViewport(390, 664)
	stacked := strings.Replace(archivetest.Ford, `at = "1002"`, `at = "1004"`, 1)
	for _, c := range []struct {
		name     string
		scenario string
		screen   chromedp.Action[chromedp.Void]
		use      func(caller)
	}{
		{"send", archivetest.Skirmish, desktop, caller.sendsOnlyWhatTheBoxShows},
		{"undo", archivetest.Skirmish, desktop, caller.keepsTicksOnTheirCards},
		{"ticks", archivetest.Skirmish, desktop, caller.losesNoTickOnASlowLine},
		{"choices", archivetest.Ford, desktop, caller.showsWhatIsInForceAndWhatIsMissing},
		{"failure", archivetest.Skirmish, phone, caller.showsAFailureAndTriesAgain},
		{"stack", stacked, phone, caller.movesAStackAndShowsItsButtons},
	} {
		t.Run(c.name, func(t *testing.T) {
			first, second := fox, owl
			if c.scenario != archivetest.Skirmish {
				first, second = owl, fox // The second side moves first.
			}
			w.start(c.scenario, first, second)
			user := caller{sitter{Browser: browser.For(t), t: t}, line}
			line.SetSlow(false)
			user.Do(c.screen)
			user.Visit(server.URL + "/seat.html#" + w.passOf(fox))
			user.settle()
			c.use(user)
		})
	}
}
