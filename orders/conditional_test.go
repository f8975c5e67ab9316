package orders_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/orders"
	"umpire/templates/catalog"
)

func TestConditionalSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"If E6 is mine, then attack F6 with Foy cards 4.":  "if e6 is mine then attack f6 with foy cards 4",
		"3 if 0613 is EMPTY then 82Tank -> 0613 else pass": "if 0613 is empty then move 82tank to 0613 else pass",
		"- if Old Guard is at D07 then face Old Guard e":   "if old guard at d7 then face old guard east",
		"if B3 at B4 then pass otherwise discard 1; pause": "if b3 at b4 then pass else discard 1|pause",
		"Queue.\nonly if E6 is empty":                      "queue|only if e6 is empty",
		"queue, only if E6 is enemy and Foy at D7":         "queue|only if e6 is enemy|only if foy at d7",
		"queue off": "queue off",
	} {
		r := orders.Read(text)
		if got := strings.Join(r.Set.Commands(), "|"); got != want || len(r.Problems)+len(r.Talk) > 0 {
			t.Errorf("%q gave %q with problems %v and talk %v, want %q", text, got, r.Problems, r.Talk, want)
		}
		if again := orders.ReadCommands(r.Set.Commands()).Set.Commands(); !slices.Equal(again, r.Set.Commands()) {
			t.Errorf("%q came back as %q", want, again)
		}
	}
}

func TestConditionalProblems(t *testing.T) {
	for text, want := range map[string]string{
		"if E6 is mine attack F6 with Foy":                    `the word "then" where it says "attack". Write it like "if E6 is mine then`,
		"if 0613 is emtpy then move 82Tank to 0613":           `"empty", "enemy" or "mine" where it says "emtpy". Write it like "if 0613 is empty`,
		"if E6 is not empty then Foy to D7":                   `where it says "not"`,
		"if Foy is not at E6 then Foy to E6":                  `where it says "not"`,
		"if Foy not at E6 then Foy to E6":                     `where it says "not"`,
		"if E6 is mine then mvoe Foy to D7":                   `you may mean "move foy to d7"`,
		"if E6 is mine then charge":                           `an order where it says "charge"`,
		"if E6 is mine then attack F6 with":                   "units are missing",
		"if E6 is mine then pass else":                        `an order is missing after "else"`,
		"if E6 is mine then pass else pass else pass":         `I don't understand "else pass"`,
		"if E6 is mine then if E7 is mine then pass":          `one "if" and one "then"`,
		"if E6 is mine and E7 is mine then pass":              "only one condition",
		"if E6 is mine then defend all none":                  "can't depend on a condition",
		"if E6 is mine then pause":                            "can't depend on a condition",
		"if 0613 is mine then exploit":                        "can't depend on a condition",
		"if I win then attack F6 with Foy":                    "Write it like",
		"if Picton at E6":                                     `"then" is missing`,
		"if Picton retreats then":                             "Write it like",
		"else Foy to D7":                                      `belongs to no "if"`,
		"only if E6 is free":                                  `Write it like "only if`,
		"only if E6 is empty or E7 is empty":                  `I don't understand "or e7`,
		"queue if E6 is empty":                                `Write it like "queue only if`,
		"queue only if":                                       "is missing",
		"queu":                                                `Did you mean "queue"`,
		"if E6 is mine then move" + strings.Repeat(" x", 300): "over 200 words",
	} {
		r := orders.Read(text)
		if len(r.Set) > 0 || len(r.Problems) != 1 || !strings.Contains(catalog.English().Say(r.Problems[0].Message), want) {
			t.Errorf("%.60q gave %v and %v, want one problem with %q", text, r.Set, r.Problems, want)
		}
	}
}

func TestSentencesWithIfAreTalk(t *testing.T) {
	for _, text := range []string{
		"If you like, we can play on Sunday", "If so then I will move house", "If we meet at 1400 then I will bring cake",
		"If only", "if", "Only if you have time", "Otherwise all is well", "If I pass my exam, we celebrate", "| if e6 is mine then pass",
	} {
		if r := orders.Read(text); !r.Empty() || len(r.Talk) != 1 {
			t.Errorf("%q gave %+v, want one line of talk", text, r)
		}
	}
}
