package gamelog

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/templates/catalog"
)

// Piece says what a piece is, and what state it is in.
func Piece(lang *catalog.Language, p adjudicator.Piece) string {
	return lang.Word("piece:whole", "type", PieceType(lang, p), "state", PieceState(lang, p))
}

// PieceType gives a piece's kind and strength.
func PieceType(lang *catalog.Language, p adjudicator.Piece) string {
	if t := p.Troops; t != nil {
		return lang.Word("piece:troops", "hq", p.Kind == adjudicator.HQ, "symbol", t.Symbol, "full", t.Printed[0], "reduced", t.Printed[1], "mobility", t.Mobility, "size", t.Size)
	}
	if p.Kind == adjudicator.Commander {
		return lang.Word("piece:commander", "attack", p.AttackBonus, "defence", p.DefenceBonus, "unwell", p.Is(adjudicator.Unwell))
	}
	return lang.Word("piece:unit", "kind", p.Kind, "strength", p.Strength, "elite", p.Is(adjudicator.Elite), "weakened", p.Is(adjudicator.Weakened),
		"disordered", p.Is(adjudicator.Disordered))
}

// PieceState gives the morale and readiness of a piece that has them.
func PieceState(lang *catalog.Language, p adjudicator.Piece) string {
	if p.Troops == nil {
		return ""
	}
	var states []phrase.Phrase
	add := func(holds bool, state phrase.Phrase) {
		if holds {
			states = append(states, state)
		}
	}
	add(p.Troops.Morale != adjudicator.Normal, morale(p.Troops.Morale))
	add(p.Is(adjudicator.Struck), phrase.New("piece:struck"))
	add(p.Troops.IsStatic, phrase.New("piece:static"))
	add(p.Troops.OnlyDefends, phrase.New("piece:only-defends"))
	add(p.Troops.IsHigher, phrase.New("piece:higher"))
	if ready := p.Troops.Readiness; ready != nil {
		add(ready.Reorganizing, phrase.New("piece:reorganizing"))
		add(!ready.Supplied, phrase.New("piece:no-supply"))
		add(!ready.InCommand, phrase.New("piece:no-command"))
		add(p.Kind.IsArtillery() && !ready.Ammo, phrase.New("piece:no-ammunition"))
		add(p.Is(adjudicator.Engaged), phrase.New("piece:engaged"))
		add(ready.Fire > 0, phrase.New("piece:fire", "fire", ready.Fire, "range", ready.Range))
		add(ready.Capability > 0, phrase.New("piece:capability", "uses", ready.Capability))
		add(!p.Troops.IsStatic, phrase.New("piece:points", "points", adjudicator.SpellPoints(ready.Points)))
	}
	add(len(states) == 0, morale(adjudicator.Normal))
	return lang.Word("piece:states", "states", states)
}

// Facing words the way that a piece faces. It is empty for one that has no front.
func Facing(lang *catalog.Language, p adjudicator.Piece) string { return lang.Say(direction(p.Facing)) }

// Means says what a side has to spend on its turn. It is empty if that is nothing.
func Means(lang *catalog.Language, v adjudicator.View) string {
	own := v.Own()
	if own == nil {
		return ""
	}
	var means []phrase.Phrase
	if c, r := own.Cards, v.Round; r != nil {
		means = append(means, phrase.New("piece:round-means", "held", len(c.Hand), "active", v.Active == v.For && v.Result == nil, "played", r.Played, "room", r.Most-r.Played, "points", c.Points))
	} else if c != nil {
		means = append(means, phrase.New("piece:card-means", "points", c.Points, "hand", c.Hand))
	}
	if o := own.Operations; o != nil {
		means = append(means, phrase.New("piece:operation-means", "strikes", o.AirStrikes, "formations", o.Activations))
	}
	return lang.Word("piece:means", "sentences", means)
}

// Threat words an attack that waits for the defender's answer.
func Threat(lang *catalog.Language, t adjudicator.Threat) string {
	return lang.Word("piece:threat", "target", t.Target, "at", t.At, "attackers", t.Attackers, "attack", t.Attack, "defence", t.Defence, "cards", t.FaceDown)
}
