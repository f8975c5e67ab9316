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

// ImportResults reads a results' file. A row that the club has already is passed
// over, as many times as the club has it.
func ImportResults(env *session.Env, text string, order dates.Order, dryRun bool) (Imported, error) {
	return moveIn(env, dryRun, func(tx *session.Tx, report *Imported) error {
		rows, found := clubfile.ReadResults(text, tx.Today(), order)
		report.Findings = found
		results, err := resolve(tx, rows, report)
		if err != nil || len(report.Faults) > 0 {
			return err
		}
		had, err := tx.ResultsSince("")
		if err != nil {
			return err
		}
		fresh := unseen(results, rows, had, report)
		slices.SortStableFunc(fresh, func(a, b *store.Result) int { return cmp.Compare(a.Day, b.Day) })
		report.Added, report.Unchanged = len(fresh), len(results)-len(fresh)
		return ledger.Record(tx.Tx, fresh...)
	})
}

// resolve finds the players and the title of each row.
func resolve(tx *session.Tx, rows []clubfile.Result, report *Imported) (results []store.Result, err error) {
	known, err := member.ReadDirectory(tx)
	titles, reported := map[string]store.TitleID{"": store.Overall}, map[string]bool{"": true}
	for _, row := range rows {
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
		err = league.CheckTitle(row.Title)
		if _, seen := titles[row.Title]; !seen && err == nil {
			var title store.Title
			title, err = ledger.EnsureTitle(tx.Tx, row.Title)
			titles[row.Title] = title.ID
		}
		r := store.Result{Day: ledger.DayOf(row.Date), Verdict: store.Verdict{Winner: ids[0], Loser: ids[1], Draw: row.Draw}, Title: titles[row.Title]}
		r.Imported = &r.Verdict
		results, err = append(results, r), report.fault(row.Line, err)
	}
	if len(reported) > 1 {
		report.Note("Every player must be imported as a member first. A former member needs no address.")
	}
	return results, err
}

// unseen knows a result again by its day, title and players, and by its verdict now or as it was imported.
func unseen(results []store.Result, rows []clubfile.Result, had []store.Result, report *Imported) (fresh []*store.Result) {
	type meeting struct {
		day       store.Day
		title     store.TitleID
		low, high store.PlayerID
	}
	meetingOf := func(r store.Result) meeting {
		return meeting{r.Day, r.Title, min(r.Winner, r.Loser), max(r.Winner, r.Loser)}
	}
	// Two draws are the same whoever is named first.
	type outcome struct {
		meeting
		winner store.PlayerID
	}
	outcomeOf := func(r store.Result, v store.Verdict) outcome {
		if v.Draw {
			return outcome{meeting: meetingOf(r)}
		}
		return outcome{meetingOf(r), v.Winner}
	}
	claimed, taken := make([]bool, len(results)), make([]bool, len(had))
	for _, verdictOf := range []func(store.Result) *store.Verdict{
		func(r store.Result) *store.Verdict { return r.Imported },
		func(r store.Result) *store.Verdict { return &r.Verdict },
	} {
		alike := map[outcome][]int{}
		for n, r := range had {
			if v := verdictOf(r); v != nil && !taken[n] && v.Has(r.Winner) && v.Has(r.Loser) {
				alike[outcomeOf(r, *v)] = append(alike[outcomeOf(r, *v)], n)
			}
		}
		for n, r := range results {
			if o := outcomeOf(r, r.Verdict); !claimed[n] && len(alike[o]) > 0 {
				claimed[n], taken[alike[o][0]], alike[o] = true, true, alike[o][1:]
			}
		}
	}
	unclaimed := map[meeting]store.ResultID{}
	for n, r := range slices.Backward(had) {
		if !taken[n] {
			unclaimed[meetingOf(r)] = r.ID
		}
	}
	for n, r := range results {
		if claimed[n] {
			continue
		}
		fresh = append(fresh, &results[n])
		if other, found := unclaimed[meetingOf(r)]; found {
			report.Note(`Line %d is a second game beside %s, which has the same day, title and players. If it replaces that, run "admin void %[2]s".`, rows[n].Line, other)
		}
	}
	return fresh
}
