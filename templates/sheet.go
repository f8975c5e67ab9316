package templates

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// orderSheet is all comments, so that it gives no order until it is filled in.
// Its lines are short enough to be pasted into a mail without being wrapped.
func orderSheet(lang *catalog.Language, v adjudicator.View, game string) string {
	var out strings.Builder
	comment := func(format string, args ...any) {
		out.WriteString(wrap(fmt.Sprintf(format, args...), "# ", "#   ") + "\n")
	}
	comment("%s, game %s, turn %d: orders for %s.", v.Scenario.Name, game, v.Turn, v.Scenario.SideName(v.For))
	comment("Write your orders in the gaps, and attach this file to your reply.")
	comment("%s", gamelog.Means(lang, v))
	out.WriteString("\n\n")
	for _, p := range v.Pieces {
		if p.Side != v.For || p.Status != adjudicator.OnMap {
			continue
		}
		facing := ""
		if p.Facing != "" {
			facing = " facing " + string(p.Facing)
		}
		comment("%s at %s%s: %s.", p.ID, p.At, facing, gamelog.PieceType(lang, p))
		out.WriteString("\n\n")
	}
	return out.String()
}
