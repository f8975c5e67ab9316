package golan_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/draft"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

// openPlain has Blue's HQ and guns in front of its troops, which stand in one corner, and Red's tanks two moves from the objective.
func openPlain(sequence string) string {
	text := fmt.Sprintf(`ruleset = "golan"
name = "Plain"
turns = 6
first = "blue"
rules = { sequence = %q, fog = false, combat_takes_objectives = true, supply_range = 12 }
map.rows = [%s]
side = [{ id = "blue", supply = ["0104"] }, { id = "red", supply = ["1604"] }]
formation = [{ id = "B", side = "blue", quality = 6 }, { id = "R", side = "red", quality = 6 }]
objective = [{ at = "0202", points = 3, owner = "blue" }, { at = "0206", points = 3, owner = "blue" }]
`, sequence, strings.Repeat(`"................", `, 7))
	for _, u := range [][3]string{
		{"BHQ", "hq", "0904"}, {"BGuns", "artillery", "0903"}, {"B1", "combat", "0503"}, {"B2", "combat", "0503"}, {"B3", "combat", "0504"}, {"B4", "combat", "0504"},
		{"RHQ", "hq", "1504"}, {"R1", "combat", "1302"}, {"R2", "combat", "1303"}, {"R3", "combat", "1304"}, {"R4", "combat", "1305"}, {"R5", "combat", "1306"}, {"R6", "combat", "1404"},
	} {
		text += fmt.Sprintf("[[unit]]\nid = %q\nformation = %q\ntype = %q\nmobility = \"mech\"\nat = %q\nstrength = %s\n", u[0], u[0][:1], u[1], u[2],
			map[string]string{"hq": "[1, 1]", "artillery": "[1, 1]\nfire = 4\nrange = 4", "combat": "[5, 3]"}[u[1]])
	}
	return text
}

func TestStrongPutsALineInFrontOfItsHQAndGuns(t *testing.T) {
	t.Parallel()
	for _, sequence := range []string{"army", "chits"} {
		rules := loadText(t, openPlain(sequence)).(adjudicator.Mapped)
		chance := &dice.Listed{Source: dice.Committed{}, Names: []string{"b", "r"}}
		state, _ := rules.Start(chance)
		// inReach lists Blue's HQ and guns that a Red unit could come up to in one move.
		inReach := func() (ids []adjudicator.PieceID) {
			v := rules.View(state, adjudicator.Umpire)
			for _, rear := range v.Pieces[:2] {
				if slices.ContainsFunc(v.Pieces, func(foe adjudicator.Piece) bool {
					return foe.Side == "red" && slices.ContainsFunc(lo.Keys(rules.Reach(v, foe.ID)), func(at adjudicator.Place) bool {
						return v.Scenario.Board.Distance(at, rear.At) == 1 && !slices.ContainsFunc(v.Pieces[2:6], func(p adjudicator.Piece) bool { return p.At == rear.At })
					})
				}) {
					ids = append(ids, rear.ID)
				}
			}
			return ids
		}
		if len(inReach()) != 2 {
			t.Fatalf("only %v start in danger", inReach())
		}
		set := bot.Strong.Orders(rules, rules.View(state, "blue"), "line")
		outcome, err := rules.Play(state, "blue", set, chance)
		clubtest.Must(t, err)
		state = outcome.State
		posts := lo.Uniq(lo.Map(rules.View(state, "blue").Pieces[2:6], func(p adjudicator.Piece, _ int) adjudicator.Place { return p.At }))
		if exposed := inReach(); len(exposed) > 0 || len(posts) < 3 {
			t.Errorf("in the %s sequence it left %v within reach, and held only %v:\n%s", sequence, exposed, posts, bot.Text(set))
		}
	}
}

// planned takes the best of each of a Plan's offers, as strong does for one candidate.
func planned(rules adjudicator.Ruleset, v adjudicator.View, _ string) orders.Set {
	var chosen []orders.Order
	plan := rules.(draft.Rules).Plan(v, draft.Steady())
	for offers := plan.Offers(); len(offers) > 0; offers = plan.Offers() {
		chosen = append(chosen, lo.MaxBy(offers, func(a, b draft.Offer) bool { return a.Worth() > b.Worth() }).Take()...)
	}
	return orders.SetOf(chosen...)
}

func TestAPlanGivesConditionalOrdersAndNeverPauses(t *testing.T) {
	t.Parallel()
	kinds := map[string]int{}
	for _, name := range []string{"valley-of-tears", "nafakh"} {
		rules, taken := loadBuiltIn(t, name), 0
		for seed := range 8 {
			moves, _ := playGame(t, rules, fmt.Sprint(seed), planned, planned)
			for _, m := range moves {
				if orders.Has[orders.Pause](m.set) {
					t.Fatalf("%s: it paused:\n%s", name, bot.Text(m.set))
				}
				if !orders.Has[orders.If](m.set) {
					continue
				}
				for _, a := range draft.Advise(rules, m.view, m.set) {
					if o, isIf := a.Line.Order.(orders.If); isIf {
						kinds[strings.Fields(o.Then.String())[0]+" "+string(a.Why.ID)]++
					}
				}
				taken += lo.CountBy(m.outcome.Events, func(e adjudicator.Event) bool { return e.Cause == adjudicator.ConditionHeld })
			}
		}
		if taken == 0 {
			t.Errorf("%s: no condition ever held", name)
		}
	}
	if want := []string{"engage hint:presses-on", "engage hint:probes", "move hint:if-won", "strike hint:if-held"}; !slices.Equal(slices.Sorted(maps.Keys(kinds)), want) {
		t.Errorf("its conditional orders were %v", kinds)
	}
}
