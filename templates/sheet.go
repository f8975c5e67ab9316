package templates

import (
	"strings"

	"umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// orderSheet is all comments, so that it gives no order until it is filled in.
// Its lines are short enough to be pasted into a mail without being wrapped.
func orderSheet(lang *catalog.Language, v adjudicator.View, game string) string {
	comment := func(text string) string { return layout.Wrap(text, "# ", "#   ") + "\n" }
	parts := []string{comment(lang.Word("forces:sheet-title", "scenario", v.Scenario.Name, "game", game, "turn", v.Turn, "side", v.Scenario.SideName(v.For))) +
		comment(lang.Word("forces:sheet-help")) + comment(gamelog.Means(lang, v))}
	for _, p := range piecesOf(v, v.For, adjudicator.OnMap) {
		parts = append(parts, comment(lang.Word("forces:sheet-piece", "piece", p.ID, "at", p.At, "facing", gamelog.Facing(lang, p), "type", gamelog.PieceType(lang, p))))
	}
	return strings.Join(parts, "\n\n") + "\n\n"
}
