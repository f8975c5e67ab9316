package outbox

import (
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

// Bounced notes the first letter that a bounce names and that we did send.
func Bounced(tx *session.Tx, m *session.Mail) (r session.Receipt, err error) {
	for _, id := range m.Bounced {
		posting, sent, err := tx.Posting(id)
		if err != nil {
			return r, err
		} else if !sent {
			continue
		}
		if m.OverQuota {
			if r.Returned, err = sendAgain(tx, posting.Row, m.Arrived); err != nil || r.Returned {
				return r, err
			}
		}
		return session.Receipt{Bounced: posting.To}, noteDeadAddress(tx, posting.To, m.OverQuota)
	}
	return r, nil
}

func noteDeadAddress(tx *session.Tx, address store.Address, overQuota bool) error {
	player, known, err := tx.PlayerAt(address)
	if err != nil || !known && overQuota {
		return err
	} else if !known {
		return tx.Silence(address)
	}
	player.Bounced = tx.Now.UTC()
	if err := tx.PutPlayer(player); err != nil {
		return err
	}
	err = tx.EachClock(tx.RunningGamesOf(player.ID), func(seat *store.Seat) {
		if seat.Player == player.ID {
			clock.ExcuseBounce(seat.Clock, tx.Now)
		}
	})
	if err != nil {
		return err
	}
	return tx.Alert(letter.AlertBounce, letter.About{Address: string(address)})
}
