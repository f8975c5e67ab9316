package dialect

import "umpire/orders"

// A Game is what a player's words can refer to. It is made from their view, so
// no reading of them depends on a secret.
type Game struct {
	// Board is nil in a game that has none.
	Board Board
	// Places are the names on the map.
	Places map[orders.Place]string
	Pieces []Piece
	// Formations are the player's own, with their full names.
	Formations map[orders.Name]string
	// Aliases are of those Places, Pieces and Formations.
	Aliases []Alias
	Sides   []string
	Hand    []orders.Card
	// ToMove is set when the player may give orders of play.
	ToMove bool
	// Numbered is the Hand again, in a game whose cards are named by their numbers.
	Numbered []NumberedCard
	// MayFight is set there if a card has been played since the round's last combat.
	MayFight bool
	// Attacked is the unit whose defence the player is asked for there, if any.
	Attacked orders.Name
	// Draw is unset but in a game of chits.
	Draw Draw
}

// A Draw is how the player's formations stand in a game of chits.
type Draw struct {
	Chits []orders.Name
	// Activated are those of the operation that the player is asked for. Awaited are those of them that have units and don't rest.
	Activated, Awaited []orders.Name
	// Rested have a "rest ... on" of their own, which outranks one for all.
	Rested []orders.Name
}

// A NumberedCard is played for its Move points, its Battle points or any Action, for the pieces of its Army.
type NumberedCard struct {
	Number       orders.Card
	Move, Battle int
	Action       orders.Action
	Army         string
}

// A Board is the geometry of a map.
type Board interface {
	Has(orders.Place) bool
	Adjacent(a, b orders.Place) bool
	// Step goes some places in a straight line. It fails off the map, and on one that has no such lines.
	Step(from orders.Place, way orders.Direction, places int) (orders.Place, bool)
}

// A Piece is one that the player knows of.
type Piece struct {
	ID orders.Name
	// Name is in full. One that has none has its id, as the scenario spells it.
	Name string
	// At is empty unless the player sees it on the map.
	At     orders.Place
	Facing orders.Direction

	Own, Commander, Artillery, Elite bool
	// Army is that of the numbered cards which serve it.
	Army string
	// Kind is as the scenario has it, such as "heavy-cavalry".
	Kind      string
	Formation orders.Name
	HQ        bool
	// Engaged is set for a unit that the enemy holds close.
	Engaged bool
}
