package session

import (
	"maps"
	"slices"

	"umpire/store"
	"umpire/templates/letter"
)

// WithPostscript does some work, and adds a note to the first letter that it sends to
// each of some players. Any to whom it sends none get the note by itself.
func (tx *Tx) WithPostscript(note letter.Note, readers []store.PlayerID, work func() error) error {
	tx.postscripts = map[store.PlayerID]letter.Note{}
	defer clear(tx.postscripts)
	for _, id := range readers {
		tx.postscripts[id] = note
	}
	if err := work(); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(tx.postscripts)) {
		delete(tx.postscripts, id)
		p, found, err := tx.FindPlayer(id)
		if found && err == nil && !p.Uninvited {
			err = tx.SendTo(p, &letter.Letter{Topic: note.Topic, About: note.About})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) addPostscript(l *letter.Letter, to store.Address) error {
	if len(tx.postscripts) == 0 {
		return nil
	}
	reader, _, err := tx.PlayerAt(to)
	if note, owed := tx.postscripts[reader.ID]; owed && reader.ID != 0 {
		l.Notes = slices.Concat([]letter.Note{note}, l.Notes)
		if l.Topic != letter.Readdressed { // That goes to a mailbox which they may have lost.
			delete(tx.postscripts, reader.ID)
		}
	}
	return err
}
