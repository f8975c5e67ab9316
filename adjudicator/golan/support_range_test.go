package golan_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/internal/club/clubtest"
	"umpire/orders"
)

var forecastGames = flag.Int("forecast-games", 4, "the games of each scenario in which forecasts are compared with battles")

func TestTheEnemysSupportLiesWithinItsForecast(t *testing.T) {
	t.Parallel()
	var battles, supported, atMost, none int
	for _, name := range []string{"crossroads", "valley-of-tears", "golan-1973"} {
		rules := loadBuiltIn(t, name)
		for game := range *forecastGames {
			forecastsAndBattles(t, rules, game, func(forecast, battle adjudicator.Event, isFirst bool) {
				support := lo.SumBy(battle.Defenders.Terms, func(term adjudicator.Term) int { return lo.Ternary(term.Support, term.Total, 0) })
				least, most := forecast.Defence, forecast.Defence+forecast.Support.Most
				if support > forecast.Support.Most || isFirst && (battle.Defence < least || battle.Defence > most) {
					t.Errorf("%s game %d turn %d: the forecast for %s was %d to %d, and support of %d made %d", name, game, battle.Turn, battle.At, least, most, support, battle.Defence)
				}
				battles, supported = battles+1, supported+min(1, support)
				atMost += lo.Ternary(support > 0 && support == forecast.Support.Most, 1, 0)
				none += lo.Ternary(forecast.Support.Most == 0, 1, 0)
			})
		}
	}
	t.Logf("of %d battles, %d were supported, %d of them fully, and %d were forecast to have none", battles, supported, atMost, none)
	if atMost*4 < supported || atMost == 0 || none == 0 {
		t.Error("the range is too wide to be of use")
	}
}

// forecastsAndBattles plays a game, and pairs each forecast with the umpire's account of its battle.
func forecastsAndBattles(t *testing.T, rules adjudicator.Ruleset, game int, compare func(forecast, battle adjudicator.Event, isFirst bool)) {
	chance := dice.Committed{Secret: dice.SecretFromSeed(fmt.Sprint(game))}
	state, _ := rules.Start(chance)
	for n := 0; rules.View(state, adjudicator.Umpire).Result == nil; n++ {
		v := rules.View(state, rules.View(state, adjudicator.Umpire).Asks[0].Side)
		set := lo.Ternary(game%2 == 1 && n%3 == 0, bot.Random, bot.Greedy).Orders(rules, v, fmt.Sprint(game, n))
		if game%4 < 2 { // The defaults give the most support.
			set = set.Only(orders.OfPlay)
		}
		_, foreseen := adjudicator.Preview(rules, v, set)
		outcome, err := rules.Play(state, v.For, set, chance)
		clubtest.Must(t, err)
		state = outcome.State
		forecasts := lists.Where(foreseen, func(e adjudicator.Event) bool { return e.Type == adjudicator.Odds })
		for _, e := range adjudicator.Visible(outcome.Events, adjudicator.Umpire) {
			at := slices.IndexFunc(forecasts, func(f adjudicator.Event) bool { return f.Fight != nil && f.At == e.At })
			if e.Type == adjudicator.Battle && at >= 0 {
				compare(forecasts[at], e, at == 0)
			}
		}
	}
}
