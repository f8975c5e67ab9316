package golan

import (
	"cmp"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/tomlfile"
	"umpire/internal/text/fold"
	"umpire/orders"
)

// formationColours are those of Okabe and Ito, chosen to be told apart by the
// colour-blind, and some pale ones for a larger army.
var formationColours = []string{"#f0e442", "#56b4e9", "#009e73", "#ffffff", "#cc79a7", "#e69f00", "#222222", "#b9e4c9", "#999999", "#d55e00"}

func (l *loader) loadFormations(tables []formationTable) {
	var counts [2]int
	for n, t := range tomlfile.Each(&l.Checker, tables) {
		key := tomlfile.Entry("formation", n, t.ID)
		f := formation{
			id: adjudicator.FormationID(t.ID), name: l.Text(key+".name", t.Name), disrupted: t.Disrupted, hq: noUnit, chit: noChit,
			side:    seat(max(0, l.Seat(key+".side", t.Side, l.scenario.Sides))),
			quality: l.Required(key+".quality", t.Quality, tomlfile.Range{Least: l.LowestQuality, Most: l.HighestQuality}),
		}
		f.colour = cmp.Or(l.Colour(key+".colour", t.Colour), formationColours[counts[f.side]%len(formationColours)])
		f.keys, counts[f.side] = keysOf(t.ID, f.name), counts[f.side]+1
		_, taken := l.formationKeys[f.keys[0]]
		if l.PieceID(key+".id", t.ID, adjudicator.Hexes) && taken {
			l.Fail(key+".id", "scenario:formation-twice", "id", t.ID)
		}
		if !taken {
			l.formationKeys[f.keys[0]] = formationIndex(n)
			unmarked := fold.Unmarked(t.ID)
			l.unmarkedFormations[unmarked] = append(l.unmarkedFormations[unmarked], formationIndex(n))
		}
		l.formations = append(l.formations, f)
	}
}

func keysOf(id, name string) [2]string {
	return [2]string{orders.Key(id), orders.Key(cmp.Or(name, id))}
}

func (l *loader) loadUnits(tables []unitTable) {
	if len(l.formations) == 0 {
		l.Fail("formation", "scenario:no-formations")
		return
	}
	for n, t := range tomlfile.Each(&l.Checker, tables) {
		key := tomlfile.Entry("unit", n, t.ID)
		u := l.readUnit(key, t)
		if u.formation = l.formationCalled(key+".formation", t.Formation); u.formation != noFormation {
			u.side = l.formations[u.formation].side
			l.enrol(key, u)
		}
	}
	for side, a := range l.armies {
		if len(a.units) == 0 && len(l.units) == len(tables) {
			l.Fail("unit", "scenario:no-units", "side", l.sideID(seat(side)))
		}
	}
}

func (l *loader) formationCalled(key, written string) formationIndex {
	if f, found := l.formationKeys[orders.Key(written)]; found {
		return f
	}
	if found := l.unmarkedFormations[fold.Unmarked(written)]; len(found) == 1 {
		return found[0]
	}
	// The fault offers some of the formations, of which there may be thousands.
	const mostOffered = 20
	ids := lists.Map(l.formations[:min(len(l.formations), mostOffered)], func(f formation) adjudicator.FormationID { return f.id })
	return formationIndex(tomlfile.Choice(&l.Checker, key, written, ids...))
}

func (l *loader) readUnit(key string, t unitTable) unit {
	kinds := []adjudicator.PieceKind{adjudicator.CombatUnit, adjudicator.Artillery, adjudicator.MRL, adjudicator.HQ}
	mobilities := []adjudicator.Mobility{adjudicator.Leg, adjudicator.Motorised, adjudicator.Mechanised}
	u := unit{
		id: adjudicator.PieceID(t.ID), name: l.Text(key+".name", t.Name),
		kind:     tomlfile.Pick(&l.Checker, key+".type", t.Type, kinds...),
		mobility: tomlfile.Pick(&l.Checker, key+".mobility", t.Mobility, mobilities...),
		morale:   morale(max(0, tomlfile.Choice(&l.Checker, key+".morale", cmp.Or(t.Morale, string(adjudicator.Normal)), moraleNames...))),
		start:    l.ground.Open(key+".at", t.At),
		arrives:  l.Arrives(key+".arrives", t.Arrives, l.scenario.Turns),
		isStatic: t.Static, onlyDefends: t.DefenceOnly, isHigher: t.Higher && l.drawsChits(),
	}
	l.scenario.HasStatic = l.scenario.HasStatic || u.isStatic
	u.keys, u.symbol = keysOf(t.ID, u.name), l.symbol(key+".symbol", t.Symbol, &u)
	u.points = l.Optional(key+".points", t.Points, small, [...]int{onFoot: l.Leg.Points, byVehicle: l.Vehicle.Points}[u.gait()])
	if len(t.Strength) != 2 || min(t.Strength[0], t.Strength[1]) < 0 || max(t.Strength[0], t.Strength[1]) > tomlfile.Amounts.Most {
		l.Fail(key+".strength", "scenario:two-strengths")
	} else {
		u.strength = [2]int(t.Strength)
	}
	if u.isArtillery() {
		u.fire, u.gunRange = l.Required(key+".fire", t.Fire, tomlfile.Amounts), l.Required(key+".range", t.Range, small)
		u.ammo = t.Ammo == nil || *t.Ammo
	} else if t.Fire != nil || t.Range != nil || t.Ammo != nil {
		l.Fail(key, "scenario:only-artillery")
	}
	detect := l.Detect
	if u.isHQ() {
		detect = l.HQDetect
		u.radius, u.capability = l.Optional(key+".radius", t.Radius, small, l.Radius), l.Optional(key+".capability", t.Capability, small, l.Capability)
	} else if t.Radius != nil || t.Capability != nil {
		l.Fail(key, "scenario:only-hq")
	} else if t.Higher {
		l.Fail(key+".higher", "scenario:only-hq-is-higher")
	}
	u.detect, u.size = l.Optional(key+".detect", t.Detect, small, detect), l.sizeOf(key+".size", t.Size, &u)
	return u
}

