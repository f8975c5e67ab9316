package league

import (
	"cmp"

	"umpire/store"
)

// SameName compares the names of titles and competitions by their letters and
// digits alone, so that "Commands & Colors: Ancients" needs no exact spelling.
func SameName(a, b string) bool { return cmp.Or(store.Fold(a), a) == cmp.Or(store.Fold(b), b) }

// FindTitle gives store.Overall for an empty name.
func FindTitle(tx *store.Tx, name string) (title store.Title, found bool, err error) {
	titles, err := tx.Titles()
	for _, t := range titles {
		if SameName(t.Name, name) {
			return t, true, err
		}
	}
	return title, name == "", err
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
	names := map[store.TitleID]string{}
	for _, t := range titles {
		names[t.ID] = t.Name
	}
	return names, err
}
