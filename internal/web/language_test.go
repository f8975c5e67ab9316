package web_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/web"
	"umpire/templates/catalog"
)

// slightlyGerman is English with a few words changed.
func slightlyGerman(t *testing.T) *catalog.Language {
	words := strings.NewReplacer("}}Games{{", "}}Partien{{", "}}Pass{{", "}}Passen{{", ": results", ": Ergebnisse", "No such page", "Keine <Seite>", "## Movement", "## Bewegung")
	english, files := catalog.English().Files, fstest.MapFS{}
	clubtest.Must(t, fs.WalkDir(english, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(english, name)
		files[name] = &fstest.MapFile{Data: []byte(words.Replace(string(text)))}
		return err
	}))
	l, err := catalog.Load(language.German, files)
	clubtest.Must(t, err)
	return l
}

func TestASiteIsInTheLanguageThatItIsGiven(t *testing.T) {
	w, folder := newWorld(t), t.TempDir()
	w.start(archivetest.Skirmish, fox, owl)
	w.page("index.html", `<html lang="en">`, ">Games<")
	w.serve(web.Options{Language: slightlyGerman(t), Seats: w.seatPage})

	w.page("index.html", `<html lang="de">`, ">Partien<")
	w.page("results.atom", "Umpire: Ergebnisse")
	w.page("rules/waterloo.html", "<h2>Bewegung</h2>")
	if _, page := w.fetch("none.html"); !strings.Contains(page, "<h1>Keine &lt;Seite&gt;</h1>") {
		t.Errorf("the apology is:\n%s", page)
	}
	if _, desk := w.desk(w.passOf(fox)); !strings.Contains(desk, ">Passen<") {
		t.Error("the private page is in English")
	}
	w.publish(folder)
	if page, err := os.ReadFile(folder + "/index.html"); !strings.Contains(string(page), ">Partien<") {
		t.Errorf("the static site is in English (%v)", err)
	}
}
