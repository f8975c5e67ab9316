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
	for _, words := range []table{numberedWords(), chitWords(), chitSentences()} {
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
