package dialect

import (
	"slices"

	"github.com/samber/lo"

	"umpire/orders"
)

// A slot is one part of a clause. Each is filled once at most.
type slot uint32

const (
	doers    slot = 1 << iota // units, standing by themselves
	partners                  // units after "with"
	pronoun
	wholeSide
	origin
	bareRoute // places with no word before them
	waypoints
	goal
	aim // a place after "at", or an enemy
	bearing
	comrade   // a unit whose place is the goal
	sameAim   // the target of the order before
	towardFoe // a facing given by what is faced
	turning   // the word that makes a direction a facing
	directed
	distance
	cardList
	playing
	cardless
	forMovement
	guns
	aircraft
	sappers
	pursuit
	onAttack
	onDefeat
	defenceKind
	switching
	repeated
	foremost
	paired // each unit has one of the places
	ranked // one of the units is said to lead

	units  = doers | partners | pronoun
	extras = cardList | playing | cardless | guns | aircraft | sappers | pursuit
)

// A unit is one of the player's pieces, a formation, or whatever stands at a place.
type unit struct {
	// piece is an index into the game's, or -1.
	piece int
	name  orders.Name
	// said is where the player says that it stands, if they do.
	said orders.Place
}

// A route is places in a row. It is loose if they are only listed, with no dash or arrow.
type route struct {
	stops []orders.Place
	loose bool
}

func (r route) first() orders.Place { return lo.FirstOrEmpty(r.stops) }

// A clause is what one order's words say, in whatever order they came.
type clause struct {
	filled slot
	verb   sense
	// verbLeads is set when the verb came before any unit.
	verbLeads, isFinite, isEveryday bool
	// isCollective is set by a word such as "both".
	isCollective bool
	// follows is set when another clause is before it in its line, and afterAnd when "and" parts them.
	follows, afterAnd bool
	// afterThen is set when "then" or a full stop does.
	afterThen bool
	// isRest is set when the whole side is only those units that have no other order.
	isRest bool
	// isStandardAll is set when it is called by the standard's own word.
	isStandardAll bool
	// unsure is set when its reading is only the likeliest.
	unsure bool

	units, guns []unit
	// helped is a unit of the attack that the guns are to join.
	helped          orders.Name
	from            orders.Place
	bare, via, goal route
	aim, bearing    orders.Place
	// comrade is the piece to go to or with, or -1 for that of the clause before.
	comrade int
	// goesAlong is set when that piece must be moving too.
	goesAlong bool
	// isPlaced is set when the goal came after "on" or "in".
	isPlaced bool
	// isSpent is set when cards are spent, and not just played.
	isSpent bool
	// aimMoves is set when the aim is where an enemy stands now.
	aimMoves bool
	// course is a compass point, or a way from the unit's facing.
	course string
	// facing is a course that follows a word for turning.
	facing       string
	faced        orders.Place
	distance     int
	cards        []orders.Card
	pursueTo     orders.Place
	defence      orders.Defence
	setting      orders.Setting
	on, isStated bool
	// isWordy is set when it has words that add nothing, or might if it said no more.
	isWordy bool
	cardTalk
	// sentence is set for a standing order of a game of chits.
	sentence meaning
}

func (c *clause) has(s slot) bool { return c.filled&s != 0 }

// hasOnly reports whether no other slot is filled.
func (c *clause) hasOnly(s slot) bool { return c.filled&^(s|foremost|ranked) == 0 }

// fill reports whether the slot was empty.
func (c *clause) fill(s slot) bool {
	was := c.has(s)
	c.filled |= s
	return !was
}

// A kind is the sort of order that a clause gives.
type kind int

const (
	noKind kind = iota
	moving
	facing
	fighting
	firing
	staying
	defending
	fallingBack
	switchingOver
	buying
	discarding
	supplying
	activating
	// adding gives cards or support to an attack that is already ordered.
	adding
	// These are of a game of numbered cards. Paying plays one for movement, and acting one for an action that is no fire.
	paying
	acting
	bidding
	resting
	// arranging is of a game of chits: it says which formation leads, or rests.
	arranging
)

func (c *clause) verbIs(list ...sense) bool { return slices.Contains(list, c.verb) }

