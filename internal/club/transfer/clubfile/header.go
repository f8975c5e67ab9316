package clubfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
)

// A field is one of our columns, by the name that --column and an export give it.
type field string

// drop is what a column is mapped to so that it is not read.
const drop field = "drop"

// A column is a field and the other headings that it goes by, with commas between.
// The German and Japanese ones are model-made.
type column struct {
	field   field
	aliases string
}

// A layout is what one kind of file may hold.
type layout struct {
	columns  []column
	mostRows int
	// lacking lists the fields that a header needs besides those that it has.
	lacking func(has func(field) bool) []field
	// mayBear says why a column that is not read can't just be passed over, or is empty.
	mayBear func(*sheet, heading) string
}

func (l layout) fields() []field {
	return lists.Map(l.columns, func(c column) field { return c.field })
}

func joined[T ~string](items []T, separator string) string {
	return strings.Join(lists.Map(items, func(item T) string { return string(item) }), separator)
}

// keyOf is how headings and words are compared. One such as "#" has no letters to go by.
func keyOf(text string) string { return cmp.Or(fold.Name(text), strings.TrimSpace(text)) }

func keysOf(list string) []string { return lists.Map(strings.Split(list, ","), keyOf) }

// A Mapping is one --column: their heading, or "#3" for the third column, and the field that it holds.
type Mapping struct{ Theirs, Ours string }

// ParseMapping reads THEIRS=OURS. Only THEIRS can have an equals sign of its own.
func ParseMapping(text string) (Mapping, error) {
	at := strings.LastIndex(text, "=")
	if at <= 0 {
		return Mapping{}, fmt.Errorf(`%q is not like "Box=title" or "Notes=drop"`, text)
	}
	return Mapping{text[:at], text[at+1:]}, nil
}

var placed = regexp.MustCompile(`^#\d+$`)

func placeOf(n int) string { return fmt.Sprint("#", n+1) }

func (m Mapping) key() string {
	return lo.Ternary(placed.MatchString(m.Theirs), m.Theirs, keyOf(m.Theirs))
}

// A glossary gives the fields of headings: as the organiser has mapped them, or else as we know them.
type glossary struct{ mapped, known map[string]field }

func (s *sheet) readGlossary(mappings []Mapping) glossary {
	g := glossary{map[string]field{}, map[string]field{}}
	for _, c := range s.columns {
		for _, key := range append(keysOf(c.aliases), keyOf(string(c.field))) {
			g.known[key] = c.field
		}
	}
	for _, m := range mappings {
		ours := g.known[keyOf(m.Ours)]
		if m.Ours == "" || field(keyOf(m.Ours)) == drop {
			ours = drop
		}
		if ours == "" {
			s.Fault(1, "--column: %q is none of: %s, %s", m.Ours, joined(s.fields(), ", "), drop)
		} else if other, twice := g.mapped[m.key()]; twice && other != ours {
			s.Fault(1, "--column: %q is given as %s and as %s", m.Theirs, other, ours)
		}
		g.mapped[m.key()] = ours
	}
	return g
}

// A heading is one of the file's columns.
type heading struct {
	place  int
	text   string
	field  field
	mapped bool
	// filled are its cells that are not blank.
	filled []entry
}

type entry struct {
	line int
	text string
}

func (g glossary) heading(place int, text string) heading {
	key := keyOf(text)
	ours, mapped := g.mapped[key]
	if len(g.mapped) > 0 {
		if byPlace, found := g.mapped[placeOf(place)]; found {
			ours, mapped = byPlace, true
		}
	}
	return heading{place: place, text: text, field: cmp.Or(ours, g.known[key]), mapped: mapped}
}

// name is what --column calls it.
func (h heading) name() string {
	return cmp.Or(adjudicator.Clip(h.text, LongestCell), placeOf(h.place))
}

// flag is the option that maps it, ready to paste.
func (h heading) flag(ours field) string {
	return fmt.Sprintf("--column %q", h.name()+"="+string(ours))
}

