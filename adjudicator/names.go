package adjudicator

import (
	"slices"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// NoSuchUnit is the message for a name that is none of a side's own.
func NoSuchUnit(name orders.Name, own []PieceID) phrase.Phrase {
	for word := range strings.FieldsSeq(string(name)) {
		if i := slices.IndexFunc(own, func(id PieceID) bool { return orders.Key(string(id)) == orders.Key(word) }); i >= 0 {
			return phrase.New("rules:unit-among-words", "piece", own[i])
		}
	}
	if meant, ok := orders.Nearest(string(name), own); ok {
		return phrase.New("rules:unit-misspelt", "name", name, "meant", meant)
	}
	return phrase.New("rules:no-such-unit", "name", name, "own", own)
}
