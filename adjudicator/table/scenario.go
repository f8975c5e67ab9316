package table

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/samber/lo"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"umpire/adjudicator"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// MostSeats is the most sides that a table may have (TB1).
const MostSeats = 8

const longestTitle, longestName = 80, 30

// A SetUp is all that makes one table differ from another.
type SetUp struct {
	Title string
	// Sides are names, in the order of play.
	Sides []string
	Decks []StartingDeck
}

// A StartingDeck is shuffled before the first mail. A scenario is published, so it has only the digest of the cards' names.
type StartingDeck struct {
	Name  adjudicator.DeckName `toml:"name"`
	Cards adjudicator.Numbers  `toml:"cards"`
	Names orders.Digest        `toml:"names,omitempty"`
}

type file struct {
	Ruleset adjudicator.RulesetName `toml:"ruleset"`
	Name    string                  `toml:"name"`
	Sides   []string                `toml:"sides"`
	Decks   []StartingDeck          `toml:"deck,omitempty"`
}

// SeatNames are those of so many sides that have been given none.
func SeatNames(seats int) []string {
	return []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}[:min(seats, MostSeats)]
}

// Scenario writes the file that Load reads.
func (s SetUp) Scenario() (string, error) {
	if _, err := s.rules(); err != nil {
		return "", err
	}
	text, err := toml.Marshal(file{Name, s.Title, s.Sides, s.Decks})
	return string(text), err
}

// Load reads a scenario. The error is an adjudicator.Faults.
func Load(text string) (adjudicator.Ruleset, error) {
	var f file
	if faults := tomlfile.Decode(text, &f); faults != nil {
		return nil, faults
	}
	r, err := SetUp{f.Name, f.Sides, f.Decks}.rules()
	if err != nil {
		return nil, adjudicator.Faults{{Message: phrase.From(err)}}
	}
	return r, nil
}

func (s SetUp) rules() (r rules, err error) {
	title := strings.TrimSpace(s.Title)
	switch {
	case orders.Key(title) == "", utf8.RuneCountInString(title) > longestTitle, strings.Contains(title, "@"), strings.ContainsFunc(title, unicode.IsControl):
		return r, phrase.Refuse("table:bad-title", "most", longestTitle)
	case len(s.Sides) < 2 || len(s.Sides) > MostSeats:
		return r, phrase.Refuse("table:seat-count", "most", MostSeats, "count", len(s.Sides))
	}
	r.scenario = &adjudicator.Scenario{Ruleset: Name, Name: title, IsTable: true}
	for _, name := range s.Sides {
		if err := r.addSide(strings.Join(strings.Fields(name), " ")); err != nil {
			return r, err
		}
	}
	g := &game{rules: r, position: new(position), own: nobody, isRehearsal: true}
	for _, d := range s.Decks {
		c := command{verb: newDeck, deck: d.Name, numbers: d.Cards, text: d.Names}
		if why := g.stock(c); !why.IsZero() {
			return r, phrase.Error{Phrase: why}
		}
	}
	r.decks = s.Decks
	return r, nil
}

// A name has none of the marks that part the words of a command.
var nameShape = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN'’._・ -]*$`)

// idOf makes one word of a side's or a deck's name, or nothing of one that a command could not tell from its own words.
func idOf(name string, reserved ...string) string {
	words := strings.Fields(strings.ToLower(norm.NFKC.String(name)))
	id := strings.Trim(strings.Join(words, "-"), ".")
	if !nameShape.MatchString(id) || utf8.RuneCountInString(id) > longestName || lo.Some(words, reserved) {
		return ""
	}
	return id
}

func (r rules) addSide(name string) error {
	id := idOf(name, "win", "loss", "draw", "from", "secret", "together", "umpire")
	if id == "" {
		return phrase.Refuse("table:bad-side", "name", adjudicator.Clip(name, 2*longestName), "most", longestName)
	}
	if _, err := r.scenario.FindSide(id); err == nil {
		return phrase.Refuse("table:side-twice", "name", name)
	}
	if name == strings.ToLower(name) {
		name = cases.Title(language.Und).String(name)
	}
	r.scenario.Sides = append(r.scenario.Sides, adjudicator.Side{ID: adjudicator.SideID(id), Name: name})
	return nil
}
