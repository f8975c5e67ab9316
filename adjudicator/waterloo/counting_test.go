package waterloo_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/waterloo"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

// An armyGame is a game of whole turns that is saved and restored before each set.
type armyGame struct {
	*testing.T
	rules draft.Rules
	state adjudicator.State
}

func startArmyGame(t *testing.T, scenario string) *armyGame {
	rules, err := waterloo.Load(scenario)
	clubtest.Must(t, err)
	state, _ := rules.Start(dice.Committed{})
	return &armyGame{t, rules.(draft.Rules), state}
}

func (g *armyGame) saved() []byte {
	saved, err := g.state.MarshalJSON()
	clubtest.Must(g, err)
	return saved
}

func (g *armyGame) restore(saved []byte) {
	var err error
	g.state, err = g.rules.Restore(saved)
	clubtest.Must(g, err)
}

func (g *armyGame) view(side adjudicator.SideID) adjudicator.View { return g.rules.View(g.state, side) }
func (g *armyGame) toAct() adjudicator.SideID                     { return g.view(adjudicator.Umpire).Asks[0].Side }

func (g *armyGame) play(texts ...string) (events []adjudicator.Event) {
	g.Helper()
	for _, text := range texts {
		g.restore(g.saved())
		outcome, err := g.rules.Play(g.state, g.toAct(), orders.Read(text).Set, dice.Committed{})
		clubtest.Must(g, err)
		g.state, events = outcome.State, append(events, outcome.Events...)
	}
	return events
}

// goneOf is a side's cards that a viewer has seen go, and how many it has not.
func (g *armyGame) goneOf(seat int, viewer adjudicator.SideID) string {
	return fmt.Sprint(g.view(viewer).Forces[seat].Cards.Gone)
}

// standOff has two units face to face. The Allies play first, with the given hand and deck.
func standOff(hand, deck string) string {
	return `
ruleset = "waterloo"
turns = 9
first = "allies"
map = { rows = ["...."] }
side = [
  { id = "french", home = "west", hand = [2, 3, 4, 4, 5], deck = [1, 1, 1, 1, 1, 1], hand_size = 5 },
  { id = "allies", home = "east", hand = [` + hand + `], deck = [` + deck + `], hand_size = 3 },
]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 6, at = "B1", facing = "east" },
  { id = "Picton", side = "allies", type = "infantry", strength = 6, at = "C1", facing = "west", allowance = 1 },
]`
}

func TestTheCountLastsThroughARedrawAndEndsAtAReshuffle(t *testing.T) {
	g := startArmyGame(t, standOff("1, 4, 5", "2, 2, 2"))
	expect := func(when string, want ...string) {
		t.Helper()
		if got := []string{g.goneOf(1, "french"), g.goneOf(1, "allies"), g.goneOf(0, "allies")}; !slices.Equal(got, want) {
			t.Errorf("%s the counts are %q, want %q", when, got, want)
		}
	}
	g.play("command 5\ndiscard 1")
	expect("after a command and a discard", "{[5] 1}", "{[1 5] 0}", "{[] 0}")
	g.state = g.rules.Redraw(g.state, dice.Committed{Fresh: "salt"}).State
	expect("after a redraw", "{[5] 1}", "{[1 5] 0}", "{[] 0}")
	g.play("defend all none\nattack C1 with Foy cards 2")
	expect("after a combat", "{[4 5] 1}", "{[1 4 5] 0}", "{[2] 0}")
	g.play("pass", "pass")
	expect("with the deck just empty", "{[4 5] 1}", "{[1 4 5] 0}", "{[2] 0}")
	g.play("command 2")
	expect("after a reshuffle", "{[] 0}", "{[] 0}", "{[2] 0}")
}

func TestCardsThatAreLaidAreNotCountedUntilTheyAreShown(t *testing.T) {
	g := startArmyGame(t, standOff("1, 4, 5", "2, 2, 2"))
	g.play("defend all ask\npass", "attack C1 with Foy cards 2 3")
	if got := g.goneOf(0, "allies"); got != "{[] 0}" {
		t.Errorf("a defender who is asked has the count %s", got)
	}
	if g.play("defend all with 5"); g.goneOf(0, "allies") != "{[2 3] 0}" {
		t.Errorf("after its answer it has %s", g.goneOf(0, "allies"))
	}
}

