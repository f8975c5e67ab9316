package dialect

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A mistyped row would otherwise only make its words unknown.
func TestTheTablesAndTheGrammarHaveTheSameSenses(t *testing.T) {
	source, err := os.ReadFile("sense.go")
	if err != nil {
		t.Fatal(err)
	}
	tabled, _, _ := strings.Cut(string(source), "// Senses that no table gives.")
	var declared []sense
	for _, match := range regexp.MustCompile(`sense = "(.+?)"`).FindAllStringSubmatch(tabled, -1) {
		declared = append(declared, sense(match[1]))
	}
	given := map[sense]bool{}
	tables := []table{numberedWords(), chitWords(), chitSentences()}
	for _, g := range languages() {
		for _, entries := range g.entries {
			tables = append(tables, table{}.with(entries))
		}
	}
	for _, words := range tables {
		for key, meanings := range words {
			for _, m := range meanings {
				if given[m.sense] = true; !slices.Contains(declared, m.sense) {
					t.Errorf("%q has the sense %q, which the grammar lacks", key, m.sense)
				}
			}
		}
	}
	for _, s := range declared {
		if !given[s] {
			t.Errorf("no word has the sense %q", s)
		}
	}
}

func TestPatternsAreSpelledOut(t *testing.T) {
	want := []string{"a bs", "a c", "a b", "a c"}
	if got := expand("a (b[s]|c)"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEnglishWordsAreNoSignOfAnotherLanguage(t *testing.T) {
	for word := range strings.FieldsSeq("die an war also in was hat bin will links rest so halt stand fallen dies den bald gut handy lost per probe stab ups wars spiel fur sag gar tue") {
		if l := For(nil, nil).Read(word); !l.IsEnglish() {
			t.Errorf("%q is taken for %s", word, l.language.code)
		}
		own := table{}.with(english().entries[ofAnyGame])
		if !slices.Equal(words()[word], own[word]) {
			t.Errorf("%q has gained the meanings %v in English", word, words()[word])
		}
	}
}
