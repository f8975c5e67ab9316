package templates

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/adjudicator"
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
				rows = append(rows, []string{pieceName(p), string(p.At), describeTroops(p), describeState(p)})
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

func describeTroops(p adjudicator.Piece) string {
	t, kind := p.Troops, string(p.Troops.Symbol)
	if p.Kind == adjudicator.HQ {
		kind = "HQ"
	}
	text := fmt.Sprintf("%s %d/%d", kind, t.Printed[0], t.Printed[1])
	if !strings.HasPrefix(kind, string(t.Mobility)) {
		text += " " + string(t.Mobility)
	}
	return text
}

func describeState(p adjudicator.Piece) string {
	var states []string
	add := func(holds bool, format string, args ...any) {
		if holds {
			states = append(states, fmt.Sprintf(format, args...))
		}
	}
	add(p.Troops.Morale != adjudicator.Normal, "%s", capital(string(p.Troops.Morale)))
	add(p.Is(adjudicator.Struck), "Struck")
	if ready := p.Troops.Readiness; ready != nil {
		add(!ready.Supplied, "no supply")
		add(!ready.InCommand, "no command")
		add(p.Kind.IsArtillery() && !ready.Ammo, "no ammunition")
		add(p.Is(adjudicator.Engaged), "in EZOC")
		add(ready.Fire > 0, "fire %d range %d", ready.Fire, ready.Range)
		add(ready.Capability > 0, "capability %d", ready.Capability)
		add(true, "%s pts", adjudicator.SpellPoints(ready.Points))
	}
	return cmp.Or(strings.Join(states, ", "), "Normal")
}
