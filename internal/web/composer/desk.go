package composer

import (
	"html/template"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// describe fills in the desk, once the click has been applied.
func (c *composer) describe() {
	d, s := &c.desk, c.shown.Scenario
	d.Title, d.Ruleset = s.Name, s.Rulebook()
	d.Forces, d.ViewBox, d.Over = pages.ForcesOf(c.shown), c.layers.ViewBox(), c.View.Result != nil
	for n := range d.Forces {
		d.Forces[n].Hand = nil // It is shown beside the map.
	}
	if c.Opening {
		d.Table = c.table()
	}
	drawn := slices.Clone(c.events)
	if len(c.sound.Only(orders.OfPlay)) == 0 && c.Piece == "" {
		drawn = append(drawn, c.News...)
	}
	var overlay adjudicator.Overlay
	if len(c.enemiesAt(c.Target)) == 0 {
		c.Target = ""
	}
	if !d.Over {
		var forecast []adjudicator.Event
		overlay.Cells, forecast = c.describeChoices()
		drawn = append(drawn, forecast...)
	}
	d.Position = picture(c.layers.Position(c.Language, c.after.In(c.Code()), drawn, &overlay))
	d.Preview = pages.LogOf(c.Language, s, c.events)
	c.describeVerdict()
}

// picture trusts the maps package, which escapes all the text that it writes.
func picture(svg []byte) template.HTML { return template.HTML(svg) }

func (c *composer) table() *pages.Table {
	t := &pages.Table{Ground: picture(c.layers.Ground(c.Language)), Legend: picture(c.layers.Legend(c.Language)), Cells: c.layers.Cells(), News: pages.LogOf(c.Language, c.shown.Scenario, c.News)}
	t.Width, t.Height = c.layers.Size()
	t.Centre = string(t.Cells[len(t.Cells)/2].Place)
	acting, waiting := c.roster()
	if own := lo.CoalesceSliceOrEmpty(acting, waiting); len(own) > 0 {
		t.Centre = string(own[len(own)/2].At)
	}
	if c.hasRounds() && len(c.View.Threats) > 0 { // A round has one combat at a time.
		t.Centre = string(c.View.Threats[0].At)
	}
	return t
}

// roster parts the side's pieces into those that may be given orders of play, and those that wait for their chit.
func (c *composer) roster() (acting, waiting []adjudicator.Piece) {
	return lo.FilterReject(c.pieces(c.isOwn), func(p adjudicator.Piece, _ int) bool { return !c.View.SitsOut(p) })
}

func (c *composer) describeChoices() (shades []adjudicator.Shade, forecast []adjudicator.Event) {
	d := &c.desk
	d.Hint = c.Word("desk:hint", "awaited", c.View.Awaits(c.View.For), "attacked", c.isAsked() && len(c.View.Threats) > 0, "chits", c.hasChits())
	if c.isHeldUp() {
		d.Hint = c.Word("desk:held-up", "line", c.firstFault())
	}
	piece, isChosen := c.chosen()
	if isChosen {
		d.Piece = c.selection(piece)
	}
	if c.Target != "" {
		d.Fight, forecast = c.fightForm()
	} else if isChosen {
		shades, d.Hint = c.destinations(piece)
	}
	acting := []adjudicator.Piece{piece}
	if d.Fight != nil && d.Fight.Order != "" {
		named := slices.Concat(c.With, c.Support)
		acting = c.pieces(func(p adjudicator.Piece) bool { return slices.Contains(named, string(p.ID)) })
	}
	owed := placesOf(debtsOf(c.unfinished))
	for _, cell := range c.layers.Cells() {
		if slices.ContainsFunc(acting, func(p adjudicator.Piece) bool { return p.At == cell.Place }) || cell.Place == c.Target || cell.Place == c.goal {
			d.Marks = append(d.Marks, pages.Mark{Cell: cell, Target: cell.Place == c.Target})
		} else if slices.Contains(owed, cell.Place) {
			d.Marks = append(d.Marks, pages.Mark{Cell: cell, IsOwed: true})
		}
	}
	if c.hasChits() {
		c.describeCup()
		c.describeDebts()
	}
	c.describeCards()
	c.describeTurn()
	return shades, forecast
}

func (c *composer) describeTurn() {
	d := &c.desk
	if own := c.after.Own(); own != nil {
		d.Standing = c.View.Own().Standing
		if own.Cards != nil && !c.hasRounds() {
			d.Points = c.Word("desk:points-left", "points", own.Cards.Points, "rate", own.Cards.PointsPerValue)
		}
		if own.Operations != nil {
			d.Means = gamelog.Means(c.Language, c.after.In(c.Code()))
		}
	}
	acting, waiting := c.roster()
	d.Own, d.Waiting = c.listed(acting), c.listed(waiting)
	for _, p := range c.pieces(func(p adjudicator.Piece) bool { return !c.isOwn(p) }) {
		d.Enemies = append(d.Enemies, pages.Choice{Value: string(p.At), Label: c.Word("desk:enemy", "piece", p.ID, "at", p.At)})
	}
	switch {
	case c.hasRounds():
		c.offerRoundEnds()
	case len(c.sound.Only(orders.OfPlay)) == 0:
		c.offer(&d.TurnOffers, c.Word("desk:pass"), orders.Pass{})
	case orders.Has[orders.Pause](c.sound) || orders.Has[orders.Pass](c.sound) || len(c.unfinished) > 0:
	default:
		c.offer(&d.TurnOffers, c.Word("desk:pause"), orders.Pause{})
		hasFought := slices.ContainsFunc(c.events, func(e adjudicator.Event) bool { return e.Fight != nil })
		if !orders.Has[orders.Exploit](c.sound) && (hasFought || c.hasBreakthru() && c.View.Phase != adjudicator.Exploitation) {
			c.offer(&d.TurnOffers, c.Word("desk:exploit"), orders.Exploit{})
		}
	}
}

func (c *composer) describeVerdict() {
	d := &c.desk
	for _, r := range c.refusals {
		d.Faults = append(d.Faults, pages.Fault{Line: r.Line, Text: r.Text, Reason: c.explain(r)})
	}
	d.Talk, d.Effect = c.reading.PassedOver(), c.Say(c.effect())
}

func (c *composer) effect() phrase.Phrase {
	switch set := c.reading.Set; {
	case len(c.refusals) > 0:
		return phrase.New("desk:mend-first")
	case c.desk.Fight != nil && c.desk.Fight.Order != "":
		return phrase.New("desk:fight-not-added")
	case len(c.unfinished) > 0:
		return phrase.New("desk:settle-first", "places", placesOf(debtsOf(c.unfinished)))
	case orders.Has[orders.Preview](set):
		return phrase.New("desk:only-previews")
	case len(set) == 0 || c.isAsked():
		return phrase.New("desk:not-until-sent")
	case len(adjudicator.ForRules(set).Only(orders.OfPlay)) == 0:
		return phrase.New("desk:ends-no-turn", "chits", c.hasChits())
	case orders.Has[orders.Pause](set):
		return phrase.New("desk:keeps-turn", "round", c.hasRounds(), "chits", c.hasChits())
	case c.hasRounds():
		return c.roundEffect()
	}
	return phrase.New("desk:ends-turn", "chits", c.hasChits(), "exploits", orders.Has[orders.Exploit](c.sound) || c.View.Phase == adjudicator.Exploitation)
}
