package restore

import (
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/club/league"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// This file is what a restore means for games that the backup lacks, and for their secrets.

var secretShape = regexp.MustCompile(`\b[0-9a-f]{64}\b`)

// watchForSecrets notes what may be a secret, quoted from a result letter.
func watchForSecrets(tx *session.Tx, m *session.Mail) error {
	const most = 100
	for _, text := range secretShape.FindAllString(strings.Join(m.Lines, "\n"), most) {
		secret, _ := hex.DecodeString(text) // The pattern admits nothing else.
		if err := tx.NotePublished(secret); err != nil {
			return err
		}
	}
	return nil
}

// tellOfLostGames writes to the players of each game or offer that reading the mail again has not brought back.
func tellOfLostGames(tx *session.Tx, later store.Hindsight) error {
	for _, lost := range later.Games {
		_, found, err := tx.Game(lost.ID)
		for n, id := range lost.Players {
			if err != nil || found || slices.Contains(lost.Players[:n], id) {
				continue
			}
			var p store.Player
			if p, _, err = tx.FindPlayer(id); err == nil {
				err = tx.SendTo(p, &letter.Letter{Topic: letter.GameLost, About: letter.About{Game: lost.ID.String()}})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// retireSeenSecrets keeps offers and challenges from dealing a game that was dealt
// after the backup was made. Call it once the running games have been resumed.
func retireSeenSecrets(tx *session.Tx, later store.Hindsight) error {
	for _, g := range later.Games {
		if g.Secret == nil {
			continue
		}
		if err := tx.NotePublished(g.Secret); err != nil {
			return err
		}
	}
	if err := tx.DropPublishedOffers(); err != nil {
		return err
	}
	waiting, err := redrawPublishedSecrets(tx)
	if err != nil || later.KnowsGames {
		return err
	}
	// Nothing says which of the others have dealt one.
	offers, err := tx.Offers()
	for _, o := range offers {
		waiting = append(waiting, o.Secrets...)
	}
	for _, secret := range waiting {
		if err == nil {
			err = tx.NoteOutlived(secret, true)
		}
	}
	return err
}

// redrawPublishedSecrets is for ladder challenges. It returns the secrets that it has left as they were.
func redrawPublishedSecrets(tx *session.Tx) (kept [][]byte, err error) {
	contests, err := league.Running(tx)
	for _, c := range contests {
		for _, m := range c.State().OpenMatches() {
			switch {
			case err != nil || m.Secret == nil:
			case tx.IsPublished(m.Secret):
				c.State().Match(m.ID).Secret = tx.Env.Random(session.SecretBytes)
				err = c.Save(tx.Tx)
			default:
				kept = append(kept, m.Secret)
			}
		}
	}
	return kept, err
}
