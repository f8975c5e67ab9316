package orders_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"umpire/orders"
	"umpire/templates/catalog"
)

// A fixed seed makes every run alike. -rapid.seed=0 explores.
func init() { flag.Set("rapid.seed", "1") }

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"move Foy to D7 face north":  "move foy to d7 face north",
		"MOVE  foy d07, facing N.":   "move foy to d7 face north",
		"Foy to D7":                  "move foy to d7",
		"Foy->D7":                    "move foy to d7",
		"Foy – D7":                   "move foy to d7",
		"Foy → d7":                   "move foy to d7",
		"B3-D7":                      "move b3 to d7",
		"Saxe-Weimar - D7":           "move saxe-weimar to d7",
		"Old Guard via D9, D8 to E7": "move old guard via d9 d8 to e7",
		"ｍｏｖｅ　Ｊéｒôｍｅ　ｔｏ　Ｄ７":                            "move jerome to d7",
		"move L’Héritier to\u00a0D\u200b7":             "move l'heritier to d7",
		"3) move Foy to D7":                            "move foy to d7",
		"12 move Foy to D7":                            "move foy to d7",
		"• Foy to D7 # then the farm":                  "move foy to d7",
		"*face Old Guard to East*":                     "face old guard east",
		"attack E6 with Foy and Ney card 4+1":          "attack e6 with foy ney cards 4 1",
		"Command: 3, 4; discard Elite":                 "command 3 4|discard elite",
		"defend all auto 0 keep 5":                     "defend all auto 0 keep 5",
		"defend Old Guard with cards 5 elite":          "defend old guard with 5 elite",
		"retreat Picton towards F2":                    "retreat picton toward f2",
		"Report: a win vs. Red Fox in Hex Front.":      "report win against Red Fox in Hex Front",
		"Join the ladder; sit out Club; Ladders?":      "join ladder|sit out Club|ladder",
		"Leave the tournament: Spring Cup":             "leave tournament Spring Cup",
		"Confirm R7; decline m2.7; Confirmed!":         "confirm r7|decline m2.7|ok",
		"award m2.7 Red Fox; award r7 a draw":          "award m2.7 to Red Fox|award r7 draw",
		"Report won; report M2.1: loss, score 3-4":     "report win|report loss m2.1 score 3-4",
		"report a draw in match m2.1 with Red Fox":     "report draw m2.1 against Red Fox",
		"report friendly win over Red Fox at Chess":    "report friendly win against Red Fox at Chess",
		"Record m2.1: Red Fox beats Grey Owl as US":    "record m2.1 Red Fox beat Grey Owl as US",
		"record m2.1 a draw; extend M2.1 by 9":         "record m2.1 draw|extend m2.1 9 days",
		"void r7; void r8 - because A; B # and C":      "void r7|void r8 because A; B # and C",
		"award g7 to french, reason: no show":          "award g7 to french because no show",
		"Announce: to R7, hello":                       "announce r7 hello",
		"announce everyone: g7 is over":                "announce everyone: g7 is over",
		"Quiot>C5":                                     "move quiot to c5",
		"82 - 0512":                                    "move 82 to 0512",
		"82Tank-0512; travel 679Bde via 1103 to 1104":  "move 82tank to 0512|travel 679bde via 1103 to 1104",
		"Engage 0714 with 75Mech, pursue, engineers":   "engage 0714 with 75mech engineers pursue",
		"strike 0613 with air; strike 0614 with A air": "strike 0613 air|strike 0614 with a air",
		"reserve 7th towards 0610; Hold all OFF":       "reserve 7th toward 0610|hold all off",
		"Map reach 82Tank; map ZOC; exploit":           "map reach 82tank|map zoc|exploit",
		"Pass.":                                        "pass",
		"Help?":                                        "help",
		"OK!":                                          "ok",
		"pass; say Well played; move # 1":              "pass|say Well played; move # 1",
		"\ufeffcommand 3\r\ndiscard 1\rpreview ":       "command 3|discard 1|preview",
	} {
		r := orders.Read(text)
		if got := strings.Join(r.Set.Commands(), "|"); got != want || len(r.Problems)+len(r.Talk) > 0 {
			t.Errorf("%q gave %q with problems %v and talk %v, want %q", text, got, r.Problems, r.Talk, want)
		}
	}
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		"mvoe foy d7":               `Did you mean "move foy to d7"`,
		"comand 3":                  `Did you mean "command 3"`,
		"preveiw":                   `Did you mean "preview"`,
		"preview please":            `I don't understand "please"`,
		"Pass?":                     `I don't understand "?"`,
		"Pass my regards to them":   "I don't understand",
		"attack E6 with":            "units are missing",
		"attack Picton with Foy":    `a place such as D7 or 0512 where it says "picton"`,
		"move Foy to D7 north":      `I don't understand "north"`,
		"move Foy to D7 face up":    "a direction",
		"move Foy to D7 to D8":      `I don't understand "to d8"`,
		"move Foy via D8 D7":        `"to" is missing`,
		"command 3.5":               "a card",
		"command 3 and":             "a card",
		"defend Picton":             `"auto", "none", "ask" or "with" is missing`,
		strings.Repeat("ok;", 1001): "more than 1000",
	} {
		r := orders.Read(text)
		if len(r.Set) > 0 || len(r.Problems) != 1 || !strings.Contains(catalog.English().Say(r.Problems[0].Message), want) {
			t.Errorf("%.40q gave %v and %v, want one problem with %q", text, r.Set, r.Problems, want)
		}
	}
}

