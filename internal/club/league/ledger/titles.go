package ledger

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/internal/text/fold"
	"umpire/store"
)

// SameName compares the names of titles and competitions by their letters and
// digits alone, so that "Commands & Colors: Ancients" needs no exact spelling.
func SameName(a, b string) bool { return cmp.Or(fold.Name(a), a) == cmp.Or(fold.Name(b), b) }

// FindTitle gives store.Overall for an empty name.
func FindTitle(tx *store.Tx, name string) (title store.Title, found bool, err error) {
	titles, err := tx.Titles()
	titles = slices.DeleteFunc(titles, func(t store.Title) bool { return !SameName(t.Name, name) })
	title, found = fold.Closest(titles, func(t store.Title) string { return t.Name }, name)
	return title, found || name == "", err
}

// EnsureTitle adds the title if it is new.
func EnsureTitle(tx *store.Tx, name string) (store.Title, error) {
	title, found, err := FindTitle(tx, name)
	if found || err != nil {
		return title, err
	}
	return tx.AddTitle(name)
}

// TitleNames maps each title to its name.
func TitleNames(tx *store.Tx) (map[store.TitleID]string, error) {
	titles, err := tx.Titles()
	return lo.Associate(titles, func(t store.Title) (store.TitleID, string) { return t.ID, t.Name }), err
}
