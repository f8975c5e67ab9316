package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/templates/letter"
)

// A Reference is what a reader may know of a scenario's rules. The zero value is for one who has no game in hand.
type Reference struct {
	ruleset adjudicator.RulesetName
	charts  []adjudicator.Chart
	source  letter.Source
}

// OpenReference has every side's numbers, for a reader who has the scenario's file. Any side's view will do.
func OpenReference(rules adjudicator.Ruleset, v adjudicator.View) Reference {
	r := Reference{ruleset: rules.Scenario().Rulebook(), source: rules.Scenario()}
	if charted, is := rules.(adjudicator.Charted); is {
		r.charts = charted.Charts(v)
	}
	return r
}

// BookOf is a ruleset's Reference, with no scenario.
func BookOf(ruleset adjudicator.RulesetName) Reference { return Reference{ruleset: ruleset} }

func referenceAt(seat game.Seat) Reference {
	r := OpenReference(seat.Game.Rules, seat.View())
	r.charts = lists.Where(r.charts, func(c adjudicator.Chart) bool { return c.Side == "" || c.Side == seat.SideID() })
	return r
}

// Answer notes what a mail has asked of the rules. With no ruleset it leaves "rules" to its caller.
func (r Reference) Answer(call *session.Call) {
	var items []string
	for _, line := range call.Reading.Set {
		if o, is := line.Order.(orders.Rule); is {
			items = append(items, o.Items()...)
		}
	}
	items = lo.Uniq(items)
	for _, item := range items[:min(len(items), orders.MostLookUps)] {
		own := lists.Where(r.charts, func(c adjudicator.Chart) bool { return slices.Contains(c.Rules, adjudicator.Rule(item)) })
		call.Note(letter.Rule, letter.About{Name: string(r.ruleset), Text: item, Number: lo.CountBy(own, func(c adjudicator.Chart) bool { return c.IsTable })})
		r.noteCharts(call, own, letter.OwnFigure)
	}
	if len(items) > orders.MostLookUps {
		call.Note(letter.RulesLeftOut, letter.About{Number: orders.MostLookUps})
	}
	if r.ruleset != "" && AsksForRules(call.Reading.Set) {
		r.NoteAll(call)
	}
}

// AsksForRules reports whether a set has "rules" with no scenario.
func AsksForRules(set orders.Set) bool {
	return slices.ContainsFunc(set, func(line orders.Line) bool { return line.Order == orders.Rules{} })
}

// NoteAll notes the rulebook, and every chart.
func (r Reference) NoteAll(call *session.Call) {
	call.Note(letter.Rulebook, letter.About{Name: string(r.ruleset), Number: len(r.charts)})
	r.noteCharts(call, r.charts, letter.RuleFigure)
}

func (r Reference) noteCharts(call *session.Call, charts []adjudicator.Chart, figure letter.Topic) {
	for _, c := range charts {
		if c.Heading.ID != "" {
			call.Note(letter.RuleHeading, letter.About{Says: c.Heading, Source: r.source})
		}
		call.Note(lo.Ternary(c.IsTable, letter.RuleTable, figure), letter.About{Says: c.Says, Source: r.source})
	}
}

// WithoutLookUps is a set's other lines.
func WithoutLookUps(set orders.Set) orders.Set {
	return slices.DeleteFunc(slices.Clone(set), orders.IsLookUp)
}

// lookUp notes the answers, which go in whatever letter the rest of the mail leads to.
func (m mail) lookUp() {
	if slices.ContainsFunc(m.call.Reading.Set, orders.IsLookUp) {
		referenceAt(m.seat).Answer(m.call)
	}
}

// LookUp answers a mail that asks about a seat's rules, and at most about its game besides.
func LookUp(call *session.Call, seat game.Seat) error {
	m := mail{call: call, seat: seat}
	m.lookUp()
	return m.acknowledge()
}
