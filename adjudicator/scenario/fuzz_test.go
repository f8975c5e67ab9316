package scenario_test

import (
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/review"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/scenario/scenariotest"
)

// FuzzScenario asks that a text is refused with a short list of faults, or else can be set up and played.
func FuzzScenario(f *testing.F) {
	for _, name := range []string{"skirmish", "crossroads"} {
		text, _ := scenario.BuiltIn(name)
		f.Add(text)
	}
	small := scenariotest.Battle{Columns: 4, Rows: 4, Pieces: 3, Leaders: 1, Ground: ".w.c", Edges: 2, Objectives: 2}
	squares, hexes := small, small
	squares.Rules, squares.Side, squares.Unit = ",hand_size=3,combat_cards=2,move_points=4", ",deck=[1,2,'elite',5,'initiative']", ",allowance=3"
	hexes.Hexes, hexes.Guns, hexes.Rules = true, 1, ",fog=true,stacking=2,radius=3,vehicle={points=9,clear='1/2',road_only=['city']}"
	f.Add(squares.Text())
	f.Add(hexes.Text())
	rounds := small
	rounds.Cards, rounds.Rules = 3, ",sequence='cards',round_cards=3,combat_cards=2,artillery_range=2,chateau_points=1"
	f.Add(rounds.Text())
	chits := hexes
	chits.Leaders, chits.Side, chits.HQ, chits.Unit = 2, ",momentum=3,replacements=1", ",higher=true", ",static=false,defence_only=false,arrives=1"
	chits.Rules = ",sequence='chits',runs=true,bonus_momentum=1,battalions=4,rough_battalions=2,combat_takes_objectives=false"
	f.Add(chits.Text())
	chits.OneChit, chits.Guns, chits.Unit = true, 0, ",size=1,static=true"
	f.Add(chits.Text())
	f.Add("ruleset='golan'\nunit=[{formation=\"fa\"},{formation=\"fa\"}]\n[[formation]]\nid='fa'\n[map.names]\n0101='x'\n[rules.leg]\nfoo.bar=[[{a=1}]]")

	f.Fuzz(func(t *testing.T, text string) {
		rules, err := scenario.ByMail.Load(text)
		if err != nil {
			checkShort(t, err)
			return
		}
		if warnings := rules.(review.Rules).Warnings(); len(warnings) > 0 {
			checkShort(t, warnings)
		}
		state, _ := rules.Start(dice.Committed{})
		for range 2 {
			whole := rules.View(state, adjudicator.Umpire)
			if whole.Result != nil {
				return
			}
			v := rules.View(state, whole.FirstAsked)
			rules.Guide(v)
			typed := bot.Text(bot.Random.Orders(rules, v, ""))
			outcome, err := rules.Play(state, whole.FirstAsked, rules.Verbs().Read(typed).Set, dice.Committed{})
			if err != nil {
				t.Fatalf("these orders were not played: %v\n%s", err, typed)
			}
			state = outcome.State
		}
	})
}
