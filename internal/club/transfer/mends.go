package transfer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer/clubfile"
	"umpire/store"
)

// A Choice is some results, like "r7", or Every one that is in doubt.
type Choice []string

// Every stands for all the results that the other Choice doesn't name.
const Every = "all"

func (c Choice) takes(id store.ResultID, other Choice) bool {
	return slices.Contains(c, id.String()) || slices.Contains(c, Every) && !slices.Contains(other, id.String())
}

// A likeness is one way in which a new row may be a result that the file no longer has: the two share a key.
type likeness struct {
	of   source
	keys func(store.Result) []likeKey
}

// A source is where a result may have come from. Each takes in those after it.
type source int

const (
	anywhere source = iota
	// reportedOrImported leaves out the judge's own games, whose titles are in no doubt.
	reportedOrImported
	anyFile
	thisFile
)

type likeKey struct {
	day   string
	title store.TitleID
	outcome
}

// likenesses has the closest first. The less that is known of a result's source, the more must be the same.
var likenesses = []likeness{
	// The verdict or a detail was mended.
	{anywhere, func(r store.Result) []likeKey { return []likeKey{{string(r.Day), r.Title, playersOf(r)}} }},
	// The title was.
	{reportedOrImported, func(r store.Result) []likeKey { return []likeKey{{string(r.Day), store.Overall, playersOf(r)}} }},
	// The date was. In a file of their own, the same players a week or a month later have played again.
	{anyFile, func(r store.Result) []likeKey { return onSlipsOf(r.Day, r.Title, outcomeOf(*r.Imported))[:rareSlips] }},
	{thisFile, func(r store.Result) []likeKey { return onSlipsOf(r.Day, r.Title, outcomeOf(*r.Imported)) }},
	{thisFile, func(r store.Result) []likeKey { return []likeKey{{"", r.Title, playersOf(r)}} }},
	// One of the players was.
	{anyFile, func(r store.Result) []likeKey { return byEachPlayer(r, outcomeOf(*r.Imported).winner) }},
	{thisFile, func(r store.Result) []likeKey { return byEachPlayer(r, 0) }},
	// The date and the title both were.
	{thisFile, func(r store.Result) []likeKey { return onSlipsOf(r.Day, store.Overall, playersOf(r)) }},
}

func playersOf(r store.Result) outcome { return outcome{pair: pairOf(r.Verdict)} }

// rareSlips are the first of onSlipsOf, which real games seldom share: another order, and another year.
const rareSlips = 2

// onSlipsOf gives keys that two days share if they differ in one of their numbers, or in the order in which those were read.
func onSlipsOf(d store.Day, title store.TitleID, o outcome) []likeKey {
	year, month, day := string(d[2:4]), string(d[5:7]), string(d[8:])
	inAnyOrder := strings.Join(slices.Sorted(slices.Values([]string{year, month, day})), "")
	return lists.Map([]string{inAnyOrder, "?" + month + day, year + month + "?", year + "?" + day}, func(days string) likeKey { return likeKey{days, title, o} })
}

// byEachPlayer gives keys that say of one player whether they are this winner.
func byEachPlayer(r store.Result, winner store.PlayerID) []likeKey {
	return lists.Map([]store.PlayerID{r.Winner, r.Loser}, func(p store.PlayerID) likeKey {
		return likeKey{string(r.Day), r.Title, outcome{pair{low: p}, lo.Ternary(p == winner, p, 0)}}
	})
}

