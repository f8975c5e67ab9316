package league

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A Matter is a report or a match, as the letters about it name it. Its Seal is made from what
// began it, so it is the same when a restored judge begins it again under a new number.
type Matter struct {
	Name orders.Matter
	// Seal is empty for a report of an earlier release.
	Seal string
}

// MatterOfClaim names a report, or the result that it has become.
func MatterOfClaim(claim store.Claim) Matter {
	return Matter{orders.Matter(claim.ID.String()), claim.Seal}
}

// MatchOfClaim is empty for one that counts for no match.
func MatchOfClaim(claim store.Claim) orders.Matter {
	if claim.Match == (store.MatchRef{}) {
		return ""
	}
	return nameOfMatch(claim.Match)
}

// MatterOf names a match. Only a challenge has a mail that began it.
func (c Contest) MatterOf(m ladder.Match) Matter {
	return Matter{nameOfMatch(c.RefOf(m)), cmp.Or(m.Seal, sealOfBytes(fmt.Append(nil, c.ID, m.Round, m.Players)))}
}

// SealOf is for a matter that a command begins.
func SealOf(call *session.Call, command orders.Order) string {
	return sealOfBytes(slices.Concat(call.Mail.ID[:], []byte(command.String())))
}

func sealOfBytes(origin []byte) string {
	const sealBytes = 5
	digest := sha256.Sum256(origin)
	return base32.StdEncoding.EncodeToString(digest[:sealBytes])
}

// TagFor lets a bare "accept", "confirm" or "report win" answer a letter. Its seal says
// what the reply is about, and the player's own key whom it is from.
func (m Matter) TagFor(tx *session.Tx, p store.PlayerID) (string, error) {
	own, err := tx.TagOfPlayer(p)
	if m.Seal != "" {
		own = fmt.Sprintf("[umpire seal %s] %s", m.Seal, own)
	}
	return m.mark() + own, err
}

func (m Matter) mark() string { return fmt.Sprintf("[umpire %s] ", m.Name) }

// writeTo sends a letter that is only notes, and that may be about a matter. Those for the
// sender of a mail to the club go in its answer, which can be about one matter only.
func writeTo(tx *session.Tx, id store.PlayerID, about Matter, notes ...letter.Note) (err error) {
	var tag string
	if about.Name != "" {
		if tag, err = about.TagFor(tx, id); err != nil {
			return err
		}
	}
	if call := tx.Call; call != nil && call.Gathers && call.ID() == id && (tag == "" || call.Tag == "" || strings.HasPrefix(call.Tag, about.mark())) {
		call.Notes, call.Tag = append(call.Notes, notes...), cmp.Or(call.Tag, tag)
		return nil
	}
	p, err := tx.Player(id)
	// One who has not been invited hears only of what others wait on them for.
	if err != nil || p.Address == "" || p.Uninvited && tag == "" {
		return err
	}
	return tx.SendTo(p, &letter.Letter{Topic: notes[0].Topic, About: notes[0].About, Notes: notes[1:], Tag: tag})
}
