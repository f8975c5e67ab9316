package web

import (
	"cmp"
	"sync"

	"umpire/adjudicator/record"
	"umpire/internal/club/archive"
	"umpire/store"
	"umpire/templates/maps"
	"umpire/templates/pages"
)

// openedGames keeps the records of the last few games by their chain heads, as
// a replay asks for its pictures one at a time.
type openedGames struct {
	sync.Mutex
	byHead map[string][]record.Record
	// bytes is the size of their JSON.
	bytes int
}

const gamesKept = 8

func (o *openedGames) records(tx *store.Tx, l store.Listing, most int) ([]record.Record, error) {
	o.Lock()
	defer o.Unlock()
	if records, ok := o.byHead[l.Head]; ok {
		return records, nil
	}
	f, err := archive.ExportUpTo(tx, l.Game, most)
	if err != nil {
		return nil, err
	}
	size := 0
	for _, step := range f.Steps {
		size += len(step.Record)
	}
	if o.byHead == nil || len(o.byHead) >= gamesKept || o.bytes+size > archive.PageBytes {
		o.byHead, o.bytes = map[string][]record.Record{}, 0
	}
	records, err := archive.Records(f)
	if err == nil {
		o.byHead[l.Head], o.bytes = records, o.bytes+size
	}
	return records, err
}

// longestGame is in bytes. A static site is made by the operator, and has every game.
func (v *visit) longestGame() int {
	if v.static {
		return archive.AnyBytes
	}
	return archive.PageBytes
}

// open is the one way to a game's positions. A table has none.
func (v *visit) open(id store.GameID, viewpoint pages.Viewpoint) (store.Listing, []record.Frame, error) {
	l, err := archive.Public(v.tx, id)
	if err != nil || l.IsTable() {
		return l, nil, cmp.Or(err, errNotFound)
	}
	records, err := v.opened.records(v.tx, l, v.longestGame())
	if err != nil {
		return l, nil, err
	}
	if frames := pages.FramesFrom(records, viewpoint); frames != nil {
		return l, frames, nil
	}
	return l, nil, errNotFound
}

func (v *visit) replayOf(id store.GameID, viewpoint pages.Viewpoint) (pages.Replay, error) {
	l, frames, err := v.open(id, viewpoint)
	if err != nil {
		return pages.Replay{}, err
	}
	for n, f := range frames {
		frames[n].View = f.View.In(v.lang.Code())
	}
	g, err := v.gameOf(l)
	return pages.NewReplay(v.lang, g, viewpoint, frames), err
}

func (v *visit) frame() ([]byte, error) {
	l, frames, err := v.open(store.GameID(v.number(0)), pages.Viewpoint(v.parts[1]))
	if err != nil || l.Board == "" || v.number(2) >= uint64(len(frames)) {
		return nil, cmp.Or(err, errNotFound)
	}
	f := frames[v.number(2)]
	shown := f.View.In(v.lang.Code())
	return maps.LayersOf(shown.Scenario).Position(v.lang, shown, f.Events, nil), nil
}

func (v *visit) download() ([]byte, error) {
	l, err := archive.Public(v.tx, store.GameID(v.number(0)))
	if err != nil {
		return nil, err
	}
	f, err := archive.ExportUpTo(v.tx, l.Game, v.longestGame())
	return f.Bytes(), err
}

func (v *visit) board() ([]byte, error) {
	games, err := v.tx.Find(store.Search{Board: store.BoardKey(v.parts[0])}, 1)
	if err != nil || len(games) == 0 {
		return nil, cmp.Or(err, errNotFound)
	}
	if _, err := archive.Public(v.tx, games[0].Game); err != nil {
		return nil, err
	}
	first, err := archive.Opening(v.tx, games[0].Game)
	if err != nil {
		return nil, err
	}
	layers := maps.LayersOf(first.Opening.Scenario.In(v.lang.Code()))
	if v.parts[1] == "legend" {
		return layers.Legend(v.lang), nil
	}
	return layers.Ground(v.lang), nil
}
