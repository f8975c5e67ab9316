package adjudicator

import (
	"cmp"
	"maps"
	"slices"

	"umpire/adjudicator/lists"
	"umpire/internal/text/phrasebook"
)

// This file puts a scenario's own texts into a reader's language. The rules and all
// that is stored know only the plain texts, so translate last, and only for showing.

// Translations are a scenario's, by language.
type Translations map[phrasebook.Language]Translation

// A Translation is a scenario's texts in one language. Where it has none, the plain text is shown.
type Translation struct {
	Name, Description string
	Sides             map[SideID]SideTexts
	Armies            map[ArmyID]string
	Formations        map[FormationID]string
	Pieces            map[PieceID]string
	Places            map[Place]string
}

// SideTexts are one side's part of a Translation. Its Lessons are by turn, as the plain ones are.
type SideTexts struct {
	Name, Briefing string
	Lessons        []string
}

// of takes no language for English, as a letter does.
func (ts Translations) of(language phrasebook.Language) (t Translation, found bool) {
	t, found = ts[cmp.Or(language, phrasebook.English)]
	return t, found
}

// Each gives one text in every language that has it, in the order of their codes.
func (ts Translations) Each(text func(Translation) string) (texts []string) {
	for _, language := range slices.Sorted(maps.Keys(ts)) {
		if own := text(ts[language]); own != "" {
			texts = append(texts, own)
		}
	}
	return texts
}

// OfSide gives a side's name in every language that has it.
func (ts Translations) OfSide(id SideID) []string {
	return ts.Each(func(t Translation) string { return t.Sides[id].Name })
}

// Plain is the scenario as its rules have it, whatever language In has put it into.
func (s *Scenario) Plain() *Scenario { return cmp.Or(s.plain, s) }

// In gives the scenario with its names, description, briefings and lessons in a
// language. Ids stay as they are. It changes nothing of s, and may share parts with it.
func (s *Scenario) In(language phrasebook.Language) *Scenario {
	s = s.Plain()
	t, found := s.Translations.of(language)
	if !found {
		return s
	}
	own := *s
	own.plain, own.Name, own.Description = s, cmp.Or(t.Name, s.Name), cmp.Or(t.Description, s.Description)
	own.Sides = lists.Map(s.Sides, t.side)
	own.Board.Names = maps.Clone(s.Board.Names)
	for at, name := range s.Board.Names {
		own.Board.Names[at] = cmp.Or(t.Places[at], name)
	}
	return &own
}

func (t Translation) side(side Side) Side {
	own := t.Sides[side.ID]
	side.Name, side.Briefing = cmp.Or(own.Name, side.Name), cmp.Or(own.Briefing, side.Briefing)
	side.Lessons, side.Armies = slices.Clone(side.Lessons), slices.Clone(side.Armies)
	for n := range min(len(side.Lessons), len(own.Lessons)) {
		side.Lessons[n] = cmp.Or(own.Lessons[n], side.Lessons[n])
	}
	for n, army := range side.Armies {
		side.Armies[n].Name = cmp.Or(t.Armies[army.ID], army.Name)
	}
	return side
}

// In gives the view with its Scenario, and the names of its pieces and formations, in a
// language. It names nothing that the view lacks. Events have only ids, and so need no translating.
func (v View) In(language phrasebook.Language) View {
	t, _ := v.Scenario.Translations.of(language)
	v.Scenario, v.Pieces, v.Formations = v.Scenario.In(language), slices.Clone(v.Pieces), slices.Clone(v.Formations)
	for n, p := range v.Pieces {
		v.Pieces[n].Name = cmp.Or(t.Pieces[p.ID], p.Name)
	}
	for n, f := range v.Formations {
		v.Formations[n].Name = cmp.Or(t.Formations[f.ID], f.Name)
	}
	return v
}
