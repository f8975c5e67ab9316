package bot

import (
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/work"
	"umpire/orders"
)

// load takes a built-in scenario, and pairs of old and new text to change in it.
func load(t testing.TB, name string, changes ...string) adjudicator.Ruleset {
	text, _ := scenario.BuiltIn(name)
	changed := strings.NewReplacer(changes...).Replace(text)
	rules, err := scenario.Load(changed)
	if err != nil || (len(changes) > 0 && changed == text) {
		t.Fatalf("%s did not load with the changes %q: %v", name, changes, err)
	}
	return rules
}

type chooseFunc func(v adjudicator.View, seed string) orders.Set

// play sends every set as text, and fails if one is refused or decides nothing.
func play(t testing.TB, rules adjudicator.Ruleset, seed string, choose chooseFunc) *adjudicator.Result {
	chance := dice.Committed{Secret: dice.SecretFromSeed(seed)}
	state, _ := rules.Start(chance)
	for n := 0; ; n++ {
		whole := rules.View(state, adjudicator.Umpire)
		if whole.Result != nil {
			return whole.Result
		}
		text := Text(choose(rules.View(state, whole.Asks[0].Side), fmt.Sprint(seed, "/", n)))
		outcome, err := rules.Play(state, whole.Asks[0].Side, rules.Verbs().Read(text).Set, chance)
		if err != nil || !outcome.Decided {
			t.Fatalf("these orders were not played: %v\n%s", err, text)
		}
		state = outcome.State
	}
}

// briefly is Strong with a tenth of its work, to keep these tests short.
func briefly(rules adjudicator.Ruleset, v adjudicator.View, seed string) orders.Set {
	return (&search{chooser: newChooser(seed), rules: rules.(draft.Rules), view: v, limit: workLimit / 10}).best()
}

func TestAPickIsTheOfferThatWouldHaveBeenListed(t *testing.T) {
	for _, name := range []string{"waterloo-1815", "valley-of-tears"} {
		rules := load(t, name)
		play(t, rules, name, func(v adjudicator.View, seed string) orders.Set {
			lister, listed := newChooser(seed), 0
			fromList := complete(rules.(draft.Rules).Draft(v), func(d draft.Draft) draft.Offer {
				offers := d.Offers()
				listed += len(offers)
				return lister.anyOffer(draft.Listing(func() []draft.Offer { return offers }))
			})
			picker, counted := newChooser(seed), 0
			picked := complete(rules.(draft.Rules).Draft(v), func(d draft.Draft) draft.Offer {
				return d.Pick(func(count int) int {
					counted += count
					return picker.luck.IntN(count)
				})
			})
			if counted != listed || Text(picked) != Text(fromList) {
				t.Fatalf("%s: of %d counted it picked\n%sand of %d listed\n%s", seed, counted, Text(picked), listed, Text(fromList))
			}
			return picked
		})
	}
}

func TestStrongBeatsGreedy(t *testing.T) {
	const games, least = 16, 12
	for _, name := range []string{"skirmish", "crossroads", "nafakh"} {
		rules, wins := load(t, name), 0
		for game := range games {
			strong := rules.Scenario().SideAt(game % 2)
			result := play(t, rules, fmt.Sprint(game), func(v adjudicator.View, seed string) orders.Set {
				if v.For == strong {
					return briefly(rules, v, seed)
				}
				return Greedy.Orders(rules, v, seed)
			})
			if result.Winner == strong {
				wins++
			}
		}
		if wins < least {
			t.Errorf("strong won %d of %d games of %s", wins, games, name)
		}
	}
}

