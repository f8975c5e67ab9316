package restore

import (
	"fmt"
	"slices"

	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// KeepUnmatched sets aside for the operator a mail that can't be done again, and tells its sender.
func KeepUnmatched(call *session.Call, cause string) error {
	// Anyone can write a tag, so a wild one must not use up the ids.
	const mostSkipped = 10_000
	tx := call.Tx
	tag, _ := session.FindGameTag(call.Mail.Subject)
	if tag.Game < tx.LastGameID()+mostSkipped {
		if err := tx.SkipGameIDs(tag.Game); err != nil {
			return err
		}
	}
	if err := doubtGame(call, tag.Game); err != nil {
		return err
	}
	former, err := formerAddress(tx, call.Mail.From)
	if err != nil || former.Forgotten || call.Sender.Known && call.Sender.Player.IsForgotten() {
		return err
	}
	if call.Receipt.Aside, err = tx.KeepAside(call.Mail, store.Unmatched, cause); err != nil || len(call.Reading.Set) == 0 {
		return err
	}
	return tellOfUnmatched(call)
}

// doubtGame keeps a game's later orders from being played unless a journal vouches for
// them. It drops orders that were sent ahead, if the mail may have taken them back.
func doubtGame(call *session.Call, id store.GameID) error {
	tx, set := call.Tx, call.Reading.Set
	if !call.Recall.Rereading || !call.Sender.Known || call.Recall.Was(store.NotObeyed) || !session.ChangesGame(set) || !tx.IsRunning(id) {
		return nil
	}
	g, err := game.Open(tx, id)
	if err != nil || !game.IsPlayedBy(&g.Game, call.ID()) {
		return err
	}
	for _, s := range g.AllSeats() {
		if s.Player == call.ID() && (orders.Has[orders.Unqueue](set) || orders.Has[orders.Queue](set)) {
			s.Queue = nil
		}
	}
	later, err := tx.Hindsight()
	if err != nil || slices.Contains(later.DoubtedGames, id) {
		return err
	}
	later.DoubtedGames = append(later.DoubtedGames, id)
	return tx.PutHindsight(later)
}

// tellOfUnmatched writes once about a game, and not at all if the end of the hold brings a letter about it.
// That letter would not show that a command for the club, such as a vacation, is lost with the orders.
func tellOfUnmatched(call *session.Call) error {
	tx, sender, earlier := call.Tx, call.Sender, call.Recall.Earlier
	losesMore := sender.Known && earlier == nil && !session.OnlyInforms(call.Reading.Set.Only(orders.Account))
	if tag, ofGame := session.FindGameTag(call.Mail.Subject); ofGame && !losesMore {
		if sender.Known && (tx.IsRunning(tag.Game) || earlier != nil) {
			return nil
		}
		if allowed, err := tx.Allow(1, tx.Now, fmt.Sprint("unmatched ", tag.Game, " ", call.Mail.From)); !allowed {
			return err
		}
	}
	l := &letter.Letter{Topic: letter.Unmatched, About: tx.At(call.Mail.Arrived, sender.Player)}
	if !sender.Known {
		// The address may be forged, so nothing of the mail is repeated.
		if allowed, err := call.MayAnswer(); !allowed {
			return err
		}
		l.Topic = letter.UnmatchedStranger
		return tx.Send(l, call.Mail.From)
	}
	if err := call.CountOutsideGames(); err != nil || call.Muted {
		return err
	}
	l.About.Lines = call.Reading.Set.Commands()
	return tx.SendTo(sender.Player, l)
}
