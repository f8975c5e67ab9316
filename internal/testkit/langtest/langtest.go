// Package langtest finds English in what should be in another language.
package langtest

import "regexp"

var (
	// No German or Japanese sentence has one of these, and hardly an English one has none.
	englishWord = regexp.MustCompile(`(?i)(?:^|[^\pL\d./@_-])(the|your?|are|is|not|this|that|has|have|which|when|from|with|there|and|of)(?:$|[^\pL\d/@_-])`)
	// unworded is a phrase that the catalogue could not word, or a value that a template lacked.
	unworded = regexp.MustCompile(`\b[a-z]+:[a-z0-9-]+ map\[|<no value>|%!\w\(`)
)

// English gives each place in a text that is English, or is not worded at all.
func English(text string) []string { return append(placesOf(englishWord, text), Unworded(text)...) }

// Unworded is for a text that may hold anyone's words.
func Unworded(text string) []string { return placesOf(unworded, text) }

// placesOf gives each match with a little of what is around it.
func placesOf(pattern *regexp.Regexp, text string) (places []string) {
	const around = 30
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		places = append(places, text[max(0, at[0]-around):min(len(text), at[1]+around)])
	}
	return places
}
