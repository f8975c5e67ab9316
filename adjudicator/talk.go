package adjudicator

import (
	"slices"
	"strings"

	"umpire/orders"
)

// unclearTalk refuses talk that may have been meant as an order. Passing over
// it would end the turn with the order unplayed.
func unclearTalk(v View, talk []orders.Talk) []Refusal {
	if len(talk) == 0 {
		return nil
	}
	known := vocabularyOf(v)
	var refusals []Refusal
	for _, t := range talk {
		if t.LooksLikeOrder() || known.soundsLikeOrder(t) {
			refusals = append(refusals, Refusal{Line: t.Line, Text: t.Text, Message: "this is unclear: it may be meant as an order, but I can't read it as one. " +
				"Start the line with the order's own word, such as move or attack, or with # if it is only talk"})
		}
	}
	return refusals
}

// A sense is what a word, or a run of words, stands for.
type sense int

const (
	otherWord sense = iota
	ownUnit
	ownCommander
	place
	card
	action
)

// A vocabulary gives the sense of each name, by its orders.Key.
type vocabulary map[string]sense

const longestName = 5 // words

func vocabularyOf(v View) vocabulary {
	known := vocabulary{}
	for _, word := range strings.Fields("to via move moves face faces facing attack attacks charge charges north east south west") {
		known[word] = action
	}
	for _, name := range v.Scenario.Board.Names {
		known[orders.Key(name)] = place
	}
	for _, p := range v.Pieces {
		if p.Side != v.For {
			continue
		}
		meaning := ownUnit
		if p.Kind == Commander {
			meaning = ownCommander
		}
		known[orders.Key(string(p.ID))], known[orders.Key(p.Name)] = meaning, meaning
	}
	delete(known, "")
	return known
}

func (known vocabulary) soundsLikeOrder(t orders.Talk) bool {
	senses := known.senses(orders.Words(t.Text))
	isPiece := func(s sense) bool { return s == ownUnit || s == ownCommander }
	switch {
	case len(senses) == 0:
		return false
	case slices.ContainsFunc(senses, isPiece) && slices.Contains(senses, place):
		return true
	case len(senses) > 1 && (isPiece(senses[0]) || senses[0] == place) && senses[1] == action:
		return true
	}
	// The tail of the order above. A commander's name there is a signature.
	return t.AfterOrder && !slices.Contains(senses, otherWord) && !slices.Contains(senses, ownCommander)
}

func (known vocabulary) senses(words []string) []sense {
	var senses []sense
	for len(words) > 0 {
		meaning, length := known.first(words)
		if words[0] != "and" && words[0] != "cards" && orders.Key(words[0]) != "" {
			senses = append(senses, meaning)
		}
		words = words[length:]
	}
	return senses
}

// first reads the longest known name at the start of words.
func (known vocabulary) first(words []string) (meaning sense, length int) {
	for n := min(longestName, len(words)); n > 0; n-- {
		name := strings.TrimSuffix(strings.Join(words[:n], " "), "'s")
		if meaning, ok := known[orders.Key(name)]; ok && orders.Key(words[0]) != "" {
			return meaning, n
		}
	}
	if _, ok := orders.AsPlace(words[0]); ok {
		return place, 1
	}
	if _, ok := orders.AsCard(words[0]); ok {
		return card, 1
	}
	return otherWord, 1
}
