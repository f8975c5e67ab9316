package orders_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"umpire/orders"
)

func TestTheSpellingOfNumberedCardsParsesBack(t *testing.T) {
	name := rapid.SampledFrom([]orders.Name{"foy", "old guard", "saxe-weimar", "b3", "95th"})
	word := rapid.SampledFrom([]orders.Name{"foy", "guard", "b3"})
	place := rapid.SampledFrom([]orders.Place{"a1", "d7", "v16"})
	card := rapid.Map(rapid.IntRange(1, 999), func(n int) orders.Card { return orders.Card(strconv.Itoa(n)) })
	cardOrNone := rapid.OneOf(card, rapid.Just(orders.Card("")))
	cards := rapid.OneOf(rapid.SliceOfN(card, 1, 3), rapid.Just([]orders.Card(nil)))
	action := rapid.SampledFrom([]orders.Action{orders.Rally, orders.WildCharge, orders.Health})
	rapid.Check(t, func(t *rapid.T) {
		uses := func(own orders.Action) (u orders.Uses) {
			for _, a := range []orders.Action{own, orders.EliteAction, orders.InitiativeAction} {
				*u.For(a) = cardOrNone.Draw(t, string(a))
			}
			return u
		}
		attack := orders.Attack{At: place.Draw(t, "at"), With: rapid.SliceOfN(word, 1, 3).Draw(t, "with"), Cards: cards.Draw(t, "cards"), Uses: uses(orders.Charge)}
		fire := orders.Play{Card: card.Draw(t, "card"), Action: orders.Artillery, Piece: name.Draw(t, "guns"), At: place.Draw(t, "aim")}
		defend := orders.Defend{Unit: name.Draw(t, "unit"), How: orders.DefendWith, Cards: cards.Draw(t, "cards"), Uses: uses(orders.Artillery)}
		if defend.Cards == nil && defend.Uses == (orders.Uses{}) {
			defend.How = orders.DefendNone
		}
		set := orders.SetOf(rapid.Permutation([]orders.Order{
			orders.Play{Card: card.Draw(t, "card")}, fire, attack, defend, orders.LastRound{},
			orders.Play{Card: card.Draw(t, "card"), Action: action.Draw(t, "action"), Piece: name.Draw(t, "piece")},
			orders.Lead{Most: rapid.Ptr(rapid.IntRange(0, 9), true).Draw(t, "most")},
			orders.If{Condition: orders.Condition{At: place.Draw(t, "if"), Is: "enemy"}, Then: attack, Else: fire},
		}).Draw(t, "order")...)
		separator := rapid.SampledFrom([]string{"\n", "; ", " # 7 is next\r\n"}).Draw(t, "separator")
		got := orders.NumberedCardVerbs().Read(strings.ToUpper(strings.Join(set.Commands(), separator))).Set
		for n, line := range set {
			if len(got) != len(set) || !reflect.DeepEqual(got[n].Order, line.Order) {
				t.Fatalf("%q came back as %q", set.Commands(), got.Commands())
			}
		}
	})
}

func TestANumberSignDropsNoCard(t *testing.T) {
	const text = "attack E6 with Foy cards 3 #12"
	if r := orders.NumberedCardVerbs().Read(text); len(r.Set) > 0 || len(r.Problems) != 1 {
		t.Errorf("with numbered cards it gave %+v", r)
	}
	if got := orders.Read(text).Set.Commands(); len(got) != 1 || got[0] != "attack e6 with foy cards 3" {
		t.Errorf("in any other game it gave %q", got)
	}
	for _, comment := range []string{"# 12", "#1st", "#1815", "# not #12"} {
		if r := orders.NumberedCardVerbs().Read("play 7 " + comment); len(r.Set) != 1 || len(r.Problems) > 0 {
			t.Errorf("%q was not taken for a comment: %+v", comment, r)
		}
	}
}

func TestOnlyAGameOfNumberedCardsNeedsTheirWords(t *testing.T) {
	for _, word := range strings.Fields("play lead last fire rally charge elite initiative wild-charge health at") {
		if !orders.NumberedCardVerbs().IsKeyword(word) || orders.BoardVerbs("move", "attack", "discard").IsKeyword(word) {
			t.Errorf("%q is barred as an id in the wrong games", word)
		}
	}
}
