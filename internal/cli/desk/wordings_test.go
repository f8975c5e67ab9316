package desk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/daemon/intake"
	"umpire/orders"
	"umpire/orders/reply"
)

// seatIn is the opening view of the side that the phrasing cases are for.
func seatIn(t testing.TB, name string) (adjudicator.Ruleset, adjudicator.View) {
	s, err := LoadScenario("testdata/phrasing/" + name + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	return s.Rules, s.Rules.View(newSession(s, Options{Chits: phrasingDraw(s)}).state, adjudicator.SideID(phrasingSides[name]))
}

// An empty meaning is for words that a careless reader would play.
var wordings = map[string]map[string]string{
	"squares": {
		"Gauthier to G5\nand face east":                                         "move gauthier to g5 face east",
		"Gauthier to G4\nHe attacks G3":                                         "move gauthier to g4; attack g3 with gauthier",
		"Foy attacks C4\nJamin supports Foy":                                    "attack c4 with foy jamin",
		"Campi forward one and turn left":                                       "move campi to c7 face north",
		"Kellermann 1 east and 2 north":                                         "move kellermann via i8 to i6",
		"Ney E5, facing west":                                                   "move ney to e5 face west",
		"Campi faces Husson's square":                                           "",
		"Husson D6 Gauthier G5":                                                 "move husson to d6; move gauthier to g5",
		"G7-G6-G5":                                                              "move gauthier via g6 to g5",
		"Everyone holds":                                                        "pass",
		"If C4 is empty, Foy to C4, otherwise Foy hits C4":                      "if c4 is empty then move foy to c4 else attack c4 with foy",
		"If beaten, Jamin falls back to B5":                                     "retreat jamin toward b5",
		"retreat all to E9":                                                     "retreat all toward e9",
		"Then defend all auto 4 keep 5, please":                                 "defend all auto 4 keep 5",
		"retreat Jamin to B5":                                                   "",
		"Gauthier to G6 and Husson to D7, both facing east":                     "",
		"Foy and Jamin both attack C4":                                          "attack c4 with foy jamin",
		"Foy attacks Bijlandt (with my highest card)":                           "",
		"Gauthier to G6 (then one more east)":                                   "",
		"Gauthier to G6 (I'll send the rest tomorrow)":                          "",
		"Foy will attack Bijlandt later.":                                       "",
		"Later:\nFoy attacks Bijlandt":                                          "",
		"Part 1 of 2\nGauthier to G6":                                           "",
		"Foy attacks Bijlandt and chuck a 5":                                    "",
		"Gauthier G6\n-- \nTom\nPS this is only a draft":                        "",
		"Gauthier G6\n-- \nDon't play this yet":                                 "",
		"Could you please play the following?\nGauthier G6\nThat ends my turn.": "move gauthier to g6",
		"Sorry, I don't have much time today.\nGauthier G6":                     "move gauthier to g6",
		"OK, good luck!":                                                        "ok",
		"face Foy east and Jamin north":                                         "face foy east; face jamin north",
		"attack C4 with Foy and I4 with Pire":                                   "attack c4 with foy; attack i4 with pire",
		"Quiot stays":                                                           "",
		"Foy stays\nFoy to D5":                                                  "",
		"Ney joins Gauthier\nGauthier to G5":                                    "",
		"Should Foy attack C4":                                                  "",
		"take back Gauthier to G5":                                              "",
		"Gauthier to G5?":                                                       "",
		"Husson from D7 to D5":                                                  "",
		"Husson forward":                                                        "",
		"Campi left 1":                                                          "",
		"attack C4 with Foy and Jamin and Quiot to D5":                          "",
		"attack C4 with Foy (5)":                                                "",
		"discard 2 cards":                                                       "",
		"Husson to D6\nGauthier to G5 first":                                    "",
		"Husson to D6\nBijlandt attacks Foy":                                    "",
		"Husson to D6\nNo":                                                      "",
		"queue\nattack Bijlandt with Foy":                                       "",
		"Husson to D6\nViele Gr\ufffd\ufffde":                                   "move husson to d6",
		"Husson to D6\nPir\ufffd":                                               "",
		"Husson to D6\n-- \nI'll add both my fives":                             "",
		"What odds would I get with this?\nFoy attacks C4":                      "",
		"How is the knee? I hope it mends.\nFoy attacks C4":                     "attack c4 with foy",
	},
	"rounds": {
		"Play it":                                         "ok",
		"play 7\nHusson to D7 #2":                         "",
		"play 7\nHusson to D7 # 2 is next":                "play 7; move husson to d7",
		"play ＃７\nHusson D7":                              "play 7; move husson to d7",
		"play 7\nHusson D7\n8: Gauthier to G6":            "",
		"play 7\n1) Husson D7\n2) Gauthier G6":            "play 7; move husson to d7; move gauthier to g6",
		"play 7\nFoy attacks C4\ncard 3 for its points":   "play 7; attack c4 with foy cards 3",
		"play 7\nattack I4 with Milhaud\ncharge 14":       "play 7; attack i4 with milhaud charge 14",
		"play 9\nlast round\nQuiot fires at E4":           "",
		"play 7\nattack C4 with Foy\nplay 3":              "play 7; attack c4 with foy; play 3",
		"Card 7: Ney joins Foy\nFoy attacks C4":           "play 7; move ney to c5; attack c4 with foy",
		"play 7\nMilhaud is attacked by Merlen":           "",
		"play 7\nVan Merlen is charged by Milhaud":        "",
		"play 7\ncharge C4 with Foy and I4 with Milhaud":  "",
		"Card 7 (8 MP): Husson to D7":                     "play 7; move husson to d7",
		"Card 7 (move 8, battle 2): Husson to D7":         "play 7; move husson to d7",
		"Card 7 (7 MP): Husson to D7":                     "",
		"Play card 7 for 8 movement points\nHusson to D7": "play 7; move husson to d7",
		"play 7\nHusson to D7\nGauthier to G6 using 1":    "",
		"play 7\nHusson to D7 (and then I'm out)":         "",
		"For the lead, 3 at most\npass":                   "",
		"My usual bid\npass":                              "",
		"7 is the one I play\npass":                       "",
		"defend Elite Guard auto\npass":                   "defend guard auto; pass",
		// A mail program has wrapped these.
		"Card 7: Husson moves forward to D7 and faces east. Gauthier goes to G6\nwith card 8, Ney to D6": "play 7; move husson to d7 face east; play 8; move gauthier to g6; move ney to d6",
		"Card 7: Husson moves forward to D7 and faces east. Quiot fires at Picton\nwith card 9":          "play 7; move husson to d7 face east; play 9 fire quiot at e4",
		"Card 7: Husson moves forward to D7. Milhaud attacks Merlen with card 14\nfor the charge":        "play 7; move husson to d7; attack i4 with milhaud charge 14",
		"Card 7: Husson moves forward to D7 and Foy attacks Bijlandt with cards 3\nand 12":               "play 7; move husson to d7; attack c4 with foy cards 3 12",
		"Card 7: Husson moves forward to D7 and faces east. After that I play 9\nto fire Quiot at E4":    "play 7; move husson to d7 face east; play 9 fire quiot at e4",
		"bid french 2": "bid french 2",
		"play 7\nIf C4 is enemy, Foy attacks C4 with card 3": "play 7; if c4 is enemy then attack c4 with foy cards 3",
		"play 9\nIf E4 is enemy, Quiot fires at E4":          "",
	},
	"chits": {
		"LEAD Barak Brigade; rest all on; lead barak brigade": "lead barak brigade; rest all on; lead barak brigade",
		"rest 188th off # lead 7th\nlead none":                "rest 188th off; lead none",
		"rest 188ht\npass":                                    "",
		"rest assured\npass":                                  "pass",
		"lead with 77Tank":                                    "",
		"lead the 7th (again)":                                "",
		"queue\n188th holds":                                  "queue; activate 188th; pass",
		"53Tank to 0606\n679th holds\nqueue":                  "move 53tank to 0606; activate 679th; queue",
		"queue\nactivate 188th":                               "",
		"Rest assured\nLoad of fun, this\npass":               "pass",
	},
	"hexes": {
		"take 405Arty off overwatch":                   "overwatch 405arty off",
		"Then overwatch 405Arty off (here goes)":       "overwatch 405arty off",
		"77Tank attacks 0803\n405Arty supports":        "attack 0803 with 77tank support 405arty",
		"attack 0803 with 77 and 82, no pursuit":       "attack 0803 with 77tank 82tank",
		"405Arty and air hit 0803":                     "strike 0803 with 405arty air",
		"activate the 7th and Barak":                   "activate 7th 188th",
		"travel 679Bde to 0305 and 75Mech to 0605":     "travel 679bde to 0305; travel 75mech to 0605",
		"679Bde travels to 0305, 75Mech to 0605":       "",
		"74Tank to 0508 (in reserve)":                  "",
		"679Bde to 0405 (travel)":                      "travel 679bde to 0405",
		"Strikes:\n405Arty 0603":                       "",
		"Standing orders:\n74Tank to 0508":             "",
		"In case of defeat:\n74Tank to 0508":           "",
		"71Tank 0402\n74 0607 0608":                    "move 71tank to 0402; move 74tank via 0607 to 0608",
		"71Tank 0402\nTel 020 7946 0508":               "move 71tank to 0402",
		"Zvika leaves reserve":                         "",
		"77Tank attacks 0803\n82Tank attacks 0803":     "",
		"attack 0803 with 77Tank and advance to 0903":  "",
		"53Tank and 74Tank to 0706, 0606":              "",
		"74Tank 0606/0608":                             "",
		"74Tank to 0606\nSorry, 74Tank to 0706":        "",
		"Oh and air all off if you would\n74Tank 0606": "",
	},
}

func TestWordings(t *testing.T) {
	for name, cases := range wordings {
		rules, view := seatIn(t, name)
		for text, want := range cases {
			r := reply.Read(intake.File(text), vet.Known(rules, view))
			got := strings.Join(r.Set.Commands(), "; ")
			if len(r.Problems)+len(r.Doubts) > 0 || want == "" && len(vet.Set(rules, view, r)) > 0 {
				got = ""
			}
			if got != want {
				t.Errorf("%q gave %q, want %q: %+v", text, got, want, r)
			}
		}
	}
}

func TestMendings(t *testing.T) {
	for name, cases := range map[string]map[string]string{
		"squares": {
			"mvoe Husson to D6\nGautier G5":    "move husson to d6; move gauthier to g5",
			"Gauthier to G5\nSorry, G6":        "move gauthier to g6",
			"attack Van Merlen":                "attack i4 with pire",
			"attack C4 with Foy 5 4":           "attack c4 with foy cards 5 4",
			"move Foy to C4":                   "attack c4 with foy",
			"move Pir\ufffd to J5":             "move pire to j5",
			"Husson to D6\n-- \nGauthier G5":   "move husson to d6; move gauthier to g5",
			"attack Bijlandt":                  "",
			"mvoe Husson to D6\nmove Foy to Z": "",
		},
		"rounds": {
			"Quiot fires at Picton":                       "play 9 fire quiot at e4",
			"play 7\nMilhaud charges I4":                  "play 7; attack i4 with milhaud charge 14",
			"play 7\nFoy charges C4":                      "play 7; attack c4 with foy",
			"play 7\nFoy attacks C4 with two 3s":          "play 7; attack c4 with foy cards 5 12",
			"play 7\nFoy attacks C4 with a 4":             "",
			"play 7; Ney D6; play my 5; Husson to D7":     "play 7; move ney to d6; play 5; move husson to d7",
			"play 7; Ney D6; paly 8; Husson to D7":        "play 7; move ney to d6; play 8; move husson to d7",
			"Husson to D7\nGauthier to G6\nplay 7":        "play 7; move husson to d7; move gauthier to g6",
			"Husson to D7":                                "",
			"raly Campi with card 4":                      "play 4 rally campi",
			"Card 7: Husson to D7\nSorry, D6":             "play 7; move husson to d6",
			"Card 7: Husson D7\nSorry, card 8: Husson D6": "",
		},
		"chits": {
			"activate 7th":                   "activate 7th; pass",
			"activate 188th":                 "",
			"7th goes first":                 "lead 7th",
			"leed 7th":                       "lead 7th",
			"rest the 7th":                   "",
			"rest 188th on this turn":        "",
			"attack 0807":                    "attack 0807 with 13inf",
			"move 13Inf to 0807":             "attack 0807 with 13inf",
			"move 12Inf to 0807":             "",
			"53Tank to 0606":                 "",
			"attack 0803 with 77Tank 82Tank": "",
			"engage 0803 with 77Tank 82Tank": "",
		},
		"hexes": {
			"75Mech moves to 0804 and attacks 0803":    "move 75mech to 0804; engage 0803 with 75mech",
			"77Tank attacks 0803\n82Tank attacks 0803": "attack 0803 with 77tank 82tank",
			"72Tank to 0602": "",
		},
	} {
		rules, view := seatIn(t, name)
		for text, want := range cases {
			r := reply.Read(intake.File(text), vet.Known(rules, view))
			check := func(set orders.Set) []adjudicator.Refusal {
				return vet.Set(rules, view, orders.Reading{Set: set})
			}
			if got := strings.Join(vet.Mend(r, vet.Set(rules, view, r), check).Commands(), "; "); got != want {
				t.Errorf("%q was mended to %q, want %q", text, got, want)
			}
		}
	}
}

// With all its formations on one chit, a side has an operation like that of an army.
func TestEveryWordingOnHexesIsReadAlikeWithChits(t *testing.T) {
	rules, view := seatIn(t, "hexes")
	text, err := os.ReadFile("testdata/phrasing/hexes.toml")
	path := filepath.Join(t.TempDir(), "chits.toml")
	withChits := strings.NewReplacer("[rules]", "[rules]\nsequence = \"chits\"", "side = \"israel\"", "side = \"israel\"\nchit = \"7th\"").Replace(string(text))
	writeErr := os.WriteFile(path, []byte(withChits), 0o600)
	s, loadErr := LoadScenario(path)
	if err := errors.Join(err, writeErr, loadErr); err != nil {
		t.Fatal(err)
	}
	army, chits := vet.Known(rules, view), vet.Known(s.Rules, s.Rules.View(newSession(s, Options{Chits: phrasingDraw(s)}).state, view.For))
	texts := lo.Keys(wordings["hexes"])
	for _, file := range []string{"kinds.jsonl", "blind.jsonl"} {
		for _, c := range readPhrasings(t, phrasingFolder+file) {
			if c.Scenario == "hexes" {
				texts = append(texts, c.Wrote)
			}
		}
	}
	read := func(text string, known reply.Known) string {
		r := reply.Read(intake.File(text), known)
		return fmt.Sprint(r.Set.Commands(), len(r.Problems)+len(r.Doubts))
	}
	for _, text := range texts {
		onlyActivates := regexp.MustCompile(`^\[activate( \d+th)+\] 0$`) // That is asked about, as the draw has done it.
		if got, want := read(text, chits), read(text, army); got != want && !onlyActivates.MatchString(want) {
			t.Errorf("%q is read as %s, and without chits as %s", text, got, want)
		}
	}
}

// Whatever is read must be stored in a spelling that gives it back.
func FuzzWords(f *testing.F) {
	readers := []reply.Known{{}}
	for name, cases := range wordings {
		readers = append(readers, vet.Known(seatIn(f, name)))
		for text := range cases {
			f.Add(text)
		}
	}
	f.Add("move Foy via D9 to D7 face n; say hi\n1) Foy - D7 # x\nif Foy is at D7 then Foy - D8\nelse pass")
	f.Fuzz(func(t *testing.T, text string) {
		for _, known := range readers {
			r := reply.Read(intake.File(text), known)
			for _, command := range slices.Concat(r.Set, reply.Rewritten(r)).Only(orders.OfPlay, orders.Standing).Commands() {
				var verbs orders.Verbs
				if known.Verbs.NumbersCards() || known.Verbs.DrawsChits() {
					verbs = known.Verbs
				}
				if again := verbs.Read(command).Set.Commands(); !slices.Equal(again, []string{command}) {
					t.Fatalf("%q was read as %q, which is read as %q", text, command, again)
				}
			}
		}
	})
}
