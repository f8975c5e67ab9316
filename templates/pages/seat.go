package pages

import (
	"html/template"

	"umpire/adjudicator"
	"umpire/templates/maps"
)

// A SeatShell is a seat's page before its script has run.
type SeatShell struct {
	// Letters, in local play, is where the player's mail is.
	Letters string
}

// A Desk is the parts of a seat's page that change as orders are composed.
// The file "desk" marks each with the id of the element that it fills.
type Desk struct {
	Title     string
	Ruleset   adjudicator.RulesetName
	Situation string
	Forces    []Force
	// OwnShell leads to the page in its player's language, if it was opened in another.
	OwnShell Path
	// Table is set when the page is opened.
	Table *Table
	// Position is an SVG, which lies over the Marks.
	Position template.HTML
	ViewBox  string
	Marks    []Mark

	// Added is the order that a click has made, and Notice is why it made none.
	Added string
	// Dropped is a line that it takes the place of.
	Dropped string
	Notice  string
	Hint    string
	// Over is set when the game has ended.
	Over bool

	Piece *Selection
	Fight *FightForm
	Hand  []Choice
	// Dealt is the whole hand, which is posted with the ticks.
	Dealt   string
	Threats []string
	// Round, Payment and Lays are for a game of rounds. While there is a Payment, the other choices are hidden.
	Round   *RoundPanel
	Payment *Payment
	Lays    []Lay
	// Cup, Debts and Waiting are for a game of chits. Waiting are the side's pieces that are not activated, which Own then lacks.
	Cup     *CupPanel
	Debts   []Debt
	Waiting []Choice
	// Points is the movement that is left, and Means what else the side may spend.
	Points, Means string
	// The offers are for the ticked cards, for the piece that was chosen before, and for the whole turn.
	CardOffers, Instead, TurnOffers []Choice
	Own, Enemies                    []Choice
	Standing                        []string
	Missing                         Missing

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

// A Mark outlines the chosen pieces, their target, or a place that must still be attacked.
type Mark struct {
	maps.Cell
	Target, IsOwed bool
}

// A Selection is the chosen piece, or its whole stack if Together. The values of Orders are orders.
type Selection struct {
	ID, Title, At, Description string
	Together                   bool
	Mode                       string
	Modes, Stack               []Choice
	Orders                     []Choice
	Standing                   []Setting
}

// A Setting is one kind of standing order. The choice that is in force is Chosen, or else Other spells it.
type Setting struct {
	Label, Other string
	Choices      []Choice
}

// Missing is the choices that the rules refuse now. Its Cures are orders that would allow one.
type Missing struct {
	Labels  []string
	Reasons []Reason
	Cures   []Choice
}

// First is as many labels as fit on a line.
func (m Missing) First() []string { return m.Labels[:min(len(m.Labels), 3)] }

// More counts the other labels.
func (m Missing) More() int { return len(m.Labels) - len(m.First()) }

// A Reason is why some choices are missing.
type Reason struct {
	Labels []string
	Why    string
}

// A FightForm is an attack that is being put together.
type FightForm struct {
	At, Title, Kind               string
	Kinds, With, Support, Clauses []Choice
	Forecast                      []Line
	// Actions are the cards that can be played on the target with no combat.
	Actions []Choice
	// Order is empty if Fault says why the rules would refuse it.
	Order string
	Fault string
	// Obliges names the other attacks that it would leave owing.
	Obliges string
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
	// IsLong is set if a mail program may cut the Link short, or not open at all.
	IsLong bool
	// Post, if set, takes the mail in place of a mail program.
	Post string
}
