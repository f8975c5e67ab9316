package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
)

// shows ends the test unless a condition holds once the pictures have loaded.
func shows(t *testing.T, tab browsertest.Tab, what, condition string) {
	t.Helper()
	tab.Await(`[...document.images].every(image => image.complete || image.loading == "lazy")`)
	if !browsertest.Eval[bool](tab, "Boolean("+condition+")") {
		t.Fatalf("%s does not show %s", browsertest.Eval[string](tab, "location.href"), what)
	}
}

func visible(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility())`, selector)
}

const styled = `getComputedStyle(document.querySelector(".masthead")).display == "flex"`

// topLayer is the picture that is seen near the top of a replay's first map.
const topLayer = `(box => document.elementFromPoint(box.left + 99, box.top + 99))(document.querySelector("#frame-0 .board").getBoundingClientRect())`

// The folder is as "umpire demo" leaves it, and the tour starts at the page that it names. The second game's map is lost.
func TestThePublishedSiteWorksFromADisk(t *testing.T) {
	w := newWorld(t)
	folder := filepath.Join(t.TempDir(), "Zoë's games", "site")
	w.name(fox, "Zoë")
	w.resigned(archivetest.Skirmish, fox, owl, owl)
	w.resigned(archivetest.Ford, "cub@players.example", owl, owl)
	w.publish(folder)
	lost := regexp.MustCompile(`boards/\w+/ground.svg`).FindString(w.page("games/g2/all.html"))
	clubtest.Must(t, os.Remove(filepath.Join(folder, lost)))
	site := "file://" + folder + "/"

	tour := func(t *testing.T, tab browsertest.Tab) {
		tab.Visit(site + "games/g1/all.html")
		shows(t, tab, "its style", styled)
		shows(t, tab, "the map", visible("#viewer img")+`.filter(image => image.naturalWidth > 500).length == 2`)
		tab.Click("#forward")
		tab.Click("[data-zoom=in]")
		width := browsertest.Eval[int](tab, `document.querySelector("#position").width`)
		tab.Follow("#viewpoints a:last-child")
		shows(t, tab, "the same turn, as near", fmt.Sprintf(`location.href.endsWith("second.html#frame-1") && %s.length == 1 && document.querySelector("#position").width == %d`, visible("#frame-1"), width))
		tab.Follow(".masthead .name")
		browsertest.Eval[string](tab, `document.querySelector("[name=player]").value = "zoe"`)
		tab.Follow(".search button")
		tab.Await(`location.search && document.readyState == "complete"`)
		shows(t, tab, "Zoë's game alone", visible(".game-list .title")+`.map(a => a.href.split("/").at(-2)).join() == "g1"`)
		tab.Follow(".masthead .name")
		tab.Follow(".latest .button")
		shows(t, tab, "that its map is lost", visible("#retry")+".length")

		tab.DisableScripts()
		tab.Visit(site + "games/g2/first.html")
		tab.Await(`document.querySelector("#frame-0 img").complete`)
		shows(t, tab, "a notice over the pieces", topLayer+`.src.endsWith("ground.svg")`)
		tab.Visit(site + "search.html?player=zoe")
		shows(t, tab, "every game, and why", visible(".game-list li")+".length == 2 && "+visible("noscript .notice")+".length == 1")
		tab.Follow(".game-list li:last-child .title")
		shows(t, tab, "every turn", styled+" && "+visible(".frame figure")+".length == 2 && !"+visible("#play")+".length")
		tab.Await(visible("#frame-0 img") + `.every(image => image.naturalWidth > 500)`)
		shows(t, tab, "the pieces", topLayer+`.src.endsWith("all-0.svg")`)
		tab.Follow(".bill p a")
		shows(t, tab, "a player", styled+` && document.querySelector("h1").textContent == "Zoë"`)
	}
	t.Run("Chromium", func(t *testing.T) { t.Parallel(); tour(t, browsertest.Open(t)) })
	t.Run("Firefox", func(t *testing.T) { t.Parallel(); tour(t, browsertest.OpenFirefox(t)) })
}
