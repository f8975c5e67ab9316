package waterloo

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
)

// roundRules are the scenario's numbers for the sequence of rounds.
type roundRules struct {
	roundCards, artilleryRange, chateauPoints, wildChargeSquares int
	// chateaux are in the order of the map.
	chateaux []grid.Cell
	// meanStrength is that of all units, for the computer players.
	meanStrength float64
}

// noAllowance is that of a piece whose scenario gives it none, and is more than any card pays for (WP5).
const noAllowance = 10_000

var (
	valueRange = tomlfile.Range{Least: 0, Most: highestCard}
	// A check follows a set through the results of its combats, and a round has one for each card.
	roundRange    = tomlfile.Range{Least: 1, Most: 20}
	distanceRange = tomlfile.Range{Least: 0, Most: 99}
	cardActions   = []orders.Action{
		orders.Artillery, orders.Rally, orders.Charge, orders.EliteAction, orders.InitiativeAction, orders.WildCharge, orders.Health,
	}
)

// refuseOtherSequence finds the keys that would do nothing in this one.
func (l *loader) refuseOtherSequence(f file) {
	refuse := func(of sequence, key string, isGiven bool) {
		if isGiven && of != l.sequence {
			l.Fail(key, "scenario:other-sequence", "sequence", of)
		}
	}
	refuse(armySequence, "rules.move_points", f.Rules.MovePoints != nil)
	refuse(armySequence, "rules.points_per_value", f.Rules.PointsPerValue != nil)
	refuse(armySequence, "rules.hand_size", f.Rules.HandSize != nil)
	refuse(cardSequence, "rules.round_cards", f.Rules.RoundCards != nil)
	refuse(cardSequence, "rules.artillery_range", f.Rules.ArtilleryRange != nil)
	refuse(cardSequence, "rules.chateau_points", f.Rules.ChateauPoints != nil)
	refuse(cardSequence, "rules.wild_charge_squares", f.Rules.WildChargeSquares != nil)
	refuse(cardSequence, "deck", f.Decks != nil)
	for n, t := range tomlfile.Each(&l.Checker, f.Sides) {
		key := tomlfile.Entry("side", n, t.ID)
		refuse(armySequence, key+".deck", t.Deck != nil)
		refuse(armySequence, key+".hand", t.Hand != nil)
		refuse(armySequence, key+".hand_size", t.HandSize != nil)
		refuse(armySequence, key+".move_points", t.MovePoints != nil)
	}
	for n, t := range tomlfile.Each(&l.Checker, f.Units) {
		refuse(cardSequence, tomlfile.Entry("unit", n, t.ID)+".deck", t.Deck != "")
		refuse(cardSequence, tomlfile.Entry("unit", n, t.ID)+".disordered", t.Disordered)
	}
	for n, t := range tomlfile.Each(&l.Checker, f.Commanders) {
		refuse(cardSequence, tomlfile.Entry("commander", n, t.ID)+".deck", t.Deck != "")
	}
}

func (l *loader) loadRounds(f file) {
	l.roundCards = l.Optional("rules.round_cards", f.Rules.RoundCards, roundRange, 5)
	l.artilleryRange = l.Optional("rules.artillery_range", f.Rules.ArtilleryRange, distanceRange, 3)
	l.chateauPoints = l.Optional("rules.chateau_points", f.Rules.ChateauPoints, valueRange, 2)
	l.wildChargeSquares = l.Optional("rules.wild_charge_squares", f.Rules.WildChargeSquares, distanceRange, 2)
	for c, s := range l.board.squares {
		if s.terrain == adjudicator.Chateau {
			l.chateaux = append(l.chateaux, grid.Cell(c))
		}
	}
	faults := len(l.Faults)
	l.pointsPerValue, l.forces[0].movePoints, l.forces[1].movePoints = 0, 0, 0 // WP5
	for n, t := range tomlfile.Each(&l.Checker, f.Decks) {
		l.addDeck(tomlfile.Entry("deck", n, t.ID), t)
	}
	if len(l.Faults) == faults {
		l.checkHands()
	}
}

