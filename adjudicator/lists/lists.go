// Package lists has what the standard library's slices lacks.
package lists

import "slices"

// Map converts each item. It gives nil for none, as a decoded record has.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// Where copies the items that are wanted. It too gives nil for none.
func Where[T any](items []T, wanted func(T) bool) (found []T) {
	for _, item := range items {
		if wanted(item) {
			found = append(found, item)
		}
	}
	return found
}
