package restore

import (
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// dropOvertakenLetters clears the outbox of what later mail, read again too, has made wrong to send.
func dropOvertakenLetters(tx *session.Tx, _ store.Hindsight) error {
	rows, err := tx.Outbox()
	for _, row := range rows {
		overtaken, err := isUnwanted(tx, row)
		if err == nil && !overtaken {
			overtaken, err = isAnswered(tx, row)
		}
		if err == nil && overtaken {
			err = tx.DropRow(row, false)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// isUnwanted reports whether a letter is to a stranger who has said "stop".
func isUnwanted(tx *session.Tx, row store.Row) (bool, error) {
	if !tx.IsSilenced(row.To) || row.To == tx.Settings.Operator || tx.IsReferee(row.To) {
		return false, nil
	}
	_, known, err := tx.PlayerAt(row.To)
	return !known, err
}

// isAnswered reports whether a letter asks for an "ok" that is no longer awaited.
func isAnswered(tx *session.Tx, row store.Row) (bool, error) {
	if letter.Topic(row.Topic).Kind() != letter.KindConfirm {
		return false, nil
	}
	l, err := tx.Thaw(row.ID)
	if err != nil {
		return false, err
	}
	if k, asks := session.FindKey(session.RequestTag, l.Tag); asks {
		_, waits, err := tx.Request(string(k))
		return !waits, err
	}
	if row.Game == 0 || l.Game == nil {
		return false, nil
	}
	g, err := game.Peek(tx, row.Game)
	if err != nil {
		return false, err
	}
	tag, _ := session.FindGameTag(l.Game.Tag)
	_, proof, err := g.Prove(tag)
	return proof != game.ConfirmingKey, err
}
