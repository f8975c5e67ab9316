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

// Doubts turns the lines that are not accounted for into refusals, up to MostFaults.
func Doubts(doubts []orders.Doubt) []Refusal {
	var problems []orders.Problem
	for _, d := range doubts[:min(len(doubts), MostFaults+1)] {
		problems = append(problems, d.Problem)
	}
	return shorten(Refusals(problems))
}

// Vet lists the faults of a reading by line, up to MostFaults: what did not parse,
// and what the rules refuse. One fault refuses the whole set. Its doubts are left to the caller.
func Vet(rules Ruleset, v View, reading orders.Reading) []Refusal {
	return shorten(vet(rules, v, reading))
}

// VetAll is Vet for a caller that can't ask, and so takes doubts for faults.
func VetAll(rules Ruleset, v View, reading orders.Reading) []Refusal {
	refusals := vet(rules, v, reading)
	if reading.Set.HasGameOrders() || len(refusals) > 0 {
		refusals = append(refusals, Doubts(reading.Doubts)...)
		slices.SortStableFunc(refusals, func(a, b Refusal) int { return cmp.Compare(a.Line, b.Line) })
	}
	return shorten(refusals)
}

// shorten ends a list that is too long with a word that it goes on.
func shorten(refusals []Refusal) []Refusal {
	if len(refusals) <= MostFaults {
		return refusals
	}
	refusals[MostFaults-1].Message += MoreFollow
	return slices.Clone(refusals[:MostFaults])
}

func vet(rules Ruleset, v View, reading orders.Reading) []Refusal {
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
	refusals = append(refusals, rules.Check(v, set)...)
	slices.SortStableFunc(refusals, func(a, b Refusal) int { return cmp.Compare(a.Line, b.Line) })
	return refusals
}

// VetAhead is Vet for a set that is sent ahead. The rules judge its orders of play
// only when their turn comes.
func VetAhead(rules Ruleset, v View, reading orders.Reading) []Refusal {
	play := reading.Set.Only(orders.OfPlay)
	reading.Set = reading.Set.Only(orders.Standing, orders.Modifier, orders.Request)
	refusals := vet(rules, v, reading)
	refuse := func(message string) {
		line, _ := orders.Find[orders.Queue](reading.Set)
		refusals = append(refusals, Refuse(line, "", "%s", message))
	}
	switch {
	case v.Result != nil:
		refuse("the game is over, so there is no next turn")
	case v.ToAct == v.For:
		refuse(`I am waiting for you now. Send this turn's orders without "queue", and then reply to my report with those for your next turn`)
	case len(play) == 0:
		refuse(`there are no orders here to send ahead. Put them in the same mail, or write "queue off" to take back those that are waiting`)
	case orders.Has[orders.Preview](reading.Set), orders.Has[orders.Pause](reading.Set):
		refuse(`orders that are sent ahead are a whole turn, played unseen. Leave out "preview" and "pause"`)
	}
	return shorten(refusals)
}

func excessChat(set orders.Set) []Refusal {
	said, total := 0, 0
	for _, line := range set {
		say, isChat := line.Order.(orders.Say)
		if !isChat {
			continue
		}
		length := utf8.RuneCountInString(say.Text)
		if said, total = said+1, total+length; said > orders.MostSayLines || length > orders.LongestSay || total > orders.LongestChat {
			return []Refusal{Refuse(line, "", `one mail may have %d "say" lines of %d characters, and %d characters in all. Send the rest in another`,
				orders.MostSayLines, orders.LongestSay, orders.LongestChat)}
		}
	}
	return nil
}
