package waterloo

import (
	"cmp"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/boardfile"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
)

var (
	strengthRange = tomlfile.Range{Least: 1, Most: 999}
	cardsRange    = tomlfile.Range{Least: 0, Most: 60}
)

const (
	highestCard = 99
	largestDeck = 500
)

type loader struct {
	tomlfile.Checker
	*rules
	ground *boardfile.Reader
}

// Load reads a scenario. Its error is an adjudicator.Faults.
func Load(text string) (adjudicator.Ruleset, error) {
	var f file
	if faults := tomlfile.Decode(text, &f); faults != nil {
		return nil, faults
	}
	l := &loader{rules: &rules{byKey: map[string][]pieceIndex{}}}
	l.sequence = tomlfile.Pick(&l.Checker, "rules.sequence", cmp.Or(f.Rules.Sequence, string(armySequence)), armySequence, cardSequence)
	if l.Checker.Verbs = l.rules.Verbs(); l.Faults != nil {
		return nil, l.Faults // Every key of the other sequence would be a fault too.
	}
	l.refuseOtherSequence(f)
	l.wheelAndAttack = lo.FromPtrOr(f.Rules.WheelAndAttack, l.sequence == cardSequence)
	l.scenario = l.Checker.Scenario(Name, f.Head)
	l.pointsPerValue = l.Optional("rules.points_per_value", f.Rules.PointsPerValue, tomlfile.Amounts, 3)
	l.combatCards = l.Optional("rules.combat_cards", f.Rules.CombatCards, cardsRange, 3)
	l.board.roadsCancelTerrain, l.board.ridgeBothWays = f.Rules.RoadsCancelTerrain, f.Rules.RidgeBothWays
	// Pieces can't be judged without a board to stand on and sides to belong to.
	if boardOK, sidesOK := l.loadMap(f.Map), l.loadSides(f); boardOK && sidesOK {
		l.first = l.side("first", f.First)
		if l.sequence == cardSequence {
			l.loadRounds(f)
		}
		l.loadPieces(f)
		l.objectives = l.ground.Objectives(f.Objectives, l.scenario.Sides)
	}
	if l.Faults != nil {
		return nil, l.Faults
	}
	if l.board.prepare(); l.sequence == cardSequence {
		l.noteMeans()
	}
	return l.inSequence(), nil
}

func (l *loader) loadSides(f file) bool {
	if l.scenario.Sides = tomlfile.Sides(&l.Checker, f.Sides, tomlfile.Range{Least: 2, Most: 2}); l.scenario.Sides == nil {
		return false
	}
	handSize := l.Optional("rules.hand_size", f.Rules.HandSize, cardsRange, 7)
	movePoints := l.Optional("rules.move_points", f.Rules.MovePoints, tomlfile.Amounts, 8)
	for n, t := range f.Sides {
		key := tomlfile.Entry("side", n, t.ID)
		l.scenario.Sides[n].BreaksAt = l.Optional(key+".breaks_at", t.BreaksAt, tomlfile.Amounts, 0)
		a := force{
			Side:       l.scenario.Sides[n],
			home:       l.direction(key+".home", t.Home),
			deck:       defaultDeck(),
			handSize:   l.Optional(key+".hand_size", t.HandSize, cardsRange, handSize),
			movePoints: l.Optional(key+".move_points", t.MovePoints, tomlfile.Amounts, movePoints),
		}
		if t.Deck != nil {
			a.deck = l.cards(key+".deck", *t.Deck, largestDeck)
		}
		if t.Hand != nil {
			a.hand = l.cards(key+".hand", *t.Hand, cardsRange.Most)
		}
		l.forces[n] = a
	}
	return true
}

func (l *loader) cards(key string, written []tomlfile.Literal, most int) []card {
	if len(written) > most {
		l.Fail(key, "scenario:too-many-cards", "count", len(written), "most", most)
	}
	cards := []card{}
	for _, w := range tomlfile.Each(&l.Checker, written) {
		spelled, ok := orders.AsCard(strings.ToLower(strings.TrimSpace(w.Text)))
		c := cardOf(spelled)
		if !ok || c < 1 || (c.isNumber() && c > highestCard) {
			l.Fail(key, "scenario:not-a-card", "value", w.Text, "highest", highestCard)
		}
		cards = append(cards, c)
	}
	return cards
}

func (l *loader) side(key, written string) seat {
	return seat(l.Seat(key, written, l.scenario.Sides))
}

func (l *loader) direction(key, written string) grid.Direction {
	return grid.Direction(max(0, tomlfile.Choice(&l.Checker, key, written, orders.North, orders.East, orders.South, orders.West)))
}
