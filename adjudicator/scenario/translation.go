package scenario

import (
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
)

// named is a file's translations, and those of its names that a Scenario lacks.
type named struct {
	tomlfile.Head
	Formations []namedTable `toml:"formation"`
	Units      []namedTable `toml:"unit"`
	Commanders []namedTable `toml:"commander"`
}

type namedTable struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
}

// addTranslations gives rules that have just been loaded those of their file, and then ours in any other language.
func (h head) addTranslations(rules adjudicator.Ruleset, text string) adjudicator.Faults {
	s := rules.Scenario()
	if s.IsTable {
		nameSeats(s)
		return nil
	}
	builtIn := glossariesFor(s.Name)
	if h.Translations == nil && len(builtIn) == 0 {
		return nil
	}
	var file named
	if faults := tomlfile.Peek(text, &file); faults != nil {
		return faults
	}
	plain, check := plainTexts(s, file), tomlfile.Checker{Verbs: rules.Verbs(), InAnyLanguage: h.isNew}
	s.Translations = check.Translations(file.Translations, plain, &s.Board)
	if check.Faults != nil {
		tomlfile.AddLines(text, check.Faults)
		return check.Faults
	}
	for language, g := range builtIn {
		if _, isGiven := s.Translations[language]; !isGiven {
			s.Translations[language] = g.translate(plain)
		}
	}
	return nil
}

// plainTexts has an entry for all that could be translated. It is empty for a piece or a formation that has only its id.
func plainTexts(s *adjudicator.Scenario, file named) adjudicator.Translation {
	plain := adjudicator.Translation{
		Name: s.Name, Description: s.Description, Places: s.Board.Names,
		Sides: map[adjudicator.SideID]adjudicator.SideTexts{}, Armies: map[adjudicator.ArmyID]string{},
		Formations: namesByID[adjudicator.FormationID](file.Formations), Pieces: namesByID[adjudicator.PieceID](append(file.Units, file.Commanders...)),
	}
	for _, side := range s.Sides {
		plain.Sides[side.ID] = adjudicator.SideTexts{Name: side.Name, Briefing: side.Briefing, Lessons: side.Lessons}
		for _, army := range side.Armies {
			plain.Armies[army.ID] = army.Name
		}
	}
	return plain
}

func namesByID[ID ~string](tables []namedTable) map[ID]string {
	names := map[ID]string{}
	for _, t := range tables {
		names[ID(t.ID)] = strings.TrimSpace(t.Name)
	}
	return names
}
