package outbox

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"umpire/internal/club/outbox/allowance"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// A plan is what may be sent, and what keeps an outbox that can't be emptied from growing without end.
type plan struct {
	allowance.Plan
	// drop has the rows that are pointless.
	drop []store.Row
	// release has those for which no clock is to wait any longer.
	release []store.Row
	// chats are each from one player to another in one game, oldest first, and can go as fewer letters.
	chats [][]store.Row
	// hasReportsToMerge is set while the rest of the plan counts rows that mergeReports will take away.
	hasReportsToMerge bool
}

func (p *plan) isTidy() bool {
	return len(p.drop)+len(p.release)+len(p.chats) == 0 && !p.hasReportsToMerge
}

// sift picks out the rows whose request has lapsed, and reminders of a decision that has been made.
func sift(tx *session.Tx, rows []store.Row) (lapsed, wanted []store.Row) {
	for _, row := range rows {
		if !row.Lapses.IsZero() && tx.Now.After(row.Lapses) || remindsOfThePast(tx, row) {
			lapsed = append(lapsed, row)
		} else {
			wanted = append(wanted, row)
		}
	}
	return lapsed, wanted
}

func remindsOfThePast(tx *session.Tx, row store.Row) bool {
	if letter.Topic(row.Topic).Kind() != letter.KindReminder || row.Asks == nil {
		return false
	}
	g, found, _ := tx.Game(row.Game) // If it can't be read, the reminder goes.
	if !found {
		return false
	}
	// A table's step outlasts its clocks.
	seat := g.Seats[row.Asks.Seat]
	return g.Finished || seat.Step != row.Asks.Step || seat.Clock == nil || !row.Posted.IsZero() && seat.Clock.Asked.After(row.Posted)
}

// findTidying looks only at rows that have to wait. While there is room, every mail has its answer.
func (p *plan) findTidying(now time.Time) {
	type likeness struct {
		to    store.Address
		payer store.Payer
		game  store.GameID
		gist  string
	}
	like := func(row store.Row) likeness { return likeness{row.To, row.Payer, row.Game, row.Gist} }
	latest, overShare := map[likeness]store.RowID{}, map[store.RowID]bool{}
	for _, row := range slices.Concat(p.Send, p.OverShare, p.Later) {
		latest[like(row)] = max(latest[like(row)], row.ID)
	}
	for _, row := range p.OverShare {
		overShare[row.ID] = true
	}
	chats := map[likeness][]store.Row{}
	waiting := slices.Concat(p.OverShare, p.Later)
	slices.SortFunc(waiting, func(a, b store.Row) int { return cmp.Compare(a.ID, b.ID) })
	for _, row := range waiting {
		unwanted := overShare[row.ID] && now.Sub(row.Posted) > session.RequestLifetime && (row.Gist != "" || row.Class == store.ForStranger)
		switch {
		case unwanted, row.Gist != "" && latest[like(row)] > row.ID:
			p.drop = append(p.drop, row)
		case overShare[row.ID] && len(row.Stops) > 0 && !row.Payer.Unproven: // A forger may have spent that share.
			p.release = append(p.release, row)
		case row.Topic == string(letter.Chat) && !row.Full:
			chats[like(row)] = append(chats[like(row)], row)
		}
	}
	p.chats = slices.DeleteFunc(slices.Collect(maps.Values(chats)), func(rows []store.Row) bool { return len(rows) == 1 })
}

func (p *plan) tidy(tx *session.Tx) error {
	for _, row := range p.drop {
		if err := tx.DropRow(row, false); err != nil {
			return err
		}
	}
	for _, row := range p.release {
		if err := tx.EndWait(row, false); err != nil {
			return err
		}
		row.Stops = nil
		if err := tx.PutRow(row); err != nil {
			return err
		}
	}
	for _, rows := range p.chats {
		if err := joinChats(tx, rows); err != nil {
			return err
		}
	}
	return nil
}

// joinChats moves each letter's words into the next, which has the later key, until that one is full.
func joinChats(tx *session.Tx, rows []store.Row) error {
	const fullAt = 100
	var carried []string
	for n, row := range rows {
		l, err := tx.Thaw(row.ID)
		if err != nil {
			return err
		}
		l.Chat, carried = append(carried, l.Chat...), nil
		if row.Full = len(l.Chat) >= fullAt; !row.Full && n < len(rows)-1 {
			carried, err = l.Chat, tx.DeleteRow(row.ID)
		} else {
			err = rewrite(tx, row, l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func rewrite(tx *session.Tx, row store.Row, l letter.Letter) error {
	frozen, err := l.Freeze()
	if err != nil {
		return err
	}
	if err := tx.PutLetter(row.ID, frozen); err != nil {
		return err
	}
	return tx.PutRow(row)
}
