package orders

import (
	"slices"
	"strings"
)

// ReadAlternatives is ReadMail for a mail that has its body twice, as text and
// as HTML. The HTML, which may be nil, is what its writer saw: it is never
// wrapped, and shows what was struck out.
func ReadAlternatives(text, html []BodyLine, files []File) Reading {
	first := ReadMail(text, files)
	if len(html) == 0 {
		return first
	}
	second := ReadMail(html, files)
	switch {
	case len(first.Problems) == len(second.Problems) && slices.Equal(first.Set.Commands(), second.Set.Commands()):
		return first
	case first.Empty(), typedLetters(text) == typedLetters(html):
		return second
	case second.Empty() && typedLetters(html) == "":
		return first // Its HTML marks as a quote what its text shows to be typed.
	case len(first.Problems) == 0 && len(second.Problems) > 0:
		return second
	case len(first.Problems) == 0:
		first.Problems = []Problem{{Message: "the text and the HTML forms of your mail hold different orders, as happens when a line is struck out. Delete what you don't mean, and send it again"}}
	}
	return first
}

// typedLetters is the same for two texts that differ only in layout.
func typedLetters(body []BodyLine) string {
	var letters strings.Builder
	for _, line := range body {
		if line.Zone == Typed {
			letters.WriteString(Key(line.Text))
		}
	}
	return letters.String()
}
