package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
)

// A stake is what the cards that one side has laid add to a combat.
type stake struct {
	points                    int
	elite, initiative, charge bool
}

// reckon works out both totals of a combat, with their arithmetic.
func (g *game) reckon(a attack, defending play) *adjudicator.Fight {
	f := &adjudicator.Fight{}
	attacker := g.pieces[a.Target].side.enemy()
	raised, held := g.stakeOn(attacker, a.play), g.stakeOn(attacker.enemy(), defending)
	terms := lists.Map(a.Attackers, func(i pieceIndex) adjudicator.Term { return g.attackTerm(i, a.Target, raised) })
	f.Attackers, f.Attack = g.tally(attacker, terms, a.play, raised.points)
	f.Defenders, f.Defence = g.tally(attacker.enemy(), []adjudicator.Term{g.defenceTerm(a.Target, a.Attackers, held)}, defending, held.points)
	f.Carried = f.Attack > f.Defence // WH11
	return f
}

// tally adds up a side's units, then its cards (WA24).
func (g *game) tally(side seat, terms []adjudicator.Term, p play, fromCards int) (adjudicator.Tally, int) {
	t := adjudicator.Tally{Terms: terms, Cards: spellCards(p.laid())}
	if g.sequence == cardSequence {
		t.Laid = g.describe(side, p)
	}
	if fromCards > 0 {
		t.FromCards = &adjudicator.Modifier{Plus: fromCards, Cause: "cards", Rule: "WA24"}
	}
	return t, fromCards + lo.SumBy(terms, func(term adjudicator.Term) int { return term.Total })
}

func (g *game) attackPoints(target pieceIndex, attackers []pieceIndex, cards stake) int {
	return cards.points + lo.SumBy(attackers, func(i pieceIndex) int { return g.attackTerm(i, target, cards).Total })
}

func (g *game) defencePoints(target pieceIndex, attackers []pieceIndex, cards stake) int {
	return g.defenceTerm(target, attackers, cards).Total + cards.points
}

// An aspect is the edge of a defender that an attack comes across (WH2).
type aspect int

const (
	front aspect = iota
	flank
	rear
)

// aspectOf takes the direction in which the attacker faces.
func (g *game) aspectOf(target pieceIndex, heading grid.Direction) aspect {
	switch facing := g.Pieces[target].Facing; {
	case facing == heading.Opposite(), g.garrisons(target): // WA19: all four edges are a garrison's front.
		return front
	case facing == heading:
		return rear
	}
	return flank
}

func (g *game) groundOf(i pieceIndex) *square { return &g.board.squares[g.Pieces[i].At] }

func (g *game) garrisons(i pieceIndex) bool {
	return g.pieces[i].kind == adjudicator.Infantry && g.groundOf(i).terrain == adjudicator.Chateau
}

// mayCharge is the limit in WA21 and WA22: cover stops a charge, and infantry
// that sees one coming forms square.
func (g *game) mayCharge(target pieceIndex, side aspect) bool {
	return g.groundOf(target).terrain == adjudicator.Clear && !(g.pieces[target].kind == adjudicator.Infantry && side == front)
}

func (g *game) attackTerm(i, target pieceIndex, cards stake) adjudicator.Term {
	t, heading := g.newTerm(i), g.Pieces[i].Facing
	side := g.aspectOf(target, heading)
	switch side {
	case flank:
		t.times(2, "flank", "WA14")
	case rear:
		t.times(3, "rear", "WA15")
	}
	g.applyElite(&t, i, cards)
	if (cards.charge || g.sequence == armySequence) && g.mayCharge(target, side) { // WP8
		switch g.pieces[i].kind {
		case adjudicator.HeavyCavalry:
			t.times(3, "charge", "WA21")
		case adjudicator.LightCavalry:
			t.times(2, "charge", "WA22")
		}
	}
	g.applyInitiative(&t, i, cards, func(commander *piece) int { return commander.attackBonus })
	crossed := g.groundOf(i).edges[heading]
	if crossed.stream {
		t.plus(adjudicator.Modifier{Plus: -1, Cause: "stream", Rule: "WA25"})
	}
	if crossed.ridge {
		t.plus(adjudicator.Modifier{Plus: -1, Cause: "ridge", Rule: "WA26"})
	}
	if t.Total < 0 {
		t.plus(adjudicator.Modifier{Plus: -t.Total, Cause: "never-negative", Rule: "WA13"})
	}
	return t.Term
}

func (g *game) defenceTerm(i pieceIndex, attackers []pieceIndex, cards stake) adjudicator.Term {
	t, ground := g.newTerm(i), g.groundOf(i)
	if ground.hill && !slices.ContainsFunc(attackers, func(a pieceIndex) bool { return g.groundOf(a).hill }) {
		t.times(2, "hill", "WA16")
	}
	switch {
	case ground.terrain == adjudicator.Woods:
		t.times(2, "woods", "WA17")
	case ground.terrain == adjudicator.Village:
		t.times(2, "village", "WA18")
	case g.garrisons(i):
		t.times(2, "chateau", "WA19")
	case ground.terrain == adjudicator.Chateau:
		t.times(2, "chateau-as-village", "WA19")
	}
	g.applyElite(&t, i, cards)
	g.applyInitiative(&t, i, cards, func(commander *piece) int { return commander.defenceBonus })
	return t.Term
}

func (g *game) applyElite(t *term, i pieceIndex, cards stake) {
	if g.pieces[i].elite && cards.elite {
		t.times(2, "elite", "WA20")
	}
}

// applyInitiative adds the best bonus of a commander in or next to the unit's
// square (WA23).
func (g *game) applyInitiative(t *term, i pieceIndex, cards stake, bonus func(commander *piece) int) {
	if !cards.initiative {
		return
	}
	g.budget.Spend(2 * len(g.commanders))
	best := adjudicator.Modifier{Cause: "initiative", Rule: "WA23"}
	for _, c := range g.commanders {
		commander := &g.pieces[c]
		inReach := commander.side == g.pieces[i].side && g.isOnMap(c) && !g.Pieces[c].Unwell && g.board.Distance(g.Pieces[c].At, g.Pieces[i].At) <= 1
		if inReach && bonus(commander) > best.Plus {
			best.Plus, best.By = bonus(commander), commander.id
		}
	}
	if best.Plus > 0 {
		t.plus(best)
	}
}

// A term is worked out left to right, so its users multiply first (WA13).
type term struct{ adjudicator.Term }

func multipliesAndAdds(t adjudicator.Term) bool {
	return len(t.Modifiers) > 1 && t.Modifiers[0].Times != 0 && t.Modifiers[len(t.Modifiers)-1].Times == 0
}

func (g *game) newTerm(i pieceIndex) term {
	const stepsPerTerm = 30
	g.budget.Spend(stepsPerTerm)
	strength := g.strength(i)
	t := term{adjudicator.Term{Piece: g.pieces[i].id, At: g.placeOf(i), Strength: strength, Total: strength}}
	if g.Pieces[i].Weakened {
		t.Notes = weakenedNote
	}
	return t
}

var weakenedNote = []adjudicator.Modifier{{Cause: "weakened", Rule: "WH2"}}

func (t *term) times(factor int, cause adjudicator.Cause, rule adjudicator.Rule) {
	t.Total *= factor
	t.Modifiers = append(t.Modifiers, adjudicator.Modifier{Times: factor, Cause: cause, Rule: rule})
}

func (t *term) plus(m adjudicator.Modifier) {
	t.Total += m.Plus
	t.Modifiers = append(t.Modifiers, m)
}
