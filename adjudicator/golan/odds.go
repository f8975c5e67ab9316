package golan

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// reckon adds up both sides, fire support included (GH16).
func (g *game) reckon(b *battle) *adjudicator.Fight {
	f := &adjudicator.Fight{}
	f.Attackers, f.Attack = g.tally(b.attackers, g.attackTerm, b.guns, b.air)
	f.Defenders, f.Defence = g.tally(b.defenders, g.defenceTerm, b.defendingGuns, b.defendingAir)
	return f
}

func (g *game) tally(units []unitIndex, term func(unitIndex) adjudicator.Term, guns []unitIndex, air bool) (t adjudicator.Tally, total int) {
	t.Terms = slices.Grow(t.Terms, len(units)+len(guns))
	for _, i := range units {
		t.Terms = append(t.Terms, term(i))
	}
	for _, i := range guns {
		t.Terms = append(t.Terms, g.fireTerm(i))
	}
	if air {
		t.Terms = append(t.Terms, adjudicator.Term{Support: true, Strength: g.AirStrength, Total: g.AirStrength})
	}
	return t, lo.SumBy(t.Terms, func(term adjudicator.Term) int { return term.Total })
}

// veiled keeps of a tally only which units stood in the line (GH11).
func veiled(t adjudicator.Tally) adjudicator.Tally {
	shown := adjudicator.Tally{Veiled: true}
	for _, term := range t.Terms {
		if !term.Support {
			shown.Terms = append(shown.Terms, adjudicator.Term{Piece: term.Piece, At: term.At})
		}
	}
	return shown
}

type modifiers []adjudicator.Modifier

func (m *modifiers) add(plus int, cause adjudicator.Cause, rule adjudicator.Rule) {
	if plus != 0 {
		*m = append(*m, adjudicator.Modifier{Plus: plus, Cause: cause, Rule: rule})
	}
}

func (m modifiers) sum() int {
	return lo.SumBy(m, func(each adjudicator.Modifier) int { return each.Plus })
}

// battleModifiers is the first table of GH17.
func (g *game) battleModifiers(b *battle, attack, defence int) modifiers {
	table, terrain := &g.Modifiers, g.board.hexes[b.at].terrain
	m := modifiers{g.odds(attack, defence)}
	own, theirs := g.qualities(b)
	if lead := min(max(own-theirs, -table.QualityLimit), table.QualityLimit); lead != 0 {
		m = append(m, adjudicator.Modifier{Plus: lead, Cause: "quality", Versus: [2]int{own, theirs}, Rule: "GH17"})
	}
	m.add(table.terrain(terrain), adjudicator.Cause(terrain), "GH17")
	if !slices.ContainsFunc(b.attackers, func(i unitIndex) bool { return !g.crossesObstacle(i, b) }) {
		m.add(table.Crossing, "crossing", "GH17")
	}
	if b.kind == meeting {
		m.add(table.Engagement, meeting, "GH17")
	}
	isStruck := func(i unitIndex) bool { return g.Units[i].Struck }
	if slices.ContainsFunc(b.defenders, isStruck) {
		m.add(table.DefenderStruck, "defender-struck", "GH17")
	}
	if slices.ContainsFunc(b.attackers, isStruck) {
		m.add(table.AttackerStruck, "attacker-struck", "GH17")
	}
	if b.engineers {
		m.add(table.Engineers, "engineers", "GH20")
	}
	return m
}

func (t *tables) odds(attack, defence int) adjudicator.Modifier {
	plus, column, cause := t.Modifiers.WorstOdds, t.Odds[0], adjudicator.Cause("odds-under")
	for _, c := range t.Odds {
		if attack*c.Defence >= defence*c.Attack {
			plus, column, cause = c.Modifier, c, "odds"
		}
	}
	return adjudicator.Modifier{Plus: plus, Cause: cause, Versus: [2]int{column.Attack, column.Defence}, Rule: "GH17"}
}

// qualities are those of the strongest attacker, and the best of the defenders.
func (g *game) qualities(b *battle) (attacking, defending int) {
	strongest := slices.MaxFunc(b.attackers, func(x, y unitIndex) int { return g.attackTerm(x).Total - g.attackTerm(y).Total })
	for _, i := range b.defenders {
		defending = max(defending, g.formationOf(i).Quality)
	}
	return g.formationOf(strongest).Quality, defending
}

func (g *game) crossesObstacle(i unitIndex, b *battle) bool {
	if g.board.distance(g.at(i), b.at) != 1 {
		return false // only in a forecast, for a unit that may have pursued
	}
	side := g.board.between(g.at(i), b.at)
	return side.river || side.ridge || side.climb
}

// chances gathers the faces of the die by their outcome.
func chances(modifier int, outcome func(total int) adjudicator.Chance) (all []adjudicator.Chance) {
	all = make([]adjudicator.Chance, 0, dieFaces)
	for roll := 1; roll <= dieFaces; roll++ {
		c := outcome(roll + modifier)
		if last := len(all) - 1; last >= 0 {
			if c.Percent = all[last].Percent; c == all[last] {
				all[last].Percent += 100 / dieFaces
				continue
			}
		}
		c.Percent = 100 / dieFaces
		all = append(all, c)
	}
	return all
}

func (t *tables) battleChances(modifier int) []adjudicator.Chance {
	return chances(modifier, func(total int) adjudicator.Chance {
		row := t.result(total)
		return adjudicator.Chance{Wins: row.Winner == attackerWins, Breakthru: row.Breakthru, AttackerChecks: row.AttackerChecks, DefenderChecks: row.DefenderChecks}
	})
}

// forecastBattle leaves out what the defender's standing orders may add, and says how much that could be.
func (g *game) forecastBattle(b *battle) {
	f := g.reckon(b)
	m, most := g.battleModifiers(b, f.Attack, f.Defence), g.mostSupport(b, f)
	worst := g.battleChances(g.battleModifiers(b, f.Attack, f.Defence+most).sum())
	g.log(g.Active, adjudicator.Event{
		Type: adjudicator.Odds, Rule: "GH17", At: g.board.place(b.at), Cause: b.kind, Fight: f,
		Throw: &adjudicator.Throw{Modifiers: m, Total: m.sum()}, Chances: g.battleChances(m.sum()),
		Others:  g.ids(lists.Where(b.defenders, func(i unitIndex) bool { return g.units[i].isStatic })),
		Support: &adjudicator.Support{Most: most, Wins: adjudicator.PercentWon(worst)},
	})
}
