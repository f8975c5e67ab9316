package templates

import (
	"bytes"
	"compress/gzip"
	"strings"
	"sync"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/templates/catalog"
	"umpire/templates/layout"
	"umpire/templates/maps"
)

const (
	largestPlain = 1 << 20
	// largestAttached leaves a letter under the 10 MB that the strictest servers take.
	largestAttached = 4 << 20
)

// makeKeepsakes makes a finished game's record and, if it has a board, its film.
func (w *writer) makeKeepsakes() error {
	if w.Export == "" {
		return nil
	}
	game := layout.File{Name: w.Game.ID + ".json", Type: "application/json", Data: []byte(w.Export)}
	if len(game.Data) > largestPlain {
		game = layout.File{Name: game.Name + ".gz", Type: "application/gzip", Data: zipped(game.Data)}
	}
	if len(game.Data) <= largestAttached {
		w.record = game
	}
	if w.IsBoardless() {
		return nil
	}
	film, err := filmOf(w.lang, w.Export, w.View)
	w.film = layout.File{Name: w.Game.ID + ".gif", Type: "image/gif", Data: film}
	return err
}

func zipped(data []byte) []byte {
	var out bytes.Buffer // It takes every write.
	zipper := gzip.NewWriter(&out)
	zipper.Write(data)
	zipper.Close()
	return out.Bytes()
}

// A game's players get the same film, one after the other.
var lastFilm struct {
	sync.Mutex
	lang   *catalog.Language
	export string
	gif    []byte
}

// filmOf takes its names from the letter's view, if it has one, as an export has only the plain ones.
func filmOf(lang *catalog.Language, text string, view *adjudicator.View) ([]byte, error) {
	lastFilm.Lock()
	defer lastFilm.Unlock()
	if lastFilm.lang == lang && lastFilm.export == text {
		return lastFilm.gif, nil
	}
	f, err := export.Read(strings.NewReader(text), true)
	if err != nil {
		return nil, err
	}
	records, err := f.Records()
	if err != nil {
		return nil, err
	}
	if view != nil {
		records[0].Opening.Scenario = view.Scenario
	}
	gif, err := maps.GIF(lang, record.Frames(records, adjudicator.Umpire))
	if err == nil {
		lastFilm.lang, lastFilm.export, lastFilm.gif = lang, text, gif
	}
	return gif, err
}