// kind is noKind unless every filled slot belongs to one sort of order, and it has
// all that it needs. Its units may still be missing, as an earlier clause can give them.
func (c *clause) kind() kind {
	if c.sentence.sense != "" {
		return arranging
	}
	if len(c.named) > 0 || c.verbIs(rally, bolt, sicken, bid, lastRound, turnEnd) {
		return c.cardKind()
	}
	return c.plainKind()
}

// plainKind takes no account of numbered cards.
func (c *clause) plainKind() kind {
	const ways = paired | comrade | towardFoe | origin | bareRoute | waypoints | goal | directed | distance | turning
	hasTarget := c.hasOneOf(aim, bareRoute, sameAim) && len(c.bare.stops) <= 1
	switch {
	case c.has(switching):
		return when(c.verbIs("", put, stay, move) && (c.isStated || c.verb == "" && !c.isWordy) && c.hasOnly(switching|doers|pronoun|wholeSide|bearing) && (!c.has(bearing) || c.setting == orders.Reserve && c.on), switchingOver)
	case c.has(onAttack), c.verb == defend:
		return when(c.verbIs("", defend) && c.hasOnly(doers|pronoun|wholeSide|onAttack|cardList|playing|cardless|defenceKind) && c.hasOneOf(cardList, cardless, defenceKind), defending)
	case c.has(onDefeat), c.verbIs(retreat, retire) && c.has(bearing|goal) && !c.has(waypoints|distance|turning):
		return when(c.verbIs("", move, retreat, retire, withdraw) && c.hasOnly(doers|pronoun|wholeSide|onDefeat|bearing|goal|directed) && c.hasOneOf(bearing, goal) && len(c.goal.stops) <= 1, fallingBack)
	case c.has(turning) && c.hasOnly(doers|pronoun|turning|towardFoe):
		return when(c.verbIs("", stay) && (c.facing != "" || c.has(towardFoe)), facing)
	case c.verb == stay:
		return when(c.has(doers|pronoun|wholeSide) && c.hasOnly(doers|pronoun|wholeSide|aim|bareRoute|origin) && len(c.bare.stops) <= 1, staying)
	case c.verb == command, c.has(forMovement):
		return when(c.verbIs("", command, discard) && c.has(cardList) && c.hasOnly(cardList|playing|forMovement), buying)
	case c.verb == discard:
		return when(c.has(cardList) && c.hasOnly(cardList), discarding)
	case c.verbIs(resupply, airdrop):
		return when(c.hasOnly(doers|pronoun) && c.has(doers|pronoun), supplying)
	case c.verb == activate:
		return when(c.has(doers) && c.hasOnly(doers), activating)
	case c.verbIs(strike, bomb):
		return when(hasTarget && c.hasOnly(units|aim|sameAim|bareRoute|aircraft|repeated), firing)
	case c.verbIs(attack, versus, engage):
		return when(hasTarget && c.hasOnly(units|aim|sameAim|bareRoute|origin|extras|repeated), fighting)
	case c.verb == "" && c.has(extras) && c.hasOnly(extras|aim|pronoun):
		return when(c.has(extras&^playing), adding)
	case c.verb == "" && (c.has(aim) || c.has(partners) && !c.has(doers) && hasTarget):
		return when(hasTarget && c.has(units) && c.hasOnly(units|aim|bareRoute|extras), fighting) // Its verb is that of the clause before.
	}
	goes := c.has(bareRoute|goal|distance|comrade) || c.has(directed) && (c.verb != "" || c.has(doers)) || c.verbIs(advance, retire) && c.has(doers)
	isPath := c.has(units|distance) || c.verb != "" || c.has(goal) && c.has(origin) || len(c.bare.stops) > 1 && !c.bare.loose
	return when(goes && isPath && c.hasOnly(units|ways|repeated) && c.has(turning) == (c.facing != "" || c.has(towardFoe)) && !(c.has(comrade) && c.has(goal|bareRoute)), moving)
}

func (c *clause) hasOneOf(slots ...slot) bool {
	return len(slices.DeleteFunc(slots, func(s slot) bool { return !c.has(s) })) == 1
}

// when gives the zero value, such as noKind, unless something holds.
func when[T any](holds bool, value T) (zero T) {
	if holds {
		return value
	}
	return zero
}
