package dialect

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed words/*.txt words/*/*.txt
var tableFiles embed.FS

// A table gives the meanings of phrases, by the keys of their words. Each start
// of a phrase is in it too, with no meaning, so that a search knows when to stop.
type table map[string][]meaning

func (t table) add(keys []string, joint string, m meaning) {
	for n := 1; n < len(keys); n++ {
		start := strings.Join(keys[:n], joint)
		t[start] = slices.Clip(t[start])
	}
	if key := strings.Join(keys, joint); key != "" && !slices.Contains(t[key], m) {
		t[key] = append(slices.Clip(t[key]), m)
	}
}

// singleWords lists, in order, the wanted phrases that are one word.
func (t table) singleWords(wanted func(term) bool) (list []string) {
	for key, meanings := range t {
		if !strings.Contains(key, " ") && wanted(term{meanings: meanings, key: key}) {
			list = append(list, key)
		}
	}
	slices.Sort(list)
	return list
}

// words holds every language, since anyone may write in any.
var words = sync.OnceValue(func() table { return table{}.with("words/*.txt") })

// numberedWords has those of a game of numbered cards too, which mean nothing in any other.
var numberedWords = sync.OnceValue(func() table { return maps.Clone(words()).with("words/numbered/*.txt") })

// chitWords has those of a game of chits too.
var chitWords = sync.OnceValue(func() table { return maps.Clone(words()).with("words/chits/*.txt") })

// chitSentences count only where they are a whole part of a line.
var chitSentences = sync.OnceValue(func() table { return table{}.with("words/sentences/*.txt") })

// with adds the rows of some files.
func (t table) with(files string) table {
	names, _ := fs.Glob(tableFiles, files) // Neither call can fail on embedded files.
	for _, name := range names {
		text, _ := tableFiles.ReadFile(name)
		for row := range strings.SplitSeq(strings.ReplaceAll(string(text), "\n  ", " "), "\n") {
			head, phrases, isRow := strings.Cut(row, ":")
			if !isRow || strings.HasPrefix(row, "#") {
				continue
			}
			head, replaces := strings.CutPrefix(head, "=")
			kind, value, _ := strings.Cut(head, " ")
			for pattern := range strings.SplitSeq(phrases, ",") {
				for _, phrase := range expand(pattern) {
					keys := keysOf(phrase)
					if replaces {
						delete(t, strings.Join(keys, " "))
					}
					t.add(keys, " ", meaning{sense(kind), value})
				}
			}
		}
	}
	return t
}

// expand spells out a pattern's choices, from the innermost.
func expand(pattern string) (phrases []string) {
	end := strings.IndexAny(pattern, ")]")
	if end < 0 {
		return []string{pattern}
	}
	start := strings.LastIndexAny(pattern[:end], "([")
	choices := strings.Split(pattern[start+1:end], "|")
	if pattern[end] == ']' {
		choices = append(choices, "")
	}
	for _, choice := range choices {
		phrases = append(phrases, expand(pattern[:start]+choice+pattern[end+1:])...)
	}
	return phrases
}
