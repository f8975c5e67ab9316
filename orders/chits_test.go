package orders_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"umpire/orders"
)

func TestTheSpellingOfChitOrdersParsesBack(t *testing.T) {
	name := rapid.SampledFrom([]orders.Name{"7th", "barak brigade", "9", "b3", "sa'iqa"})
	rapid.Check(t, func(t *rapid.T) {
		set := orders.SetOf(rapid.Permutation([]orders.Order{
			orders.Lead{Formation: name.Draw(t, "lead")}, orders.Lead{}, orders.Pass{},
			orders.Switch{Setting: orders.Rest, Unit: name.Draw(t, "rest"), On: rapid.Bool().Draw(t, "on")},
			orders.Switch{Setting: orders.Rest, Unit: orders.All, On: true},
		}).Draw(t, "order")...)
		separator := rapid.SampledFrom([]string{"\n", "; ", " # lead none\r\n"}).Draw(t, "separator")
		got := orders.ChitVerbs().Read(strings.ToUpper(strings.Join(set.Commands(), separator))).Set
		for n, line := range set {
			if len(got) != len(set) || !reflect.DeepEqual(got[n].Order, line.Order) {
				t.Fatalf("%q came back as %q", set.Commands(), got.Commands())
			}
		}
	})
}

func TestOnlyAGameOfChitsKnowsItsWords(t *testing.T) {
	chits, army := orders.ChitVerbs("move"), orders.BoardVerbs("move")
	for word, example := range map[string]string{"lead": "lead 7th", "rest": "rest 188th on"} {
		if !chits.IsKeyword(word) || army.IsKeyword(word) || len(chits.Read(word).Problems) != 1 || !army.Read(example).Empty() {
			t.Errorf("%q is a word of the wrong games", word)
		}
	}
	for text, isSlip := range map[string]bool{"leed 7th": true, "rets 188th on": true, "read this": false, "test the lights on": false} {
		if r := chits.Read(text); len(r.Set) > 0 || (len(r.Problems) > 0) != isSlip {
			t.Errorf("%q gives %+v", text, r)
		}
	}
}
