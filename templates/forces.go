package templates

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// writeForces gives the score, and where the pieces stand for a reader with no pictures, or else all that each side has.
func (w *writer) writeForces() {
	if w.showsCards() {
		if !w.leadsWithHand() {
			w.writeHands()
		}
		w.writeSpent()
	}
	if w.showsRosters() {
		w.writeRosters()
		return
	}
	v := w.View
	if cards := w.forceOf(v.For).Cards; cards != nil && v.Result == nil && !w.HasRounds() && (!v.Awaits(v.For) || w.isPreview()) {
		w.say(layout.Paragraph, "forces:hand", "hand", cards.Hand)
	}
	if len(v.Forces) > 0 && !(w.IsPrimer() && v.Turn == 1) {
		w.say(layout.Note, "forces:scores", "scores", lists.Map(v.Forces, w.scoreOf), "held", w.cardsHeld())
	}
	from := len(w.Blocks)
	w.section(w.lang.Word("forces:positions"), w.writePositions)
	for n := range w.Blocks[from:] {
		w.Blocks[from+n].TextOnly = true
	}
}

// cardsHeld says how many the enemy has, in a game of two that has cards and no rounds.
func (w *writer) cardsHeld() phrase.Phrase {
	v := w.View
	if v.For == adjudicator.Umpire || v.Result != nil || w.HasSeveralOpponents() || w.HasRounds() {
		return phrase.Phrase{}
	}
	if cards := w.forceOf(v.Scenario.After(v.For)).Cards; cards != nil {
		return phrase.New("forces:cards-held", "enemy", true, "count", cards.Held)
	}
	return phrase.Phrase{}
}

// writePositions says what the map shows: each piece on it, and who holds each objective.
func (w *writer) writePositions() {
	sides := w.View.Scenario.Sides
	if w.isInOperation() {
		own, others := lo.FilterReject(sides, func(s adjudicator.Side, _ int) bool { return s.ID == w.View.For })
		sides = append(own, others...)
	}
	for _, side := range sides {
		pieces := piecesOf(*w.View, side.ID, adjudicator.OnMap)
		if w.isInOperation() && side.ID == w.View.For {
			w.writePlaces(phrase.New("chits:position-columns", "side", side.Name, "acts", true), w.piecesToOrder())
			w.writePlaces(phrase.New("chits:position-columns", "side", side.Name, "acts", false), lists.Where(pieces, w.sitsOut))
		} else {
			w.writePlaces(phrase.New("forces:position-columns", "side", side.Name), pieces)
		}
	}
	w.writeObjectives()
}

// writePlaces gives a row apiece, as a wrapped list of names and places could be taken for moves.
func (w *writer) writePlaces(columns phrase.Phrase, pieces []adjudicator.Piece) {
	table := layout.Header(w.lang.Say(columns))
	for _, p := range pieces {
		state := w.lang.Word("forces:stands", "type", w.typeOf(p), "facing", gamelog.Facing(w.lang, p), "morale", moraleOf(p))
		table.Rows = append(table.Rows, []string{pieceName(p), string(p.At), state})
	}
	if len(pieces) > 0 {
		w.Add(table)
	}
}

// moraleOf says nothing of a piece that has none, or is in good heart.
func moraleOf(p adjudicator.Piece) phrase.Phrase {
	if p.Troops == nil || p.Troops.Morale == adjudicator.Normal {
		return phrase.Phrase{}
	}
	return phrase.New("code:morale", "code", p.Troops.Morale)
}

// writeRosters gives what each side has, the reader's first, and then the score.
func (w *writer) writeRosters() {
	v := w.View
	if v.For != adjudicator.Umpire {
		w.writeOwn()
	}
	isDuel := v.For != adjudicator.Umpire && !w.HasSeveralOpponents()
	for _, side := range v.Scenario.Sides {
		if side.ID == v.For {
			continue
		}
		f := w.forceOf(side.ID)
		w.section(w.lang.Word("forces:other", "enemy", isDuel, "side", side.Name), func() {
			w.writeRoster(side.ID)
			switch isShown := f.Cards != nil && f.Cards.Hand != nil; {
			case isShown && w.HasRounds():
				w.writeTiles(side.ID)
			case isShown:
				w.say(layout.Note, "forces:their-hand", "hand", f.Cards.Hand)
			case f.Cards != nil && v.For != adjudicator.Umpire && !w.HasRounds():
				w.say(layout.Note, "forces:cards-held", "enemy", isDuel, "count", f.Cards.Held)
			}
			if len(f.Standing) > 0 {
				w.echoOrders(f.Standing)
			}
		})
	}
	w.section(w.lang.Word("forces:score"), w.writeScore)
}

// section puts a heading over what write adds, if it adds anything.
func (w *writer) section(title string, write func()) {
	at := len(w.Blocks)
	write()
	if len(w.Blocks) > at {
		w.Blocks = slices.Insert(w.Blocks, at, layout.Block{Kind: layout.Heading, Text: title})
	}
}

// forceOf gives the zero Force if the view has none for the side.
func (w *writer) forceOf(side adjudicator.SideID) adjudicator.Force {
	if at := slices.IndexFunc(w.View.Forces, func(f adjudicator.Force) bool { return f.Side == side }); at >= 0 {
		return w.View.Forces[at]
	}
	return adjudicator.Force{}
}

func (w *writer) writeOwn() {
	w.section(w.lang.Word("forces:own"), func() { w.writeRoster(w.View.For) })
	if w.View.Result != nil {
		return
	}
	if cards := w.forceOf(w.View.For).Cards; cards != nil && !w.HasRounds() {
		w.say(layout.Heading, "forces:own-cards")
		w.say(layout.Paragraph, "forces:own-hand", "hand", cards.Hand, "points", cards.PointsPerValue)
	}
	w.writeStanding()
}

func (w *writer) writeStanding() {
	if standing := w.forceOf(w.View.For).Standing; len(standing) > 0 {
		w.say(layout.Heading, "forces:standing")
		w.echoOrders(standing)
	}
}

func (w *writer) writeScore() {
	if forces := w.View.Forces; len(forces) > 0 {
		w.Add(layout.Block{Kind: layout.List, Items: lists.Map(forces, func(f adjudicator.Force) layout.Item { return layout.Item{Text: w.lang.Say(w.scoreOf(f))} })})
	}
	w.writeObjectives()
}

func (w *writer) scoreOf(f adjudicator.Force) phrase.Phrase {
	s := w.View.Scenario
	side, momentum := s.Sides[s.Seat(f.Side)], 0
	if f.Operations != nil {
		momentum = f.Operations.Momentum
	}
	// The losses of a formation show in its Troop Quality.
	countsLosses := slices.ContainsFunc(w.View.Pieces, func(p adjudicator.Piece) bool { return p.Side == f.Side && p.Troops == nil })
	return phrase.New("forces:points", "side", side.Name, "points", f.Score,
		"hasLosses", countsLosses, "lost", f.UnitsLost, "hasMomentum", f.Operations != nil, "momentum", momentum, "breaksAt", side.BreaksAt)
}

func (w *writer) writeObjectives() {
	v, s := w.View, w.View.Scenario
	table := layout.Header(w.lang.Word("forces:objective-columns"))
	for _, o := range v.Objectives {
		table.Rows = append(table.Rows, []string{gamelog.Place(w.lang, s, o.At), strconv.Itoa(o.Points), w.lang.Word("forces:owner", "side", s.SideName(o.Owner))})
	}
	if len(table.Rows) > 1 {
		w.Add(table)
	}
}