func TestTheCountIsTheSameWhicheverCardsWereDiscarded(t *testing.T) {
	one, other := startArmyGame(t, standOff("1, 4, 5", "2, 2, 2")), startArmyGame(t, standOff("1, 4, 5", "2, 2, 2"))
	one.play("command 4\ndiscard 1")
	other.play("command 4\ndiscard 5")
	if a, b := one.view("french"), other.view("french"); !reflect.DeepEqual(a.Forces, b.Forces) {
		t.Errorf("the French count %s or %s", one.goneOf(1, "french"), other.goneOf(1, "french"))
	}
}

// A pencil counts one side's cards from a viewer's log alone.
type pencil struct {
	seen     []orders.Card
	faceDown int
}

func (p *pencil) note(side adjudicator.SideID, e adjudicator.Event) {
	switch {
	case e.Type == adjudicator.Combat && e.Side == side:
		p.seen = append(p.seen, e.Fight.Attackers.Cards...)
	case e.Type == adjudicator.Combat:
		p.seen = append(p.seen, e.Fight.Defenders.Cards...)
	case e.Side != side:
	case e.Type == adjudicator.Shuffled:
		*p = pencil{}
	case e.Type == adjudicator.Commanded:
		p.seen = append(p.seen, e.Cards...)
	case e.Type == adjudicator.Discarded:
		p.seen, p.faceDown = append(p.seen, e.Cards...), p.faceDown+e.Count-len(e.Cards)
	}
	slices.Sort(p.seen)
}

// melee is long enough for each deck to be shuffled again.
const melee = `
ruleset = "waterloo"
turns = 12
first = "french"
map = { rows = [".w....", "...v..", "......", "..c..w", "......"], hills = ["C4"], streams = ["C1-D1", "C3-D3"] }
side = [{ id = "french", home = "west" }, { id = "allies", home = "east", hand = [5, "elite"] }]
unit = [
  { id = "Foy", side = "french", type = "infantry", strength = 5, at = "A1", facing = "east", elite = true },
  { id = "Quiot", side = "french", type = "infantry", strength = 4, at = "A3", facing = "east" },
  { id = "Pire", side = "french", type = "light-cavalry", strength = 3, at = "A5", facing = "east" },
  { id = "Jamin", side = "french", type = "infantry", strength = 4, at = "A4", facing = "east", arrives = 6 },
  { id = "Picton", side = "allies", type = "infantry", strength = 5, at = "F2", facing = "west" },
  { id = "Kempt", side = "allies", type = "infantry", strength = 4, at = "F3", facing = "west", elite = true },
  { id = "Ponsonby", side = "allies", type = "heavy-cavalry", strength = 3, at = "F5", facing = "west" },
  { id = "Pack", side = "allies", type = "infantry", strength = 4, at = "F1", facing = "west", arrives = 6 },
]
commander = [{ id = "Ney", side = "french", at = "A3", attack_bonus = 3 }, { id = "Hill", side = "allies", at = "F3", defence_bonus = 2 }]
objective = [{ at = "C4", points = 4 }, { at = "D2", points = 3, owner = "allies" }]`

func TestTheCountIsWhatTheLogGivesAndAGuessKeepsIt(t *testing.T) {
	g, luck := startArmyGame(t, melee), rand.New(rand.NewPCG(1, 0))
	sides, reshuffles := g.rules.Scenario().Sides, 0
	var pencils [2][2]pencil
	for n := 0; g.view(adjudicator.Umpire).Result == nil; n++ {
		events := g.play(bot.Text(bot.Greedy.Orders(g.rules, g.view(g.toAct()), fmt.Sprint(n))))
		if slices.ContainsFunc(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Shuffled }) {
			reshuffles++
		}
		for reader, viewer := range sides {
			v := g.view(viewer.ID)
			twin, guess := &armyGame{t, g.rules, waterloo.ChangeSecrets(g.rules, g.state, viewer.ID, luck)}, &armyGame{t, g.rules, g.rules.Guess(v, luck)}
			for seat, side := range sides {
				p := &pencils[reader][seat]
				for _, e := range adjudicator.Visible(events, viewer.ID) {
					p.note(side.ID, e)
				}
				for name, game := range map[string]*armyGame{"game": g, "game with other secrets": twin, "guess": guess} {
					if got, want := game.goneOf(seat, viewer.ID), fmt.Sprint(*p); got != want {
						t.Fatalf("after set %d of the %s, the %s count %s of the %s, want %s", n, name, viewer.ID, got, side.ID, want)
					}
				}
			}
			if got, want := guess.everyCard(), g.everyCard(); !reflect.DeepEqual(got, want) {
				t.Fatalf("after set %d a guess has the cards %v, want %v", n, got, want)
			}
		}
	}
	if reshuffles < 2 {
		t.Errorf("the game had %d reshuffles", reshuffles)
	}
}

