package dialect

import (
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"umpire/internal/text/phrasebook"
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

// A folder of words/ has a file for each language.
type folder string

// The words of numbered cards and of chits mean nothing in any other game.
const (
	ofAnyGame   folder = "words/"
	ofNumbered  folder = "words/numbered/"
	ofChits     folder = "words/chits/"
	ofSentences folder = "words/sentences/"
)

// words is for a line in English. It has the courtesy and the doubt of every language, since anyone may sign in any.
var words = sync.OnceValue(func() table {
	t := table{}.with(english().entries[ofAnyGame])
	for _, language := range languages() {
		t.with(language.talk())
	}
	return t
})

var (
	numberedWords = sync.OnceValue(func() table { return maps.Clone(words()).with(english().entries[ofNumbered]) })
	chitWords     = sync.OnceValue(func() table { return maps.Clone(words()).with(english().entries[ofChits]) })
	englishWords  = map[folder]func() table{ofAnyGame: words, ofNumbered: numberedWords, ofChits: chitWords}
)

// chitSentences count only where they are a whole part of a line.
var chitSentences = sync.OnceValue(func() table {
	t := table{}.with(english().entries[ofSentences])
	for _, language := range languages() {
		t.with(language.entries[ofSentences])
	}
	return t
})

// An entry is one phrase of a row.
type entry struct {
	keys []string
	meaning
	// replaces is set if it takes away the phrase's earlier meanings.
	replaces bool
}

func (t table) with(entries []entry) table {
	for _, e := range entries {
		if e.replaces {
			delete(t, strings.Join(e.keys, " "))
		}
		t.add(e.keys, " ", e.meaning)
	}
	return t
}

// A wordList is all the files of one language.
type wordList struct {
	entries map[folder][]entry
	// keys are those of all its words.
	keys map[string]bool
	// spellings are letters, each followed by what is typed where a keyboard lacks it.
	spellings []string
}

var english = sync.OnceValue(func() *wordList { return readWords(string(phrasebook.English), "other") })

func readWords(names ...string) *wordList {
	w := &wordList{entries: map[folder][]entry{}, keys: map[string]bool{}}
	for _, f := range []folder{ofAnyGame, ofNumbered, ofChits, ofSentences} {
		for _, name := range names {
			text, _ := tableFiles.ReadFile(string(f) + name + ".txt") // A language need not have every file.
			for row := range strings.SplitSeq(strings.ReplaceAll(string(text), "\n  ", " "), "\n") {
				if head, patterns, isRow := strings.Cut(row, ":"); isRow && !strings.HasPrefix(row, "#") {
					w.addRow(f, head, patterns)
				}
			}
		}
	}
	return w
}

func (w *wordList) addRow(f folder, head, patterns string) {
	head, replaces := strings.CutPrefix(head, "=")
	kind, value, _ := strings.Cut(head, " ")
	if kind == "spelling" {
		w.spellings = append(w.spellings, strings.TrimSpace(patterns), value)
		return
	}
	for pattern := range strings.SplitSeq(patterns, ",") {
		for _, phrase := range expand(pattern) {
			for _, spelled := range slices.Compact([]string{phrase, w.respell(phrase)}) {
				e := entry{keysOf(spelled), meaning{sense(kind), value}, replaces}
				w.entries[f] = append(w.entries[f], e)
				for _, key := range e.keys {
					w.keys[key] = true
				}
			}
		}
	}
}

func (w *wordList) respell(text string) string {
	for pair := range slices.Chunk(w.spellings, 2) {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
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
