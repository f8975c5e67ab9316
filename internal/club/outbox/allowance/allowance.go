// Package allowance shares out the letters that a provider lets the judge send.
// It reads no clock and no database.
package allowance

import (
	"cmp"
	"slices"
	"time"

	"umpire/store"
)

// Period is what a day's limit is counted over. Providers count any 24 hours, not a calendar's day.
const Period = 24 * time.Hour

// A Plan says what becomes of the rows that are due.
type Plan struct {
	// Send is in the order of sending.
	Send []store.Row
	// OverShare rows wait because their payer has had enough, and Later ones for room in the allowance.
	OverShare, Later []store.Row
}

// Share plans rows, given oldest first, under a limit for the Period. A limit of 0 is none.
func Share(rows []store.Row, sent []store.Sending, limit int, now time.Time) (plan Plan) {
	t := tally{limit: limit, byPayer: map[store.Payer]int{}}
	for _, s := range sent {
		// One from further ahead was counted by a clock that has since been set back.
		if now.Sub(s.At).Abs() < Period {
			t.add(s.Class, s.Payer)
		}
	}
	for _, row := range t.inOrder(rows) {
		switch {
		case t.isOverShare(row.Payer):
			plan.OverShare = append(plan.OverShare, row)
		case !t.hasRoomFor(row):
			plan.Later = append(plan.Later, row)
		default:
			plan.Send = append(plan.Send, row)
			t.add(row.Class, row.Payer)
		}
	}
	return plan
}

// A tally counts the letters of one Period.
type tally struct {
	limit, all int
	// caused leaves out the letters for play that are charged to nobody.
	caused  int
	byPayer map[store.Payer]int
}

var nobody store.Payer

func (t *tally) add(class store.Class, payer store.Payer) {
	t.all++
	if payer != nobody {
		t.byPayer[payer]++
	}
	if payer != nobody || class != store.ForPlay {
		t.caused++
	}
}

// reaches reports whether a count has come to a percentage of the limit.
func (t *tally) reaches(count, percent int) bool { return t.limit > 0 && 100*count >= percent*t.limit }

// isOverShare keeps the last half of the allowance from one who has had a tenth.
// A player's second share counts their first, and stops a tenth sooner, so the two
// together keep to that as well. The first never counts the second, which anyone can spend.
func (t *tally) isOverShare(payer store.Payer) bool {
	if !payer.Unproven || payer.Player == 0 {
		return t.reaches(t.byPayer[payer], 10) && t.reaches(t.all, 50)
	}
	return t.reaches(t.byPayer[payer]+t.byPayer[store.Payer{Player: payer.Player}], 10) && t.reaches(t.all, 40)
}

// hasRoomFor keeps a third of the allowance for play, however many people ask for other
// letters or for many refusals, and keeps some room for answers from chat and strangers.
func (t *tally) hasRoomFor(row store.Row) bool {
	switch {
	case row.Class == store.ForPlay && !row.Payer.Unproven && !t.reaches(t.byPayer[row.Payer], 2):
		return !t.reaches(t.all, 100)
	case row.Class >= store.ForInterest && t.reaches(t.caused, 60):
		return false
	}
	return !t.reaches(t.caused, 66) && !t.reaches(t.all, 90)
}

// A rank is a row's class, and then how many letters its payer will have had before it.
type rank struct {
	class store.Class
	had   int
}

func (r rank) compare(other rank) int {
	return cmp.Or(cmp.Compare(r.class, other.class), cmp.Compare(r.had, other.had))
}

// inOrder sorts rows by rank. A row takes its reader's earlier letters along, so
// that the last in a mailbox is the one to answer, but never those of a flood.
func (t *tally) inOrder(rows []store.Row) []store.Row {
	ranks, queued := map[store.RowID]rank{}, map[store.Payer]int{}
	for _, row := range slices.SortedStableFunc(slices.Values(rows), func(a, b store.Row) int { return cmp.Compare(a.Class, b.Class) }) {
		ranks[row.ID] = rank{row.Class, t.byPayer[row.Payer] + queued[row.Payer]}
		if row.Payer != nobody {
			queued[row.Payer]++
		}
	}
	best := map[store.Address]rank{}
	for _, row := range slices.Backward(rows) {
		own := ranks[row.ID]
		if later, seen := best[row.To]; !seen || own.compare(later) < 0 {
			best[row.To] = own
		} else if !t.reaches(own.had, 10) {
			ranks[row.ID] = later
		}
	}
	return slices.SortedStableFunc(slices.Values(rows), func(a, b store.Row) int { return ranks[a.ID].compare(ranks[b.ID]) })
}

// WaitForMinute is how long until one more letter fits in any sixty seconds,
// given the times of the latest, oldest first. A limit of 0 is none.
func WaitForMinute(recent []time.Time, limit int, now time.Time) time.Duration {
	if limit == 0 || len(recent) < limit {
		return 0
	}
	// A longer wait would be for a time that a clock, since set back, had counted.
	if wait := recent[len(recent)-limit].Add(time.Minute).Sub(now); wait <= time.Minute {
		return max(0, wait)
	}
	return 0
}
