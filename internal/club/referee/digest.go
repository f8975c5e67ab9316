package referee

import (
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

// DigestTimer is for SendDigests.
var DigestTimer = store.Timer{Kind: store.DigestTimer}

// SendDigests tells each referee what may need them, unless nothing does.
func SendDigests(tx *session.Tx) error {
	first := !tx.IsSet(DigestTimer)
	if err := tx.SetTimer(DigestTimer, tx.Now.Add(clock.Week)); err != nil || first {
		return err
	}
	referees, err := tx.Referees(func(store.PlayerID) bool { return false })
	for _, p := range referees {
		if err == nil {
			err = referee{tx, p}.sendDigest()
		}
	}
	return err
}

func (r referee) sendDigest() error {
	concerns, err := r.concerns()
	if err != nil {
		return err
	}
	wanted, err := league.RulingsWanted(r.tx, r.me.ID)
	if err != nil || len(concerns)+len(wanted.Reports)+len(wanted.Overdue) == 0 {
		return err
	}
	return r.tx.SendTo(r.me, &letter.Letter{Topic: letter.Digest, About: letter.About{Concerns: concerns, League: wanted}})
}

func (r referee) concerns() (list []letter.Concern, err error) {
	const most = 200
	for _, id := range r.tx.RunningGames() {
		g, _, err := r.tx.Game(id)
		if err != nil {
			return nil, err
		} else if game.IsPlayedBy(&g, r.me.ID) || len(list) >= most {
			continue
		}
		if !g.Frozen.IsZero() {
			list = append(list, letter.Concern{Game: id.String(), Disputed: g.Disputed, Frozen: g.Frozen})
		}
		if g.ClaimReferred {
			list = append(list, letter.Concern{Game: id.String(), Claimed: true})
		}
		for n := range g.Seats {
			if concern, err := concernAt(r.tx, &g, &g.Seats[n]); err != nil {
				return nil, err
			} else if concern.Late || concern.TimeOuts > 0 || concern.Bounced {
				list = append(list, concern)
			}
		}
	}
	return list, nil
}

func concernAt(tx *session.Tx, g *store.Game, seat *store.Seat) (c letter.Concern, err error) {
	if seat.Computer != "" {
		return c, nil
	}
	p, err := tx.Player(seat.Player)
	c = letter.Concern{Game: g.ID.String(), Side: seat.Side, Name: p.Called(), Address: string(p.Address), TimeOuts: seat.TimeOuts,
		Bounced: tx.Now.Sub(p.Bounced) < clock.Week}
	if seat.Clock == nil || err != nil {
		return c, err
	}
	r, err := tx.ReadClock(g, seat)
	c.Late = err == nil && r.Used(tx.Now) >= seat.Clock.Allowed
	return c, err
}

// ClaimedTables lists those whose result has gone to the referees.
func ClaimedTables(tx *session.Tx) ([]string, error) {
	tables := []string{}
	for _, id := range tx.RunningGames() {
		if g, _, err := tx.Game(id); err != nil {
			return nil, err
		} else if g.ClaimReferred {
			tables = append(tables, id.String())
		}
	}
	return tables, nil
}
