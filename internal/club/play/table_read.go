package play

import (
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/orders/reply"
	"umpire/store"
)

// ReadAtTable is Read for a table. Tag is the mail's.
func ReadAtTable(tx *session.Tx, m *session.Mail, seat game.Seat, tag session.GameTag, sender store.Player, recall session.Recall) (r orders.Reading, err error) {
	step, err := tx.Step(seat.Ref(), seat.Step)
	if err != nil {
		return r, err
	}
	desk := vet.Desk{Known: reply.Known{Name: sender.Name, Passed: sender.Passed, Sent: step.Sent}, Find: game.Finder(tx, seat.Game.ID, &err)}
	if !recall.Rereading { // Otherwise the letter that it answers has not been sent again.
		desk.Letters = step.Printed
	}
	if desk.Whispers, err = seat.Whispers(); err != nil {
		return r, err
	}
	w := adjudicator.Writing{Key: tx.Env.Random(session.SecretBytes), Files: m.WrittenFiles()}
	w.AnswersQuestion = slices.ContainsFunc(step.Confirmations, func(nonce []byte) bool { return tag.Key.Equals(seat.KeyFor(seat.Step, nonce)) })
	text := withoutKey(m.Text, tag.Key, seat.KeyFor(seat.Step, step.Nonce))
	r = vet.ReadAtTable(seat.Game.Rules.(adjudicator.TableRules), seat.View(), text, w, desk)
	r.Problems = append(m.FileProblems(r.Set), r.Problems...)
	return r, err
}

// withoutKey keeps a pasted subject from giving away a key that is good for the whole game.
func withoutKey(m reply.Mail, keys ...session.Key) reply.Mail {
	blank := func(line reply.Line) reply.Line {
		for _, k := range keys {
			line.Text = strings.ReplaceAll(line.Text, string(k), "...")
		}
		return line
	}
	m.Body, m.Alternative = lists.Map(m.Body, blank), lists.Map(m.Alternative, blank)
	return m
}
