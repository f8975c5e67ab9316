package templates

import (
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"sync"

	"umpire/adjudicator"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/templates/catalog"
	"umpire/templates/maps"
)

const (
	largestPlain = 1 << 20
	// largestAttached leaves a letter under the 10 MB that the strictest servers take.
	largestAttached = 4 << 20
)

// keepsakes are a finished game's export and its film.
func (w *writer) keepsakes() ([]File, error) {
	if w.Export == "" {
		return nil, nil
	}
	film, err := filmOf(w.lang, w.Export)
	game := File{Name: w.Game.ID + ".json", Type: "application/json", Data: []byte(w.Export)}
	if len(game.Data) > largestPlain {
		var zipped bytes.Buffer
		zipper := gzip.NewWriter(&zipped)
		_, zipErr := zipper.Write(game.Data)
		err = errors.Join(err, zipErr, zipper.Close())
		game = File{Name: game.Name + ".gz", Type: "application/gzip", Data: zipped.Bytes()}
	}
	files := []File{{Name: w.Game.ID + ".gif", Type: "image/gif", Data: film}}
	if len(game.Data) <= largestAttached {
		files = append(files, game)
	}
	return files, err
}

// Both players get the same film, one after the other.
var lastFilm struct {
	sync.Mutex
	lang   *catalog.Language
	export string
	gif    []byte
}

func filmOf(lang *catalog.Language, text string) ([]byte, error) {
	lastFilm.Lock()
	defer lastFilm.Unlock()
	if lastFilm.lang == lang && lastFilm.export == text {
		return lastFilm.gif, nil
	}
	f, err := export.ReadTrusted(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	records, err := f.Records()
	if err != nil {
		return nil, err
	}
	gif, err := maps.GIF(lang, record.Frames(records, adjudicator.Umpire))
	if err == nil {
		lastFilm.lang, lastFilm.export, lastFilm.gif = lang, text, gif
	}
	return gif, err
}

func (w *writer) writeKeepsakes() {
	if w.TooLong {
		w.say(paragraph, `This game is too long to attach. The judge's operator can give you its full record, which "umpire verify" checks roll by roll.`)
	}
	switch len(w.kept) {
	case 1:
		w.say(paragraph, "%s is a film of the game, with all revealed. Its full record is too large to mail, so ask the judge's operator for that.", w.kept[0].Name)
	case 2:
		w.say(paragraph, `%s is a film of the game, with all revealed. %s is its full record, which "umpire verify" checks roll by roll.`, w.kept[0].Name, w.kept[1].Name)
	}
}

// writeLink leads to the reader's private page, or to the replay.
func (w *writer) writeLink() {
	switch g := w.Game; {
	case g == nil:
	case g.Replay != "":
		w.add(block{Kind: link, Text: "Watch the replay", URL: g.Replay})
	case g.Page != "" && w.View.Awaits(w.View.For):
		w.add(block{Kind: link, Text: "Your private page, for giving orders on the map", URL: g.Page})
	case g.Page != "":
		w.add(block{Kind: link, Text: "Your private page", URL: g.Page})
	}
}
