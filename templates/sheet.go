package templates

import (
	"strings"

	"umpire/adjudicator"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// orderSheet has a gap for each piece that the reader may order, and then the rosters. It is all comments, so that it
// gives no order until it is filled in. Its lines are short enough to be pasted into a mail without being wrapped.
func (w *writer) orderSheet() string {
	lang, v := w.lang, *w.View
	parts := []string{comment(lang.Word("forces:sheet-title", "scenario", v.Scenario.Name, "game", w.Game.ID, "turn", v.Turn, "round", v.RoundNumber(), "operation", v.OperationNumber(), "side", v.Scenario.SideName(v.For))) +
		comment(lang.Word("forces:sheet-help", "inOrder", w.HasRounds())) + comment(gamelog.Means(lang, v))}
	rosters := writer{Letter: w.Letter, lang: lang}
	if w.HasRounds() {
		// Its orders go card by card, so there is one gap for them all.
		rosters.writeHands()
		rosters.writeSpent()
	} else {
		if w.isInOperation() {
			parts[0] += comment(lang.Word("chits:acting", "formations", gamelog.Acting(v)))
		}
		for _, p := range w.piecesToOrder() {
			parts = append(parts, comment(w.overGap(p)))
		}
	}
	rosters.writeRosters()
	var last strings.Builder
	for line := range strings.Lines(rosters.Body()) {
		last.WriteString(strings.TrimSpace("# "+line) + "\n")
	}
	return strings.Join(append(parts, last.String()), "\n\n")
}

// overGap says whose gap it is.
func (w *writer) overGap(p adjudicator.Piece) string {
	if w.HasChits() {
		return w.lang.Word("chits:sheet-piece", "piece", p.ID, "at", p.At, "description", gamelog.Piece(w.lang, p), "duties", w.duties(p))
	}
	return w.lang.Word("forces:sheet-piece", "piece", p.ID, "at", p.At, "facing", gamelog.Facing(w.lang, p), "type", gamelog.PieceType(w.lang, p))
}

func comment(text string) string { return layout.Wrap(text, "# ", "#   ") + "\n" }
