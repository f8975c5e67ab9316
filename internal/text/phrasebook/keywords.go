package phrasebook

import "slices"

// Keywords lists, for all languages, the words of a section whose every wording is one choice of them, as in "(this|that)".
func Keywords(section Section) (words []string) {
	for _, b := range books() {
		for _, r := range b.sections[section] {
			for _, part := range slices.Concat(r.wordings...) {
				for _, choice := range part.choices {
					words = append(words, choice.write(nil))
				}
			}
		}
	}
	return words
}
