package web_test

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/adjudicator/export"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/store"
)

func filesIn(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	clubtest.Must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(folder, path))
			files[path] = string(data)
		}
		return err
	}))
	return files
}

// compete makes a ladder and a finished tournament of two players, whose one match each was a game.
func (w *world) compete(name string, winner, loser store.PlayerID, game store.GameID) {
	rungs, ladderErr := ladder.New(ladder.DefaultRules(ladder.ByRounds), w.Now)
	cup, err := ladder.NewTournament(ladder.Plan{Format: ladder.RoundRobin, Starts: w.Now})
	clubtest.Must(w.t, ladderErr)
	clubtest.Must(w.t, err)
	for _, p := range []store.PlayerID{loser, winner} {
		clubtest.Must(w.t, rungs.Join(ladder.Player(p), w.Now))
		clubtest.Must(w.t, cup.Enter(ladder.Player(p)))
	}
	for _, c := range []ledger.Competition{{Ladder: rungs}, {Tournament: cup}} {
		c.Name, c.Plays = name, name
		c.State().Tick(w.Now, nil)
		match := c.State().OpenMatches()[0].ID
		c.State().Match(match).Game = uint64(game)
		_, err := c.State().Settle(match, ladder.Outcome{Winner: ladder.Player(winner)}, w.Now)
		clubtest.Must(w.t, err)
		clubtest.Must(w.t, w.DB.Update(c.Save))
	}
	clubtest.Must(w.t, w.DB.Update(func(tx *store.Tx) error {
		title, err := ledger.EnsureTitle(tx, name)
		clubtest.Must(w.t, err)
		return ledger.Record(tx, &store.Result{Day: "2026-01-10", Title: title.ID, Verdict: store.Verdict{Winner: winner, Loser: loser}})
	}))
}

func TestNothingPublicHoldsASecretAnAddressOrAKey(t *testing.T) {
	w := newWorld(t)
	public := w.played(archivetest.Ford)
	hidden := func(title string) store.GameID {
		return w.start(strings.Replace(archivetest.Skirmish, `"Skirmish"`, `"`+title+`"`, 1), fox, owl)
	}
	private := hidden("Unspoken Affair")
	changeGame(t, w.Judge, private, func(g *store.Game) { g.Private = true })
	archivetest.Resign(t, w.Judge, private, owl)
	live := hidden("Unfinished Business")
	w.Reply(fox, "move Foy to E5\nsay mind the geese")
	w.compete("Cup", 1, 2, live)
	w.compete("Plate", 1, 2, private)

	secrets := []string{"@players", "@club", "Unspoken", "Unfinished", "geese", "games/" + live.String(), "games/" + private.String()}
	for _, id := range []store.GameID{public, private, live} {
		g := w.Game(id)
		bytes := [][]byte{g.Seats[0].Secret, g.Seats[1].Secret}
		if id != public {
			bytes = append(bytes, g.Secret, g.Head)
		}
		for _, b := range bytes {
			secrets = append(secrets, hex.EncodeToString(b), base64.StdEncoding.EncodeToString(b))
		}
	}
	for _, l := range w.Latest {
		secrets = append(secrets, strings.TrimSuffix(l.Game.Tag[strings.LastIndex(l.Game.Tag, " ")+1:], "]"))
		if _, pass, found := strings.Cut(l.Game.Page, "#"); found {
			secrets = append(secrets, pass)
		}
	}

	folder := t.TempDir()
	w.publish(folder)
	files := filesIn(t, folder)
	if !strings.Contains(files["games/g1/g1.json"], hex.EncodeToString(w.Game(public).Secret)) || files["ladders/4.html"] == "" || files["seat.html"] != "" {
		t.Fatalf("the site is not the one that was meant:\n%s", files[".umpire-site"])
	}
	for path, published := range files {
		served := ""
		if path != ".umpire-site" {
			served = w.page(path)
		}
		for _, secret := range secrets {
			if strings.Contains(published+served, secret) {
				t.Errorf("%s holds %q", path, secret)
			}
		}
	}
	for _, id := range []store.GameID{private, live, 99} {
		for _, path := range []string{"all.html", "first.html", "all-0.svg", id.String() + ".json"} {
			if response, _ := w.fetch(fmt.Sprintf("games/%s/%s", id, path)); response.StatusCode != http.StatusNotFound {
				t.Errorf("%s of %s: %s", path, id, response.Status)
			}
		}
	}
}

func TestANameStaysTextAndGoesWhenItIsErased(t *testing.T) {
	w := newWorld(t)
	const name = `<script>alert("x")</script>`
	player := w.name(fox, name)
	own := strings.NewReplacer(`"Skirmish"`, "'"+name+"'", `"The Manor"`, "'"+name+"'").Replace(archivetest.Skirmish)
	w.compete(name, player, w.name(owl, "Grey Owl"), w.resigned(own, fox, owl, owl))
	folder := t.TempDir()
	w.publish(folder)
	files := filesIn(t, folder)
	files["a search"] = w.page("search.html?player=%3Cscript%3E&from=%3Cscript%3Ealert")
	for path, text := range files {
		if strings.Contains(text, "<script>alert") && !strings.HasSuffix(path, ".json") {
			t.Errorf("%s runs the name", path)
		}
	}
	for _, path := range []string{"index.html", "players/1.html", "players/page-1.html", "ladders/1.html", "ladders/2.html", "games/g1/all.html", "scenarios.html", "results.atom"} {
		if !strings.Contains(files[path], "&lt;script&gt;alert(") {
			t.Errorf("%s does not show the name", path)
		}
	}

	for _, l := range w.Reply(owl, "forget me") {
		w.Deliver(w.Mail(owl, "Re: "+l.Tag, "ok"))
	}
	w.publish(folder)
	for path, text := range filesIn(t, folder) {
		if strings.Contains(text, "Grey Owl") {
			t.Errorf("%s keeps an erased name", path)
		}
	}
	w.page("games/g1/all.html", "Player 2")
}

