package adjudicator

import (
	"fmt"
	"slices"
	"strings"

	"umpire/orders"
)

// List joins ids, places or cards for a message.
func List[T ~string](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = string(item)
	}
	return strings.Join(words, separator)
}

// NoSuchUnit is the message for a name that is none of a side's own.
func NoSuchUnit(name orders.Name, own []PieceID) string {
	for word := range strings.FieldsSeq(string(name)) {
		if i := slices.IndexFunc(own, func(id PieceID) bool { return orders.Key(string(id)) == orders.Key(word) }); i >= 0 {
			return fmt.Sprintf("this is unclear: it names %s, but among other words. Write one plain order for each unit, or start the line with # if it is only talk", own[i])
		}
	}
	if meant, ok := orders.Nearest(string(name), own); ok {
		return fmt.Sprintf("you have no unit called %q. Did you mean %s?", name, meant)
	}
	return fmt.Sprintf("you have no unit called %q. Yours are %s", name, List(own, ", "))
}
