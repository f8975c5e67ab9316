package web_test

import (
	"encoding/xml"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/archive"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
	"umpire/internal/web"
)

func (w *world) table(title string, sides ...string) *archivetest.Table {
	w.Now = w.Now.AddDate(0, 0, 1)
	return archivetest.StartTable(w.t, w.Judge, title, sides...)
}

var tag = regexp.MustCompile(`<[^>]*>`)

// reads checks the words of a page, with one blank for each tag or run of them.
func (w *world) reads(path string, texts ...string) string {
	w.t.Helper()
	words := strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(w.page(path), " "))), " ")
	for _, text := range texts {
		if !strings.Contains(words, text) {
			w.t.Errorf("%s lacks %q:\n%.4000s", path, text, words)
		}
	}
	return words
}

func (w *world) lacks(paths ...string) {
	w.t.Helper()
	for _, path := range paths {
		if response, _ := w.fetch(path); response.StatusCode != http.StatusNotFound {
			w.t.Errorf("%s: %s", path, response.Status)
		}
	}
}

func firstEvent(t *testing.T, f export.File, fits func(adjudicator.Event) bool) adjudicator.Event {
	records, err := f.Records()
	clubtest.Must(t, err)
	var all []adjudicator.Event
	for _, r := range records {
		all = append(all, r.Events...)
	}
	return all[slices.IndexFunc(all, fits)]
}

func TestATablesPageHasItsRollsCardsAndDatesAndNoWords(t *testing.T) {
	const title = `<script>"Hex" & Front</script>`
	w := newWorld(t)
	g := w.table(title, "Red", "Blue")
	g.PlayEverything()
	w.lacks("games/g1/all.html", "games/g1/page-2.html")
	w.Now = w.Now.AddDate(0, 0, 2)
	f := g.End("win hush")
	w.compete("Cup", 1, 2, g.ID)

	roll := firstEvent(t, f, func(e adjudicator.Event) bool { return e.Type == adjudicator.Rolled })
	_, drawn := adjudicator.SplitCard(firstEvent(t, f, func(e adjudicator.Event) bool { return e.Type == adjudicator.Drew }).Cards[0])
	words := w.reads("games/g1/all.html", title, "Red won as reported, 6 Mar 2026.", "Entry 1: Red 4 Mar 2026", "Entry 9: Blue 6 Mar 2026",
		fmt.Sprintf("Red rolled 2d6+1: %d + %d (+1) = %d.", roll.Rolls[0], roll.Rolls[1], roll.Total), fmt.Sprintf("Red drew 7 cards from main: %d,", drawn),
		fmt.Sprintf("Dice of 6 faces Side Rolled Mean Expected Red 2 %.2f 3.50 Blue 4 ", float64(roll.Total-1)/2), "Blue Expected: 0.7 each",
		"Dice of 10 faces Side Rolled Mean Expected Red 6 ", "500.50 Journal")
	if strings.Contains(words, "alone") || strings.Count(words, "Red drew 7") != 1 {
		t.Errorf("the page shows private talk, or a copy of an event:\n%s", words)
	}
	w.lacks("games/g1/first.html", "games/g1/all-0.svg", "games/g1/page-1.html", "games/g1/page-2.html")
	w.page("ladders/1.html", `<a href="games/g1/all.html">journal</a>`)
	w.reads("index.html", "See the dice and cards")

	folder := t.TempDir()
	w.publish(folder)
	for name, text := range filesIn(t, folder) {
		isPage := !strings.HasSuffix(name, ".js") && !strings.HasSuffix(name, ".css") && !strings.Contains(name, "rules/")
		if isPage && regexp.MustCompile(`hush|<script>|boards/|Watch the replay|>replay<`).MatchString(text) {
			t.Errorf("%s has a player's words or markup, or offers a replay:\n%s", name, text)
		}
	}
	var feed struct {
		Title string `xml:"entry>title"`
	}
	if clubtest.Must(t, xml.Unmarshal([]byte(w.page("results.atom")), &feed)); !strings.HasPrefix(feed.Title, title+": ") {
		t.Errorf("the feed has %q", feed.Title)
	}
}

