package adjudicator

import (
	"slices"
	"strings"
	"unicode"

	"umpire/internal/text/fold"
	"umpire/orders"
)

// UnmarkedNames finds pieces or formations by the names in commands that an
// earlier release stored, where サドウ is spelled サトウ. Ask it only for a name
// that is none of the side's own. Its zero value is empty.
type UnmarkedNames[T any] struct {
	byKey map[string][]T
	ids   map[string]bool
	// needsMarks is set if two ids differ only by marks. No such release took that scenario.
	needsMarks bool
}

// Add makes an item findable by its id and its name.
func (u *UnmarkedNames[T]) Add(item T, id, name string) {
	if u.byKey == nil {
		u.byKey, u.ids = map[string][]T{}, map[string]bool{}
	}
	id, name = fold.Unmarked(id), fold.Unmarked(name)
	u.needsMarks, u.ids[id] = u.needsMarks || u.ids[id], true
	if u.byKey[id] = append(u.byKey[id], item); name != id && name != "" {
		u.byKey[name] = append(u.byKey[name], item)
	}
}

// Find gives the items of both sides that a name stood for. The caller must not change the list.
func (u *UnmarkedNames[T]) Find(name orders.Name) []T {
	if u.needsMarks || !mayBeUnmarked(name) {
		return nil
	}
	return u.byKey[fold.Unmarked(string(name))]
}

// mayBeUnmarked is quick for ASCII, which no name with marks folds to.
func mayBeUnmarked(name orders.Name) bool {
	return strings.ContainsFunc(string(name), func(r rune) bool { return r > unicode.MaxASCII }) && fold.LacksMarks(string(name))
}

// withMarks is UnmarkedNames for a condition, which may name any piece in a view.
// It gives the condition with the id of the piece that it stood for, or else as it is.
func withMarks(v View, c orders.Condition) orders.Condition {
	if !mayBeUnmarked(c.Unit) {
		return c
	}
	key, unmarked := orders.Key(string(c.Unit)), fold.Unmarked(string(c.Unit))
	var byID, byName, exactly []Piece
	for _, p := range v.Pieces {
		switch {
		case orders.Key(string(p.ID)) == key:
			return c
		case fold.Unmarked(string(p.ID)) == unmarked:
			byID = append(byID, p)
		case orders.Key(p.Name) == key:
			exactly = append(exactly, p)
		case fold.Unmarked(p.Name) == unmarked:
			byName = append(byName, p)
		}
	}
	switch {
	// An id came before a name, which only a piece of the other side could share with it.
	case len(byID) == 1 && !slices.ContainsFunc(exactly, func(p Piece) bool { return p.Side == byID[0].Side }):
		c.Unit = orders.Name(byID[0].ID)
	case len(byID)+len(exactly) == 0 && len(byName) == 1:
		c.Unit = orders.Name(byName[0].ID)
	}
	return c
}
