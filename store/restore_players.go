package store

import (
	"errors"
	"slices"

	"umpire/internal/text/fold"
)

// readPlayers passes over an entry that is damaged, and reports it.
func (l *laterState) readPlayers(old *Tx) (err error) {
	format, err := old.format()
	for key := range old.keys(playersBucket, nil) {
		p, readErr := need[Player](old, playersBucket, key)
		if err = errors.Join(err, readErr); readErr != nil {
			continue
		}
		if 0 < format && format < 5 {
			p.agreeToChosenName()
		}
		if p.HasNotice() && old.IsOwed(p.Notice.Row) {
			p.Notice = Notice{} // Its letter is lost with the outbox.
		}
		l.players = append(l.players, p)
	}
	return err
}

// takePlayers puts later entries in place of the backup's, and notes in the hindsight what follows from that.
func (tx *Tx) takePlayers(players []Player, h *Hindsight) error {
	// All are cleared first, as a name or an address may have passed from one to another.
	for n, p := range players {
		was, existed, err := tx.FindPlayer(p.ID)
		if err != nil {
			return err
		}
		if existed && was.IsForgotten() {
			players[n] = was
			continue
		}
		players[n].OnTime, players[n].Late = was.OnTime, was.Late // The replay counts them again.
		players[n].Placed = was.Placed                            // The ladders are the backup's.
		if existed && !h.Whole {
			players[n].Previews = was.Previews // Nothing says which orders were previewed, so the replay must find out.
		}
		if err := tx.noteChange(was, p, h); err != nil {
			return err
		}
		if err := tx.PutPlayer(Player{ID: p.ID}); err != nil {
			return err
		}
	}
	for _, p := range players {
		if err := tx.PutPlayer(p); err != nil {
			return err
		}
	}
	return nil
}

// noteChange erases the addresses that a player has given up.
func (tx *Tx) noteChange(was, is Player, h *Hindsight) error {
	lost := slices.DeleteFunc(was.Addresses(), is.Has)
	if is.IsForgotten() {
		h.Forgotten = append(h.Forgotten, Forgotten{is.ID, was.Name})
	} else if len(lost) > 0 || was.Key != "" && was.Key != is.Key {
		h.Rekeyed = append(h.Rekeyed, is.ID)
	}
	if !is.IsForgotten() && was.Name != "" && fold.Name(was.Name) != fold.Name(is.Name) {
		h.FormerNames[fold.Name(was.Name)] = is.ID
	}
	if len(lost) == 0 {
		return nil
	}
	for _, address := range lost {
		if err := tx.PutFormerAddress(address, FormerAddress{is.ID, is.IsForgotten()}); err != nil {
			return err
		}
	}
	// A copy of a letter to anyone may hold their name or words.
	return errors.Join(tx.Erase(lost), tx.DropCopies(func(Copy) bool { return true }), tx.NoteErasure(true))
}