func (h heading) all(are func(string) bool) bool {
	return !slices.ContainsFunc(h.filled, func(e entry) bool { return !are(e.text) })
}

func (h heading) any(is func(string) bool) bool {
	return slices.ContainsFunc(h.filled, func(e entry) bool { return is(e.text) })
}

// assign gives each field its one column, and accounts for all the others.
func (s *sheet) assign(g glossary, header row, rows []row, mappings []Mapping) {
	headings := make([]heading, len(header.cells))
	for n, cell := range header.cells {
		headings[n] = g.heading(n, cell)
	}
	for _, r := range rows {
		for n, cell := range r.cells[:min(len(r.cells), len(headings))] {
			if cell != "" && !isBlank(cell) {
				headings[n].filled = append(headings[n].filled, entry{r.line, cell})
			}
		}
	}
	for _, m := range mappings {
		if !slices.ContainsFunc(headings, func(h heading) bool { return h.mapped && (keyOf(h.text) == m.key() || placeOf(h.place) == m.Theirs) }) {
			s.Fault(header.line, "--column: the header has no column %q", m.Theirs)
		}
	}
	var renamed []string
	for _, f := range s.fields() {
		rivals := lists.Where(headings, func(h heading) bool { return h.field == f })
		if len(rivals) == 0 {
			continue
		}
		h := s.chooseAmong(rivals)
		if s.at[f] = h; !h.mapped && keyOf(h.text) != keyOf(string(f)) {
			renamed = append(renamed, fmt.Sprintf("%q as %s", h.text, f))
		}
	}
	if len(renamed) > 0 {
		s.Note("Columns are read so: %s.", strings.Join(renamed, ", "))
	}
	s.others = lists.Where(headings, func(h heading) bool {
		chosen, isRival := s.at[h.field]
		return h.field != drop && len(h.filled) > 0 && !(isRival && slices.Equal(chosen.filled, h.filled))
	})
}

// chooseAmong takes a field's column from those whose headings fit it, and faults a choice that would be a guess.
func (s *sheet) chooseAmong(rivals []heading) heading {
	for _, isBetter := range []func(heading) bool{
		func(h heading) bool { return h.mapped },
		func(h heading) bool { return len(h.filled) > 0 },
		// Beside "Email", "Address" is a street.
		func(h heading) bool { return h.field == addressField && h.any(hasAtSign) },
	} {
		if better := lists.Where(rivals, isBetter); len(better) > 0 {
			rivals = better
		}
	}
	first := rivals[0]
	n := slices.IndexFunc(rivals, func(h heading) bool { return !slices.Equal(h.filled, first.filled) })
	if n < 0 {
		return first
	}
	if other := rivals[n]; keyOf(other.text) == keyOf(first.text) {
		s.Fault(s.headerLine, `the column %q is there twice. Rename one, or leave one out with --column "%s=drop" or --column "%s=drop"`, other.name(), placeOf(first.place), placeOf(other.place))
	} else {
		s.Fault(s.headerLine, "the columns %q and %q could each be the %s. Leave one out with %s or %s, or map it to what it holds", first.name(), other.name(), first.field, first.flag(drop), other.flag(drop))
	}
	return first
}

// checkOthers refuses each column that is not read and may matter, and names the rest.
func (s *sheet) checkOthers() {
	passed := 0
	for _, h := range s.others {
		if s.Stopped() {
			return
		}
		if why := s.mayBear(s, h); why != "" {
			example := lo.FindOrElse(h.filled, h.filled[0], func(e entry) bool { return isUnusual(e.text) })
			s.Fault(s.headerLine, "the column %q is not read, and %s (line %d has %q). Give %s to leave it out, or %s with one of: %s",
				h.name(), why, example.line, adjudicator.Clip(example.text, longestQuote), h.flag(drop), h.flag("OURS"), joined(s.fields(), ", "))
		} else if passed++; passed <= mostFaults {
			s.Note("The column %q is passed over.", h.name())
		}
	}
	if passed > mostFaults {
		s.Note("Other columns that are passed over: %d.", passed-mostFaults)
	}
}

const longestQuote = 60
