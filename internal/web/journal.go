package web

import (
	"cmp"

	"umpire/internal/club/archive"
	"umpire/store"
	"umpire/templates/pages"
)

// gamePage is a replay, or in its place the first page of a table, which has no other viewpoint.
func (v *visit) gamePage() ([]byte, error) {
	id, viewpoint := store.GameID(v.number(0)), pages.Viewpoint(v.parts[1])
	l, err := archive.Public(v.tx, id)
	if err != nil {
		return nil, err
	}
	if l.IsTable() && viewpoint == pages.Viewpoints[0] {
		return v.journal(l, 1)
	}
	r, err := v.replayOf(id, viewpoint)
	if err != nil {
		return nil, err
	}
	return render(v, "replay", r)
}

func (v *visit) laterJournal() ([]byte, error) {
	l, err := archive.Public(v.tx, store.GameID(v.number(0)))
	if err != nil || !l.IsTable() || v.number(1) == 1 {
		return nil, cmp.Or(err, errNotFound)
	}
	return v.journal(l, int(v.number(1)))
}

func (v *visit) journal(l store.Listing, number int) ([]byte, error) {
	records, err := v.opened.records(v.tx, l, v.longestGame())
	if err != nil {
		return nil, err
	}
	g, err := v.gameOf(l)
	if err != nil {
		return nil, err
	}
	j, found := pages.NewJournal(v.lang, g, records, number)
	if !found {
		return nil, errNotFound
	}
	return render(v, "journal", j)
}
