package adjudicator

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"umpire/orders"
)

// A Refusal is one fault in a set. Its Message says what is wrong and offers a
// way out. Line is 0 when the fault lies in the whole set.
type Refusal struct {
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Rule    Rule   `json:"rule,omitempty"`
	Message string `json:"message"`
}

// Refuse makes the Refusal of a line.
func Refuse(line orders.Line, rule Rule, format string, args ...any) Refusal {
	return Refusal{Line: line.Number, Text: line.Text, Rule: rule, Message: fmt.Sprintf(format, args...)}
}

// Refusals turns the faults of reading into refusals.
func Refusals(problems []orders.Problem) []Refusal {
	var refusals []Refusal
	for _, p := range problems {
		refusals = append(refusals, Refusal{Line: p.Line, Text: p.Text, Message: p.Message})
	}
	return refusals
}

// ForRules returns the lines of a set that a Ruleset is given.
func ForRules(set orders.Set) orders.Set {
	return slices.DeleteFunc(slices.Clone(set), func(line orders.Line) bool {
		switch line.Order.(type) {
		case orders.Preview, orders.Queue, orders.OnlyIf:
			return true
		}
		return line.Order.Class() == orders.Request || line.Order.Class() == orders.Account
	})
}

// Vet lists every fault of a reading, by line: what did not parse, talk that
// may have been meant as an order, and what the rules refuse. One fault refuses
// the whole set.
func Vet(rules Ruleset, v View, reading orders.Reading) []Refusal {
	refusals := Refusals(reading.Problems)
	_, badMaps := Overlays(rules, v, reading.Set)
	refusals = slices.Concat(refusals, badMaps, excessChat(reading.Set), vetQueue(v, reading))
	set := ForRules(reading.Set)
	switch {
	case len(set) == 0:
		return refusals
	case v.Result != nil:
		return append(refusals, Refuse(set[0], "", "the game is over, so no more orders can be played"))
	}
	if pause, ok := orders.Find[orders.Pause](set); ok && orders.Has[orders.Pass](set) {
		refusals = append(refusals, Refuse(pause, "", `"pause" keeps your turn open and "pass" ends it. Leave one of them out`))
	}
	if len(set.Only(orders.OfPlay)) > 0 || (len(v.Threats) > 0 && v.ToAct == v.For) {
		refusals = append(refusals, unclearTalk(v, reading.Talk)...)
	}
	refusals = append(refusals, rules.Check(v, set)...)
	slices.SortStableFunc(refusals, func(a, b Refusal) int { return cmp.Compare(a.Line, b.Line) })
	return refusals
}

func excessChat(set orders.Set) []Refusal {
	said := 0
	for _, line := range set {
		say, isChat := line.Order.(orders.Say)
		if !isChat {
			continue
		}
		if said++; said > orders.MostSayLines || utf8.RuneCountInString(say.Text) > orders.LongestSay {
			return []Refusal{Refuse(line, "", `one mail may have %d "say" lines of %d characters. Send the rest in another`, orders.MostSayLines, orders.LongestSay)}
		}
	}
	return nil
}
