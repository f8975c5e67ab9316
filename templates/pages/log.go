package pages

import (
	"regexp"
	"slices"

	"umpire/adjudicator"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
)

// A Line is one event of a log.
type Line struct {
	Spans   []Span
	Heading bool
	Fight   bool
}

// A Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
	// Link leads somewhere, and Anchor can be led to.
	Link   Path
	Anchor string
}

// A Style is the HTML element of a Span, or empty.
type Style string

// LogOf words events, with each rule's number as a link. It leaves out a heading
// with nothing under it.
func LogOf(s *adjudicator.Scenario, events []adjudicator.Event) (lines []Line) {
	for n, e := range events {
		heading := gamelog.IsHeading(e)
		if heading && (n == len(events)-1 || gamelog.IsHeading(events[n+1])) {
			continue
		}
		lines = append(lines, Line{Cited(s.Ruleset, gamelog.Line(catalog.English(), s, e)), heading, e.Fight != nil || e.Throw != nil})
	}
	return lines
}

var ruleNumber = regexp.MustCompile(`\b[A-Z][AH]\d{1,2}\b`)

// Cited links the rules' numbers in a text.
func Cited(ruleset adjudicator.RulesetName, text string) (spans []Span) {
	from := 0
	for _, at := range ruleNumber.FindAllStringIndex(text, -1) {
		if number := text[at[0]:at[1]]; slices.Contains(numbersOf()[string(ruleset)], number) {
			spans = append(spans, Span{Text: text[from:at[0]]}, Span{Text: number, Link: RulesOf(string(ruleset)) + "#" + Path(number)})
			from = at[1]
		}
	}
	return append(spans, Span{Text: text[from:]})
}
