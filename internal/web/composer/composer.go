// Package composer turns clicks into orders. It keeps no state and knows no
// rules: it offers the orders that the ruleset's own check accepts, and like
// that check it is given one side's view and nothing else.
package composer

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/adjudicator/work"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates"
	"umpire/templates/catalog"
	"umpire/templates/maps"
	"umpire/templates/pages"
)

// A Seat is what a player may know, and the language that they read.
type Seat struct {
	*catalog.Language
	Rules adjudicator.Mapped
	View  adjudicator.View
	// News is drawn on the map until a piece is chosen or has orders.
	News []adjudicator.Event
}

// Compose applies a form's click, and describes what the page should then show.
// It returns the text of the orders if the judge would accept them.
func Compose(seat Seat, f Form) (desk pages.Desk, accepted string) {
	shown := seat.View.In(seat.Code())
	c := &composer{Seat: seat, Form: f, shown: shown, layers: maps.LayersOf(shown.Scenario), budget: work.NewBudget(mostSteps)}
	if c.read(); c.Dealt != "" && c.Dealt != c.dealtText() {
		c.Cards = nil
	}
	c.act()
	if c.describe(); c.budget.Exhausted() {
		c.desk.Notice = c.Say(tooMuchWork)
	}
	if len(c.refusals)+len(c.unfinished) > 0 || len(c.reading.Set) == 0 {
		return c.desk, ""
	}
	return c.desk, c.Orders
}

type composer struct {
	Seat
	Form
	// shown is the View with its names in the player's language. The rules are never given it.
	shown  adjudicator.View
	layers maps.Layers
	desk   pages.Desk
	// budget is for all the checks that find what to offer.
	budget *work.Budget

	reading orders.Reading
	// refusals are of faulty lines, and unfinished of those that only lack others.
	refusals, unfinished []adjudicator.Refusal
	// sound is the set without its faulty lines. After and events are its preview.
	sound  orders.Set
	after  adjudicator.View
	events []adjudicator.Event
	// goal is the end of a move that waits for a card.
	goal adjudicator.Place
}

// read checks the text by the same code as a mail.
func (c *composer) read() {
	c.reading = reply.Read(reply.Text(c.Orders), vet.Known(c.Rules, c.View))
	c.unfinished, c.refusals = lo.FilterReject(vet.All(c.Rules, c.View, c.reading), func(r adjudicator.Refusal, _ int) bool { return isUnfinished(r) })
	c.sound, c.after, c.events = nil, c.View, nil
	if c.View.Result == nil {
		set := adjudicator.ForRules(c.reading.Set)
		if c.isHeldUp() {
			set = lists.Where(set, func(line orders.Line) bool { return line.Number < c.firstFault() })
		}
		c.sound = c.withoutFaults(set)
		c.after, c.events = c.Rules.Preview(c.View, c.sound)
	}
}

// withoutFaults goes round again, as leaving out a line may spoil a later one.
func (c *composer) withoutFaults(set orders.Set) orders.Set {
	const patience = 5
	for range patience {
		refusals := c.check(c.View, set)
		if len(refusals) == 0 {
			return set
		}
		set = slices.DeleteFunc(set, func(line orders.Line) bool {
			return slices.ContainsFunc(refusals, func(r adjudicator.Refusal) bool { return r.Line == line.Number })
		})
	}
	return nil
}

func (c *composer) with(more ...orders.Order) orders.Set {
	return slices.Concat(c.sound, orders.SetOf(more...))
}

// objection is why the rules would refuse some more orders, or "".
func (c *composer) objection(more ...orders.Order) string {
	if refusals := c.check(c.View, c.with(more...)); len(refusals) > 0 {
		return c.explain(refusals[0])
	}
	return ""
}

func (c *composer) explain(r adjudicator.Refusal) string {
	r.Message = c.View.Scenario.Translator(c.Code()).Phrase(r.Message)
	return templates.Explain(c.Language, r)
}

func (c *composer) accepts(more ...orders.Order) bool {
	return len(c.check(c.View, c.with(more...))) == 0
}

// offer adds a button for some orders, if the rules would accept them.
func (c *composer) offer(to *[]pages.Choice, label string, more ...orders.Order) {
	if c.accepts(more...) {
		*to = append(*to, pages.Choice{Value: spell(more), Label: label})
	}
}

func spell(list []orders.Order) string { return strings.Join(orders.SetOf(list...).Commands(), "\n") }

// written gives what spell has made as the player reads and sends it. Only buttons keep the standard spelling.
func (c *composer) written(spelled string) string {
	return strings.Join(lists.Map(strings.Split(spelled, "\n"), c.Order), "\n")
}

// pieces are those on the map, once the orders so far are carried out.
func (c *composer) pieces(wanted func(adjudicator.Piece) bool) (found []adjudicator.Piece) {
	for _, p := range c.after.Pieces {
		if p.Status == adjudicator.OnMap && wanted(p) {
			found = append(found, p)
		}
	}
	return found
}

func (c *composer) isOwn(p adjudicator.Piece) bool { return p.Side == c.View.For }

// ownAt puts first those that may move now.
func (c *composer) ownAt(at adjudicator.Place) []adjudicator.Piece {
	stack := c.pieces(func(p adjudicator.Piece) bool { return c.isOwn(p) && p.At == at })
	free, fixed := lo.FilterReject(stack, func(p adjudicator.Piece, _ int) bool { return c.mayMove(p) })
	return append(free, fixed...)
}

func (c *composer) enemiesAt(at adjudicator.Place) []adjudicator.Piece {
	return c.pieces(func(p adjudicator.Piece) bool { return !c.isOwn(p) && p.At == at })
}

func (c *composer) chosen() (adjudicator.Piece, bool) {
	for _, p := range c.pieces(func(p adjudicator.Piece) bool { return c.isOwn(p) && p.ID == c.Piece }) {
		return p, true
	}
	return adjudicator.Piece{}, false
}

func (c *composer) distance(a, b adjudicator.Place) int {
	return c.View.Scenario.Board.Distance(a, b)
}

func (c *composer) areAdjacent(a, b adjudicator.Place) bool { return c.distance(a, b) == 1 }

func nameOf(p adjudicator.Piece) orders.Name { return orders.Name(p.ID) }
