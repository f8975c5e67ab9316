package waterloo

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/templates/catalog"
)

const farm = `
ruleset = "waterloo"
turns = 2
first = "french"
rules = { sequence = "cards" }
map = { rows = [".....", ".....", "..c..", "....."] }
side = [{ id = "french", home = "south" }, { id = "allies", home = "north" }]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 5, at = "B3", facing = "north" },
  { id = "Quiot", side = "french", type = "infantry", strength = 3, at = "A2", facing = "east", weakened = true },
  { id = "Milhaud", side = "french", type = "heavy-cavalry", strength = 3, at = "D3", facing = "north" },
  { id = "Picton", side = "allies", type = "infantry", strength = 4, at = "B2", facing = "south", elite = true },
  { id = "Kempt", side = "allies", type = "infantry", strength = 3, at = "D2", facing = "south" },
]
commander = [{ id = "Hill", side = "allies", at = "B2", defence_bonus = 2 }]
deck = [
  { id = "french", side = "french", hands = [5], cards = [
    { move = 2, battle = 1 }, { move = 3, battle = 2 }, { move = 2, battle = 3 }, { move = 1, battle = 4, action = "artillery" }, { move = 2, battle = 5 }] },
  { id = "allied", side = "allies", hands = [3], cards = [
    { move = 1, battle = 2 }, { move = 1, battle = 1 }, { move = 1, battle = 3, action = "artillery" }, { move = 1, battle = 2, action = "elite" },
    { move = 1, battle = 4 }, { move = 1, battle = 2, action = "artillery" }, { move = 1, battle = 1, action = "initiative" },
    { move = 1, battle = 3, action = "elite" }, { move = 1, battle = 0 }, { move = 1, battle = 3, action = "charge" }] },
]`

const foy, quiot, picton pieceIndex = 0, 1, 3

func startFarm(t *testing.T) (cardRounds, *position) {
	loaded, err := Load(farm)
	if err != nil {
		t.Fatal(err)
	}
	state, _ := loaded.Start(dice.Committed{})
	return loaded.(cardRounds), state.(*position)
}

// cheapestHold takes short cuts through the uses of a hand. This tries them all.
func TestWP7AutoAgainstEveryUseOfAHand(t *testing.T) {
	r, start := startFarm(t)
	g := r.open(start, nil)
	rapid.Check(t, func(t *rapid.T) {
		hand := slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.SampledFrom(r.forces[1].decks[0].cards), 0, 6, rapid.ID).Draw(t, "hand")))
		attackers := rapid.SampledFrom([][]pieceIndex{{foy}, {quiot}, {quiot, foy}}).Draw(t, "attackers")
		a, reckoning := attack{Target: picton, Attackers: attackers, FaceDown: 1}, rapid.IntRange(0, 14).Draw(t, "reckoning")
		plays := []play{{}}
		for _, c := range hand {
			for _, p := range plays {
				plays = append(plays, play{append(slices.Clip(p.Cards), c), p.Uses})
				if n := slices.Index(combatActions[:], r.faceOf(1, c).Action); n > 0 && *p.Uses.slots()[n] == noCard {
					*p.Uses.slots()[n] = c
					plays = append(plays, p)
				}
			}
		}
		holding := lists.Where(plays, func(p play) bool {
			return len(p.laid()) <= r.combatCards && (p.Uses.Fire == noCard || g.firstHit(a) != noPiece) && g.margin(a, p, reckoning) >= 0
		})
		var want play
		if len(holding) > 0 {
			want = slices.MinFunc(holding, func(x, y play) int { return g.comparePlays(a, x, y, reckoning) })
		}
		if got := g.cheapestHold(a, hand, reckoning); g.comparePlays(a, got, want, reckoning) != 0 {
			t.Fatalf("played %v, want %v", got, want)
		}
	})
}

// A last order that the check refuses must be skipped whatever the defender holds and has ordered.
func TestWP6NoOutcomeCouldMakeARefusedOrderLegal(t *testing.T) {
	r, start := startFarm(t)
	const opening = "play 1; attack B2 with Foy Quiot cards 5; play 3; attack D2 with Milhaud; play 2\n"
	var defenders []*position
	for _, hand := range [][]card{nil, {3}, {5, 6, 8}, {1, 4, 5}} {
		for _, toward := range []grid.Cell{0, 4, 7, 19} {
			p := start.clone()
			p.Sides[1].Hand, p.Sides[1].ForAll.Retreat = hand, &toward
			defenders = append(defenders, p)
		}
	}
	refused, played := 0, 0
	for _, unit := range []string{"Foy", "Quiot", "Milhaud"} {
		for c := range grid.Cell(r.board.Len()) {
			last := fmt.Sprintf("move %s to %s", unit, r.board.place(c))
			set := r.Verbs().Read(opening + last).Set
			isRefused := len(r.Check(r.View(start, "french"), set)) > 0
			isPlayed := slices.ContainsFunc(defenders, func(p *position) bool {
				outcome, err := r.Play(p, "french", set, dice.Committed{})
				if err != nil {
					t.Fatal(err)
				}
				return !slices.ContainsFunc(outcome.Events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Stopped && e.Detail == last })
			})
			if refused, played = refused+oneIf(isRefused), played+oneIf(isPlayed); isRefused && isPlayed {
				t.Errorf("%q is refused, and an outcome makes it legal", last)
			}
		}
	}
	if refused == 0 || played == 0 {
		t.Errorf("%d orders were refused and %d played, so little was tested", refused, played)
	}
}

func TestEveryFaultThatAnOutcomeCausesHasWords(t *testing.T) {
	for id, cause := range spoilers {
		e := adjudicator.Event{Piece: "Foy", Cause: cause}
		if said := catalog.English().Say(e.Shortfall()); said == "Foy "+string(cause) {
			t.Errorf("%s gives %q", id, said)
		}
	}
}

// The file is a position of the farm as the release that brought in rounds stored it, and is never changed.
func TestAStoredRoundThatWaitsForAnAnswerPlaysOn(t *testing.T) {
	r, _ := startFarm(t)
	saved, err := os.ReadFile("testdata/asked-round.json")
	if err != nil {
		t.Fatal(err)
	}
	state, err := r.Restore(saved)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := r.Play(state, "allies", r.Verbs().Read("defend Picton none").Set, dice.Committed{})
	if err != nil {
		t.Fatal(err)
	}
	v := r.View(outcome.State, adjudicator.Umpire)
	got := fmt.Sprint(v.Round.Number, v.Pieces[foy].At, v.Pieces[2].At, v.Pieces[picton].Marks, v.Forces[0].Cards.Hand, v.Forces[0].Cards.IsResting, v.Forces[1].Standing)
	if want := "2B2E3[elite weakened disordered] [2 3] true [defend all ask lead 2 defend Kempt with 5 fire 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
