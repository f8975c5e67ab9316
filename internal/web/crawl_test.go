package web_test

import (
	"html"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/templates/catalog"
)

// These read the text as it stands, and so share no blind spot with Publish.
var (
	reference = regexp.MustCompile(`\b(?:href|src|action)="([^"]*)"|\burl\(["']?([^"')]+)|@import ["']([^"']+)`)
	baseTag   = regexp.MustCompile(`<base href="([^"]*)">`)
)

const siteAddress = "https://club.example/games/"

// crawl follows every reference from the front page, and returns the addresses that it read.
func crawl(t *testing.T, read func(address string) (text string, found bool)) map[string]string {
	t.Helper()
	texts := map[string]string{}
	var follow func(from string, to *url.URL)
	follow = func(from string, to *url.URL) {
		whole, fragment, _ := strings.Cut(to.String(), "#")
		address, inside := strings.CutPrefix(whole, siteAddress)
		text, known := texts[address]
		found := known
		if inside && !known {
			text, found = read(address)
			texts[address] = text
		}
		if !found || fragment != "" && !strings.Contains(text, ` id="`+fragment+`"`) {
			t.Errorf("%s leads to %s, which is not there", from, to)
		}
		if known || path.Ext(to.Path) == ".js" || path.Ext(to.Path) == ".json" {
			return
		}
		resolve := func(link string) *url.URL {
			resolved, err := to.Parse(html.UnescapeString(link))
			clubtest.Must(t, err)
			return resolved
		}
		if base := baseTag.FindStringSubmatch(text); base != nil {
			to, text = resolve(base[1]), strings.Replace(text, base[0], "", 1)
		}
		for _, match := range reference.FindAllStringSubmatch(text, -1) {
			if link := strings.Join(match[1:], ""); !strings.HasPrefix(link, "data:") {
				follow(address, resolve(link))
			}
		}
	}
	home, _ := url.Parse(siteAddress + "index.html")
	follow("the address", home)
	return texts
}

func TestACrawlFindsNoBrokenLink(t *testing.T) {
	w, folder := newWorldWith(t, []*catalog.Language{catalog.Of("ja")}), t.TempDir()
	w.played(archivetest.Ford)
	w.compete("Cup", 1, 2, w.resigned(archivetest.Skirmish, fox, owl, owl))
	w.auction(5, 6, 7)
	w.publish(folder)
	files := filesIn(t, folder)
	published := crawl(t, func(address string) (string, bool) {
		name, _, _ := strings.Cut(address, "?")
		text, found := files[name]
		return text, found
	})
	for name := range files {
		if _, reached := published[name]; !reached && name != ".umpire-site" {
			t.Errorf("nothing leads to %s", name)
		}
	}
	served := crawl(t, func(address string) (string, bool) {
		response, text := w.fetch(address)
		return text, response.StatusCode == http.StatusOK
	})
	for _, name := range []string{"assets/no-script.css", "games/g1/second-3.svg", "ja/games/g1/second.html", "rules/golan.html", "ladders/2.html"} {
		if published[name] == "" || served[name] == "" {
			t.Errorf("a crawl missed %s", name)
		}
	}
}