func (l *loader) sizeOf(key string, written *int, u *unit) int {
	const taskForce = 2
	switch {
	case u.isHQ():
		l.Optional(key, written, small, 0)
		return 0
	case !l.drawsChits():
		return 1
	}
	return l.Required(key, cmp.Or(written, new(taskForce)), tomlfile.Range{Least: 1, Most: l.Battalions})
}

// fitsSomewhere is false for a unit that could never arrive (GP9). With only those, a game would
// run to its end as it was set up, and search the map for each in every turn.
func (l *loader) fitsSomewhere(u *unit) bool {
	for c := range grid.Cell(l.board.Len()) {
		if l.board.passable(c) && l.fits(u, load{}, c) {
			return true
		}
	}
	return !l.drawsChits()
}

var symbols = []adjudicator.Symbol{
	adjudicator.InfantrySymbol, adjudicator.MotorisedSymbol, adjudicator.MechanisedSymbol, adjudicator.ArmourSymbol, adjudicator.ReconSymbol, adjudicator.AirborneSymbol,
	adjudicator.EngineerSymbol, adjudicator.AntiTankSymbol, adjudicator.ArtillerySymbol, adjudicator.RocketSymbol, adjudicator.HQSymbol,
}

var otherSpellings = strings.NewReplacer("armor", "armour", "ized", "ised")

func (l *loader) symbol(key, written string, u *unit) adjudicator.Symbol {
	switch written = otherSpellings.Replace(strings.ToLower(written)); {
	case written == "tank":
		return adjudicator.ArmourSymbol
	case written != "":
		return tomlfile.Pick(&l.Checker, key, written, symbols...)
	case u.kind != adjudicator.CombatUnit:
		return map[adjudicator.PieceKind]adjudicator.Symbol{adjudicator.Artillery: adjudicator.ArtillerySymbol, adjudicator.MRL: adjudicator.RocketSymbol, adjudicator.HQ: adjudicator.HQSymbol}[u.kind]
	}
	return map[adjudicator.Mobility]adjudicator.Symbol{
		adjudicator.Leg: adjudicator.InfantrySymbol, adjudicator.Motorised: adjudicator.MotorisedSymbol, adjudicator.Mechanised: adjudicator.MechanisedSymbol,
	}[u.mobility]
}

func (l *loader) enrol(key string, u unit) {
	f, i, stacked := &l.formations[u.formation], unitIndex(len(l.units)), load{}
	namesake, found := l.formationKeys[u.keys[0]]
	if l.PieceID(key+".id", string(u.id), adjudicator.Hexes) && found && l.formations[namesake].side == u.side {
		l.Fail(key+".id", "scenario:id-is-formation", "id", u.id)
	}
	for n := range l.units {
		other := &l.units[n]
		if other.keys[0] == u.keys[0] || (other.side == u.side && (other.keys[1] == u.keys[0] || other.keys[0] == u.keys[1])) {
			l.Fail(key+".id", "scenario:id-or-name-taken", "other", other.id)
		}
		switch {
		case u.start == grid.Nowhere || other.start != u.start || u.arrives > 0 || other.arrives > 0:
		case other.side != u.side:
			l.Fail(key+".at", "scenario:enemy-there", "rule", "GH5", "place", l.board.place(u.start), "other", other.id)
		default:
			stacked.add(other)
		}
	}
	switch {
	case u.start == grid.Nowhere || u.arrives > 0 && l.fitsSomewhere(&u) || l.fits(&u, stacked, u.start):
	case l.drawsChits():
		l.Fail(key+".at", "scenario:too-many-battalions", "rule", "GP9", "place", l.board.place(u.start), "most", l.Battalions, "rough", l.RoughBattalions)
	default:
		l.Fail(key+".at", "scenario:hex-full", "rule", "GH5", "place", l.board.place(u.start), "count", stacked.all)
	}
	if u.isHQ() {
		if f.hq != noUnit {
			l.Fail(key+".type", "scenario:second-hq", "rule", "GH4", "formation", f.id, "other", l.units[f.hq].id)
		}
		f.hq = i
	}
	l.units, f.units, l.armies[u.side].units = append(l.units, u), append(f.units, i), append(l.armies[u.side].units, i)
}
