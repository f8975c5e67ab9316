package catalog_test

import (
	"errors"
	"fmt"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/language"

	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

// said words a sentence over one value, in a language that has little else.
func said(t *testing.T, tag language.Tag, sentence string, value any) string {
	t.Helper()
	l, err := catalog.Load(tag, fstest.MapFS{"test.tmpl": {Data: []byte(`{{define "test:it"}}` + sentence + `{{end}}
		{{define "test:inner"}}<{{.n}}>{{end}} {{define "common:comma"}}; {{end}} {{define "common:quote"}}"{{.text}}"{{end}}
		{{define "common:and"}}{{.first}} & {{.last}}{{end}} {{define "common:or"}}{{.first}} / {{.last}}{{end}}`)}})
	if err != nil {
		t.Fatal(err)
	}
	return l.Word("test:it", "v", value)
}

func TestFunctions(t *testing.T) {
	const points = `{{plural .v "# point" "# points"}}`
	inner := func(n int) phrase.Phrase { return phrase.New("test:inner", "n", n) }
	for _, c := range []struct {
		sentence string
		value    any
		want     string
	}{
		{points, 0, "0 points"},
		{points, 1, "1 point"},
		{points, -1, "-1 point"},
		{points, 21, "21 points"},
		{points, 1.5, "1.5 points"},
		{`{{pick .v "a" "b"}}`, 1, "b"},
		{`{{list .v}}`, []int{1, 2, 3}, "1; 2; 3"},
		{`{{all .v}}`, []string{}, ""},
		{`{{all .v}}`, []string{"a"}, "a"},
		{`{{all .v}}`, []string{"a", "b", "c"}, "a; b & c"},
		{`{{any .v}}`, []phrase.Phrase{inner(1), inner(2)}, "<1> / <2>"},
		{`{{join .v "+"}}`, []string{"a", "b"}, "a+b"},
		{`{{replace .v "\n" " "}}`, "a\nb\nc", "a b c"},
		{`{{quote .v}}`, "é\n\"", `"é\n\""`},
		{`{{capital .v}}`, "état major", "État major"},
		{`{{capital .v}}`, "", ""},
		{`{{if .v}}some{{else}}none{{end}}`, phrase.Phrase{}, "none"},
		// What can't be worded still shows its values.
		{`{{.renamed}}`, 7, "test:it map[v:7]"},
		{`{{pick .v "a"}}`, 1, "test:it map[v:1]"},
		{`{{.v}}`, phrase.New("test:dropped", "n", inner(1)), "test:dropped map[n:<1>]"},
	} {
		if got := said(t, language.English, c.sentence, c.value); got != c.want {
			t.Errorf("%s of %v gives %q, want %q", c.sentence, c.value, got, c.want)
		}
	}
	for tag, want := range map[language.Tag]string{language.French: "0 point", language.German: "0 points"} {
		if got := said(t, tag, points, 0); got != want {
			t.Errorf("%s gives %q, want %q", tag, got, want)
		}
	}
}

func TestADayIsWorded(t *testing.T) {
	if got := catalog.English().Word("letter:date", "day", time.Date(2027, 12, 5, 23, 0, 0, 0, time.UTC)); got != "Sunday 5 December 2027" {
		t.Errorf("got %q", got)
	}
}

func TestAnErrorIsExplainedInItsContext(t *testing.T) {
	for want, err := range map[string]error{
		"the disk is full":                     errors.New("the disk is full"),
		"g1: the game has only reached turn 3": fmt.Errorf("g1: %w", phrase.Refuse("club:turn-not-reached", "turn", 3)),
		"the game is over\nthat day is past":   errors.Join(phrase.Refuse("club:game-over"), phrase.Refuse("club:day-is-past")),
	} {
		if got := catalog.English().Explain(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALanguageWithAFaultIsNotLoaded(t *testing.T) {
	if _, err := catalog.Load(language.German, fstest.MapFS{"a.tmpl": {Data: []byte(`{{define "a:b"}}{{unknown .}}{{end}}`)}}); err == nil {
		t.Error("a function that does not exist was accepted")
	}
}

func TestPluralsAndDatesAreEachLanguagesOwn(t *testing.T) {
	const days, date = `{{plural .v "# one" "# few" "# many"}}`, `{{date "Monday 2 January" 2027 2 .v}}`
	for _, c := range []struct {
		tag      language.Tag
		sentence string
		value    int
		want     string
	}{
		{language.Polish, days, 1, "1 one"},
		{language.Polish, days, 22, "22 few"},
		{language.Polish, days, 12, "12 many"},
		{language.French, `{{plural .v "# jour" "# jours"}}`, 0, "0 jour"},
		{language.Japanese, `{{plural .v "#日"}}`, 1, "1日"},
		{language.German, `{{figure "4.33"}} {{figure "1/2"}} {{figure .v}}`, 1500, "4,33 1/2 1500"},
		{language.German, date, 14, "Sonntag 14 März"},
		{language.Japanese, date, 14, "日曜日 14 3月"},
		{language.German, `{{weekday .v}}`, 3, "Mittwoch"},
	} {
		if got := said(t, c.tag, c.sentence, c.value); got != c.want {
			t.Errorf("%s of %v in %s gives %q, want %q", c.sentence, c.value, c.tag, got, c.want)
		}
	}
}