func TestPublishingAgainChangesOnlyWhatItMust(t *testing.T) {
	w, folder := newWorld(t), t.TempDir()
	id := w.resigned(archivetest.Skirmish, fox, owl, owl)
	first := w.publish(folder)
	clubtest.Must(t, os.WriteFile(filepath.Join(folder, "CNAME"), []byte("club.example"), 0o600))
	if again := w.publish(folder); first.Written != first.Files || again.Files != first.Files || again.Written+again.Removed != 0 {
		t.Errorf("first %+v, and then %+v", first, again)
	}
	changeGame(t, w.Judge, id, func(g *store.Game) { g.Private = true })
	w.publish(folder)
	if _, err := os.Stat(filepath.Join(folder, "games")); err == nil || filesIn(t, folder)["CNAME"] == "" {
		t.Errorf("the folder holds:\n%s", filesIn(t, folder)[".umpire-site"])
	}
	clubtest.Must(t, os.Remove(filepath.Join(folder, ".umpire-site")))
	if _, err := w.site.Publish(t.Context(), folder); err == nil || !strings.Contains(err.Error(), "did not publish") {
		t.Errorf("publishing over other files gave %v", err)
	}
}

func TestTablesAndStatisticsGiveTheFigures(t *testing.T) {
	w := newWorld(t)
	w.page("index.html", "No game has ended yet")
	winner, loser := w.name(fox, "Red Fox"), w.name(owl, "Grey Owl")
	w.name("shy@players.example", "Shy Vole")
	for _, resigner := range []store.Address{owl, owl, fox} {
		w.resigned(archivetest.Skirmish, fox, owl, resigner)
	}
	w.compete("Cup", winner, loser, 1)
	w.page("scenarios.html", "French</a> <b>67%", "Allies</a> <b>33%", "3 by resignation", "1.0 turns")
	// One win over another newcomer makes a Glicko-2 rating of 1662.
	w.page("players/1.html", "January 2026: 1662 ± 290", "2–0–1", "Rung 1 of 2, Cup", "games/g3/all.html")
	w.page("ladders/1.html", `<td>1</td><td><a href="players/1.html"><bdi>Red Fox`, `<a href="games/g1/all.html">replay`)
	w.page("ladders/2.html", "now over", "Red Fox</bdi></a> <small>winner", "1–0–0")
	if list := w.page("players/page-1.html", "Grey Owl"); strings.Contains(list, "Shy Vole") || strings.Index(list, "Red Fox") > strings.Index(list, "Grey Owl") {
		t.Errorf("the players are:\n%s", list)
	}
	if response, _ := w.fetch("players/3.html"); response.StatusCode != http.StatusNotFound {
		t.Errorf("a player with nothing public has a page: %s", response.Status)
	}
}

func TestTheFeedLeadsToGamesThatVerify(t *testing.T) {
	w := newWorld(t)
	w.resigned(archivetest.Skirmish, fox, owl, owl)
	w.resigned(archivetest.Ford, fox, owl, owl)
	var feed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
		Updated string   `xml:"updated"`
		Entries []struct {
			ID   string `xml:"id"`
			Link struct {
				To string `xml:"href,attr"`
			} `xml:"link"`
			Summary string `xml:"summary"`
		} `xml:"entry"`
	}
	clubtest.Must(t, xml.Unmarshal([]byte(w.page("results.atom")), &feed))
	if len(feed.Entries) != 2 || feed.Updated != "2026-03-05T19:04:00Z" || feed.Entries[0].Link.To != "https://club.example/games/games/g2/all.html" ||
		feed.Entries[0].Summary != "Blue won by resignation. Blue 3, Red 0." {
		t.Fatalf("the feed is %+v", feed)
	}
	f, err := export.Read(strings.NewReader(w.page("games/g2/g2.json")), false)
	if r := verify.Game(f); err != nil || r.Failed() || !strings.HasSuffix(feed.Entries[0].ID, f.Commitment) {
		t.Errorf("the download gives %v:\n%s", err, r)
	}
}

func TestEveryAnswerIsGuardedAndOddPathsAreNotFound(t *testing.T) {
	w := newWorld(t)
	w.resigned(archivetest.Skirmish, fox, owl, owl)
	for path, want := range map[string]int{
		"": 200, "seat.html": 200, "games/g1/all-1.svg": 200, "assets/site.css": 200, "search.html?after=nonsense&id=-1&result=%00": 200,
		"games/g1/all-2.svg": 404, "games/g1/all-99999999999999999999.svg": 404, "games/g99999999999999999999/all.html": 404, "games/after-g1.html": 404, "games/g1/": 404,
		"assets/..": 200, "assets/none.css": 404, "rules/chess.html": 404, "boards/none/ground.svg": 404, "players/page-2.html": 404, "players/9.html": 404, "ladders/1.html": 404,
	} {
		response, _ := w.fetch(path)
		if h := response.Header; response.StatusCode != want || !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'") || h.Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%q: %s, with %v", path, response.Status, h)
		}
	}
}

// changeGame edits a stored game, and keeps the archive up as the club does.
func changeGame(t testing.TB, j *clubtest.Judge, id store.GameID, edit func(*store.Game)) {
	t.Helper()
	g := j.Game(id)
	edit(&g)
	clubtest.Must(t, j.DB.Update(func(tx *store.Tx) error {
		if err := tx.PutGame(g); err != nil {
			return err
		}
		return archive.Update(tx, g, j.Now)
	}))
}
