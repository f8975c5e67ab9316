package web

import (
	"fmt"

	"umpire/adjudicator/record"
	"umpire/templates/catalog"
	"umpire/templates/maps"
	"umpire/templates/pages"
)

// CanShow draws a game from every viewpoint, or every page of a table. Maps and logs trust their records,
// which is safe only for those that the rules have made or replayed.
func CanShow(records []record.Record) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its steps can't be drawn: %v", cause)
		}
	}()
	s, lang := records[0].Opening.Scenario, catalog.English()
	if s.IsTable {
		for range pages.EveryJournal(lang, pages.Game{}, records) { // It is enough that none panics.
		}
		return nil
	}
	var seen []record.Frame
	for _, viewpoint := range pages.ViewpointsOf(s) {
		frames := pages.FramesFrom(records, viewpoint)
		pages.NewReplay(lang, pages.Game{}, viewpoint, frames)
		seen = append(seen, frames...)
	}
	if !s.HasBoard() {
		return nil
	}
	layers := maps.LayersOf(s)
	layers.Ground(lang)
	layers.Legend(lang)
	for _, f := range seen {
		layers.Position(lang, f.View, f.Events, nil)
	}
	return nil
}
