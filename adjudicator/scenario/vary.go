package scenario

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrase"
)

// A Variation is what the players of one game may change in its scenario.
type Variation struct {
	// Fog is nil to leave it as the scenario has it.
	Fog *bool
	// Bonus is added to the points that each side starts with.
	Bonus map[adjudicator.SideID]int
}

// Vary returns the text of a scenario file with a variation made. If that
// changes nothing the text is returned as it is. Otherwise it is written anew,
// and keeps only its opening comment.
func Vary(text string, v Variation) (string, error) {
	rules, err := Load(text)
	if err != nil {
		return "", err
	}
	var file section
	if faults := tomlfile.Peek(text, &file); faults != nil {
		return "", faults
	}
	s, changed := rules.Scenario(), false
	if v.Fog != nil && *v.Fog != s.Fog {
		setFog(file, *v.Fog)
		// Rules that have no fog know no such key.
		if _, err := rewrite(text, file); err != nil {
			return "", phrase.Refuse("scenario:no-fog", "scenario", s.Name, "ruleset", s.Ruleset)
		}
		changed = true
	}
	for _, typed := range slices.Sorted(maps.Keys(v.Bonus)) {
		id, err := s.FindSide(string(typed))
		if err != nil {
			return "", err
		}
		if v.Bonus[typed] == 0 {
			continue
		}
		// Load takes [[side]] and [[Side]] for one list, and here they are two.
		sides, _ := file[keyIn(file, "side")].([]any)
		if len(sides) != len(s.Sides) {
			return "", phrase.Refuse("scenario:side-headings", "sides", len(s.Sides))
		}
		side := sides[s.Seat(id)].(section)
		side[keyIn(side, "bonus")] = s.Sides[s.Seat(id)].Bonus + v.Bonus[typed]
		changed = true
	}
	if !changed {
		return text, nil
	}
	return rewrite(text, file)
}

// A section is TOML of any ruleset. Load has vouched for its shape.
type section = map[string]any

func setFog(file section, fog bool) {
	rules, found := file[keyIn(file, "rules")].(section)
	if !found {
		rules = section{}
		file["rules"] = rules
	}
	rules[keyIn(rules, "fog")] = fog
}

// keyIn spells a key as a section has it, since Load takes any letter case.
func keyIn(t section, key string) string {
	return lo.FindOrElse(slices.Sorted(maps.Keys(t)), key, func(written string) bool { return strings.EqualFold(written, key) })
}

// An author's credit is most likely to be there.
var openingComment = regexp.MustCompile(`^(?:#.*\n)*`)

func rewrite(original string, file section) (string, error) {
	body, err := toml.Marshal(file)
	if err != nil {
		return "", fmt.Errorf("writing the varied scenario: %w", err)
	}
	text := openingComment.FindString(original) + string(body)
	if _, err := Load(text); err != nil {
		return "", err
	}
	return text, nil
}
