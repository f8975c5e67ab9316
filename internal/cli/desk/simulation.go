package desk

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/review"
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

	WinRates map[adjudicator.SideID]Rate `json:"win_rates"`
	Shortest int                         `json:"shortest"`
	Longest  int                         `json:"longest"`
	Endings  map[adjudicator.Ending]int  `json:"endings"`
	// Lead is the quartiles of the first side's score less the second's.
	Lead [3]int `json:"lead"`
	// MailsPerPlayerGame is the mean of MailsPerGame, which is what each side sends in a whole game.
	MailsPerPlayerGame float64                        `json:"mails_per_player_game"`
	MailsPerGame       map[adjudicator.SideID]float64 `json:"mails_per_game"`
	// Combats is nil for rules that lay no cards in them.
	Combats *CombatShares `json:"combats,omitempty"`
	// Rules has every fixed rule, and the house rules that a log cited.
	Rules []RuleUse `json:"rules"`

	sides   []adjudicator.Side
	players [2]bot.Player
}

// A Rate is a share of the games, with its 95% confidence interval.
type Rate struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// rateOf gives Wilson's interval, which holds up for few games and near 0 and 1.
func rateOf(count, games int) Rate {
	const z = 1.96
	k, n := float64(count), float64(games)
	middle, spread := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	round := func(x float64) float64 { return math.Round(1e4*max(0, x)) / 1e4 }
	return Rate{round(k / n), round(middle - spread), round(middle + spread)}
}

// A RuleUse counts the games, and the sets of orders, in which a rule came into play.
type RuleUse struct {
	Rule  adjudicator.Rule `json:"rule"`
	Games int              `json:"games"`
	Sets  int              `json:"sets"`
}

// sumUp gives the same tally in whatever order the games come.
func sumUp(rules adjudicator.Ruleset, players [2]bot.Player, played <-chan playedGame) Simulation {
	s := Simulation{
		Wins: map[adjudicator.SideID]int{}, WinRates: map[adjudicator.SideID]Rate{}, Endings: map[adjudicator.Ending]int{},
		MailsPerGame: map[adjudicator.SideID]float64{}, Shortest: math.MaxInt, sides: rules.Scenario().Sides, players: players,
	}
	uses, winners := map[adjudicator.Rule]RuleUse{}, map[adjudicator.SideID]int{}
	if advice, hasAdvice := rules.(review.Rules); hasAdvice {
		for _, rule := range advice.FixedRules() {
			uses[rule] = RuleUse{Rule: rule}
		}
	}
	var total playedGame
	var leads []int
	for g := range played {
		winners[g.result.Winner]++
		s.Endings[g.result.Ending]++
		s.Games, s.Orders, s.Shortest, s.Longest = s.Games+1, s.Orders+g.orders, min(s.Shortest, g.turns), max(s.Longest, g.turns)
		total.turns, total.playerTurns = total.turns+g.turns, total.playerTurns+g.playerTurns
		total.mailsOf[0], total.mailsOf[1] = total.mailsOf[0]+g.mailsOf[0], total.mailsOf[1]+g.mailsOf[1]
		total.combats.add(g.combats)
		leads = append(leads, g.result.Lead(0))
		for rule, sets := range g.rules {
			uses[rule] = RuleUse{rule, uses[rule].Games + 1, uses[rule].Sets + sets}
		}
	}
	if s.Games == 0 {
		return s
	}
	s.MailsPerPlayerGame, s.Combats = float64(total.mails())/float64(len(s.sides)*s.Games), total.combats.shares()
	for seat, side := range s.sides {
		s.MailsPerGame[side.ID] = float64(total.mailsOf[seat]) / float64(s.Games)
		s.Wins[side.ID], s.WinRates[side.ID] = winners[side.ID], rateOf(winners[side.ID], s.Games)
	}
	slices.Sort(leads)
	s.Draws, s.Lead = winners[""], [3]int{leads[s.Games/4], leads[s.Games/2], leads[3*s.Games/4]}
	s.MeanTurns, s.MailsPerPlayerTurn = float64(total.turns)/float64(s.Games), float64(total.mails())/float64(total.playerTurns)
	s.Rules = slices.SortedFunc(maps.Values(uses), func(a, b RuleUse) int {
		return cmp.Or(cmp.Compare(series(a.Rule), series(b.Rule)), cmp.Compare(len(a.Rule), len(b.Rule)), cmp.Compare(a.Rule, b.Rule))
	})
	return s
}

func series(r adjudicator.Rule) string { return strings.TrimRight(string(r), "0123456789") }

// Failed implements Report.
func (Simulation) Failed() bool { return false }

func (s Simulation) String() string {
	var out strings.Builder
	for i, side := range s.sides {
		r := s.WinRates[side.ID]
		fmt.Fprintf(&out, "%s (%s) won %d (%.1f%%; 95%% interval %.1f-%.1f%%)\n", side.ID, s.players[i], s.Wins[side.ID], 100*r.Rate, 100*r.Low, 100*r.High)
	}
	fmt.Fprintf(&out, "drawn %d (%.1f%%)\n", s.Draws, 100*rateOf(s.Draws, s.Games).Rate)
	fmt.Fprintf(&out, "lead of %s in points: median %+d, middle half %+d to %+d\n", s.sides[0].ID, s.Lead[1], s.Lead[0], s.Lead[2])
	fmt.Fprintf(&out, "turns: %.1f on average, from %d to %d; an army broke in %d\n", s.MeanTurns, s.Shortest, s.Longest, s.Endings[adjudicator.Broken])
	if c := s.Combats; c != nil {
		fmt.Fprintf(&out, "combats: %d; cards decided %.1f%% and gave %.1f%% of the points; position decided %.1f%% and gave %.1f%%\n",
			c.Count, 100*c.Cards.Turned, 100*c.Cards.Points, 100*c.Position.Turned, 100*c.Position.Points)
	}
	fmt.Fprintf(&out, "mails in a game: %.1f from %s, %.1f from %s\n", s.MailsPerGame[s.sides[0].ID], s.sides[0].ID, s.MailsPerGame[s.sides[1].ID], s.sides[1].ID)
	fmt.Fprintf(&out, "%d games, %.2f mails per player-turn, %d orders in %.1f seconds\n", s.Games, s.MailsPerPlayerTurn, s.Orders, s.Seconds)
	return out.String() + s.ruleTable()
}

func (s Simulation) ruleTable() string {
	const columns = 6
	var cells, unused []string
	for _, use := range s.Rules {
		if use.Games == 0 {
			unused = append(unused, string(use.Rule))
		} else {
			cells = append(cells, fmt.Sprintf("%-4s %5.1f%%", use.Rule, 100*rateOf(use.Games, s.Games).Rate))
		}
	}
	table := "\nThe games in which each rule came into play:\n"
	for row := range slices.Chunk(cells, columns) {
		table += strings.Join(row, "  ") + "\n"
	}
	if len(unused) > 0 {
		table += "Never: " + strings.Join(unused, " ") + "\n"
	}
	return table
}
