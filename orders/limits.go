package orders

import "umpire/internal/text/phrase"

// The limits on what is read at once. A semicolon counts as a line, and text is
// measured with its ligatures spelled out, as that is how it is parsed.
const (
	// MaxLines and MaxBytes are for all of a mail, with what it quotes.
	MaxLines = 50_000
	MaxBytes = 1 << 20
	// MaxTypedLines and MaxTypedBytes are for the sender's own words and files, which
	// take far more work. Empty lines don't count.
	MaxTypedLines = 5000
	MaxTypedBytes = 128 << 10
	// MaxOrders is the most orders that one set may hold.
	MaxOrders = 1000
	// MaxProblems is the most that a Reading lists.
	MaxProblems = 20
)

// TooManyOrders is the fault of a set that is past MaxOrders.
var TooManyOrders = phrase.New("orders:too-many", "most", MaxOrders)
