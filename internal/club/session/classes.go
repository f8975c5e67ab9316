package session

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"umpire/store"
	"umpire/templates/letter"
)

// classify gives a row its class, its payer and its gist. It returns the reader, who may be no player.
func (tx *Tx) classify(row *store.Row, l *letter.Letter) store.Player {
	// A damaged entry must not keep the operator from being told of it.
	reader, known, _ := tx.PlayerAt(row.To)
	row.Class, row.Payer, row.Gist = classOf(l), tx.payerFor(reader), gistOf(l)
	switch {
	case !known && row.To != tx.Settings.Operator && !tx.IsReferee(row.To):
		row.Class = store.ForStranger
	case l.Topic == letter.Watching && row.Payer.Player != reader.ID:
		row.Payer = store.Payer{Player: reader.ID, Unproven: true} // The watcher asked for it, and must not lose a turn by it.
	case row.Class == store.ForInterest && l.Topic != letter.Chat && l.Topic != letter.MatchChat && row.Payer.Player != reader.ID:
		row.Payer = store.Payer{} // The club's own letters.
	case row.Class == store.ForPlay && !isRequested(l) && (row.Payer.Player != reader.ID || l.Answer == nil && row.Payer.Unproven):
		row.Payer = store.Payer{} // Nobody's turn waits for another's share.
	}
	return reader
}

// classOf is the class of a letter to a member.
func classOf(l *letter.Letter) store.Class {
	switch l.Topic {
	case letter.OverLimit:
		return store.ForMember
	case letter.Restored, letter.SecretOut, letter.Ruling, letter.LadderChallenge:
		return store.ForPlay
	case letter.DisputeRaised:
		if !l.About.When.IsZero() {
			return store.ForPlay // The game stands until it is answered.
		}
	case letter.Chat, letter.MatchChat, letter.Watching, letter.MonthlyStandings, letter.Announcement, letter.Invitation, letter.Digest, letter.TournamentOpen:
		return store.ForInterest
	}
	// A status that answers nothing brings a key in place of one that is void.
	newKey := l.Topic == letter.Status && l.Answer == nil || l.Answer != nil && l.Answer.KeyChanged
	timedOut := slices.ContainsFunc(l.Notes, func(n letter.Note) bool { return n.Topic.IsTimeOut() })
	if kind := l.Topic.Kind(); !newKey && !timedOut && (kind == letter.KindReport || kind == letter.KindChallenge) {
		return store.ForMember
	}
	return store.ForPlay
}

// isRequested picks out the letters for play that anyone can bring about at will, and so must pay for.
func isRequested(l *letter.Letter) bool {
	return l.Topic.Kind() == letter.KindConfirm || l.Topic.Kind() == letter.KindRefusal
}

// payerFor is whoever has caused this transaction's letters. A stranger's mail is
// charged with the forgeries in its reader's name.
func (tx *Tx) payerFor(reader store.Player) store.Payer {
	switch call := tx.Call; {
	case call == nil:
		return store.Payer{Player: tx.Patron}
	case call.ID() == 0:
		return store.Payer{Player: reader.ID, Unproven: true}
	default:
		return store.Payer{Player: call.ID(), Unproven: !call.Sender.Proven && !call.Sender.Keyed}
	}
}

// gistOf is the same for two letters to one reader if the later makes the
// earlier pointless. It is empty for one that holds news.
func gistOf(l *letter.Letter) string {
	var game string
	var asked []string
	if l.Game != nil {
		game = l.Game.ID
	}
	if l.Answer != nil {
		asked = l.Answer.Understood
	}
	switch kind := l.Topic.Kind(); {
	case l.Topic == letter.MatchNearing:
		return "reminder " + l.About.Match.ID
	case kind == letter.KindReminder:
		return "reminder " + game
	case l.Topic == letter.OpponentAway:
		return "away " + game
	case kind == letter.KindTurn, kind == letter.KindResult, l.Topic == letter.News, l.Answer == nil && l.Topic != letter.Status:
		return ""
	case game != "" && len(l.Notes) == 0 && (isRequested(l) || l.Topic == letter.Noted || l.Topic == letter.Preview):
		asked = nil // Each set replaces the last, whatever it held.
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%q", asked))
	return fmt.Sprint(l.Topic, " ", game, " ", hex.EncodeToString(digest[:6]))
}