func (l *loader) addDeck(key string, t deckTable) {
	const mostDecks = 12
	side := l.side(key+".side", t.Side)
	if !l.ID(key+".id", t.ID) || side == nobody {
		return
	}
	f := &l.forces[side]
	isSame := func(a adjudicator.Army) bool { return orders.Key(string(a.ID)) == orders.Key(t.ID) }
	switch count := len(f.faces) + len(t.Cards); {
	case slices.ContainsFunc(slices.Concat(l.forces[0].Armies, l.forces[1].Armies), isSame):
		l.Fail(key+".id", "scenario:deck-twice", "id", t.ID)
	case len(f.decks) == mostDecks:
		l.Fail(key, "scenario:too-many-decks", "most", mostDecks)
		return
	case count > largestDeck:
		l.Fail(key+".cards", "scenario:too-many-cards", "count", count, "most", largestDeck)
		return
	case len(t.Cards) == 0:
		l.Fail(key+".cards", "scenario:cards-missing")
	}
	army := adjudicator.Army{
		ID: adjudicator.ArmyID(t.ID), Name: cmp.Or(l.Text(key+".name", t.Name), cases.Title(language.English).String(t.ID)), Hands: l.hands(key+".hands", t),
	}
	var d deck
	for n, written := range tomlfile.Each(&l.Checker, t.Cards) {
		c := l.readCard(tomlfile.Entry(key+".cards", n, ""), written, len(f.faces)+1)
		army.Cards, d.cards, f.faces = append(army.Cards, c), append(d.cards, card(c.Number)), append(f.faces, face{c, army.ID})
	}
	if t.Deal != nil && len(d.cards) > 0 {
		d.deal = l.readDeal(key+".deal", *t.Deal, d.cards)
	}
	f.Armies, f.decks = append(f.Armies, army), append(f.decks, d)
	l.scenario.Sides[side].Armies = f.Armies
}

// hands leaves out those for turns that never come.
func (l *loader) hands(key string, t deckTable) []int {
	if len(t.Hands) == 0 {
		l.Fail(key, "scenario:hands-missing")
		return []int{0}
	}
	for _, size := range tomlfile.Each(&l.Checker, t.Hands) {
		if l.Optional(key, &size, cardsRange, 0) > len(t.Cards) && len(t.Cards) > 0 {
			l.Fail(key, "scenario:hand-over-deck", "hand", size, "cards", len(t.Cards))
		}
	}
	return t.Hands[:min(len(t.Hands), l.scenario.Turns)]
}

func (l *loader) readCard(key string, t cardTable, number int) adjudicator.Card {
	c := adjudicator.Card{Number: number, Move: l.Required(key+".move", t.Move, valueRange), Battle: l.Required(key+".battle", t.Battle, valueRange)}
	if t.Action != "" {
		c.Action = tomlfile.Pick(&l.Checker, key+".action", t.Action, cardActions...)
	}
	return c
}

func (l *loader) readDeal(key string, numbers []int, of []card) []card {
	deal, first, last := []card{}, of[0], of[len(of)-1]
	for _, n := range tomlfile.Each(&l.Checker, numbers) {
		switch c := card(n); {
		case c < first || c > last:
			l.Fail(key, "scenario:card-of-other-deck", "card", n, "first", int(first), "last", int(last))
		case slices.Contains(deal, c):
			l.Fail(key, "scenario:dealt-twice", "card", n)
		default:
			deal = append(deal, c)
		}
	}
	return deal
}

// checkHands bounds what a side may hold, and refuses a game that would be over before anyone was asked.
func (l *loader) checkHands() {
	dealt := 0
	for side, f := range l.forces {
		if len(f.decks) == 0 {
			l.Fail("deck", "scenario:no-deck", "side", f.ID)
			return
		}
		for turn := 1; turn <= l.scenario.Turns; turn++ {
			held := 0
			for n := range f.decks {
				held += l.handSize(seat(side), n, turn)
			}
			if dealt += held; held > cardsRange.Most {
				l.Fail("deck", "scenario:hands-too-large", "side", f.ID, "count", held, "turn", turn, "most", cardsRange.Most)
				break
			}
		}
	}
	if dealt == 0 {
		l.Fail("deck", "scenario:nothing-dealt")
	}
}

// noteMeans follows the loading of a sound scenario.
func (l *loader) noteMeans() {
	units := lists.Where(l.pieces, func(p piece) bool { return p.isUnit() })
	l.meanStrength = lo.MeanBy(units, func(p piece) float64 { return float64(p.strength) })
	for side := range l.forces {
		f := &l.forces[side]
		moves := slices.Sorted(slices.Values(lists.Map(f.faces, func(c face) int { return c.Move })))
		f.usualMove = moves[len(moves)*3/4]
	}
}

// armyOf reads a piece's deck, which is its side's first if it names none.
func (l *loader) armyOf(key, written string, side seat) adjudicator.ArmyID {
	if side == nobody || len(l.forces[side].Armies) == 0 {
		return ""
	}
	ids := lists.Map(l.forces[side].Armies, func(a adjudicator.Army) adjudicator.ArmyID { return a.ID })
	return tomlfile.Pick(&l.Checker, key, cmp.Or(written, string(ids[0])), ids...)
}