func TestStrongPlaysUnderOtherHouseRules(t *testing.T) {
	const before = "[map]\n"
	for name, houseRules := range map[string][]string{
		"crossroads": {"fog = false", "activations = 1", "pauses = 0", "pauses = 3\nstacking = 2\ndetect = 0\nhq_detect = 0"},
		"skirmish":   {"hand_size = 0", "combat_cards = 0\nmove_points = 0", "hand_size = 40\ncombat_cards = 6"},
	} {
		for _, house := range houseRules {
			rules := load(t, name, "[rules]\n", "", before, "[rules]\n"+house+"\n"+before, "combat_takes_objectives = true\n", "")
			play(t, rules, house, func(v adjudicator.View, seed string) orders.Set { return briefly(rules, v, seed) })
		}
	}
}

// A hint, or a stand-in for a late player, may meet a side that is on "ask".
func TestStrongAnswersAnAttack(t *testing.T) {
	rules, answers := load(t, "skirmish"), 0
	play(t, rules, "ask", func(v adjudicator.View, seed string) orders.Set {
		if len(v.Threats) > 0 {
			answers++
			return Strong.Orders(rules, v, seed)
		}
		return append(Greedy.Orders(rules, v, seed), orders.SetOf(orders.Defend{Unit: orders.All, How: orders.DefendAsk})...)
	})
	if answers == 0 {
		t.Error("nobody was asked")
	}
}

// middleGames gives a view from each turn of a game.
func middleGames(t testing.TB, rules adjudicator.Ruleset) (views []adjudicator.View) {
	play(t, rules, "views", func(v adjudicator.View, seed string) orders.Set {
		views = append(views, v)
		return Greedy.Orders(rules, v, seed)
	})
	return views
}

func TestSearchStopsAtItsLimit(t *testing.T) {
	rules := load(t, "waterloo-1815")
	v, work := middleGames(t, rules)[4], map[int]int{}
	for _, limit := range []int{workLimit / 10, workLimit} {
		s := &search{chooser: newChooser(""), rules: rules.(draft.Rules), view: v, limit: limit}
		if s.best(); s.work > 2*limit {
			t.Errorf("a limit of %d let it do %d", limit, s.work)
		}
		work[limit] = s.work
	}
	if work[workLimit] <= work[workLimit/10] {
		t.Errorf("the limit made no difference: %v", work)
	}
}

// BenchmarkStrong times whole games of strong against itself, for each player-turn.
func BenchmarkStrong(b *testing.B) {
	for _, name := range scenario.Names() {
		b.Run(name, func(b *testing.B) {
			rules, turns, slowest := load(b, name), 0, 0.0
			for b.Loop() {
				spent := map[string]float64{}
				play(b, rules, fmt.Sprint(turns), func(v adjudicator.View, seed string) orders.Set {
					began := b.Elapsed()
					set, turn := Strong.Orders(rules, v, seed), fmt.Sprint(v.Turn, v.For)
					spent[turn] += (b.Elapsed() - began).Seconds()
					slowest = max(slowest, spent[turn])
					return set
				})
				turns += len(spent)
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(turns), "s/turn")
			b.ReportMetric(slowest, "s/slowest-turn")
		})
	}
}

// plainRules hide all that a ruleset has beyond what every game must.
type plainRules struct{ adjudicator.Ruleset }

func (r plainRules) Within(*work.Budget) adjudicator.Ruleset { return r }

func TestRulesThatOfferNoChoicesGetTheOrdersOfATimeOut(t *testing.T) {
	rules := plainRules{load(t, "skirmish")}
	if Greedy.CanPlay(rules) == nil || Passive.CanPlay(rules) != nil || Strong.CanPlay(rules.Ruleset) != nil {
		t.Error("only the passive player should do without offers")
	}
	v := adjudicator.View{Scenario: rules.Scenario(), For: "third"}
	v.Await(adjudicator.AskOrPass("first", adjudicator.ForTurn))
	v.Await(adjudicator.Ask{Side: "third", Kind: adjudicator.ForTurn, TimeOut: []string{"discard 1"}})
	if text := Text(Greedy.Orders(rules, v, "")); text != "discard 1\n" {
		t.Errorf("got %q", text)
	}
}
