package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"golang.org/x/sync/errgroup"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/review"
)

// A Series is the games that a simulation is to play.
type Series struct {
	Games   int
	Players [2]bot.Player
	Seed    string
	// Played, if set, is called after each game, from several goroutines.
	Played func()
}

func (s Series) suits(rules adjudicator.Ruleset) error {
	info := rules.Scenario()
	if info.IsTable {
		return errors.New(`a table has no rules for a computer to play by, so it can't be simulated. To watch a game at one, run "umpire demo --scenario table"`)
	}
	if len(info.Sides) != len(s.Players) {
		return fmt.Errorf("%s has %d sides, and a simulation compares two players", info.Name, len(info.Sides))
	}
	return cmp.Or(s.Players[0].CanPlay(rules), s.Players[1].CanPlay(rules))
}

type playedGame struct {
	result                     *adjudicator.Result
	turns, playerTurns, orders int
	// mailsOf counts those that each seat sent.
	mailsOf [2]int
	combats combatTally
	// rules counts the sets of orders on which each bore.
	rules map[adjudicator.Rule]int
}

func (g playedGame) mails() int { return g.mailsOf[0] + g.mailsOf[1] }

// Simulate plays games on all cores. Its counts depend on the seed alone.
func Simulate(ctx context.Context, s Scenario, series Series) (Simulation, error) {
	if err := series.suits(s.Rules); err != nil {
		return Simulation{}, err
	}
	// Games leave much garbage and keep little, so the usual pace would collect several times in each.
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(400))
	}
	began, played, summed := time.Now(), make(chan playedGame), make(chan Simulation, 1)
	go func() { summed <- sumUp(s.Rules, series.Players, played) }()
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < series.Games && running.Err() == nil; n++ {
		workers.Go(func() error {
			g, err := playOut(running, s.Rules, series.Players, fmt.Sprintf("%s/%d", series.Seed, n))
			if err != nil {
				return err
			}
			if played <- g; series.Played != nil {
				series.Played()
			}
			return nil
		})
	}
	err := workers.Wait()
	close(played)
	if err != nil {
		return Simulation{}, err
	}
	sim := <-summed
	sim.Seconds = time.Since(began).Seconds()
	return sim, ctx.Err()
}

func playOut(ctx context.Context, rules adjudicator.Ruleset, players [2]bot.Player, seed string) (playedGame, error) {
	g := playedGame{rules: map[adjudicator.Rule]int{}}
	chance := dice.Committed{Secret: dice.SecretFromSeed(seed)}
	var used review.RuleSet
	noting := rules
	if advice, hasAdvice := rules.(review.Rules); hasAdvice {
		noting = advice.Noting(&used)
	}
	state, _ := rules.Start(chance)
	for seat, player := range players {
		side := rules.Scenario().SideAt(seat)
		if set := player.Opening(rules, state, side); len(set) > 0 {
			outcome, err := rules.Play(state, side, set, chance)
			if err != nil {
				return g, fmt.Errorf("game %s: %w", seed, err)
			}
			state, g.orders = outcome.State, g.orders+len(set)
		}
	}
	v := viewToAct(rules, state, rules.Scenario().Sides[0].ID)
	for last := (adjudicator.View{}); v.Result == nil && ctx.Err() == nil; {
		if v.Turn != last.Turn || v.Active != last.Active || v.RoundNumber() != last.RoundNumber() {
			g.playerTurns++
		}
		player := players[v.Scenario.Seat(v.For)]
		set := player.Orders(rules, v, fmt.Sprintf("player/%s/%d", seed, g.mails()))
		outcome, err := noting.Play(state, v.For, set, chance)
		if err != nil {
			return g, fmt.Errorf("game %s: %w", seed, err)
		}
		g.mailsOf[v.Scenario.Seat(v.For)]++
		g.combats.count(v.Scenario, outcome.Events)
		used.AddCited(outcome.Events)
		for _, rule := range used {
			g.rules[rule]++
		}
		used = used[:0]
		state, g.orders = outcome.State, g.orders+len(set)
		likely := v.Scenario.After(v.For)
		if outcome.Paused {
			likely = v.For
		}
		last, v = v, viewToAct(rules, state, likely)
	}
	g.result, g.turns = v.Result, v.Turn
	return g, ctx.Err()
}

// viewToAct is the view of a side that is asked, or at the end anyone's. Every
// view says which those are, so a right guess saves making a second.
func viewToAct(rules adjudicator.Ruleset, state adjudicator.State, likely adjudicator.SideID) adjudicator.View {
	v := rules.View(state, likely)
	if v.Result == nil && !v.Awaits(likely) {
		return rules.View(state, v.Asks[0].Side)
	}
	return v
}
