package web

import (
	"fmt"

	"umpire/adjudicator/record"
	"umpire/templates/catalog"
	"umpire/templates/maps"
	"umpire/templates/pages"
)

// CanShow draws a game from every viewpoint. Maps and logs trust their records,
// which is safe only for those that the rules have made or replayed.
func CanShow(records []record.Record) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its steps can't be drawn: %v", cause)
		}
	}()
	layers := maps.LayersOf(scenarioOf(records))
	layers.Ground(catalog.English())
	layers.Legend(catalog.English())
	for _, viewpoint := range pages.Viewpoints {
		frames := framesFrom(records, viewpoint)
		pages.NewReplay(pages.Game{}, "", viewpoint, frames)
		for _, f := range frames {
			layers.Position(catalog.English(), f.View, f.Events, nil)
		}
	}
	return nil
}
