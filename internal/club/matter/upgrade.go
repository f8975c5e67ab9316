package matter

import (
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/store"
)

// Upgrade is for the reports that waited under format 4, which looked for a match only when one was
// confirmed. Each gets the one match that it can be of. If there are several it counts for none.
func Upgrade(tx *session.Tx) error {
	claims, err := tx.Claims()
	if err != nil {
		return err
	}
	titles, err := ledger.TitleNames(tx.Tx)
	if err != nil {
		return err
	}
	for _, claim := range claims {
		p := placing{tx: tx, player: claim.Winner, opponent: store.Player{ID: claim.Loser}}
		p.day, p.title = ledger.DateOf(claim.Day), titles[claim.Title]
		possible, err := p.possibleMatches()
		if err != nil {
			return err
		}
		if fitting := p.inTitle(possible); len(fitting) == 1 && fitting[0].State != ladder.Offered {
			claim.Match = fitting[0].contest.RefOf(fitting[0].Match)
		}
		if err := tx.PutClaim(&claim); err != nil {
			return err
		}
	}
	return nil
}
