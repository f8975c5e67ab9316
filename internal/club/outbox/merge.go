package outbox

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/club/session"
	"umpire/store"
)

// mergeReports moves each of a table's reports that waits into its reader's next letter of
// that table (TB2). So a busy table costs few letters, and no turn letter overtakes the news that led to it.
func mergeReports(tx *session.Tx) error {
	all, err := tx.Outbox()
	for _, rows := range journalRuns(all) {
		for n := 1; n < len(rows) && err == nil; n++ {
			err = mergeInto(tx, rows[n], rows[n-1])
		}
	}
	return err
}

// journalRuns gives the journal letters of each reader and game that has one to merge, oldest first.
func journalRuns(rows []store.Row) [][]store.Row {
	type reader struct {
		to   store.Address
		game store.GameID
	}
	runs := lo.PartitionBy(lists.Where(rows, func(row store.Row) bool { return row.IsJournal && !row.Parked }), func(row store.Row) reader { return reader{row.To, row.Game} })
	return lists.Where(runs, func(rows []store.Row) bool { return slices.ContainsFunc(rows[:len(rows)-1], isMergeable) })
}

// isMergeable leaves alone a letter that a clock depends on.
func isMergeable(row store.Row) bool { return row.Class == store.ForMember && !row.Full }

func mergeInto(tx *session.Tx, row, earlier store.Row) error {
	if !isMergeable(earlier) {
		return nil
	}
	report, err := tx.Thaw(earlier.ID)
	if err != nil {
		return err
	}
	l, err := tx.Thaw(row.ID)
	if err != nil {
		return err
	}
	// The row that has a name's notice must itself be sent.
	if report.HasNameNotice() || !l.TakeIn(report) {
		earlier.Full = true
		return tx.PutRow(earlier)
	}
	if err := rewrite(tx, row, l); err != nil {
		return err
	}
	return tx.DeleteRow(earlier.ID)
}
