package golan

import (
	"cmp"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
)

// loadChits gives each formation its chit (GP3).
func (l *loader) loadChits(tables []formationTable) {
	byKey := map[string]chitIndex{}
	for n := range tomlfile.Each(&l.Checker, l.formations) {
		f, key := &l.formations[n], tomlfile.Entry("formation", n, tables[n].ID)+".chit"
		id := cmp.Or(tables[n].Chit, tables[n].ID)
		if tables[n].Chit != "" {
			l.PieceID(key, id, adjudicator.Hexes) // It is typed after "lead".
		}
		c, isShared := byKey[orders.Key(id)]
		if !isShared {
			c = chitIndex(len(l.chits))
			byKey[orders.Key(id)], l.chits = c, append(l.chits, chit{side: f.side})
			l.scenario.Chits = append(l.scenario.Chits, adjudicator.Chit{ID: adjudicator.ChitID(id), Side: l.sideID(f.side)})
		}
		shown := &l.scenario.Chits[c]
		if l.chits[c].side != f.side {
			l.Fail(key, "scenario:chit-of-enemy", "chit", id, "other", shown.Formations[0])
		}
		f.chit, l.chits[c].formations, shown.Formations = c, append(l.chits[c].formations, formationIndex(n)), append(shown.Formations, f.id)
	}
	// "lead" takes a word for a formation first, so no chit may be called as one that it does not activate.
	for n, f := range tomlfile.Each(&l.Checker, l.formations) {
		for _, word := range f.keys {
			if c, found := byKey[word]; found && c != f.chit && l.chits[c].side == f.side {
				l.Fail(tomlfile.Entry("formation", n, tables[n].ID)+".chit", "scenario:chit-of-another", "chit", l.scenario.Chits[c].ID, "other", l.scenario.Chits[c].Formations[0])
				break
			}
		}
	}
}

// findIdleKeys finds those that do nothing in the scenario's sequence. They are only warned of,
// so that one file can be tried in both by changing a line.
func (l *loader) findIdleKeys(f file) {
	var warnings tomlfile.Checker
	warn := func(of sequence, key string, isGiven bool) {
		if isGiven && of != l.Sequence {
			warnings.Fail(key, "scenario:idle-key", "sequence", of)
		}
	}
	usual := defaultTables()
	warn(armySequence, "rules.stacking", l.Stacking != usual.Stacking)
	warn(armySequence, "rules.activations", l.Activations != usual.Activations)
	warn(armySequence, "rules.unsupplied_loss", l.UnsuppliedLoss != usual.UnsuppliedLoss)
	warn(chitSequence, "rules.runs", l.Runs != usual.Runs)
	warn(chitSequence, "rules.bonus_momentum", l.BonusMomentum != usual.BonusMomentum)
	warn(chitSequence, "rules.battalions", l.Battalions != usual.Battalions)
	warn(chitSequence, "rules.rough_battalions", l.RoughBattalions != usual.RoughBattalions)
	for n, t := range f.Sides {
		warn(armySequence, tomlfile.Entry("side", n, t.ID)+".activations", t.Activations != nil)
		warn(chitSequence, tomlfile.Entry("side", n, t.ID)+".replacements", t.Replacements != nil)
	}
	for n, t := range tomlfile.Each(&warnings, f.Formations) {
		warn(chitSequence, tomlfile.Entry("formation", n, t.ID)+".chit", t.Chit != "")
	}
	for n, t := range tomlfile.Each(&warnings, f.Units) {
		warn(chitSequence, tomlfile.Entry("unit", n, t.ID)+".size", t.Size != nil)
		if l.drawsChits() && l.units[n].isHQ() && lo.FromPtr(t.Size) > 0 {
			warnings.Fail(tomlfile.Entry("unit", n, t.ID)+".size", "scenario:hq-has-no-size", "rule", "GP9")
		}
		warn(chitSequence, tomlfile.Entry("unit", n, t.ID)+".higher", t.Higher)
	}
	l.idleKeys = warnings.Faults
}
