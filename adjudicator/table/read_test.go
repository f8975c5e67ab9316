package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/orders"
)

// dealt is a table at which the first side holds all of a deck "main", and "early-war" is untouched.
func dealt(t testing.TB, sides ...string) (rules, adjudicator.View) {
	r, chance := tableOf(t, sides...), dice.Committed{}
	state, _ := r.Start(chance)
	first := r.scenario.SideAt(0)
	outcome, err := r.Play(state, first, r.Read(r.View(state, first), writing("deck main cards 11-13\ndraw 3 cards\ndeck Early War cards 1-9")).Set, chance)
	if err != nil {
		t.Fatal(err)
	}
	return r, r.View(outcome.State, first)
}

// meaning has each text in brackets, in place of its digest.
func meaning(r orders.Reading) string {
	if len(r.Problems) > 0 {
		return "refused"
	}
	text := strings.Join(r.Set.Commands(), " / ")
	for digest, words := range r.Texts.Words {
		text = strings.ReplaceAll(text, "#"+string(digest), "["+words+"]")
	}
	return text + lo.Ternary(len(r.Doubts) > 0, " ?", "")
}

func TestALineIsACommandOrTalkOrRefused(t *testing.T) {
	r, v := dealt(t, "Central Powers", "Allies")
	const asTalk = ""
	for line, want := range map[string]string{
		"Done.": "done", "*done*": "done", "ＤＯＮＥ！": "done", "- done": "done", "done to the Allies": "done to allies",
		"Roll d10": "roll 1d10", "roll 3 x 2D6 + 1: fire": "roll 3x 2d6 +1 [fire]", "roll 2d6−2": "roll 2d6 -2", "roll 2d6 - 3rd Corps": "roll 2d6 [3rd Corps]",
		"roll 2d6 - 3:1 on Metz": "roll 2d6 [3:1 on Metz]", "roll 1d6 3-1 odds": "roll 1d6 [3-1 odds]", "roll 2d6 D7; done # now": "roll 2d6 [D7; done # now]",
		"roll secret a d6 secret weapon": "roll secret 1d6 [secret weapon]", "roll 1d6 - weather": "roll 1d6 [weather]",
		"Draw a card from the early war deck": "draw 1 cards from early-war", "turn up two cards from Early War.": "turn up 2 cards from early-war",
		"play card #12 for 3 ops": "play card 12 from main [for 3 ops]", "play card 12 from main, as the event": "play card 12 from main [as the event]",
		"Play card “guns of august”": "play card 11 from main", "play card 12 from main together": "play card 12 from main together",
		"play card 12 together with the Guard": "play card 12 from main [together with the Guard]", "discard card 12 secretly": "discard card 12 from main secret",
		"give card 13": "give card 13 from main", "show my cards to allies": "show cards to allies",
		"add cards 20–22, 30 to main": "add cards 20-22, 30 to main", "deck Cup cards 1 to 3": "deck cup cards 1-3",
		"result loss 3-12, well played": "result allies [3-12, well played]", "result Central Powers": "result central-powers", "Result draw": "result draw",
		"say roll on, spring…": "talk [roll on, spring…]", "seal: at Metz; ½ strength": "seal [at Metz; ½ strength]", "Say to Allies: a: b": "whisper allies [a: b]",
		"hand": "status", "Status.": "status", "history 2": "history 2", "vacation until 3 March": "vacation until 3 march",
		"dispute the roll; it was 2d6\nand not 1d6\n\nBye": "dispute the roll; it was 2d6 and not 1d6 / talk [Bye]",
		"seal\ndone\nend\ndone":                            "seal [done] / done", "seal: a\nsay to allies: b\nend": "seal [a\nsay to allies: b] ?",

		"Say hello to the Guard": asTalk, "Moving up.\nSean": asTalk, "Say roll 2d6": "talk [roll 2d6]", "say good luck": "talk [good luck]", "South: your move": asTalk,
		"I took Metz, and what happens next is up to you, but I have to\nsay that it was hard": asTalk, "Moving up.\nDoen": "refused",
		"roll 1d6 (secret) ambush": "refused", "roll 2d6 secretly for the ambush": "refused", "secret roll 1d6": "refused", "secret: attack Metz": "refused",
		"to allies: I will help": "refused", "@allies I will help": "refused", "Allies only: I will help": "refused",
		"take Sedan": asTalk, "remove 2 influence from Iran": asTalk, "pass": asTalk, "takeback": asTalk, "offer draw": asTalk, "ok": asTalk, "draw": asTalk,
		"None.": asTalk, "Rolling on to Metz": asTalk, "done; roll 2d6": asTalk, "Done with the north, now the south": asTalk, "Result: Allies retreat": asTalk,
		"result loss of one step": asTalk, "Despite the rain": asTalk, "Disputed hexes are yours": asTalk, "# a heading": asTalk, "Play well!": asTalk,
		"Sealed with a kiss": asTalk, "Hans": asTalk, "Cheers,\nDon": asTalk, "History repeats itself": asTalk, "  A Par  -  Bur": asTalk, "Tell me: why Metz?": asTalk,
		"Holiday to Spain was fine": asTalk, "name the day": asTalk, "End of turn 3": asTalk,

		"doen": "refused", "rol 2d6": "refused", "roll": "refused", "roll 2d": "refused", "roll for initiative": "refused", "roll 2d6+1d4": "refused", "roll 2d6 1d10": "refused",
		"roll 2d6 secret": "refused", "roll 2d6 x3": "refused", "roll 2d6 - 3 units": "refused", "roll 0d6": "refused", "roll 1d1": "refused", "roll 0x 1d6": "refused", "roll 11x 100d6": "refused",
		"seal off Metz": "refused", "seel: x": "refused", "sealed orders: x": "refused", "seal togther: x": "refused", "seal": "refused", "end": "refused", "seal: x\ndone": "refused",
		"say to be fair": "refused", "say allies: x": "refused", "tell allies: x": "refused", "say to alies: x": "refused", "say to allies hello": "refused", "say to central powers: x": "refused",
		"draw 7 crads": "refused", "draw 1 card": "refused", "draw 1 card from nowhere": "refused", "play card 12 togther": "refused", "play card 12 face down": "refused",
		"play card 12 and 13": "refused", "play cards 12 13": "refused", "play card twelve": "refused", "play card 12 from nowhere": "refused", "discard card 12 secert": "refused",
		"deck b cards 1-5, 5": "refused", "deck b cards 1-1001": "refused", "deck b cards 100000": "refused", "deck MAIN cards 1": "refused", "deck b cards attached": "refused",
		"done to nobody": "refused", "Done, your move": "refused", "result won": "refused", "result alies": "refused", "confirm": "refused", "reveal": "refused", "resing": "refused",
		"discard random card\nplay card 12": "refused", "substitute me@": "refused",
	} {
		if want == asTalk {
			want = "talk [" + line + "]"
		}
		w := writing(line)
		w.Names = map[orders.Card]string{"main:11": "Guns of August, 3"}
		if reading := r.Read(v, w); meaning(reading) != want {
			t.Errorf("%q gives %q %v, want %q", line, meaning(reading), reading.Problems, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	for _, seed := range []string{"roll 3x 2d6+1 x", "seal: x\nend", "deck Ünï cards 1-3\ndraw 1 card from ünï", "result allies: 3", "give random card to allies"} {
		f.Add(seed)
	}
	r, v := dealt(f, "Central Powers", "Allies")
	f.Fuzz(func(t *testing.T, text string) {
		reading := r.Read(v, writing(text))
		set := adjudicator.ForRules(reading.Set)
		stored := r.Verbs().ReadCommands(set.Commands()).Set
		if len(reading.Problems) == 0 && (!slices.Equal(stored.Commands(), set.Commands()) || len(r.Check(v, stored)) > 0) {
			t.Errorf("%q is stored as %q, which reads back as %q", text, set.Commands(), stored.Commands())
		}
	})
}
