package tabletest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"go.etcd.io/bbolt"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/member"
	"umpire/internal/club/session"
	"umpire/templates/letter"
)

// Each of red's texts has "Kestrel" in it.
func (g table) writeAllSorts() {
	cards := session.File{Name: "Kestrel.csv", Data: []byte("1,Kestrel card"), Text: "1,Kestrel card"}
	g.write("red", "Kestrel talk\ndeck main cards attached\ndraw 1 card\nroll 1d6 Kestrel reason\nroll secret 1d6 Kestrel weather", cards).tell("blue", "| 1 Kestrel card")
	g.write("red", "seal: Kestrel note\nend\nsay to green: Kestrel whisper\nend\nplay card \"Kestrel card\" Kestrel event\ndone").tell("green", "Your turn")
	g.write("green", "Heron talk\nresult green: Heron score", session.File{Name: "Heron.log", Data: []byte("Heron log")})
}

// holds looks in every value of the database, packed or not.
func (g table) holds(word string) (found bool) {
	_, _, err := g.DB.Compact()
	clubtest.Must(g.t, err)
	path := filepath.Join(g.t.TempDir(), "copy.db")
	clubtest.Must(g.t, os.WriteFile(path, g.File(), 0o600))
	db, err := bbolt.Open(path, 0o600, nil)
	clubtest.Must(g.t, err)
	defer db.Close()
	unpacker, _ := zstd.NewReader(nil)
	defer unpacker.Close()
	clubtest.Must(g.t, db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(_ []byte, b *bbolt.Bucket) error {
			return b.ForEach(func(_, value []byte) error {
				unpacked, _ := unpacker.DecodeAll(value, nil)
				var l letter.Letter
				_ = json.Unmarshal(unpacked, &l)
				inFile := slices.ContainsFunc(l.Enclosed, func(e letter.Enclosure) bool { return bytes.Contains(e.Data, []byte(word)) })
				found = found || inFile || bytes.Contains(unpacked, []byte(word))
				return nil
			})
		})
	}))
	return found || bytes.Contains(g.File(), []byte(word))
}

func TestTB12TheEndShowsAllButPrivateTalkAndNoWordIsPublished(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	g.afresh("watcher@players.example", "watch g1")
	g.writeAllSorts()
	g.write("blue", "roll 1d6 Heron reason").tell("watcher", "Blue rolled 1d6: ", "!Heron", "!Kestrel")
	g.write("blue", "confirm")
	g.write("red", "confirm").
		tell("blue", "You have lost", "| Kestrel talk", "| Kestrel note", "Red drew 1 card from main: 1", "attached journal.txt", "attached g1.json", "!whisper").
		tell("green", "| Kestrel whisper").tell("watcher", "Green won", "!Heron", "!Kestrel")
	if text := g.expectVerified().Bytes(); regexp.MustCompile(`Kestrel|Heron|whisper|players\.example`).Match(text) {
		t.Errorf("the export has a player's words, or a sign of private talk:\n%s", text)
	}
}

func TestForgetMeErasesAPlayersTextsAndFilesAndTheGameVerifies(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	g.writeAllSorts()
	_, err := g.Receive(g.mail("red", "Kestrel unsent", session.File{Name: "late.log", Data: []byte("Kestrel log")}))
	clubtest.Must(t, err)
	g.Write(addressOf("red"), "", "my data")
	g.Write(addressOf("red"), "", "forget me")
	rows := g.Outbox()
	post{t, []letter.Letter{g.Peek(rows[len(rows)-2])}}.tell("red", "Kestrel whisper", "late.log", "!Heron")
	if !g.holds("Kestrel log") || !g.holds("Kestrel note") {
		t.Fatal("the search finds nothing to erase")
	}
	p := post{t, g.Answer(g.Peek(rows[len(rows)-1]), "ok")}.tell("green", "Red resigned")
	for _, l := range p.letters {
		if text := p.render(l); strings.Contains(text, "Kestrel") {
			t.Error(text)
		}
	}
	if g.holds("Kestrel") {
		t.Error("the database still has the player's words")
	}
	g.write("green", "history 1").tell("green", "have been erased", "!Kestrel")
	g.write("blue", "confirm").tell("blue", "| Heron talk", "!Kestrel")
	g.write("blue", "resend").tell("blue", "Heron log")
	g.expectVerified()
}

func TestThePurgeErasesATableThatEndedLongAgo(t *testing.T) {
	g := sit(t, "red", "green", "blue")
	g.writeAllSorts()
	g.write("blue", "confirm")
	g.write("red", "confirm")
	for _, days := range []time.Duration{89, 2} {
		g.pass(days * day)
		clubtest.Must(t, g.Update(member.Sweep))
		if isKept := days == 89; g.holds("Kestrel note") != isKept || g.holds("Heron") != isKept {
			t.Errorf("after %d more days the texts should be kept: %t", days, isKept)
		}
	}
	g.write("blue", "history").tell("blue", "Red rolled 1d6", "have been erased")
	g.expectVerified()
}
