package adjudicator

import (
	"maps"
	"slices"

	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
)

// A Translator finds a scenario's plain texts in what the rules have said, and gives them in
// one language. It leaves any other text as it is, and changes nothing that it is given.
type Translator struct{ plain, own *Scenario }

// Translator is for phrases, refusals and guides. In is for the scenario itself, and for views.
func (s *Scenario) Translator(language phrasebook.Language) Translator {
	return Translator{s.Plain(), s.In(language)}
}

// Title takes the scenario's name.
func (t Translator) Title(name string) string {
	if name == t.plain.Name {
		return t.own.Name
	}
	return name
}

// Side takes a side's name.
func (t Translator) Side(name string) string {
	if seat := slices.IndexFunc(t.plain.Sides, func(s Side) bool { return s.Name == name }); seat >= 0 {
		return t.own.Sides[seat].Name
	}
	return name
}

func (t Translator) army(name string) string {
	for seat, side := range t.plain.Sides {
		if n := slices.IndexFunc(side.Armies, func(a Army) bool { return a.Name == name }); n >= 0 {
			return t.own.Sides[seat].Armies[n].Name
		}
	}
	return name
}

// Lesson takes one of a side's lessons.
func (t Translator) Lesson(side SideID, lesson string) string {
	if seat := t.plain.Seat(side); seat >= 0 {
		if n := slices.Index(t.plain.Sides[seat].Lessons, lesson); n >= 0 {
			return t.own.Sides[seat].Lessons[n]
		}
	}
	return lesson
}

// Phrase translates the values that are called "scenario", "side" and "army", and the "name" of
// the place "at". So a player who is called like a place keeps their name, as an id does.
func (t Translator) Phrase(p phrase.Phrase) phrase.Phrase {
	if t.own == t.plain {
		return p
	}
	at, _ := p.Args["at"].(string)
	p.Args = maps.Clone(p.Args)
	for key, value := range p.Args {
		p.Args[key] = t.value(key, value, Place(at))
	}
	return p
}

func (t Translator) value(key string, value any, at Place) any {
	switch v := value.(type) {
	case phrase.Phrase:
		return t.Phrase(v)
	case []any:
		list := make([]any, len(v))
		for n := range v {
			list[n] = t.value(key, v[n], at)
		}
		return list
	case string:
		switch {
		case key == "scenario":
			return t.Title(v)
		case key == "side":
			return t.Side(v)
		case key == "army":
			return t.army(v)
		case key == "name" && v == t.plain.Board.Names[at]:
			return t.own.Board.Names[at]
		}
	}
	return value
}

// Refusals translates their messages.
func (t Translator) Refusals(refusals []Refusal) []Refusal {
	refusals = slices.Clone(refusals)
	for n, r := range refusals {
		refusals[n].Message = t.Phrase(r.Message)
	}
	return refusals
}

// Guide takes one that was made for any of the sides.
func (t Translator) Guide(g Guide) Guide {
	for seat, side := range t.plain.Sides {
		if g.Briefing == side.Briefing && (g.Lesson == "" || slices.Contains(side.Lessons, g.Lesson)) {
			g.Briefing, g.Lesson = t.own.Sides[seat].Briefing, t.Lesson(side.ID, g.Lesson)
			break
		}
	}
	g.Victory, g.Defaults, g.Rules = t.Phrase(g.Victory), t.Phrase(g.Defaults), lists.Map(g.Rules, t.Phrase)
	g.Examples = lists.Map(g.Examples, func(e Example) Example { return Example{e.Order, t.Phrase(e.Meaning)} })
	return g
}
