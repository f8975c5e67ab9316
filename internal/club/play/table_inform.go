package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

// historyAtTable sends the whole journal, or one entry with its files (TB10).
func (m mail) historyAtTable(line orders.Line) (err error) {
	s, number := m.seat, line.Order.(orders.History).Turn
	l, err := s.LetterWithView(letter.History)
	if err != nil {
		return err
	}
	if l.Events, err = s.Journal(); err != nil {
		return err
	}
	if number == 0 {
		return m.reply(l)
	}
	// After a rollback a number is used again, and stands for its latest entry.
	entry, _, found := lo.FindLastIndexOf(adjudicator.Entries(l.Events), func(entry []adjudicator.Event) bool {
		return entry[0].Type == adjudicator.Entered && entry[0].Number == number
	})
	if !found {
		return m.refuse(adjudicator.Refuse(line, "TB10", phrase.New("table:no-such-entry", "last", l.View.Table.Entries)))
	}
	l.Events, l.About.Number = entry, number
	if l.Enclosed, err = s.Game.FilesOf(entry); err != nil {
		return err
	}
	return m.reply(l)
}

// resendAtTable sends the seat's latest news, and the latest entry whose files are kept (TB10).
func (m mail) resendAtTable() error {
	s := m.seat
	l, err := s.LetterWithView(letter.Resent)
	if err != nil {
		return err
	}
	journal, err := s.Journal()
	if err != nil {
		return err
	}
	var entry []adjudicator.Event
	for entries := adjudicator.Entries(journal); len(entries) > 0 && l.Enclosed == nil; entries = entries[:len(entries)-1] {
		entry = entries[len(entries)-1]
		if l.Enclosed, err = s.Game.FilesOf(entry); err != nil {
			return err
		}
	}
	isFile := func(e adjudicator.Event) bool {
		return e.Type == adjudicator.Attached && e.Text == l.Enclosed[0].Digest
	}
	if s.Game.Finished {
		l.Events = journal
	} else if l.Enclosed != nil && !slices.ContainsFunc(l.Events, isFile) {
		l.Events = slices.Concat(entry, l.Events)
	}
	if s.NewsFrom == 0 {
		s.Introduce(l)
	}
	return m.reply(l)
}
