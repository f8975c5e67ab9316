package waterloo

import (
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/tomlfile"
	"umpire/orders"
)

// defaultAllowances are those of WH6.
var defaultAllowances = map[adjudicator.PieceKind]int{
	adjudicator.Infantry: 4, adjudicator.HeavyCavalry: 5, adjudicator.LightCavalry: 6, adjudicator.Commander: 6,
}

func (l *loader) loadPieces(f file) {
	unitKinds := []adjudicator.PieceKind{adjudicator.Infantry, adjudicator.LightCavalry, adjudicator.HeavyCavalry}
	for n, t := range tomlfile.Each(&l.Checker, f.Units) {
		key := tomlfile.Entry("unit", n, t.ID)
		l.addPiece(key, t.pieceTable, piece{
			kind:       tomlfile.Pick(&l.Checker, key+".type", t.Type, unitKinds...),
			strength:   l.Required(key+".strength", t.Strength, strengthRange),
			facing:     l.direction(key+".facing", t.Facing),
			colour:     l.Colour(key+".colour", t.Colour),
			elite:      t.Elite,
			weakened:   t.Weakened,
			disordered: t.Disordered,
		})
	}
	for n, t := range tomlfile.Each(&l.Checker, f.Commanders) {
		key := tomlfile.Entry("commander", n, t.ID)
		l.commanders = append(l.commanders, pieceIndex(len(l.pieces)))
		l.addPiece(key, t.pieceTable, piece{
			kind:         adjudicator.Commander,
			attackBonus:  l.Optional(key+".attack_bonus", t.AttackBonus, tomlfile.Amounts, 0),
			defenceBonus: l.Optional(key+".defence_bonus", t.DefenceBonus, tomlfile.Amounts, 0),
		})
	}
	for side := range seat(2) {
		if !slices.ContainsFunc(l.pieces, func(p piece) bool { return p.isUnit() && (p.side == side || p.side == nobody) }) {
			l.Fail("unit", "scenario:no-units", "side", l.sideID(side))
		}
	}
}

func (l *loader) addPiece(key string, t pieceTable, p piece) {
	p.id, p.name = adjudicator.PieceID(t.ID), l.Text(key+".name", t.Name)
	p.side, p.start = l.side(key+".side", t.Side), l.ground.Open(key+".at", t.At)
	usual := defaultAllowances[p.kind]
	if l.sequence == cardSequence {
		usual, p.army = noAllowance, l.armyOf(key+".deck", t.Deck, p.side)
	}
	p.allowance = l.Optional(key+".allowance", t.Allowance, tomlfile.Amounts, usual)
	p.arrives = l.Arrives(key+".arrives", t.Arrives, l.scenario.Turns)
	if l.PieceID(key+".id", t.ID, adjudicator.Squares) {
		l.index(key, &p)
	}
	l.checkRoom(key+".at", &p)
	l.pieces, l.lookupSteps = append(l.pieces, p), l.lookupSteps+adjudicator.LookupSteps(p.id, p.name)
}

// index makes a piece findable by id and by name. Names may repeat, but an id
// must always mean its own piece.
func (l *loader) index(key string, p *piece) {
	id, name := orders.Key(string(p.id)), orders.Key(p.name)
	p.key = id
	l.unmarked.Add(pieceIndex(len(l.pieces)), string(p.id), p.name)
	for _, i := range l.byKey[id] {
		if other := &l.pieces[i]; other.key == id || other.side == p.side {
			l.Fail(key+".id", "scenario:id-taken", "id", p.id, "other", other.id)
		}
	}
	l.byKey[id] = append(l.byKey[id], pieceIndex(len(l.pieces)))
	if name == "" || name == id {
		return
	}
	for _, i := range l.byKey[name] {
		if other := &l.pieces[i]; other.key == name && other.side == p.side {
			l.Fail(key+".name", "scenario:name-is-id", "name", p.name)
		}
	}
	l.byKey[name] = append(l.byKey[name], pieceIndex(len(l.pieces)))
}

func (l *loader) checkRoom(key string, p *piece) {
	for i := range l.pieces {
		switch other := &l.pieces[i]; {
		case p.start == grid.Nowhere || other.start != p.start || p.arrives > 0 || other.arrives > 0:
		case p.isUnit() && other.isUnit():
			l.Fail(key, "scenario:square-full", "rule", "WA12", "other", other.id, "place", l.board.place(p.start))
		case p.side != other.side:
			l.Fail(key, "scenario:enemy-there", "rule", "WH3", "place", l.board.place(p.start), "other", other.id)
		}
	}
}
