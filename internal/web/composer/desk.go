package composer

import (
	"fmt"
	"html/template"
	"slices"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/gamelog"
	"umpire/templates/pages"
)

// describe fills in the desk, once the click has been applied.
func (c *composer) describe() {
	d, s := &c.desk, c.View.Scenario
	d.Forces, d.ViewBox, d.Over = pages.ForcesOf(c.View), c.layers.ViewBox(), c.View.Result != nil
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
	d.Position = picture(c.layers.Position(catalog.English(), c.after, drawn, &overlay))
	d.Preview = pages.LogOf(s, c.events)
	c.describeVerdict()
}

// picture trusts the maps package, which escapes all the text that it writes.
func picture(svg []byte) template.HTML { return template.HTML(svg) }

func (c *composer) table() *pages.Table {
	t := &pages.Table{Ground: picture(c.layers.Ground(catalog.English())), Legend: picture(c.layers.Legend(catalog.English())), Cells: c.layers.Cells(), News: pages.LogOf(c.View.Scenario, c.News)}
	t.Width, t.Height = c.layers.Size()
	t.Centre = string(t.Cells[len(t.Cells)/2].Place)
	if own := c.pieces(c.isOwn); len(own) > 0 {
		t.Centre = string(own[len(own)/2].At)
	}
	return t
}

func (c *composer) describeChoices() (shades []adjudicator.Shade, forecast []adjudicator.Event) {
	d := &c.desk
	d.Hint = plain("Click one of your units to see where it can go, or an enemy to attack it.")
	switch {
	case c.isAsked():
		d.Hint = plain("Pick the cards to defend with, or pass and the judge will choose.")
	case !c.View.Awaits(c.View.For):
		d.Hint = plain("Until your turn comes you can send standing orders. Click one of your units.")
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
	for _, cell := range c.layers.Cells() {
		if slices.ContainsFunc(acting, func(p adjudicator.Piece) bool { return p.At == cell.Place }) || cell.Place == c.Target {
			d.Marks = append(d.Marks, pages.Mark{Cell: cell, Target: cell.Place == c.Target})
		}
	}
	c.describeCards()
	c.describeTurn()
	return shades, forecast
}

func (c *composer) describeTurn() {
	d := &c.desk
	if cards := c.after.Own().Cards; cards != nil {
		d.Means = fmt.Sprintf("%s left. Each point on a card buys %d more.", templates.Count(cards.Points, "movement point"), cards.PointsPerValue)
	} else {
		d.Means = gamelog.Means(catalog.English(), c.after)
	}
	d.Own, d.Standing = c.listed(c.pieces(c.isOwn)), c.View.Own().Standing
	for _, p := range c.pieces(func(p adjudicator.Piece) bool { return !c.isOwn(p) }) {
		d.Enemies = append(d.Enemies, pages.Choice{Value: string(p.At), Label: fmt.Sprintf("%s at %s", p.ID, p.At)})
	}
	switch {
	case len(c.sound.Only(orders.OfPlay)) == 0:
		c.offer(&d.TurnOffers, "Pass", orders.Pass{})
	case orders.Has[orders.Pause](c.sound) || orders.Has[orders.Pass](c.sound):
	default:
		c.offer(&d.TurnOffers, "Pause after these", orders.Pause{})
		if !orders.Has[orders.Exploit](c.sound) && slices.ContainsFunc(c.events, func(e adjudicator.Event) bool { return e.Fight != nil }) {
			c.offer(&d.TurnOffers, "Go on to Exploitation", orders.Exploit{})
		}
	}
}

func (c *composer) describeVerdict() {
	d, set := &c.desk, c.reading.Set
	for _, r := range c.refusals {
		d.Faults = append(d.Faults, pages.Fault{Line: r.Line, Text: r.Text, Reason: c.explain(r)})
	}
	switch d.Talk = c.reading.PassedOver(); {
	case len(c.refusals) > 0:
		d.Effect = "One fault refuses the whole set, so mend these first."
	case d.Fight != nil && d.Fight.Order != "":
		d.Effect = "The fight that you are looking at is not among your orders yet."
	case len(set) == 0:
		d.Effect = "Nothing is played until you send it."
	case orders.Has[orders.Preview](set):
		d.Effect = "This asks for a preview, and plays nothing."
	case c.isAsked():
		d.Effect = "Nothing is played until you send it."
	case len(adjudicator.ForRules(set).Only(orders.OfPlay)) == 0:
		d.Effect = "Sending this ends no turn."
	case orders.Has[orders.Pause](set):
		d.Effect = "Sending these plays them, and keeps your turn open."
	default:
		d.Effect = "Sending these ends your turn."
	}
}

func (c *composer) explain(r adjudicator.Refusal) []pages.Span {
	return pages.Cited(c.View.Scenario.Ruleset, templates.Explain(catalog.English(), r))
}

func plain(text string) []pages.Span { return []pages.Span{{Text: text}} }
