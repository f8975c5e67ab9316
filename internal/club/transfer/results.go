package transfer

import (
	"cmp"
	"slices"
	"strings"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/member"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer/clubfile"
	"umpire/internal/text/dates"
	"umpire/store"
)

// ImportResults is for a file that needs no Options.
func ImportResults(env *session.Env, text string, order dates.Order, dryRun bool) (Imported, error) {
	return Options{}.ImportResults(env, text, order, dryRun)
}

// ImportResults reads a results' file. A row that the club has already is passed
// over, as many times as the club has it.
func (o Options) ImportResults(env *session.Env, text string, order dates.Order, dryRun bool) (Imported, error) {
	return moveIn(env, dryRun, func(tx *session.Tx, report *Imported) error {
		read, found := clubfile.ReadResults(text, o.Columns, tx.Today(), order)
		report.Findings = found
		titles, newTitles, err := resolveTitles(tx, read, report)
		if err != nil {
			return err
		}
		rows, err := resolve(tx, read, titles, report)
		if err != nil || len(report.Faults) > 0 {
			return err
		}
		had, err := tx.ResultsSince("")
		if err != nil {
			return err
		}
		absent := recognise(rows, had)
		if err := o.settleMends(tx, rows, absent, report); err != nil || len(report.Faults) > 0 {
			return err
		}
		if len(newTitles) > 0 {
			report.Note("New on the club's list of titles: %s.", strings.Join(newTitles, ", "))
		}
		return record(tx, rows, report)
	})
}

// A resultRow is a line of the file, and the club's result that is the same game, if one is.
type resultRow struct {
	store.Result
	line int
	same *store.Result
	// mends is set if the row is to replace that result.
	mends bool
}

// resolve finds the players of each row.
func resolve(tx *session.Tx, read []clubfile.Result, titles map[string]store.TitleID, report *Imported) (rows []*resultRow, err error) {
	known, err := member.ReadDirectory(tx)
	reported := map[string]bool{"": true}
	for _, row := range read {
		if report.Stopped() || err != nil {
			break
		}
		var ids [2]store.PlayerID
		for n, name := range []string{row.Winner, row.Loser} {
			p, _, err := tx.PlayerAt(store.Address(strings.ToLower(name)))
			if ids[n] = cmp.Or(p.ID, known.FindForgotten(name), known.Find(name)); err == nil && ids[n] == 0 && !reported[name] {
				reported[name], err = true, session.UnknownPlayer(name, known.Players)
			}
			if err := report.fault(row.Line, err); err != nil {
				return nil, err
			}
		}
		if ids[0] == ids[1] && ids[0] != 0 && !strings.EqualFold(row.Winner, row.Loser) {
			report.Fault(row.Line, "%s and %s are one player", row.Winner, row.Loser)
		}
		verdict := store.Verdict{Winner: ids[0], Loser: ids[1], Draw: row.Draw}
		r := store.Result{Day: ledger.DayOf(row.Date), Verdict: verdict, Title: titles[row.Title], Details: row.Details, Imported: &verdict}
		rows, err = append(rows, &resultRow{Result: r, line: row.Line}), report.fault(row.Line, league.CheckDetails(row.Details))
	}
	if len(reported) > 1 {
		report.Note("Every player must be imported as a member first. A former member needs no address.")
	}
	return rows, err
}

// record saves and counts the rows. New ones are numbered in the order of their days.
func record(tx *session.Tx, rows []*resultRow, report *Imported) error {
	var changes []*store.Result
	for _, row := range rows {
		switch r := row.updated(); {
		case row.same == nil:
			report.Added++
			changes = append(changes, &r)
		case r != *row.same:
			report.Changed++
			changes = append(changes, &r)
		default:
			report.Unchanged++
		}
	}
	slices.SortStableFunc(changes, func(a, b *store.Result) int { return cmp.Compare(a.Day, b.Day) })
	return ledger.Record(tx.Tx, changes...)
}

// updated is what the club should hold for the row.
func (row resultRow) updated() store.Result {
	if row.same == nil {
		return row.Result
	}
	r := *row.same
	if !row.mends {
		r.Details, _ = filled(r, row.Result)
		return r
	}
	// A referee's ruling stands unless the verdict is what was mended.
	if !r.Imported.Same(row.Verdict) {
		r.Verdict, r.Imported = row.Verdict, row.Imported
	}
	r.Day, r.Title, r.Details = row.Day, row.Title, detailsFor(r.Verdict, row.Result)
	if pairOf(r.Verdict) == pairOf(row.same.Verdict) {
		r.Details, _ = filled(r, *row.same)
	}
	return r
}
