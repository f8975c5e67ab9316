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
