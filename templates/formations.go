package templates

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/templates/gamelog"
)

// writeFormations is a side's roster by formation, as far as the reader knows it.
func (w *writer) writeFormations(side adjudicator.SideID) {
	var unseen []string
	for _, f := range w.View.Formations {
		if f.Side != side {
			continue
		}
		rows := [][]string{{"Unit", "At", "Type", "State"}}
		for _, p := range w.View.Pieces {
			if p.Status == adjudicator.OnMap && p.Troops.Formation == f.ID {
				rows = append(rows, []string{pieceName(p), string(p.At), gamelog.PieceType(w.lang, p), gamelog.PieceState(w.lang, p)})
			}
		}
		if len(rows) == 1 {
			unseen = append(unseen, fmt.Sprintf("%s %d", f.ID, f.Quality))
			continue
		}
		w.say(paragraph, "%s", describeFormation(f))
		w.add(block{Kind: table, Rows: rows})
	}
	if len(unseen) > 0 {
		w.say(note, "Troop Quality of formations with no unit on your map: %s.", strings.Join(unseen, ", "))
	}
	w.writeAbsent(side)
}

func describeFormation(f adjudicator.Formation) string {
	text := "Formation " + string(f.ID)
	if f.Name != "" {
		text += " (" + f.Name + ")"
	}
	text += fmt.Sprintf(": Troop Quality %d", f.Quality)
	if f.Disrupted != nil && *f.Disrupted {
		text += ", HQ disrupted"
	}
	return text + "."
}
