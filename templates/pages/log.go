package pages

import (
	"html/template"

	"umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// A Line is one event of a log.
type Line struct {
	Text    template.HTML
	Heading bool
	Fight   bool
}

// LogOf words events, with each rule's number as a link. It leaves out a heading
// with nothing under it.
func LogOf(lang *catalog.Language, s *adjudicator.Scenario, events []adjudicator.Event) (lines []Line) {
	for n, e := range events {
		heading := gamelog.IsHeading(e)
		if heading && (n == len(events)-1 || gamelog.IsHeading(events[n+1])) {
			continue
		}
		lines = append(lines, Line{Cited(s.Rulebook(), gamelog.Line(lang, s, e)), heading, e.Fight != nil || e.Throw != nil})
		if why := gamelog.Why(lang, s, e); why != "" {
			lines = append(lines, Line{Text: Cited(s.Rulebook(), why)})
		}
	}
	return lines
}
