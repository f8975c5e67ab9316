package templates

import (
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/templates/gamelog"
	"umpire/templates/layout"
)

// writeForces gives what each side has, the reader's first, and then the score.
func (w *writer) writeForces() {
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
			if f.Cards != nil && f.Cards.Hand != nil {
				w.say(layout.Note, "forces:their-hand", "hand", f.Cards.Hand)
			} else if f.Cards != nil && v.For != adjudicator.Umpire {
				w.say(layout.Note, "forces:cards-held", "enemy", isDuel, "count", f.Cards.Held)
			}
			if len(f.Standing) > 0 {
				w.echo(f.Standing)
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
	if cards := w.forceOf(w.View.For).Cards; cards != nil {
		w.say(layout.Heading, "forces:own-cards")
		w.say(layout.Paragraph, "forces:own-hand", "hand", cards.Hand, "points", cards.PointsPerValue)
	}
	w.writeStanding()
}

func (w *writer) writeStanding() {
	if standing := w.forceOf(w.View.For).Standing; len(standing) > 0 {
		w.say(layout.Heading, "forces:standing")
		w.echo(standing)
	}
}

func (w *writer) writeScore() {
	v, s := w.View, w.View.Scenario
	scores := layout.Block{Kind: layout.List}
	for _, f := range v.Forces {
		side, momentum := s.Sides[s.Seat(f.Side)], 0
		if f.Operations != nil {
			momentum = f.Operations.Momentum
		}
		// The losses of a formation show in its Troop Quality.
		countsLosses := slices.ContainsFunc(v.Pieces, func(p adjudicator.Piece) bool { return p.Side == f.Side && p.Troops == nil })
		scores.Items = append(scores.Items, layout.Item{Text: w.lang.Word("forces:points", "side", side.Name, "points", f.Score,
			"hasLosses", countsLosses, "lost", f.UnitsLost, "hasMomentum", f.Operations != nil, "momentum", momentum, "breaksAt", side.BreaksAt)})
	}
	if len(scores.Items) > 0 {
		w.Add(scores)
	}
	table := layout.Header(w.lang.Word("forces:objective-columns"))
	for _, o := range v.Objectives {
		table.Rows = append(table.Rows, []string{gamelog.Place(w.lang, s, o.At), strconv.Itoa(o.Points), w.lang.Word("forces:owner", "side", s.SideName(o.Owner))})
	}
	if len(table.Rows) > 1 {
		w.Add(table)
	}
}
