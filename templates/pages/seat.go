package pages

import (
	"html/template"

	"umpire/adjudicator"
	"umpire/templates/maps"
)

// A Desk is the parts of a seat's page that change as orders are composed.
// The file "desk" marks each with the id of the element that it fills.
type Desk struct {
	Title     string
	Ruleset   adjudicator.RulesetName
	Situation string
	Forces    []Force
	// Table is set when the page is opened.
	Table *Table
	// Position is an SVG, which lies over the Marks.
	Position template.HTML
	ViewBox  string
	Marks    []Mark

	// Added is the order that a click has made, and Notice is why it made none.
	Added  string
	Notice string
	Hint   string
	// Over is set when the game has ended.
	Over bool

	Piece   *Selection
	Fight   *FightForm
	Hand    []Choice
	Threats []string
	// Points is the movement that is left, and Means what else the side may spend.
	Points, Means string
	// The offers are for the ticked cards, for the piece that was chosen before, and for the whole turn.
	CardOffers, Instead, TurnOffers []Choice
	Own, Enemies                    []Choice
	Standing                        []string

	Faults  []Fault
	Talk    []string
	Preview []Line
	// Effect says what mailing the orders would do. Mail is nil until they would be accepted.
	Effect string
	Mail   *Mail
}

// A Table is the parts of a seat's page that stay.
type Table struct {
	Ground, Legend template.HTML
	Width, Height  int
	Cells          []maps.Cell
	News           []Line
	// Centre is a place among the seat's pieces.
	Centre string
}

// A Mark outlines the chosen pieces, or their target.
type Mark struct {
	maps.Cell
	Target bool
}

// A Selection is the chosen piece. The values of Orders and Standing are orders.
type Selection struct {
	ID, At, Description string
	Mode                string
	Modes, Stack        []Choice
	Orders, Standing    []Choice
}

// A FightForm is an attack that is being put together.
type FightForm struct {
	At, Title, Kind               string
	Kinds, With, Support, Clauses []Choice
	Forecast                      []Line
	// Order is empty if Fault says why the rules would refuse it.
	Order string
	Fault string
}

// A Fault is a line that the judge would refuse.
type Fault struct {
	Line   int
	Text   string
	Reason string
}

// A Mail is orders, ready to send.
type Mail struct {
	Subject, Body string
	Link          template.URL
	// Post, if set, takes the mail in place of a mail program.
	Post string
}