// settleMends looks, for each row that would be added, for a result that the file lacks and that
// the row may be. Only the organiser knows, so each is a fault until they have said.
func (o Options) settleMends(tx *session.Tx, rows []*resultRow, absent []*store.Result, report *Imported) error {
	// An import numbers its results in a run, so those within the file's run, or at either end, came from it.
	known := lo.FilterMap(rows, func(row *resultRow, _ int) (store.ResultID, bool) {
		return lo.FromPtr(row.same).ID, row.same != nil && row.same.Imported != nil
	})
	first, last := lo.Min(known), lo.Max(known)
	absent = slices.DeleteFunc(absent, func(r *store.Result) bool { return r.Void || o.Keep.takes(r.ID, o.Replace) })
	taken := map[*store.Result]bool{}
	// Results that the organiser has named are offered to the rows before any others.
	isNamed := func(r *store.Result, _ int) bool { return slices.Contains(o.Replace, r.ID.String()) }
	named, unnamed := lo.FilterReject(absent, isNamed)
	sourceOf := func(r *store.Result) source {
		switch {
		case r.Game != 0:
			return anywhere
		case r.Imported == nil:
			return reportedOrImported
		case isNamed(r, 0), len(known) > 0 && r.ID+1 >= first && r.ID <= last+1:
			return thisFile
		}
		return anyFile
	}
	for _, offered := range [][]*store.Result{named, unnamed} {
		for _, like := range likenesses {
			like.match(rows, lists.Where(offered, func(r *store.Result) bool { return sourceOf(r) >= like.of }), taken)
		}
	}
	for _, r := range named {
		if !taken[r] {
			report.Fault(1, "--replace %s: no new row is like that result. To take it away, run: admin void %[1]s", r.ID)
		}
	}
	for _, row := range rows {
		if report.Stopped() {
			break
		}
		if row.mends && (row.same.Imported == nil || !o.Replace.takes(row.same.ID, o.Keep)) {
			if err := askAbout(tx, row, report); err != nil {
				return err
			}
		}
	}
	left := lists.Where(absent, func(r *store.Result) bool { return !taken[r] && r.Imported != nil && r.ID > first && r.ID < last })
	if len(left) > 0 {
		report.Note(`Imported earlier, not in this file, and left standing: %s. "admin void" takes one away.`, clubfile.Few(lists.Map(left, func(r *store.Result) string { return r.ID.String() })))
	}
	return nil
}

// match gives each new row at most one of the results, and no result to two rows.
func (like likeness) match(rows []*resultRow, results []*store.Result, taken map[*store.Result]bool) {
	alike := map[likeKey][]*store.Result{}
	for _, r := range results {
		for _, key := range like.keys(*r) {
			alike[key] = append(alike[key], r)
		}
	}
	for _, row := range rows {
		if row.same != nil || len(alike) == 0 {
			continue
		}
		for _, key := range like.keys(row.Result) {
			for len(alike[key]) > 0 && row.same == nil {
				if r := alike[key][0]; !taken[r] {
					row.same, row.mends, taken[r] = r, true, true
				}
				alike[key] = alike[key][1:]
			}
		}
	}
}

func askAbout(tx *session.Tx, row *resultRow, report *Imported) error {
	given, err := describe(tx, row.Result)
	if err != nil {
		return err
	}
	held, err := describe(tx, *row.same)
	if err != nil {
		return err
	}
	cure := fmt.Sprintf("If it corrects that, give --replace %s", row.same.ID)
	if row.same.Imported == nil {
		cure = fmt.Sprintf("If it is that game, make the row agree, or run: admin void %s", row.same.ID)
	}
	report.Fault(row.line, "this row (%s) could be another game, or the same as %s (%s), which the file lacks. %s. If both were played, give --keep %[2]s", given, row.same.ID, held, cure)
	return nil
}

func describe(tx *session.Tx, r store.Result) (string, error) {
	titles, err := ledger.TitleNames(tx.Tx)
	if err != nil {
		return "", err
	}
	names, err := tx.Names(r.Winner, r.Loser)
	if err != nil {
		return "", err
	}
	verdict := names[0] + lo.Ternary(r.Draw, " drew with ", " beat ") + names[1]
	d := r.Details
	return strings.Join(lo.Compact([]string{string(r.Day), verdict, titles[r.Title], d.WinnerSide, d.LoserSide, d.Scenario, d.Score}), ", "), nil
}
