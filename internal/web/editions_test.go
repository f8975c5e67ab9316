package web_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
	"umpire/internal/web"
	"umpire/templates/catalog"
)

var ownNames = map[string]string{"de": "Deutsch", "en": "English", "ja": "日本語"}

var switcherLink = regexp.MustCompile(`<a href="([^"]*)" lang="(\w+)" hreflang="(\w+)"( aria-current="true")?>([^<]*)</a>`)

// expectEdition checks that a page is in a language, and leads to itself in every one.
func expectEdition(t *testing.T, folder, code, address, page string) {
	t.Helper()
	base, err := url.Parse(siteAddress + folder + address)
	clubtest.Must(t, err)
	base, err = base.Parse(baseTag.FindStringSubmatch(page)[1])
	clubtest.Must(t, err)
	links := switcherLink.FindAllStringSubmatch(page, -1)
	if !strings.Contains(page, `<html lang="`+code+`">`) || len(links) != len(catalog.All()) {
		t.Errorf("%s%s is not in %s, or leads to %d languages", folder, address, code, len(links))
	}
	for _, link := range links {
		to, err := base.Parse(html.UnescapeString(link[1]))
		clubtest.Must(t, err)
		other, isCurrent := link[2], link[4] != ""
		if name, known := ownNames[other]; to.String() != siteAddress+other+"/"+address || link[3] != other || isCurrent != (other == code) || known && link[5] != name {
			t.Errorf("%s%s has %s", folder, address, link[0])
		}
		if !strings.Contains(page, fmt.Sprintf(`<link rel="alternate" hreflang=%q href="%s">`, other, link[1])) {
			t.Errorf("the head of %s%s lacks %s", folder, address, other)
		}
	}
}

func TestEveryLanguageHasTheWholeSiteUnderItsCode(t *testing.T) {
	w := newWorldWith(t, catalog.All())
	w.compete("Cup", 1, 2, w.resigned(archivetest.Skirmish, fox, owl, owl))
	for folder, code := range map[string]string{"": "en", "en/": "en", "de/": "de", "ja/": "ja"} {
		for _, address := range []string{"index.html", "games/g1/second.html", "players/1.html", "ladders/1.html", "scenarios.html", "rules/table.html", "search.html?result=first"} {
			expectEdition(t, folder, code, address, w.page(folder+address))
		}
		response, page := w.fetch(folder + "games/g9/all.html")
		if expectEdition(t, folder, code, "games/g9/all.html", page); response.StatusCode != http.StatusNotFound {
			t.Errorf("a missing page under %q got %s", folder, response.Status)
		}
		w.page(folder+"results.atom", `xml:lang="`+code+`"`, `href="`+siteAddress+folder+`games/g1/all.html"`)
		w.page(strings.TrimSuffix(folder, "/"), `<html lang="`+code+`">`)
	}
	for _, address := range []string{"fr/index.html", "de/ja/index.html"} {
		if response, _ := w.fetch(address); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s got %s", address, response.Status)
		}
	}

	german := catalog.Of("de")
	w.page("de/search.html?scenario=skirmish", `selected>`+skirmishIn("de")+`<`, `data-game="g1"`, "<small>Frankreich</small>")
	w.page("de/search.html?player=spieler+2", `data-game="g1"`)
	w.page("de/scenarios.html", "100\u00a0%", "1,0")
	w.page("ja/scenarios.html", "100%", "1.0", skirmishIn("ja"))
	w.page("de/games/g1/all.html", "<pre>"+german.Order("resign"), "<h1>"+skirmishIn("de"), ">Frankreich</a>")

	w.serve(web.Options{Language: german, Languages: catalog.All()})
	expectEdition(t, "", "de", "index.html", w.page("index.html", ">"+german.Word("site:games")+"<"))
}

func TestAPublishedSiteKeepsOneCopyOfWhatHasNoWords(t *testing.T) {
	w, folder := newWorldWith(t, catalog.All()), t.TempDir()
	w.resigned(archivetest.Skirmish, fox, owl, owl)
	w.publish(folder)
	if again := w.publish(folder); again.Written+again.Removed > 0 {
		t.Errorf("a second run gave %+v", again)
	}
	files := filesIn(t, folder)
	for name, text := range files {
		code, inside, _ := strings.Cut(name, "/")
		if ownNames[code] == "" {
			continue
		}
		if path.Ext(name) == ".html" {
			expectEdition(t, code+"/", code, inside, text)
		} else if _, served := w.fetch(name); text == files[inside] || text != served {
			t.Errorf("%s is a copy of the root's, or is not what is served", name)
		}
	}

	browser := browsertest.Open(t)
	browser.Visit("file://" + folder + "/games/g1/all.html#frame-1")
	browser.Follow(".languages [lang=ja]")
	shows(t, browser, "the same turn in Japanese", styled+` && location.href.endsWith("/ja/games/g1/all.html#frame-1") && `+visible("#viewer img")+`.filter(image => image.naturalWidth > 500).length == 2`)
	shows(t, browser, "its own legend, and the one export", `document.querySelector(".legend").src.includes("/ja/boards/") && !document.querySelector("[download]").href.includes("/ja/")`)
	browser.DisableScripts()
	browser.Follow(".masthead .name")
	browser.Follow(".languages [lang=de]")
	browser.Follow(".game-list .title")
	shows(t, browser, "every turn in German", `document.documentElement.lang == "de" && `+visible(".frame figure")+".length == 2")
}
