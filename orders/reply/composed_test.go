package reply_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates/catalog"
)

const composedTurn = "move Foy to D7\n\nattack E6 with Marcognet Donzelot Jacquinot Lefebvre-Desnouettes Milhaud cards 5 3"

func TestComposedOrdersAreRefusedWhereverTheyAreCut(t *testing.T) {
	inEachLanguage(t, testCutOrders)
}

func inEachLanguage(t *testing.T, test func(*testing.T, phrasebook.Language)) {
	for _, l := range phrasebook.Languages() {
		t.Run(string(l), func(t *testing.T) { test(t, l) })
	}
}

func testCutOrders(t *testing.T, l phrasebook.Language) {
	whole := strings.TrimSpace(reply.Enclose(l, composedTurn+"\nsay good luck\noffer draw"))
	for n := range whole {
		if n == 0 {
			continue
		}
		for _, signature := range []string{"", "\n\nEnd orders\nSent from my phone"} {
			text := whole[:n] + signature
			for where, r := range map[string]orders.Reading{"body": readMail(typed(text)), "file": readMail(nil, orders.File{Name: "orders.txt", Text: text})} {
				if len(r.Set) > 0 || len(r.Problems) != 1 || r.Problems[0].Message.ID != "reply:cut-short" {
					t.Fatalf("%q in the %s gave %+v", text, where, r)
				}
			}
		}
	}
	if r := readMail(typed(whole[:50] + "\n" + whole)); len(r.Set) > 0 {
		t.Errorf("a cut set and a whole one gave %q", r.Set.Commands())
	}
}

func TestWhatIsAddedToComposedOrdersDoesNotSpoilThem(t *testing.T) {
	inEachLanguage(t, testAdditions)
}

func testAdditions(t *testing.T, l phrasebook.Language) {
	last := l.Write("end page orders")
	wrap := func(mark string) string { return string([]rune(mark)[:5]) + "\n" + string([]rune(mark)[5:]) }
	whole, want := reply.Enclose(l, composedTurn), orders.Read(composedTurn).Set.Commands()
	_, withoutFirstLine, _ := strings.Cut(whole, "\n")
	for _, text := range []string{
		whole,
		reply.Enclose(l, whole),
		withoutFirstLine,
		"Hello,\n" + whole + "\nThanks\nSent from my phone",
		strings.Replace(whole, " cards", "\ncards", 1),
		strings.ReplaceAll(whole, "\n", " \n\n"),
		strings.Replace(whole, last, "say this is a long line, which runs right up to where a mail is wrapped\n"+last, 1),
		strings.Replace(wrap(whole), last, wrap(last), 1),
		strings.Replace(whole, last, "end page orders", 1),
		whole + "say good luck",
	} {
		r := readMail(typed(text))
		if got := r.Set.Only(orders.OfPlay).Commands(); !slices.Equal(got, want) || len(r.Problems)+len(r.Doubts) > 0 || strings.Contains(strings.Join(r.Set.Commands(), " ")+r.Source, "page") || strings.Contains(r.Source, last) {
			t.Errorf("%q gave %+v", text, r)
		}
	}
}

func TestALineTakenFromComposedOrdersIsRefusedWithTheWayOut(t *testing.T) {
	r := readMail(typed(strings.Replace(reply.Enclose(phrasebook.English, composedTurn), "move Foy to D7\n", "", 1)))
	if len(r.Set) > 0 || len(r.Problems) != 1 || !strings.Contains(catalog.English().Say(r.Problems[0].Message), `without the line "begin page orders (lines: 2)"`) {
		t.Errorf("got %+v", r)
	}
}
