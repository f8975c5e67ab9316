package desk

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
)

// A Simulation is the tally of many games between computer players.
type Simulation struct {
	Games              int                        `json:"games"`
	Wins               map[adjudicator.SideID]int `json:"wins"`
	Draws              int                        `json:"draws"`
	MeanTurns          float64                    `json:"mean_turns"`
	MailsPerPlayerTurn float64                    `json:"mails_per_player_turn"`
	Orders             int                        `json:"orders"`
	Seconds            float64                    `json:"seconds"`

	sides   []adjudicator.Side
	players [2]bot.Player
}

type playedGame struct {
	winner                            adjudicator.SideID
	turns, playerTurns, mails, orders int
}

// Simulate plays games on all cores. Its counts depend on the seed alone.
func Simulate(ctx context.Context, s Scenario, games int, players [2]bot.Player, seed string) (Simulation, error) {
	sim := Simulation{Games: games, Wins: map[adjudicator.SideID]int{}, sides: s.Rules.Scenario().Sides, players: players}
	for _, side := range sim.sides {
		sim.Wins[side.ID] = 0
	}
	var mu sync.Mutex
	var total playedGame
	began := time.Now()
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < games && running.Err() == nil; n++ {
		workers.Go(func() error {
			g, err := playOut(s.Rules, players, fmt.Sprintf("%s/%d", seed, n))
			mu.Lock()
			defer mu.Unlock()
			if g.winner == "" {
				sim.Draws++
			} else {
				sim.Wins[g.winner]++
			}
			total.turns, total.playerTurns, total.mails, sim.Orders = total.turns+g.turns, total.playerTurns+g.playerTurns, total.mails+g.mails, sim.Orders+g.orders
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return sim, err
	}
	sim.Seconds = time.Since(began).Seconds()
	sim.MeanTurns, sim.MailsPerPlayerTurn = float64(total.turns)/float64(games), float64(total.mails)/float64(total.playerTurns)
	return sim, ctx.Err()
}

func playOut(rules adjudicator.Ruleset, players [2]bot.Player, seed string) (playedGame, error) {
	var g playedGame
	chance := dice.Committed{Secret: dice.SecretFromSeed(seed)}
	state, _ := rules.Start(chance)
	v := rules.View(state, adjudicator.Umpire)
	for last := (adjudicator.View{}); v.Result == nil; last, v = v, rules.View(state, adjudicator.Umpire) {
		if v.Turn != last.Turn || v.Active != last.Active {
			g.playerTurns++
		}
		player := players[v.Scenario.Seat(v.ToAct)]
		set := player.Orders(rules, rules.View(state, v.ToAct), fmt.Sprintf("player/%s/%d", seed, g.mails))
		outcome, err := rules.Play(state, v.ToAct, set, chance)
		if err != nil {
			return g, fmt.Errorf("game %s: %w", seed, err)
		}
		state, g.mails, g.orders = outcome.State, g.mails+1, g.orders+len(set)
	}
	g.winner, g.turns = v.Result.Winner, v.Turn
	return g, nil
}

// Failed implements Report.
func (Simulation) Failed() bool { return false }

func (s Simulation) String() string {
	var out strings.Builder
	share := func(n int) float64 { return 100 * float64(n) / float64(s.Games) }
	for i, side := range s.sides {
		fmt.Fprintf(&out, "%s (%s) won %d (%.1f%%)\n", side.ID, s.players[i], s.Wins[side.ID], share(s.Wins[side.ID]))
	}
	fmt.Fprintf(&out, "drawn %d (%.1f%%)\n", s.Draws, share(s.Draws))
	fmt.Fprintf(&out, "%d games of %.1f turns on average, %.2f mails per player-turn, %d orders in %.1f seconds\n",
		s.Games, s.MeanTurns, s.MailsPerPlayerTurn, s.Orders, s.Seconds)
	return out.String()
}
