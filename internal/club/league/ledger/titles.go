package ledger

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
	"umpire/orders"
	"umpire/store"
)

// SameName compares the names of titles and competitions by their letters and
// digits alone, so that "Commands & Colors: Ancients" needs no exact spelling.
func SameName(a, b string) bool { return nameKey(a) == nameKey(b) }

func nameKey(name string) string { return cmp.Or(fold.Name(name), name) }

// Titles are the club's list.
type Titles struct {
	All   []store.Title
	named map[string][]store.Title
}

// ReadTitles loads the list.
func ReadTitles(tx *store.Tx) (Titles, error) {
	all, err := tx.Titles()
	titles := Titles{named: map[string][]store.Title{}}
	for _, title := range all {
		titles.list(title)
	}
	return titles, err
}

func (ts *Titles) list(title store.Title) {
	ts.All = append(ts.All, title)
	for _, name := range title.Names() {
		ts.named[nameKey(name)] = append(ts.named[nameKey(name)], title)
	}
}

// Find goes by any of a title's names. It gives store.Overall for an empty one.
func (ts Titles) Find(name string) (title store.Title, found bool) {
	title, found = fold.Closest(ts.named[nameKey(name)], func(t store.Title) string { return t.Name }, name)
	return title, found || name == ""
}

// Ensure adds the title if it is new.
func (ts *Titles) Ensure(tx *store.Tx, name string) (title store.Title, added bool, err error) {
	if title, found := ts.Find(name); found {
		return title, false, nil
	}
	title.Name = name
	err = tx.PutTitle(&title)
	ts.list(title)
	return title, true, err
}

// Slips lists the titles that a name which is not on the list may be a misspelling of.
// Names with other numbers, such as a game and its sequel, are no slips of each other.
func (ts Titles) Slips(name string) []store.Title {
	return lists.Where(ts.All, func(t store.Title) bool {
		meant, found := orders.Nearest(name, t.Names())
		return found && digitsOf(meant) == digitsOf(name) && utf8.RuneCountInString(nameKey(meant)) > longestInitials
	})
}

// Names that are this short are initials, in which each letter counts.
const longestInitials = 4

func digitsOf(name string) string {
	return string(lists.Where([]rune(fold.Name(name)), unicode.IsDigit))
}

// Likely lists the Slips or, if there are none, the titles that a name may be short for.
func (ts Titles) Likely(name string) []store.Title {
	if slips := ts.Slips(name); len(slips) > 0 {
		return slips
	}
	return lists.Where(ts.All, func(t store.Title) bool { return isShortFor(name, t.Name) })
}

// isShortFor takes initials, with or without those of words such as "of", or a run of whole words.
func isShortFor(short, name string) bool {
	const longestParticle = 3
	words := wordsOf(name)
	initials := func(words []string) string {
		return string(lists.Map(words, func(word string) rune { return []rune(word)[0] }))
	}
	long := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) <= longestParticle })
	key := nameKey(short)
	return len(key) > 1 && (key == initials(words) || key == initials(long)) ||
		len(key) > longestParticle && strings.Contains(" "+strings.Join(words, " ")+" ", " "+strings.Join(wordsOf(short), " ")+" ")
}

func wordsOf(name string) []string {
	return lo.Compact(lists.Map(strings.Fields(name), fold.Name))
}

// EnsureTitle is Ensure for one name.
func EnsureTitle(tx *store.Tx, name string) (store.Title, error) {
	titles, err := ReadTitles(tx)
	if err != nil {
		return store.Title{}, err
	}
	title, _, err := titles.Ensure(tx, name)
	return title, err
}

// TitleNames maps each title to its name.
func TitleNames(tx *store.Tx) (map[store.TitleID]string, error) {
	titles, err := tx.Titles()
	return lo.Associate(titles, func(t store.Title) (store.TitleID, string) { return t.ID, t.Name }), err
}
