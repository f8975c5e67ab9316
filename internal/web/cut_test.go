package web_test

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/store"
	"umpire/templates/letter"
)

var mailLink = regexp.MustCompile(`href="(mailto:[^"]*)"`)

// composed is the body of the mail that a player's page makes of some orders.
func (w *world) composed(player store.Address, orders string) string {
	w.t.Helper()
	_, desk := w.desk(w.passOf(player), "orders", orders)
	link, err := url.Parse(html.UnescapeString(mailLink.FindStringSubmatch(desk)[1]))
	clubtest.Must(w.t, err)
	return link.Query().Get("body")
}

// commandsOf is all the commands of a game, which it ends.
func (w *world) commandsOf(id store.GameID) (commands []string) {
	records, err := archivetest.Resign(w.t, w.Judge, id, owl).Records()
	clubtest.Must(w.t, err)
	for _, r := range records {
		commands = append(commands, r.Commands...)
	}
	return commands
}

func TestACutSetIsNeverPlayedAndAWholeOneIsPlayedAsItStands(t *testing.T) {
	w := newWorld(t)
	const turn = "move Quiot to C4\nmove Foy to E5\nmove Pire to B6 face east"
	sendCut := func(before string) {
		body := w.composed(fox, turn)
		l := w.Reply(fox, body[:strings.Index(body, before)])[0]
		if l.Topic != letter.Refused || l.Game.Waiting != nil {
			t.Fatalf("a set cut before %q got %s, with %v waiting", before, l.Topic, l.Game.Waiting)
		}
	}
	for what, c := range map[string]struct {
		happen func()
		want   []string
	}{
		"a time-out": {func() {
			sendCut("move Pire")
			w.Now = w.Now.AddDate(0, 0, 5)
			clubtest.Must(t, w.Tick(t.Context(), w.Now))
			w.Collect()
		}, []string{"pass"}},
		"a later set": {func() {
			sendCut(" face east")
			w.Reply(fox, "move Milhaud to F6")
		}, []string{"move milhaud to f6"}},
		"a refused set, and then the page's": {func() {
			w.Reply(fox, "move Milhaud to F6\nmove Foy to Z9")
			w.Reply(fox, w.composed(fox, "move Foy to E5")+"say good luck")
		}, []string{"move foy to e5"}},
	} {
		id := w.start(archivetest.Skirmish, fox, owl)
		c.happen()
		if got := w.commandsOf(id); !slices.Equal(got, append(c.want, "resign")) {
			t.Errorf("after %s the game has %q, want %q", what, got, c.want)
		}
	}
}
