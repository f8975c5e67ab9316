package member

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/lobby"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

// Forget always asks for an "ok". The player's number stays, so results and chains do too.
func Forget(call *session.Call) error {
	tx := call.Tx
	switch {
	case !call.Sender.Known && call.Recall.Rereading:
		return phrase.Refuse("member:not-in-backup")
	case !call.Sender.Known:
		return session.ErrNoPlayer
	case call.Sender.Request == nil:
		seats, err := tx.RunningSeats(call.ID(), 0)
		call.Asking = &letter.Letter{Topic: letter.ConfirmForget, About: letter.About{Number: len(seats)}}
		return err
	}
	if err := call.ActAsSender(); err != nil {
		return err
	}
	farewell := &letter.Letter{Topic: letter.Forgotten, Language: tx.LanguageOf(call.Sender.Player)}
	if err := erase(tx, call.Sender.Player); err != nil {
		return err
	}
	call.Receipt.Answer, call.Notes = letter.Forgotten, nil
	// Not by Send, which would note the address.
	frozen, err := tx.Env.Freeze(farewell, call.Mail.From, tx.Now)
	if err == nil {
		_, err = tx.Post(store.Row{To: call.Mail.From, Class: store.ForMember, Topic: string(letter.Forgotten), Posted: tx.Now.UTC()}, frozen)
	}
	return err
}

// ForgetMember is the operator's, for a member who can't send "forget me", or who has never been written to.
func ForgetMember(tx *session.Tx, who string) error {
	switch p, err := tx.PlayerMeant(who); {
	case err != nil:
		return err
	case p.IsForgotten():
		return fmt.Errorf("%s is forgotten already", p.Called())
	case p.Address != "" && !p.Uninvited:
		return fmt.Errorf(`%s has an address, and must send "forget me" from it. If it is lost, "admin change address" gives them another`, p.Called())
	default:
		if err := erase(tx, p); err != nil {
			return err
		}
		return tx.NoteErasure(true)
	}
}

func erase(tx *session.Tx, p store.Player) error {
	if err := EraseWords(tx, p); err != nil {
		return err
	}
	known, err := ReadDirectory(tx)
	if err != nil {
		return err
	}
	if err := tx.PutPlayer(store.Player{ID: p.ID, OnTime: p.OnTime, Late: p.Late, Erased: known.digestOf(p)}); err != nil {
		return err
	}
	// The contests are left first, or a resignation could start a round with the player in it.
	if err := league.Leave(tx, p.ID); err != nil {
		return err
	}
	if err := game.EachOwn(tx, p.ID, func(s game.Seat) error { return s.Leave(p.ID) }); err != nil {
		return err
	}
	if err := lobby.WithdrawAll(tx, p); err != nil {
		return err
	}
	return tx.Erase(p.Addresses())
}

// EraseWords forgets what a player has written and attached at tables. It takes that, and their chat, name and
// addresses, out of the letters that have not gone yet, and out of the copies of those that have. A letter that names them
// even so is dropped, unless it is owed to someone for a cause that was not theirs.
func EraseWords(tx *session.Tx, p store.Player) error {
	if err := tx.EraseTextsBy(p.ID); err != nil {
		return err
	}
	for _, seat := range tx.SeatsOf(p.ID) {
		if err := game.ForgetLines(tx, seat); err != nil {
			return err
		}
	}
	rows, err := tx.Outbox()
	if err != nil {
		return err
	}
	copies, err := tx.Copies()
	if err != nil {
		return err
	}
	for _, c := range copies {
		rows = append(rows, c.Row)
	}
	seats, doomed := tx.SeatsOf(p.ID), map[store.RowID]bool{}
	for _, row := range rows {
		l, err := tx.Thaw(row.ID)
		if err != nil {
			return err
		}
		l.Rename(p.Called(), store.Player{ID: p.ID}.Called())
		if l.Texts != nil {
			id, _ := store.ParseGameID(l.Game.ID) // A referee's copy has no row.Game.
			if err := game.AddTexts(tx, id, &l); err != nil {
				return err
			}
		}
		ofOwnGame := slices.ContainsFunc(seats, func(s store.SeatRef) bool { return s.Game == row.Game })
		if ofOwnGame && l.Game != nil {
			l.Chat, l.Game.Opponent = nil, ""
		}
		frozen, err := l.Freeze()
		owed, theirs := tx.IsOwed(row.ID), row.Payer.Player == p.ID || p.Has(store.Address(l.About.Address))
		switch pointless := ofOwnGame && l.Topic == letter.Chat || theirs && l.Topic == letter.MatchChat || (theirs && !row.IsJournal || !owed) && isNamedIn(frozen, p); {
		case err != nil:
		case !pointless:
			err = tx.PutLetter(row.ID, frozen)
		case owed:
			err = tx.DropRow(row, false)
		default:
			doomed[row.ID] = true
		}
		if err != nil {
			return err
		}
	}
	return tx.DropCopies(func(c store.Copy) bool { return doomed[c.ID] })
}

func isNamedIn(frozen []byte, p store.Player) bool {
	return slices.ContainsFunc(append(addressesOf(p), p.Name), func(text string) bool {
		quoted, _ := json.Marshal(text) // No string fails.
		return text != "" && bytes.Contains(frozen, quoted[1:len(quoted)-1])
	})
}