func TestTablesAreListedByTitleWithTheirSharedWins(t *testing.T) {
	w := newWorld(t)
	w.name(fox, "Red Fox")
	w.name(owl, "Grey Owl")
	w.table("Hex Front", "Red", "Blue").End("win")
	w.table("hex-front", "red", "BLUE").End("loss")
	w.table("Hex Front", "Red", "Blue", "Green").End("Red, Green")
	wide := strings.Repeat("W", 80)
	g := w.table(wide, wide[:30], "Blue")
	g.Send(0, "roll 100d12")
	g.End("draw")
	w.lacks("games/g3/third.html")

	const verdict = "Red and Green won together, as reported"
	w.reads("index.html", verdict, "4 games in the archive", "A shared win")
	w.page("results.atom", verdict)
	w.reads("players/1.html", "2–1–1", verdict)
	w.reads("players/2.html", "1–1–2")
	w.reads("scenarios.html", "3 games umpired by the table rules Red 50% 1 game Drawn 0% 0 games BLUE 50% 1 game",
		"Red 0% 0 games Blue 0% 0 games Green 0% 0 games A shared win 100% 1 game", wide+" 1 game")

	search, folder, b := w.page("search.html"), t.TempDir(), browsertest.Open(t)
	w.publish(folder)
	keyOf := func(label string) string {
		return regexp.MustCompile(`value="([^"]+)">` + regexp.QuoteMeta(label) + "<").FindStringSubmatch(search)[1]
	}
	for query, want := range map[string]string{
		"scenario=" + keyOf("hex-front"): "g3 g2 g1", "scenario=" + keyOf("hex-front (Red, Blue, Green)"): "g3", "scenario=" + keyOf(wide): "g4",
		"result=shared": "g3", "result=first": "g1", "player=fox&result=won": "g3 g1", "player=owl&result=lost": "g3 g1", "id=3&result=won": "g3",
	} {
		if got := strings.Join(w.gamesFrom("search.html?"+query), " "); got != want {
			t.Errorf("%s found %q, want %q", query, got, want)
		}
	}
	b.Visit("file://" + folder + "/search.html?player=fox&result=won&scenario=" + keyOf("hex-front"))
	shows(t, b, "a static search by title", visible(".game-list li")+`.map(game => game.dataset.game).join(" ") == "g3 g1"`)
	b.Do(chromedp.EmulateViewport(390, 664))
	for _, path := range []string{"games/g4/all.html", "index.html", "scenarios.html"} {
		b.Visit(w.url + path)
		shows(t, b, path+" on a phone, with nothing to the side", `document.documentElement.scrollWidth <= 390`)
	}
}

func TestALongTableIsImportedAndShownInPages(t *testing.T) {
	w := newWorld(t)
	s := archivetest.NewScribe(t, archivetest.TableText(t, "Hex Front", scenario.SeatNames(8)...), "")
	for seat, side := range s.Rules.Scenario().Sides {
		s.Play(record.Change{Side: side.ID, Commands: []string{fmt.Sprintf("roll %dx 1d6", 100+seat), "roll 100d12"}})
	}
	s.Play(record.Change{Side: "first", Commands: []string{"roll 1000x 1d2"}})
	f := s.End()
	_, err := archive.Import(w.DB, f, w.Now, web.CanShow)
	clubtest.Must(t, err)

	rolls := 0
	for n, path := range []string{"all", "page-2", "page-3"} {
		words := w.reads("games/g1/"+path+".html", fmt.Sprintf("page %d of 3", n+1), "It was played at another judge.")
		if rolls += strings.Count(words, " rolled "); strings.Contains(words, "Dice of") != (n == 0) || strings.Contains(words, "Entry 9: First") != (n > 0) {
			t.Errorf("%s has the wrong parts:\n%.2000s", path, words)
		}
	}
	if want := 828 + 8 + 1000; rolls != want {
		t.Errorf("the pages have %d rolls, want %d", rolls, want)
	}
	w.lacks("games/g1/page-4.html")
	again, err := export.Read(strings.NewReader(w.page("games/g1/g1.json")), false)
	if err != nil || !slices.Equal(again.Bytes(), f.Bytes()) {
		t.Errorf("the download is not the file that was imported (%v)", err)
	}
}

func TestATableThatCannotBeShownIsNotImported(t *testing.T) {
	w := newWorld(t)
	s := archivetest.NewScribe(t, archivetest.TableText(t, "Hex Front", "Red", "Blue"), "")
	s.Claim(record.Record{Events: []adjudicator.Event{{Type: adjudicator.Acted}}})
	s.Trusted = true
	if _, err := archive.Import(w.DB, s.File, w.Now, web.CanShow); err == nil || !strings.Contains(err.Error(), "can't be drawn") {
		t.Errorf("the import gave %v", err)
	}
}
