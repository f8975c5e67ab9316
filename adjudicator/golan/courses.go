package golan

import (
	"maps"
	"math/bits"
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
)

// check tries an action in every course, and refuses it only if all do.
func (s *reader) check(a action) {
	s.refusals = append(s.refusals, s.tryIn(s.courses(), a)...)
	switch a.(type) {
	case nothing, activation, resupply, airdrop:
	default:
		s.stirred = s.stirred || orders.ClassOf(s.line.Order) == orders.OfPlay
	}
}

// courses are the ways that the set may have gone so far.
func (s *reader) courses() []*operation { return append([]*operation{s.operation}, s.others...) }

// tryIn returns the first course's faults, unless some course has none.
func (s *reader) tryIn(courses []*operation, a action) (faults []adjudicator.Refusal) {
	for n, o := range courses {
		earlier := o.refusals
		o.line, o.refusals = s.line, nil
		if a.carryOut(o); n == 0 || len(o.refusals) == 0 {
			faults = o.refusals
		}
		o.refusals = earlier
	}
	return faults
}

// checkBothWays splits each course in which a condition is open, and checks each
// branch in the courses that lead to it.
func (s *reader) checkBothWays(c conditional) {
	ways := map[bool][]*operation{}
	var splits [][]*operation
	for _, o := range s.courses() {
		var split []*operation
		for _, holds := range []bool{true, false} {
			if fork := o.fork(); fork.suppose(c.test, holds, s.before) {
				ways[holds], split = append(ways[holds], fork), append(split, fork)
			}
		}
		splits = append(splits, split)
	}
	verdict := adjudicator.ConditionOpen
	if len(ways[true]) == 0 || len(ways[false]) == 0 {
		verdict = adjudicator.Verdict(len(ways[true]) > 0)
	}
	s.logTest(c.test, verdict)
	refusals := slices.Concat(s.refusals, s.tryIn(ways[true], c.branches[true]), s.tryIn(ways[false], c.branches[false]))

	// A preview follows the first course, and adds the odds of its other branch.
	events := append(s.Events, splits[0][0].Events...)
	for _, other := range splits[0][1:] {
		events = append(events, slices.DeleteFunc(other.Events, func(e adjudicator.Event) bool { return e.Type != adjudicator.Odds })...)
	}
	kept := thin(splits, len(s.plan))
	s.operation, s.others = kept[0], kept[1:]
	s.refusals, s.Events = refusals, events
}

// mostCourses bounds the work of checking, which could double with each condition.
const mostCourses = 16

// thin keeps all courses while they are few. After that each goes on by one
// branch only, in a pattern that differs from line to line, so that most pairs
// of branches are still found together in some course.
func thin(splits [][]*operation, line int) (kept []*operation) {
	if all := slices.Concat(splits...); len(all) <= mostCourses {
		return all
	}
	pattern := 1 + line%(mostCourses-1)
	for n, split := range splits {
		kept = append(kept, split[bits.OnesCount(uint(n&pattern))%len(split)])
	}
	return kept
}

// fork copies an operation that is being checked, less its log and refusals.
func (o *operation) fork() *operation {
	o.budget.Spend(10 * len(o.units))
	g := o.open(o.position.clone(), nil)
	if o.IsKept() {
		g.Log = adjudicator.NewLog(1)
	}
	if g.paths = o.paths; o.doubts != nil {
		d := *o.doubts
		d.gone, d.shaken, d.fired, d.adrift = slices.Clone(d.gone), slices.Clone(d.shaken), slices.Clone(d.fired), maps.Clone(d.adrift)
		d.battles, d.suspected = slices.Clone(d.battles), slices.Clone(d.suspected)
		g.doubts = &d
	}
	return g.operate(o.side)
}
