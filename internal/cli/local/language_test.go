package local_test

import (
	"net/http"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/templates/catalog"
)

func TestThePagesAreInTheClubsLanguageUntilThePlayerChooses(t *testing.T) {
	t.Parallel()
	address, stop := serveIn(t, clubtest.Folder(t), "de")
	defer stop()
	post := func(path, text string, wanted ...string) {
		t.Helper()
		_, page := request(t, address+path, text, func(*http.Request) {})
		for _, want := range wanted {
			if !strings.Contains(page, want) {
				t.Errorf("after %q the page lacks %q", text, want)
			}
		}
	}
	german, japanese := catalog.Of("de"), catalog.Of("ja")
	post("letters/1", "Status", `<html lang="de">`, german.Word("local:inbox"), `id="compose" href="/site/seat.html#`, "Frankreich</option>", "<b>Hilfe</b>")
	post("letters/1", "言語 日本語", `<html lang="ja">`, japanese.Word("local:inbox"), `href="/site/ja/"`)
	post("letters/1", "status", `id="compose" href="/site/ja/seat.html#`)
	red := "<b>" + japanese.Word("local:first-side") + "</b>"
	post("tables", "", red)
}
