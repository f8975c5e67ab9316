// Package vet checks a set before it is played: what every game asks of one, and
// then what its rules do. It sees only a view.
package vet

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// Problems turns the faults of reading into refusals.
func Problems(problems []orders.Problem) []adjudicator.Refusal {
	return lists.Map(problems, func(p orders.Problem) adjudicator.Refusal {
		return adjudicator.Refusal{Line: p.Line, Text: p.Text, Rule: adjudicator.Rule(p.Rule), Message: p.Message}
	})
}

// Doubts turns the lines that are not accounted for into refusals, up to MostFaults.
func Doubts(doubts []orders.Doubt) []adjudicator.Refusal {
	doubts = doubts[:min(len(doubts), adjudicator.MostFaults+1)]
	return Shorten(Problems(lists.Map(doubts, func(d orders.Doubt) orders.Problem { return d.Problem })))
}

// Set lists the faults of a reading by line, up to MostFaults: what did not parse,
// and what the rules refuse. One fault refuses the whole set. Its doubts are left to the caller.
func Set(rules adjudicator.Ruleset, v adjudicator.View, reading orders.Reading) []adjudicator.Refusal {
	return Shorten(faults(rules, v, reading))
}

// All is Set for a caller that can't ask, and so takes doubts for faults.
func All(rules adjudicator.Ruleset, v adjudicator.View, reading orders.Reading) []adjudicator.Refusal {
	refusals := faults(rules, v, reading)
	if reading.Set.HasGameOrders() || len(refusals) > 0 {
		refusals = append(refusals, Doubts(reading.Doubts)...)
		slices.SortStableFunc(refusals, func(a, b adjudicator.Refusal) int { return cmp.Compare(a.Line, b.Line) })
	}
	return Shorten(refusals)
}

// Shorten ends a list that is too long with a word that it goes on.
func Shorten(refusals []adjudicator.Refusal) []adjudicator.Refusal {
	if len(refusals) <= adjudicator.MostFaults {
		return refusals
	}
	last := &refusals[adjudicator.MostFaults-1]
	last.Message = phrase.New("common:more-follow", "fault", last.Message, "most", adjudicator.MostFaults)
	return slices.Clone(refusals[:adjudicator.MostFaults])
}

func faults(rules adjudicator.Ruleset, v adjudicator.View, reading orders.Reading) []adjudicator.Refusal {
	refusals := Problems(reading.Problems)
	_, badMaps := Overlays(rules, v, reading.Set)
	refusals = slices.Concat(refusals, badMaps, ExcessChat(reading.Set), idleConditions(v, reading))
	set := adjudicator.ForRules(reading.Set)
	switch {
	case len(set) == 0:
		return refusals
	case v.Result != nil:
		return append(refusals, adjudicator.Refuse(set[0], "", phrase.New("vet:game-over")))
	}
	if pause, ok := orders.Find[orders.Pause](set); ok && orders.Has[orders.Pass](set) {
		refusals = append(refusals, adjudicator.Refuse(pause, "", phrase.New("vet:pause-and-pass")))
	}
	refusals = append(refusals, rules.Check(v, set)...)
	slices.SortStableFunc(refusals, func(a, b adjudicator.Refusal) int { return cmp.Compare(a.Line, b.Line) })
	return refusals
}

// Ahead is Set for a set that is sent ahead. The rules judge its orders of play
// only when their turn comes.
func Ahead(rules adjudicator.Ruleset, v adjudicator.View, reading orders.Reading) []adjudicator.Refusal {
	whole, play := reading.Set, reading.Set.Only(orders.OfPlay)
	reading.Set = reading.Set.Only(orders.Standing, orders.Modifier, orders.Request)
	refusals := faults(rules, v, reading)
	refuse := func(why phrase.ID) {
		line, _ := orders.Find[orders.Queue](reading.Set)
		refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New(why)))
	}
	switch {
	case v.Result != nil:
		refuse("vet:no-next-turn")
	case v.Awaits(v.For) && v.Cup == nil:
		refuse("vet:queue-in-turn")
	case lo.FromPtr(v.Own().Cards).IsResting:
		refuse("vet:no-next-round")
	case len(play) == 0:
		refuse("vet:queue-empty")
	case orders.Has[orders.Preview](reading.Set), orders.Has[orders.Pause](reading.Set):
		refuse("vet:queue-is-whole")
	case v.Cup != nil:
		refusals = append(refusals, aheadOfDraw(v, whole)...)
	}
	return Shorten(refusals)
}

// ExcessChat refuses the first "say" that takes a set past the limits on chat.
func ExcessChat(set orders.Set) []adjudicator.Refusal {
	said, total := 0, 0
	for _, line := range set {
		say, isChat := line.Order.(orders.Say)
		if !isChat {
			continue
		}
		length := utf8.RuneCountInString(say.Text)
		if said, total = said+1, total+length; said > orders.MostSayLines || length > orders.LongestSay || total > orders.LongestChat {
			return []adjudicator.Refusal{adjudicator.Refuse(line, "", phrase.New("vet:too-much-chat", "lines", orders.MostSayLines, "each", orders.LongestSay, "total", orders.LongestChat))}
		}
	}
	return nil
}

// idleConditions refuses "only if" lines that would hold nothing back.
func idleConditions(v adjudicator.View, reading orders.Reading) (refusals []adjudicator.Refusal) {
	queued := orders.Has[orders.Queue](reading.Set)
	for _, line := range reading.Set {
		o, isCondition := line.Order.(orders.OnlyIf)
		if !isCondition {
			continue
		}
		if _, err := adjudicator.Holds(v, o.Condition); !queued {
			refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("vet:only-if", "condition", o.Condition)))
			break
		} else if err != nil {
			refusals = append(refusals, adjudicator.Refuse(line, "", phrase.From(err)))
		}
	}
	return refusals
}
