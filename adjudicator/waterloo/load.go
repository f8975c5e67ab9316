package waterloo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
)

// The limits on a scenario's numbers are generous. They keep a slip from making
// a game that cannot be drawn or finished.
var (
	turnRange     = tomlfile.Range{Least: 1, Most: 999}
	pointsRange   = tomlfile.Range{Least: 0, Most: 9999}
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
}

// Load reads a scenario. Its error is an adjudicator.Faults.
func Load(text string) (adjudicator.Ruleset, error) {
	var f file
	if faults := tomlfile.Decode(text, &f); faults != nil {
		return nil, faults
	}
	l := &loader{rules: &rules{byKey: map[string][]pieceIndex{}}}
	l.scenario = &adjudicator.Scenario{
		Ruleset: Name,
		Name:    cmp.Or(l.Text("name", f.Name), "Unnamed battle"),
		Turns:   l.Required("turns", f.Turns, turnRange),
	}
	l.pointsPerValue = l.Optional("rules.points_per_value", f.Rules.PointsPerValue, pointsRange, 3)
	l.combatCards = l.Optional("rules.combat_cards", f.Rules.CombatCards, cardsRange, 3)
	l.board.roadsCancelTerrain, l.board.ridgeBothWays = f.Rules.RoadsCancelTerrain, f.Rules.RidgeBothWays
	// Pieces can't be judged without a board to stand on and sides to belong to.
	if boardOK, sidesOK := l.loadMap(f.Map), l.loadSides(f); boardOK && sidesOK {
		l.first = l.side("first", f.First)
		l.loadPieces(f)
		l.loadObjectives(f.Objectives)
	}
	if l.Faults != nil {
		return nil, l.Faults
	}
	return l.rules, nil
}

func (l *loader) loadSides(f file) bool {
	if len(f.Sides) != len(l.armies) {
		l.Fail("side", "a scenario has two [[side]] tables, and this one has %d", len(f.Sides))
		return false
	}
	handSize := l.Optional("rules.hand_size", f.Rules.HandSize, cardsRange, 7)
	movePoints := l.Optional("rules.move_points", f.Rules.MovePoints, pointsRange, 8)
	ok := true
	for n, t := range f.Sides {
		key := tomlfile.Entry("side", n, t.ID)
		ok = l.ID(key+".id", t.ID) && ok
		a := army{
			Side: adjudicator.Side{
				ID:       adjudicator.SideID(t.ID),
				Name:     cmp.Or(l.Text(key+".name", t.Name), cases.Title(language.English).String(t.ID)),
				BreaksAt: l.Optional(key+".breaks_at", t.BreaksAt, pointsRange, 0),
			},
			home:       l.direction(key+".home", t.Home),
			deck:       defaultDeck(),
			handSize:   l.Optional(key+".hand_size", t.HandSize, cardsRange, handSize),
			movePoints: l.Optional(key+".move_points", t.MovePoints, pointsRange, movePoints),
		}
		if t.Deck != nil {
			a.deck = l.cards(key+".deck", *t.Deck, largestDeck)
		}
		if t.Hand != nil {
			a.hand = l.cards(key+".hand", *t.Hand, cardsRange.Most)
		}
		l.armies[n], l.scenario.Sides = a, append(l.scenario.Sides, a.Side)
	}
	if ok && orders.Key(f.Sides[0].ID) == orders.Key(f.Sides[1].ID) {
		l.Fail("side[2].id", "both sides are called %q", f.Sides[1].ID)
		return false
	}
	return ok
}

func (l *loader) cards(key string, written []writtenCard, most int) []card {
	if len(written) > most {
		l.Fail(key, "%d cards are too many; the most is %d", len(written), most)
	}
	cards := []card{}
	for _, w := range written {
		spelled, ok := orders.AsCard(strings.ToLower(strings.TrimSpace(w.text)))
		c := cardOf(spelled)
		if !ok || c < 1 || (c.isNumber() && c > highestCard) {
			l.Fail(key, `%q is not a card. A card is a number from 1 to %d, "elite" or "initiative"`, w.text, highestCard)
		}
		cards = append(cards, c)
	}
	return cards
}

func (l *loader) side(key, written string) seat {
	return seat(tomlfile.Choice(&l.Checker, key, written, l.armies[0].ID, l.armies[1].ID))
}

func (l *loader) direction(key, written string) grid.Direction {
	return grid.Direction(max(0, tomlfile.Choice(&l.Checker, key, written, orders.North, orders.East, orders.South, orders.West)))
}

func (l *loader) loadObjectives(tables []objectiveTable) {
	for n, t := range tables {
		key := fmt.Sprintf("objective[%d]", n+1)
		o := objective{at: l.drySquare(key+".at", t.At), points: l.Required(key+".points", t.Points, pointsRange), owner: nobody}
		if t.Owner != "" {
			o.owner = l.side(key+".owner", t.Owner)
		}
		if o.at != grid.Nowhere && slices.ContainsFunc(l.objectives, func(other objective) bool { return other.at == o.at }) {
			l.Fail(key+".at", "%s is already an objective", l.board.place(o.at))
		}
		l.objectives = append(l.objectives, o)
	}
}
