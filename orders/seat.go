package orders

import (
	"strconv"
	"strings"
)

// Resend asks for the present letter again.
type Resend struct{}

// History asks for the log of one Turn, or of all if that is 0.
type History struct{ Turn int }

// Hint asks the computer what it would do.
type Hint struct{}

// OfferDraw proposes to end the game level.
type OfferDraw struct{}

// Takeback asks to undo a player's last orders.
type Takeback struct{}

// Substitute hands a seat to another player: Until a date as written, or for
// good. With no Address it takes the seat back.
type Substitute struct{ Address, Until string }

// Dispute calls a referee.
type Dispute struct{ Text string }

func (Resend) String() string    { return "resend" }
func (o History) String() string { return spell("history", flag(strconv.Itoa(o.Turn), o.Turn > 0)) }
func (Hint) String() string      { return "hint" }
func (OfferDraw) String() string { return "offer draw" }
func (Takeback) String() string  { return "takeback" }
func (o Dispute) String() string { return spell("dispute", o.Text) }

func (o Substitute) String() string {
	return spell("substitute", o.Address, flag("off", o.Address == ""), clause("until", o.Until))
}

var seatForms = []form{
	fixed(`re-?send`, Resend{}),
	formOf(`history(?: (?:turn )?NUMBER)?`, func(g []string) Order { return History{digits(g[1])} }),
	fixed(`hint\??`, Hint{}),
	fixed(`offer (?:a )?draw`, OfferDraw{}),
	fixed(`take ?back`, Takeback{}),
	fixed(`substitute off`, Substitute{}),
	formOf(`substitute ADDRESS(?: (?:until|till) DATE| for good)?`, func(g []string) Order {
		return Substitute{strings.ToLower(g[1]), strings.ToLower(g[2])}
	}),
	fixed(`dispute`, Dispute{}),
}
