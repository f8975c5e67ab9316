package templates

import (
	"fmt"
	"strings"

	"umpire/adjudicator"
)

func describeFight(s *adjudicator.Scenario, e adjudicator.Event) string {
	sums := fmt.Sprintf("%s against %s", arithmetic(e.Attackers, e.Attack), arithmetic(e.Defenders, e.Defence))
	if e.Type == adjudicator.Forecast {
		return cite(fmt.Sprintf("Forecast for %s: %s. That is %d against %d, before the enemy adds up to %s",
			placeName(s, e.At), sums, e.Attack, e.Defence, count(e.Count, "card")), e.Rule)
	}
	text := fmt.Sprintf("Combat at %s: %s.", placeName(s, e.At), sums)
	if len(e.Attackers.Cards)+len(e.Defenders.Cards) > 0 {
		text += fmt.Sprintf(" The attacker played %s, the defender %s.", played(e.Attackers), played(e.Defenders))
	}
	result := "the defender held"
	if e.Carried {
		result = "the attack won"
	}
	return cite(fmt.Sprintf("%s At %d against %d %s", text, e.Attack, e.Defence, result), e.Rule)
}

func played(t adjudicator.Tally) string {
	if len(t.Cards) == 0 {
		return "no card"
	}
	return adjudicator.List(t.Cards, " ")
}

// arithmetic reads from left to right. Where several units fight, each one's sum
// is in brackets.
func arithmetic(t adjudicator.Tally, total int) string {
	parts := make([]string, len(t.Terms))
	if t.Veiled {
		for i, term := range t.Terms {
			parts[i] = string(term.Piece)
		}
		return fmt.Sprintf("%s, %d with any support", strings.Join(parts, " and "), total)
	}
	for i, term := range t.Terms {
		parts[i] = fmt.Sprintf("%s %d", term.Piece, term.Strength)
		if term.Piece == "" {
			parts[i] = fmt.Sprintf("air strike %d", term.Strength)
		} else if term.Support {
			parts[i] += " in support"
		}
		for _, note := range term.Notes {
			parts[i] += fmt.Sprintf(" (%s, %s)", note.Cause, note.Rule)
		}
		for _, m := range term.Modifiers {
			parts[i] += " " + describeModifier(m)
		}
		if len(t.Terms) > 1 && len(term.Modifiers) > 0 {
			parts[i] = fmt.Sprintf("[%s = %d]", parts[i], term.Total)
		}
	}
	text := strings.Join(parts, " + ")
	if t.FromCards != nil {
		text += " " + describeModifier(*t.FromCards)
	}
	if len(t.Terms) > 1 || len(t.Terms[0].Modifiers) > 0 || t.FromCards != nil {
		text += fmt.Sprintf(" = %d", total)
	}
	return text
}

func describeModifier(m adjudicator.Modifier) string {
	operation, cause := fmt.Sprintf("%+d", m.Plus), string(m.Cause)
	if m.Times != 0 {
		operation = fmt.Sprintf("×%d", m.Times)
	}
	if m.By != "" {
		cause += " of " + string(m.By)
	}
	return fmt.Sprintf("%s (%s, %s)", operation, cause, m.Rule)
}
