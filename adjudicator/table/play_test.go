package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/orders"
)

func tableOf(t testing.TB, sides ...string) rules {
	r, err := SetUp{Title: "Hex Front", Sides: sides}.rules()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func writing(text string) adjudicator.Writing {
	lines := lo.Map(strings.Split(text, "\n"), func(line string, n int) orders.Line { return orders.Line{Number: n + 1, Text: line} })
	return adjudicator.Writing{Lines: lines, Key: []byte("key"), Sender: []string{"Hans Grey"}}
}

func randomLine(luck *rand.Rand, v adjudicator.View) string {
	side, deck := v.Scenario.Sides[luck.IntN(len(v.Scenario.Sides))].ID, []string{"a", "b"}[luck.IntN(2)]
	from, card := lo.Ternary(luck.IntN(2) == 0, " from "+deck, ""), 1+luck.IntN(6)
	lines := []string{
		"done", fmt.Sprint("done to ", side), "roll 2x 2d6-1 why", "roll secret d8", fmt.Sprint("reveal ", 1+luck.IntN(v.Table.Secrets+1)),
		"seal: x\nend", "seal together: y\nend", fmt.Sprint("say to ", side, ": z\nend"), "some talk",
		"draw 2 cards from " + deck, "draw 1 card from " + deck, "turn up 1 card from " + deck, "shuffle cards in " + deck,
		"play no card together", "discard random card" + from, "discard random card" + from + " secret", fmt.Sprint("give random card", from, " to ", side),
		"show cards", fmt.Sprint("give card ", card, from, " to ", side), fmt.Sprint("play card ", card, from, " together"), fmt.Sprint("discard card ", card, from, " secret"),
		fmt.Sprint("play card ", card, from), fmt.Sprint("take card ", card, from), fmt.Sprint("add cards ", 7+luck.IntN(30), " to ", deck),
	}
	if luck.IntN(100) == 0 {
		return fmt.Sprint("remove card ", card, from)
	}
	return lines[luck.IntN(len(lines))]
}

// A mail that its writer's view allows is never refused by the true position, loses no
// card, and does the same from its stored spelling on a position that has been stored.
func TestRandomMailsKeepEveryCardAndReplay(t *testing.T) {
	played := map[adjudicator.EventType]int{}
	for seed := range 12 {
		luck, chance := rand.New(rand.NewPCG(uint64(seed), 0)), dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(seed))}
		r := tableOf(t, SeatNames(2+seed%3)...)
		state, _ := r.Start(chance)
		for n := range 250 {
			v := r.View(state, r.scenario.SideAt(luck.IntN(len(r.scenario.Sides))))
			text := strings.Join(lo.Times(1+luck.IntN(3), func(int) string { return randomLine(luck, v) }), "\n")
			if n == 0 {
				text = "deck a cards 1-6\ndeck b cards 1-6"
			} else if n == 200 && seed%3 > 0 {
				state = r.Concede(state, v.For, adjudicator.Resigned).State
				continue
			}
			reading := r.Read(v, writing(text))
			if len(reading.Problems) > 0 {
				continue
			}
			saved, _ := json.Marshal(state)
			outcome, err := r.Play(state, v.For, reading.Set, chance)
			if err != nil {
				t.Fatalf("seed %d: %q was accepted, and then gave %v", seed, text, err)
			}
			if after, _ := json.Marshal(state); !bytes.Equal(saved, after) {
				t.Fatalf("seed %d: %q changed the position that it was given", seed, text)
			}
			restored, _ := r.Restore(saved)
			again, err := r.Play(restored, v.For, r.Verbs().ReadCommands(reading.Set.Commands()).Set, chance)
			if want, got := lo.Must(json.Marshal(outcome)), lo.Must(json.Marshal(again)); err != nil || !bytes.Equal(want, got) {
				t.Fatalf("seed %d: %q replays otherwise (%v):\n%s\n%s", seed, reading.Set.Commands(), err, want, got)
			}
			for _, e := range outcome.Events {
				played[e.Type]++
			}
			state = outcome.State
			expectEveryCard(t, state.(*position), text)
			if len(r.View(state, v.For).Asks) == 0 {
				t.Fatalf("seed %d: after %q nobody is awaited", seed, text)
			}
		}
	}
	for _, kind := range []adjudicator.EventType{adjudicator.Picked, adjudicator.Gave, adjudicator.Took, adjudicator.Revealed, adjudicator.CardPlayed, adjudicator.Removed} {
		if played[kind] == 0 {
			t.Errorf("no game had an event %s", kind)
		}
	}
}

func expectEveryCard(t *testing.T, p *position, after string) {
	for _, d := range p.Decks {
		found := slices.Concat(d.Draw, d.Discards, d.FaceDown, d.Removed)
		for _, s := range p.Seats {
			for _, k := range slices.Concat(s.Hand, s.Laid) {
				if k.Deck == d.Name {
					found = append(found, k.Number)
				}
			}
		}
		if slices.Sort(found); !slices.Equal(found, d.Cards.List()) {
			t.Fatalf("after %q the deck %s has %v", after, d.Name, found)
		}
	}
}
