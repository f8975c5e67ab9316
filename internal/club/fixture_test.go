package club_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"umpire/adjudicator/bot"
	"umpire/internal/club/clubtest"
	"umpire/internal/daemon"
	"umpire/store"
	"umpire/templates/letter"
)

var writeFixture = flag.Bool("write-fixture", false, "store a database of the present format, if there is none")

// Each file in testdata was written by an earlier release, and is never changed.
// It holds a game that is waiting for a defender's answer, and unsent letters.
func TestStoredDatabasesOpenWhole(t *testing.T) {
	for format := 1; format <= store.Format; format++ {
		path := filepath.Join("testdata", fmt.Sprintf("format-%d.db.gz", format))
		if _, err := os.Stat(path); err != nil && *writeFixture && format == store.Format {
			t.Run("write", func(t *testing.T) { storeFixture(t, path) })
			continue
		}
		folder := unpack(t, path)
		g := game{Judge: clubtest.Open(t, folder, "fixture"), t: t}
		if _, err := os.Stat(filepath.Join(folder, fmt.Sprintf("%s.format-%d", store.FileName, format))); (err == nil) != (format < store.Format) {
			t.Errorf("%s: a copy should be kept if, and only if, it was migrated: %v", path, err)
		}
		_, err := g.Check()
		clubtest.Must(t, err)
		for _, l := range g.expect(g.Collect(), "one news 2", "two turn 1") {
			frozen, err := l.Freeze()
			clubtest.Must(t, err)
			_, err = daemon.Compose(frozen, "judge@club.example")
			clubtest.Must(t, err)
		}
		g.playToTheEnd()
	}
}

func (g game) playToTheEnd() {
	for !g.Game(first).Finished {
		seat := slices.IndexFunc(g.Game(first).Seats, func(s store.Seat) bool { return !s.Due.IsZero() })
		task, err := g.Task(store.SeatRef{Game: first, Seat: seat}, bot.Greedy)
		clubtest.Must(g.t, err)
		if l := g.Reply([]store.Address{french, allies}[seat], task.Think())[0]; l.Topic.Kind() == letter.KindRefusal {
			g.t.Fatalf("the game can't go on: %s %+v", l.Topic, l.Answer)
		}
	}
}

func unpack(t *testing.T, path string) (folder string) {
	packed, err := os.ReadFile(path)
	clubtest.Must(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	clubtest.Must(t, err)
	data, err := io.ReadAll(reader)
	folder = t.TempDir()
	clubtest.Must(t, errors.Join(err, os.WriteFile(filepath.Join(folder, store.FileName), data, 0o600)))
	return folder
}

func storeFixture(t *testing.T, path string) {
	g := start(t)
	g.Reply(allies, "defend Baring ask\ndefend all auto 4 keep 5\nretreat Picton toward A1")
	_, err := g.Receive(g.Mail(french, g.opening[0].Game.Tag, "move Quiot to C4\nattack C3 with Quiot\nsay Hello"))
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, writeErr := writer.Write(g.File())
	clubtest.Must(t, errors.Join(err, writeErr, writer.Close(), os.WriteFile(path, packed.Bytes(), 0o644)))
}
