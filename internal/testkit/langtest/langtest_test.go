package langtest

import "testing"

func TestEnglishIsFound(t *testing.T) {
	for text, want := range map[string]int{
		"Du bist am Zug. Foy greift E6 an.":        0,
		"FoyでE6を攻撃。valley-of-tears":                0,
		"Foy wurde besiegt. Reply with a command.": 1,
		"log:objective map[at:D7]":                 1,
		"Zug <no value>":                           1,
	} {
		if got := English(text); len(got) != want {
			t.Errorf("in %q it finds %q", text, got)
		}
	}
}
