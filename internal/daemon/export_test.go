package daemon

import (
	"context"
	"log/slog"

	"umpire/store"
)

// OnSending has f called with each letter that is sent, as it was frozen. It listens
// to the log, which tells of a letter just before its row is closed.
func (d *Daemon) OnSending(f func(frozen []byte)) {
	d.log = slog.New(sendings{d.log.Handler(), d.db, f})
}

type sendings struct {
	slog.Handler
	db   *store.DB
	tell func(frozen []byte)
}

func (s sendings) Handle(ctx context.Context, r slog.Record) error {
	for attribute := range r.Attrs {
		if row, isRow := attribute.Value.Any().(store.RowID); isRow && r.Message == "letter sent" {
			frozen, _ := store.Read(s.db, func(tx *store.Tx) ([]byte, error) { return tx.Letter(row) }) // No bytes are no letter, and fail the test.
			s.tell(frozen)
		}
	}
	return s.Handler.Handle(ctx, r)
}