// everyCard gives for each side the size of its deck, and then all its cards in order.
func (g *armyGame) everyCard() (cards [][]int) {
	var p struct {
		Sides []struct{ Hand, Deck, Discards []int }
	}
	clubtest.Must(g, json.Unmarshal(g.saved(), &p))
	for _, s := range p.Sides {
		cards = append(cards, []int{len(s.Deck)}, slices.Sorted(slices.Values(slices.Concat(s.Hand, s.Deck, s.Discards))))
	}
	return cards
}

func TestAPositionFromBeforeTheCountPlaysOnAndAStoredViewHasNone(t *testing.T) {
	g := startArmyGame(t, standOff("1, 4, 5", "2, 2, 2"))
	g.play("command 5\ndiscard 1")
	counted, err := json.Marshal(g.view("french"))
	clubtest.Must(t, err)
	g.restore(regexp.MustCompile(`,"shown":\[.*?\]`).ReplaceAll(g.saved(), nil))
	uncounted, err := json.Marshal(g.view("french"))
	clubtest.Must(t, err)
	if got := g.goneOf(1, "french"); got != "{[] 2}" || !bytes.Equal(counted, uncounted) {
		t.Errorf("the count is %s, and the view is stored as\n%s\nin place of\n%s", got, uncounted, counted)
	}
	for g.view(adjudicator.Umpire).Result == nil {
		g.play(bot.Text(bot.Strong.Orders(g.rules, g.view(g.toAct()), "")))
	}
}

func TestStrongBidsAndDefendsByTheCardsThatHaveGone(t *testing.T) {
	// The Allies have lost their 5s either way, but the French have seen that only once.
	for allies, want := range map[string][]string{
		"command 5 5 5": {"defend all auto 1", "attack C1 with Foy cards 2 3"},
		"discard 5 5 5": {"defend all auto 5", "attack C1 with Foy cards 2 3 5"},
	} {
		g := startArmyGame(t, standOff("5, 5, 5", "1, 1, 1, 1"))
		g.play(allies)
		got := bot.Strong.Orders(g.rules, g.view("french"), "").Commands()
		if got = slices.DeleteFunc(got, func(c string) bool { return strings.HasPrefix(c, "discard") }); !slices.Equal(got, want) {
			t.Errorf("after %q it plays %q, want %q", allies, got, want)
		}
	}
}

func TestOnlyStrongPreparesAndOnlyIfItPlaysSecond(t *testing.T) {
	g := startArmyGame(t, melee)
	if got := bot.Text(bot.Strong.Opening(g.rules, g.state, "allies")); got != "defend all auto 5\n" {
		t.Errorf("strong opens with %q", got)
	}
	if got := slices.Concat(bot.Strong.Opening(g.rules, g.state, "french"), bot.Greedy.Opening(g.rules, g.state, "allies"), bot.Random.Opening(g.rules, g.state, "allies")); got != nil {
		t.Errorf("the others open with %q", got.Commands())
	}
}

// The Balance tables rest on these players, so work on strong must not change their games.
func TestRandomAndGreedyPlayTheGamesThatTheyDid(t *testing.T) {
	for player, want := range map[bot.Player]string{bot.Random: "4c3aba099838ea15", bot.Greedy: "7ac413da386d5f72"} {
		digest := sha256.New()
		for game := range 4 {
			g := startArmyGame(t, melee)
			for n := 0; g.view(adjudicator.Umpire).Result == nil; n++ {
				events := g.play(bot.Text(player.Orders(g.rules, g.view(g.toAct()), fmt.Sprint(game, "/", n))))
				v := g.view(adjudicator.Umpire)
				v.Scenario = nil
				clubtest.Must(t, json.NewEncoder(digest).Encode([]any{events, v}))
			}
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
			t.Errorf("the games of %s have the digest %s, want %s", player, got, want)
		}
	}
}
