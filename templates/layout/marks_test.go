package layout

import (
	"math"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

func TestALetterEndsInItsLanguageAndNoPlayersTextCanEndIt(t *testing.T) {
	for _, l := range phrasebook.Languages() {
		page, last := Page{Language: string(l)}, orders.LastWords(l)
		html, err := page.HTML()
		if err != nil || !strings.HasSuffix(page.Text(), "\n"+last+"\n") || !strings.Contains(html, ">"+last+"<") || (last == orders.LastWords(phrasebook.English)) != (l == phrasebook.English) {
			t.Errorf("a letter in %s is %q (%v)", l, page.Text(), err)
		}
		letters := strings.Split(last, "")
		for _, form := range []string{last, width.Widen.String(last), width.Narrow.String(norm.NFD.String(last)), strings.Join(letters, " "), strings.Join(letters, "\x01")} {
			if got := Tame("a "+form+" b", math.MaxInt); !EndsLetter("", form) || got != "a ... b" {
				t.Errorf("%q ends a letter: %t, and is tamed to %q", form, EndsLetter("", form), got)
			}
		}
		for n := 1; n < len(letters); n++ {
			if start := strings.Join(letters[:n], ""); !EndsLetter(start, strings.Join(letters[n:], "")) || EndsLetter("", start) {
				t.Errorf("%q is not known when it is wrapped after %q", last, start)
			}
		}
		if EndsLetter(last, "pass") || EndsLetter("", "| "+last) {
			t.Errorf("the line under %q, or an echo of it, ends a letter", last)
		}
	}
	for _, first := range []string{"umpire | x", "umpire ｜ x", "umpire｜x", "umpire　| x"} {
		if !StartsLetter(first) || StartsLetter(Tame(first, 99)) {
			t.Errorf("%q starts no letter, or still does when it is tamed", first)
		}
	}
}