func TestTalk(t *testing.T) {
	for _, text := range []string{
		"OK, here are my orders", "Help me, I am losing", "I may resign", "resign?", "Then attack E6 with Foy",
		"Then move Foy to D7", "Sent from my iPhone", "Love", "Supply is short", "Active service is hard on the men", "Tel 555-1234", "Map looks good", "| move foy to d7", "| so; pass", "I would never go to D7",
	} {
		if r := orders.Read(text); !r.Empty() || len(r.Talk) != 1 {
			t.Errorf("%q gave %+v, want one line of talk", text, r)
		}
	}
}

func TestStandardSpellingParsesBack(t *testing.T) {
	name := rapid.SampledFrom([]orders.Name{"foy", "old guard", "saxe-weimar", "l'heritier", "b3", "95th"})
	word := rapid.SampledFrom([]orders.Name{"foy", "guard", "b3"})
	place := rapid.SampledFrom([]orders.Place{"a1", "d7", "v16"})
	cards := rapid.SliceOfN(rapid.SampledFrom([]orders.Card{"1", "5", "12", orders.Elite, orders.Initiative}), 1, 4)
	facing := rapid.SampledFrom([]orders.Direction{orders.North, orders.East, orders.South, orders.West})
	rapid.Check(t, func(t *rapid.T) {
		set := orders.SetOf(
			orders.Command{Cards: cards.Draw(t, "cards")},
			orders.Move{Piece: name.Draw(t, "piece"), Via: rapid.SliceOfN(place, 0, 3).Draw(t, "via"), To: place.Draw(t, "to"), Face: facing.Draw(t, "face")},
			orders.Face{Unit: name.Draw(t, "unit"), To: facing.Draw(t, "facing")},
			orders.Attack{At: place.Draw(t, "at"), With: rapid.SliceOfN(word, 1, 4).Draw(t, "with"), Cards: cards.Draw(t, "cards")},
			orders.Defend{Unit: name.Draw(t, "unit"), How: orders.DefendAuto, Reckon: rapid.Ptr(rapid.IntRange(0, 9), true).Draw(t, "reckon"), Cards: cards.Draw(t, "keep")},
			orders.Retreat{Unit: name.Draw(t, "unit"), Toward: place.Draw(t, "toward")},
		)
		separator := rapid.SampledFrom([]string{"\n", "; ", "\r\n\r\n"}).Draw(t, "separator")
		if got := orders.Read(strings.ToUpper(strings.Join(set.Commands(), separator))).Set.Commands(); !slices.Equal(got, set.Commands()) {
			t.Fatalf("%q came back as %q", set.Commands(), got)
		}
	})
}

func TestNewsOfADisputeIsNoDispute(t *testing.T) {
	for text, disputes := range map[string]bool{
		"Dispute resolved, thanks":           false,
		"dispute is now settled.":            false,
		"Dispute over":                       false,
		"dispute over the attack on E6":      true,
		"dispute resolved wrongly last turn": true,
	} {
		if r := orders.Read(text); orders.Has[orders.Dispute](r.Set) != disputes || len(r.Problems) > 0 {
			t.Errorf("%q gave %+v", text, r)
		}
	}
}

func TestALineOfManyVerbsAfterAnIfIsRefused(t *testing.T) {
	if r := orders.Read("if E6" + strings.Repeat(" mvoe", 100)); len(r.Problems) != 1 {
		t.Errorf("got %+v", r)
	}
	if r := orders.Read("If you move to E6 I may attack, or hold, or retreat"); !r.Empty() {
		t.Errorf("a sentence gave %+v", r)
	}
}
