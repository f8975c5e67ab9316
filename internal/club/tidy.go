package club

import (
	"cmp"
	"errors"
	"slices"

	"umpire/internal/club/outbox/allowance"
	"umpire/store"
	"umpire/templates/letter"
)

// A tidying is what keeps an outbox that can't be emptied from growing without end.
type tidying struct {
	// drop has the rows that are pointless.
	drop []store.Row
	// release has those for which no clock is to wait any longer.
	release []store.Row
	// chats are each from one player to another in one game, oldest first, and can go as fewer letters.
	chats [][]store.Row
}

func (t tidying) isEmpty() bool { return len(t.drop)+len(t.release)+len(t.chats) == 0 }

// sift picks out the rows whose request has lapsed, and reminders of a decision that has been made.
func (s *sitting) sift(rows []store.Row) (lapsed, wanted []store.Row) {
	for _, row := range rows {
		if !row.Lapses.IsZero() && s.now.After(row.Lapses) || s.remindsOfThePast(row) {
			lapsed = append(lapsed, row)
		} else {
			wanted = append(wanted, row)
		}
	}
	return lapsed, wanted
}

func (s *sitting) remindsOfThePast(row store.Row) bool {
	if letter.Topic(row.Topic).Kind() != letter.KindReminder || row.Asks == nil {
		return false
	}
	g, found, _ := s.tx.Game(row.Game) // If it can't be read, the reminder goes.
	return found && (g.Finished || g.Seats[row.Asks.Seat].Step != row.Asks.Step)
}

// findTidying looks only at rows that have to wait. While there is room, every mail has its answer.
func (s *sitting) findTidying(work *tidying, plan allowance.Plan) {
	type likeness struct {
		to    store.Address
		payer store.Payer
		game  store.GameID
		gist  string
	}
	like := func(row store.Row) likeness { return likeness{row.To, row.Payer, row.Game, row.Gist} }
	latest, overShare := map[likeness]store.RowID{}, map[store.RowID]bool{}
	for _, row := range slices.Concat(plan.Send, plan.OverShare, plan.Later) {
		latest[like(row)] = max(latest[like(row)], row.ID)
	}
	for _, row := range plan.OverShare {
		overShare[row.ID] = true
	}
	chats := map[likeness][]store.Row{}
	waiting := slices.Concat(plan.OverShare, plan.Later)
	slices.SortFunc(waiting, func(a, b store.Row) int { return cmp.Compare(a.ID, b.ID) })
	for _, row := range waiting {
		unwanted := overShare[row.ID] && s.now.Sub(row.Posted) > requestLifetime && (row.Gist != "" || row.Class == store.ForStranger)
		switch {
		case unwanted, row.Gist != "" && latest[like(row)] > row.ID:
			work.drop = append(work.drop, row)
		case overShare[row.ID] && len(row.Stops) > 0 && !row.Payer.Unproven: // A forger may have spent that share.
			work.release = append(work.release, row)
		case row.Topic == string(letter.Chat) && !row.Full:
			chats[like(row)] = append(chats[like(row)], row)
		}
	}
	for _, rows := range chats {
		if len(rows) > 1 {
			work.chats = append(work.chats, rows)
		}
	}
}

func (s *sitting) tidy(work tidying) (err error) {
	for _, row := range work.drop {
		err = errors.Join(err, s.dropRow(row, false))
	}
	for _, row := range work.release {
		err = errors.Join(err, s.endWait(row, false))
		row.Stops = nil
		err = errors.Join(err, s.tx.PutRow(row))
	}
	for _, rows := range work.chats {
		err = errors.Join(err, s.joinChats(rows))
	}
	return err
}

// joinChats moves each letter's words into the next, which has the later key, until that one is full.
func (s *sitting) joinChats(rows []store.Row) error {
	const fullAt = 100
	var carried []string
	for n, row := range rows {
		l, err := s.thaw(row.ID)
		if err != nil {
			return err
		}
		l.Chat, carried = append(carried, l.Chat...), nil
		var frozen []byte
		if row.Full = len(l.Chat) >= fullAt; !row.Full && n < len(rows)-1 {
			carried, err = l.Chat, s.tx.DeleteRow(row.ID)
		} else if frozen, err = l.Freeze(); err == nil {
			err = errors.Join(s.tx.PutLetter(row.ID, frozen), s.tx.PutRow(row))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
