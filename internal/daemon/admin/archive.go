package admin

import (
	"bytes"
	"context"
	"fmt"

	"umpire/adjudicator/export"
	"umpire/internal/club/archive"
	"umpire/internal/web"
	"umpire/store"
)

// Export reports a finished game as the text of its file.
type Export struct{ ID store.GameID }

type exported struct{ file []byte }

func (e exported) String() string { return string(e.file) }

// Do implements Request.
func (r Export) Do(_ context.Context, j Judge) (Report, error) {
	f, err := store.Read(j.DB, func(tx *store.Tx) (export.File, error) { return archive.Export(tx, r.ID) })
	return exported{f.Bytes()}, err
}

// ImportGame takes another judge's export into the archive.
type ImportGame struct {
	Name string
	File []byte
	// Trusted lifts the limits on a file from outside.
	Trusted bool
}

type importedGame struct{ archive.Imported }

// Do implements Request.
func (r ImportGame) Do(_ context.Context, j Judge) (Report, error) {
	var result archive.Imported
	f, err := export.Read(bytes.NewReader(r.File), r.Trusted)
	if err == nil {
		result, err = archive.Import(j.DB, f, j.Config.Now(), web.CanShow)
	}
	if err != nil {
		return nil, fmt.Errorf("%s was not imported: %w", r.Name, err)
	}
	return importedGame{result}, nil
}

func (r importedGame) String() string { return worded("imported game", r) }
