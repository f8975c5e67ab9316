package admin

import (
	"context"
	"fmt"

	"umpire/internal/club/referee"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders/reply"
)

// Rule is a referee's command, in the words that it has by mail.
type Rule struct{ Text string }

// Do implements Request.
func (r Rule) Do(_ context.Context, j Judge) (Report, error) {
	reading := reply.Skim(reply.Text(r.Text))
	set := reading.Set
	if len(reading.Problems) > 0 && len(set) == 0 {
		return nil, fmt.Errorf("%q: %w", r.Text, phrase.Error{Phrase: reading.Problems[0].Message})
	} else if len(set) != 1 {
		return nil, fmt.Errorf(`%q can't be read. "umpire admin --help" shows the form of each command`, r.Text)
	}
	return done("Done, and the players are being told: %s", set[0].Order), j.Club.Update(func(tx *session.Tx) error { return referee.Rule(tx, set[0].Order) })
}
