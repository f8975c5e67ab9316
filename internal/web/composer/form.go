package composer

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/orders"
	"umpire/templates/pages"
)

// A Form is what the page posts: the orders so far, what is chosen, and one click.
type Form struct {
	Orders string
	Piece  adjudicator.PieceID
	Mode   Mode
	// Together is set when the piece's whole stack is chosen with it.
	Together bool

	Target adjudicator.Place
	Fight  FightKind
	// These are the values of the boxes that are ticked.
	With, Support, Clauses, Cards []string
	// Dealt is the hand from which the Cards were ticked.
	Dealt string

	// Opening asks for the parts of the page that never change, too.
	Opening bool
	action  url.Values
}

// ReadForm takes anything: what makes no sense is passed over.
func ReadForm(v url.Values) Form {
	return Form{
		Orders: v.Get("orders"), Piece: adjudicator.PieceID(v.Get("piece")), Mode: Mode(v.Get("mode")), Together: v.Has("together"),
		Target: adjudicator.Place(v.Get("target")), Fight: FightKind(v.Get("fight")),
		With: v["with"], Support: v["support"], Clauses: v["clause"], Cards: v["card"], Dealt: v.Get("dealt"),
		Opening: v.Get("open") != "", action: v,
	}
}

func (c *composer) act() {
	switch a := c.action; {
	case c.View.Result != nil:
	case c.isHeldUp():
		c.choose("")
	case a.Has("click"):
		c.click(adjudicator.Place(a.Get("click")))
	case a.Has("select"):
		c.choose(adjudicator.PieceID(a.Get("select")))
	case a.Has("select-stack"):
		c.chooseStack()
	case a.Has("set-mode"):
		c.Mode = Mode(a.Get("set-mode"))
	case a.Has("set-fight"):
		c.aim(c.Target, FightKind(a.Get("set-fight")))
	case a.Get("clear") == "target":
		c.Target = ""
	case a.Has("clear"):
		c.choose("")
	case a.Has("add"):
		if set := adjudicator.ForRules(c.Rules.Verbs().Read(a.Get("add")).Set); len(set) > 0 {
			c.add(a.Get("add"), lists.Map(set, func(line orders.Line) orders.Order { return line.Order })...)
		}
	}
}

func (c *composer) choose(id adjudicator.PieceID) {
	c.Piece, c.Together, c.Mode, c.Target = id, false, Moving, ""
}

// chooseStack passes the choice to a piece that may move, if the chosen one may not.
func (c *composer) chooseStack() {
	if p, isChosen := c.chosen(); isChosen && !c.mayMove(p) {
		c.Piece = c.ownAt(p.At)[0].ID
	}
	c.Together = true
}

func (c *composer) click(at adjudicator.Place) {
	piece, isChosen := c.chosen()
	own, enemies := c.ownAt(at), c.enemiesAt(at)
	if isChosen && (len(own)+len(enemies) == 0 || c.Mode == Retreating) {
		moves := c.movesTo(piece, at)
		c.add(spell(moves), moves...)
		return
	}
	// The click may have meant to join these pieces, or to follow up an attack on them.
	if isChosen && piece.At != at {
		if moves := c.movesTo(piece, at); c.accepts(moves...) || c.needsCard(moves) && c.accepts(c.withCard(moves...)...) {
			c.desk.Instead = []pages.Choice{{Value: spell(moves), Label: c.Word("desk:or-send", "pieces", idsOf(c.movers(piece)), "at", at)}}
		}
	}
	if len(own) == 0 && len(enemies) > 0 {
		c.aim(at, "")
		return
	}
	// Each click goes down the stack, then takes it whole, and then lets go.
	switch next := 1 + slices.IndexFunc(own, func(p adjudicator.Piece) bool { return p.ID == c.Piece }); {
	case next > 0 && c.Together:
		c.choose("")
	case next < len(own):
		c.choose(own[next].ID)
	case len(own) > 1:
		c.choose(own[0].ID)
		c.Together = true
	default:
		c.choose("")
	}
}

// add never spoils the text: orders that would be refused are explained instead.
func (c *composer) add(spelled string, more ...orders.Order) {
	if card := c.tickedPayer(more); card != "" {
		spelled, more = spellPaid(card, spelled), paidWith(card, more)
	}
	// Only a button, which says where it leads, adds an order that hangs on a combat.
	if why := lo.Ternary(c.action.Has("click"), c.doubt, c.objection)(more...); why != "" {
		if !c.askForCard(spelled, more) {
			c.desk.Notice = cmp.Or(c.hindrance(more...), why)
		}
		return
	}
	if c.desk.Dropped = c.undoneBy(more[0]); c.desk.Dropped != "" {
		c.Orders = strings.Join(slices.DeleteFunc(strings.Split(c.Orders, "\n"), func(text string) bool { return strings.TrimSpace(text) == c.desk.Dropped }), "\n")
	}
	c.desk.Added = c.written(spelled)
	c.Orders = strings.TrimSpace(strings.TrimSpace(c.Orders) + "\n" + c.desk.Added)
	target := c.Target
	c.Mode, c.Together, c.Target, c.Cards = Moving, false, "", nil
	c.read()
	switch _, activates := more[0].(orders.Activate); {
	case target == "":
	case activates: // It was offered for the sake of an air strike.
		c.aim(target, Striking)
		c.Clauses = []string{air}
	default:
		c.Piece = ""
	}
}

// ticked makes a box, which is ticked if its value was posted.
func ticked(values []string, value, label string) pages.Choice {
	return pages.Choice{Value: value, Label: label, Chosen: slices.Contains(values, value)}
}
