package phrase_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"umpire/internal/text/phrase"
)

func TestAPhraseIsTheSameAfterItIsStored(t *testing.T) {
	type place string
	inner := phrase.New("a:inner", "at", place("D7"), "bare", phrase.New("a:bare"), "nothing", phrase.Phrase{})
	want := phrase.New("a:outer", "whole", uint8(3), "negative", int64(-1<<31), "half", 1.5, "truth", true, "nil", nil, "digits", "12",
		"inner", inner, "phrases", []phrase.Phrase{inner, phrase.Text("x")}, "lists", [][]int{{1}, {}}, "empty", []place(nil),
		"day", time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC))
	stored, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got phrase.Phrase
	if err := json.Unmarshal(stored, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %#v (%v)\nwant %#v", got, err, want)
	}
}

func TestAStoredSentenceBecomesText(t *testing.T) {
	for stored, want := range map[string]phrase.Phrase{`"an old fault"`: phrase.Text("an old fault"), `""`: {}, `null`: {}, `{"id": ""}`: {}} {
		got := phrase.New("a:stale", "n", 1)
		if err := json.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v (%v)", stored, got, err)
		}
	}
}

func TestArgumentsAreMadePlain(t *testing.T) {
	for _, c := range []struct{ value, want any }{
		{90 * time.Second, "1m30s"},
		{time.Date(2027, 3, 1, 23, 0, 0, 0, time.FixedZone("", -5*3600)), phrase.New("common:day", "day", 1, "month", 2, "year", 2027)},
		{fmt.Errorf("wrapped: %w", phrase.Refuse("a:no", "n", 1)), phrase.New("a:no", "n", 1)},
		{errors.New("550 no such user"), phrase.Text("550 no such user")},
	} {
		if got := phrase.New("a:b", "v", c.value).Args["v"]; !reflect.DeepEqual(got, c.want) {
			t.Errorf("%v gives %#v", c.value, got)
		}
	}
}
