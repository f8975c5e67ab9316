package orders

import (
	"fmt"
	"strconv"
	"strings"
)

// A Ruling is a referee's command about one game.
type Ruling struct {
	Act  RulingAct
	Game GameID
	// Side may be left out of Extend and RollBack. An Award to none is a draw.
	Side string
	// Number is the days of Extend, or the turn of RollBack if it names one.
	Number int
	// Address is the new player of Replace.
	Address string
}

// RulingAct is a Ruling's first word.
type RulingAct string

// The rulings.
const (
	Extend   RulingAct = "extend"
	Freeze   RulingAct = "freeze"
	Unfreeze RulingAct = "unfreeze"
	Replace  RulingAct = "replace"
	RollBack RulingAct = "rollback"
	Award    RulingAct = "award"
	Void     RulingAct = "void"
	Review   RulingAct = "review"
)

// GrantVacation gives a player, named or by address, days that may be past.
type GrantVacation struct{ Who, From, Until string }

// ChangeAddress moves a player, named or by address, to another mailbox.
type ChangeAddress struct{ Who, To string }

// Announce writes to the players of a game, a match or a result, or if none is named to all.
type Announce struct {
	Game   GameID
	Matter Matter
	// Everyone is set if it says in so many words that it is for all.
	Everyone bool
	Text     string
}

// Reasoned is a ruling with a reason for its players to read.
type Reasoned struct {
	Ruling Order
	Reason string
}

// WithoutReason gives any order but a Reasoned as it is.
func WithoutReason(order Order) (_ Order, reason string) {
	if o, is := order.(Reasoned); is {
		return o.Ruling, o.Reason
	}
	return order, ""
}

func (o Ruling) String() string {
	rest := ""
	switch o.Act {
	case Extend:
		rest = spell(o.Side, strconv.Itoa(o.Number), "days")
	case Replace:
		rest = spell(o.Side, "with", o.Address)
	case RollBack:
		rest = flag(spell("to turn", strconv.Itoa(o.Number), o.Side), o.Number > 0)
	case Award:
		rest = spell(clause("to", o.Side), flag("draw", o.Side == ""))
	}
	return spell(string(o.Act), string(o.Game), rest)
}

func (o GrantVacation) String() string {
	return fmt.Sprintf("grant vacation %s from %s until %s", o.Who, o.From, o.Until)
}
func (o ChangeAddress) String() string { return spell("change address", o.Who, "to", o.To) }
func (o Reasoned) String() string      { return spell(o.Ruling.String(), "because", o.Reason) }

func (o Announce) String() string {
	return spell("announce", string(o.Game), string(o.Matter), flag("everyone:", o.Everyone), o.Text)
}

func lowered(make func(groups []string) Order) func([]string) Order {
	return func(groups []string) Order {
		for n := range groups {
			groups[n] = strings.ToLower(groups[n])
		}
		return make(groups)
	}
}

var refereeForms = []form{
	formOf(`(freeze|unfreeze|void|review) GAME`, lowered(func(g []string) Order { return Ruling{Act: RulingAct(g[1]), Game: gameID(g[2])} })),
	formOf(`extend GAME (?:WORD )??(?:by )?NUMBER(?: ?days?|d)?`, lowered(func(g []string) Order {
		return Ruling{Act: Extend, Game: gameID(g[1]), Side: g[2], Number: digits(g[3])}
	})),
	formOf(`replace GAME WORD (?:with )?ADDRESS`, lowered(func(g []string) Order {
		return Ruling{Act: Replace, Game: gameID(g[1]), Side: g[2], Address: g[3]}
	})),
	formOf(`roll ?back GAME(?: (?:to )?(?:turn )?([1-9]\d{0,3})(?: WORD)?)?`, lowered(func(g []string) Order {
		return Ruling{Act: RollBack, Game: gameID(g[1]), Number: digits(g[2]), Side: g[3]}
	})),
	formOf(`award GAME (?:(?:a )?draw|(?:to )?WORD)`, lowered(func(g []string) Order { return Ruling{Act: Award, Game: gameID(g[1]), Side: g[2]} })),
	formOf(`grant vacation (?:to )?(.{1,250}?) from DATE (?:until|till|to) DATE`, lowered(func(g []string) Order {
		from, until := sharingMonth(g[2], g[3])
		return GrantVacation{g[1], from, until}
	})),
	formOf(`change address (?:of )?(.{1,250}?) to ADDRESS`, lowered(func(g []string) Order { return ChangeAddress{g[1], g[2]} })),
}
