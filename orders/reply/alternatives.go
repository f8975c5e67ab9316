package reply

import (
	"slices"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// readAlternatives is for a mail that may have its body twice, as text and as
// HTML. The HTML is what its writer saw: it is never wrapped, and shows what was struck out.
func (r *reader) readAlternatives(m Mail) orders.Reading {
	first := r.readForm(m.Body, m.Files)
	if len(m.Alternative) == 0 {
		return first
	}
	second := r.readForm(m.Alternative, m.Files)
	sameWords := typedLetters(m.Body) == typedLetters(m.Alternative)
	switch {
	case len(first.Problems) == len(second.Problems) && slices.Equal(first.Set.Commands(), second.Set.Commands()):
		// Only the text has a mail program's notes on links and pictures, and only the HTML may have more that matters.
		if mattering(second) > mattering(first) || mattering(second) == mattering(first) && len(second.Doubts) < len(first.Doubts) {
			return second
		}
		return first
	case first.Empty(), sameWords:
		return second
	case second.Empty() && typedLetters(m.Alternative) == "":
		return first // Its HTML marks as a quote what its text shows to be typed.
	case len(first.Problems) == 0 && len(second.Problems) > 0:
		return second
	case len(first.Problems) == 0:
		first.Problems = []orders.Problem{{Message: phrase.New("reply:forms-differ")}}
	}
	return first
}

// mattering is 1 if a reading has a doubt that is not harmless, and otherwise 0.
func mattering(r orders.Reading) int {
	if slices.ContainsFunc(r.Doubts, func(d orders.Doubt) bool { return d.Weight != orders.Harmless }) {
		return 1
	}
	return 0
}

// typedLetters is the same for two texts that differ only in layout.
func typedLetters(body []Line) string {
	var letters strings.Builder
	for _, line := range body {
		if line.Zone == Typed {
			letters.WriteString(orders.Key(line.Text))
		}
	}
	return letters.String()
}
