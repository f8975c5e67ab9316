package web_test

import (
	"bufio"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/internal/cli/embedded"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/config"
	"umpire/internal/daemon"
	"umpire/mailer"
	"umpire/store"
)

func publishFrom(ctx context.Context, data, folder string) error {
	_, err := daemon.Publish(ctx, config.Embedded(data, embedded.JudgeAddress, mailer.Account{}, mailer.Account{}), folder, slog.New(slog.DiscardHandler))
	return err
}

// dataFolder holds the world's database as it now is.
func (w *world) dataFolder() string {
	data := w.t.TempDir()
	clubtest.Must(w.t, store.WriteBackup(filepath.Join(data, store.FileName), w.DB.CopyTo))
	return data
}

// A ticking context prints a line each time that it is asked, which Publish does between files.
type ticking struct{ context.Context }

func (c ticking) Err() error {
	fmt.Println()
	return c.Context.Err()
}

// killedPublish runs a publish in a process of its own, and kills that as it works on the
// file after so many ticks. It reports whether there were so many.
func killedPublish(t *testing.T, data, folder string, ticks int) bool {
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "UMPIRE_TEST_DATA="+data, "UMPIRE_TEST_FOLDER="+folder, "TMPDIR="+data)
	out, err := child.StdoutPipe()
	clubtest.Must(t, err)
	clubtest.Must(t, child.Start())
	for lines := bufio.NewScanner(out); ticks > 0 && lines.Scan(); {
		ticks--
	}
	_ = child.Process.Kill() // It may have ended.
	_ = child.Wait()
	return ticks == 0
}

func writeFiles(t *testing.T, folder string, files map[string]string) {
	for name, text := range files {
		clubtest.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		clubtest.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
}

func holdsJust(t *testing.T, folder string, sets ...map[string]string) {
	t.Helper()
	got := filesIn(t, folder)
	for _, files := range sets {
		for name, text := range files {
			if got[name] != text {
				t.Errorf("%s is missing, or wrong", name)
			}
			delete(got, name)
		}
	}
	if len(got) > 0 {
		t.Errorf("these are left: %v", slices.Sorted(maps.Keys(got)))
	}
}

// withdraw takes the owl and its game off the site.
func (w *world) withdraw(id store.GameID) {
	changeGame(w.t, w.Judge, id, func(g *store.Game) { g.Private = true })
	w.name(owl, "")
}

func TestTheNextPublishCleansUpAfterOneThatWasKilled(t *testing.T) {
	if data := os.Getenv("UMPIRE_TEST_DATA"); data != "" {
		clubtest.Must(t, publishFrom(ticking{t.Context()}, data, os.Getenv("UMPIRE_TEST_FOLDER")))
		return
	}
	w := newWorld(t)
	w.name(owl, "Grey Owl")
	id := w.resigned(archivetest.Ford, fox, owl, owl)
	before := w.dataFolder()
	w.withdraw(id)
	after, clean := w.dataFolder(), t.TempDir()
	clubtest.Must(t, publishFrom(t.Context(), after, clean))
	owners := map[string]string{".git/HEAD": "mine"}

	kills := 0
	// The kills thin out, as the later files are the first ones again in other languages.
	for ticks := 1; ; ticks += 3 + ticks/4 {
		folder := t.TempDir()
		writeFiles(t, folder, owners)
		if !killedPublish(t, before, folder, ticks) {
			break
		}
		// Every other time, the cleaning is killed too.
		if kills++; kills%2 == 0 {
			killedPublish(t, after, folder, 10+ticks/2)
		}
		clubtest.Must(t, publishFrom(t.Context(), after, folder))
		holdsJust(t, folder, filesIn(t, clean), owners)
		if _, err := os.Stat(filepath.Join(folder, "games")); err == nil {
			t.Errorf("a kill after %d ticks leaves an empty folder", ticks)
		}
	}
	if kills < 10 {
		t.Errorf("only %d were killed", kills)
	}

	killedPublish(t, before, t.TempDir(), 10)
	clubtest.Must(t, publishFrom(t.Context(), before, t.TempDir()))
	for name, text := range filesIn(t, before) {
		if name != store.FileName && text != "" {
			t.Errorf("a copy of the database is left in %s", name)
		}
	}
}

func TestWhatAnEarlierReleaseLeftUnlistedIsCleaned(t *testing.T) {
	w, first, clean := newWorld(t), t.TempDir(), t.TempDir()
	w.name(owl, "Grey Owl")
	id := w.resigned(archivetest.Ford, fox, owl, owl)
	w.publish(first)
	left := filesIn(t, first)
	// No earlier release wrote these.
	delete(left, "assets/no-script.css")
	delete(left, "rules/table.html")
	delete(left, "rules/waterloo-cards.html")
	delete(left, "rules/golan-chits.html")
	left["assets/site.css"], left[".umpire-site.part"] = "an older style", "<p>Grey Owl"
	w.withdraw(id)
	w.publish(clean)
	// Some were made from a page of the site, and some have a path like one's.
	owners := map[string]string{
		"rules/house.html": left["index.html"], "games/g1/notes.html": left["index.html"], "old/index.html": left["index.html"], "index": "mine",
		"players/77.html": "mine", "games/g7/g7.json": left["games/g1/g1.json"], "assets/logo.svg": "mine",
	}
	for _, manifest := range []string{"", "assets/icon.svg\nindex"} {
		folder := t.TempDir()
		left[".umpire-site"] = manifest
		writeFiles(t, folder, left)
		writeFiles(t, folder, owners)
		w.publish(folder)
		holdsJust(t, folder, filesIn(t, clean), owners)
	}
}

func TestAFileInTheWayIsLeftAndNamed(t *testing.T) {
	w, folder := newWorld(t), t.TempDir()
	w.publish(folder)
	writeFiles(t, folder, map[string]string{"games/g1/g1.json": "mine"})
	w.resigned(archivetest.Ford, fox, owl, owl)
	for range 2 {
		_, err := w.site.Publish(t.Context(), folder)
		if files := filesIn(t, folder); err == nil || !strings.Contains(err.Error(), "games/g1/g1.json") || files["games/g1/g1.json"] != "mine" || files["games/g1/second.html"] == "" {
			t.Fatalf("publishing gave %v, and left %.20q", err, files["games/g1/g1.json"])
		}
	}
}
