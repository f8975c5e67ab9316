package tomlfile

import (
	"cmp"
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"umpire/adjudicator"
	"umpire/internal/text/script"
	"umpire/orders"
)

// The limits on a scenario's numbers are generous. They keep a slip from making
// a game that cannot be drawn or finished.
var (
	Turns   = Range{Least: 1, Most: 999}
	Amounts = Range{Least: 0, Most: 9999}
)

// A Head is the keys at the top of every scenario.
type Head struct {
	Ruleset     string `toml:"ruleset"`
	Name        string `toml:"name"`
	Description string `toml:"description"`
	Turns       *int   `toml:"turns"`
	First       string `toml:"first"`
	// Translations are read once the rest is known to be sound, by package scenario.
	Translations map[string]TranslationTable `toml:"translation"`
}

// Scenario reads a Head, except for First, which needs the sides.
func (c *Checker) Scenario(ruleset adjudicator.RulesetName, h Head) *adjudicator.Scenario {
	return &adjudicator.Scenario{
		Ruleset:     ruleset,
		Name:        cmp.Or(c.Text("name", h.Name), "Unnamed battle"),
		Description: c.Prose("description", h.Description, longestDescription),
		Turns:       c.Required("turns", h.Turns, Turns),
	}
}

// A SideHead is the keys of every [[side]].
type SideHead struct {
	ID       string   `toml:"id"`
	Name     string   `toml:"name"`
	Bonus    *int     `toml:"bonus"`
	Briefing string   `toml:"briefing"`
	Lessons  []string `toml:"lessons"`
}

// Head lets Sides take any table that embeds a SideHead.
func (s SideHead) Head() SideHead { return s }

// Sides reads as many sides as a ruleset seats, or returns nil.
func Sides[T interface{ Head() SideHead }](c *Checker, tables []T, seats Range) []adjudicator.Side {
	if len(tables) < seats.Least || len(tables) > seats.Most {
		c.Fail("side", "scenario:side-count", "least", seats.Least, "most", seats.Most, "count", len(tables))
		return nil
	}
	var sides []adjudicator.Side
	for n, table := range tables {
		t := table.Head()
		if key := Entry("side", n, t.ID); c.ID(key+".id", t.ID) {
			sides = append(sides, adjudicator.Side{
				ID:       adjudicator.SideID(t.ID),
				Name:     cmp.Or(c.Text(key+".name", t.Name), cases.Title(language.English).String(t.ID)),
				Bonus:    c.Optional(key+".bonus", t.Bonus, Amounts, 0),
				Briefing: c.Prose(key+".briefing", script.Unwrap(t.Briefing), longestParagraph),
				Lessons:  c.lessons(key+".lessons", t.Lessons),
			})
		}
	}
	if len(sides) < len(tables) {
		return nil
	}
	for n, side := range sides {
		if slices.ContainsFunc(sides[:n], func(other adjudicator.Side) bool { return orders.Key(string(other.ID)) == orders.Key(string(side.ID)) }) {
			c.Fail(Entry("side", n, "")+".id", "scenario:sides-alike", "id", side.ID, "sides", len(sides))
			return nil
		}
	}
	return sides
}

// Seat reads a side's id, and returns its position or -1.
func (c *Checker) Seat(key, value string, sides []adjudicator.Side) int {
	return Choice(c, key, value, adjudicator.IDsOf(sides)...)
}

// Arrives reads the turn in which a piece comes on, which is 0 if it starts there.
func (c *Checker) Arrives(key string, value *int, turns int) int {
	arrives := c.Optional(key, value, Range{Most: Turns.Most}, 0)
	if arrives > turns {
		c.Fail(key, "scenario:turn-never-comes", "turn", arrives, "turns", turns)
	}
	return arrives
}
