package composer

import (
	"net/url"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/templates/pages"
)

// A Form is what the page posts: the orders so far, what is chosen, and one click.
type Form struct {
	Orders string
	Piece  adjudicator.PieceID
	Mode   Mode

	Target adjudicator.Place
	Fight  FightKind
	// These are the values of the boxes that are ticked.
	With, Support, Clauses, Cards []string

	// Opening asks for the parts of the page that never change, too.
	Opening bool
	action  url.Values
}

// ReadForm takes anything: what makes no sense is passed over.
func ReadForm(v url.Values) Form {
	return Form{
		Orders: v.Get("orders"), Piece: adjudicator.PieceID(v.Get("piece")), Mode: Mode(v.Get("mode")),
		Target: adjudicator.Place(v.Get("target")), Fight: FightKind(v.Get("fight")),
		With: v["with"], Support: v["support"], Clauses: v["clause"], Cards: v["card"],
		Opening: v.Get("open") != "", action: v,
	}
}

func (c *composer) act() {
	switch a := c.action; {
	case c.View.Result != nil:
	case a.Has("click"):
		c.click(adjudicator.Place(a.Get("click")))
	case a.Has("select"):
		c.choose(adjudicator.PieceID(a.Get("select")))
	case a.Has("set-mode"):
		c.Mode = Mode(a.Get("set-mode"))
	case a.Has("set-fight"):
		c.aim(c.Target, FightKind(a.Get("set-fight")))
	case a.Get("clear") == "target":
		c.Target = ""
	case a.Has("clear"):
		c.choose("")
	case a.Has("add"):
		if set := adjudicator.ForRules(c.Rules.Verbs().Read(a.Get("add")).Set); len(set) == 1 {
			c.add(set[0].Order, a.Get("add"))
		}
	}
}

func (c *composer) choose(id adjudicator.PieceID) { c.Piece, c.Mode, c.Target = id, Moving, "" }

func (c *composer) click(at adjudicator.Place) {
	piece, isChosen := c.chosen()
	own, enemies := c.ownAt(at), c.enemiesAt(at)
	if isChosen && (len(own)+len(enemies) == 0 || c.Mode == Retreating) {
		o := c.Mode.order(piece, at)
		c.add(o, o.String())
		return
	}
	// The click may have meant to join these pieces, or to follow up an attack on them.
	if isChosen && piece.At != at {
		c.offer(&c.desk.Instead, c.Word("desk:or-send", "piece", piece.ID, "at", at), c.Mode.order(piece, at))
	}
	if len(own) == 0 && len(enemies) > 0 {
		c.aim(at, "")
		return
	}
	// Each click goes down the stack, and then lets go.
	if next := 1 + slices.IndexFunc(own, func(p adjudicator.Piece) bool { return p.ID == c.Piece }); next < len(own) {
		c.choose(own[next].ID)
	} else {
		c.choose("")
	}
}

// add never spoils the text: an order that would be refused is explained instead.
func (c *composer) add(o orders.Order, spelled string) {
	if c.desk.Notice = c.objection(o); c.desk.Notice != "" {
		return
	}
	c.desk.Added, c.Orders = spelled, strings.TrimSpace(strings.TrimSpace(c.Orders)+"\n"+spelled)
	if c.Target != "" {
		c.Piece = ""
	}
	c.Mode, c.Target, c.Cards = Moving, "", nil
	c.read()
}

// ticked makes a box, which is ticked if its value was posted.
func ticked(values []string, value, label string) pages.Choice {
	return pages.Choice{Value: value, Label: label, Chosen: slices.Contains(values, value)}
}
