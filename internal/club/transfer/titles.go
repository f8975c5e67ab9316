package transfer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer/clubfile"
	"umpire/store"
)

// resolveTitles finds each spelling's title, and adds those that are new and like no other.
func resolveTitles(tx *session.Tx, rows []clubfile.Result, report *Imported) (ids map[string]store.TitleID, added []string, err error) {
	titles, err := ledger.ReadTitles(tx.Tx)
	if err != nil {
		return nil, nil, err
	}
	// Longest first, so that initials meet the name that they stand for.
	firsts := lo.UniqBy(rows, func(r clubfile.Result) string { return r.Title })
	slices.SortStableFunc(firsts, func(a, b clubfile.Result) int { return cmp.Compare(len(b.Title), len(a.Title)) })
	ids, lines := map[string]store.TitleID{}, map[store.TitleID]int{}
	for _, row := range firsts {
		if report.Stopped() {
			break
		}
		if refusal := league.CheckTitle(row.Title); refusal != nil {
			if err := report.fault(row.Line, refusal); err != nil {
				return nil, nil, err
			}
			continue
		}
		if _, found := titles.Find(row.Title); !found {
			if like := titles.Likely(row.Title); len(like) > 0 {
				report.Fault(row.Line, "%s", doubtOfTitle(row.Title, like[0].Name, lines[like[0].ID]))
				continue
			}
		}
		title, isNew, err := titles.Ensure(tx.Tx, row.Title)
		if err != nil {
			return nil, nil, err
		}
		if ids[row.Title] = title.ID; isNew {
			added, lines[title.ID] = append(added, fmt.Sprintf("%q", title.Name)), row.Line
		}
	}
	slices.Sort(added)
	return ids, added, nil
}

// doubtOfTitle is given the line of the other title, or 0 if it is the club's.
func doubtOfTitle(name, other string, line int) string {
	if line > 0 {
		return fmt.Sprintf(`the title %q could be %q of line %d, or another game. If they are one, spell them alike. If they are two, run: admin title add %[1]q, and: admin title add %[2]q`, name, other, line)
	}
	return fmt.Sprintf(`the title %q could be the club's %q, or a new one. If it is the same, mend the file, or run: admin title short %[2]q %[1]q. `+
		`If it is new, run: admin title add %[1]q. If the club's is the misspelt one, run that and then: admin title merge %[2]q %[1]q`, name, other)
}
