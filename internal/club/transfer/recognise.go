package transfer

import (
	"cmp"
	"slices"

	"umpire/store"
)

// A pair is two players in no order.
type pair struct{ low, high store.PlayerID }

func pairOf(v store.Verdict) pair { return pair{min(v.Winner, v.Loser), max(v.Winner, v.Loser)} }

// An outcome is the same for two draws, whoever is named first.
type outcome struct {
	pair
	winner store.PlayerID
}

func outcomeOf(v store.Verdict) outcome {
	if v.Draw {
		return outcome{pair: pairOf(v)}
	}
	return outcome{pairOf(v), v.Winner}
}

// detailsFor gives a result's details for another verdict on the game, with each side kept to its player.
func detailsFor(v store.Verdict, r store.Result) store.Details {
	d := r.Details
	if v.Winner != r.Winner {
		d.WinnerSide, d.LoserSide = d.LoserSide, d.WinnerSide
	}
	return d
}

// filled adds a row's details to those of a result, and reports whether the two agree where both have one.
func filled(r, row store.Result) (d store.Details, agree bool) {
	agree = true
	either := func(old, given string) string {
		agree = agree && (old == "" || given == "" || old == given)
		return cmp.Or(old, given)
	}
	old, given := r.Details, detailsFor(r.Verdict, row)
	d = store.Details{
		WinnerSide: either(old.WinnerSide, given.WinnerSide), LoserSide: either(old.LoserSide, given.LoserSide),
		Scenario: either(old.Scenario, given.Scenario), Score: either(old.Score, given.Score),
	}
	return d, agree
}

// recognise knows a result again by its day, title and players, by its verdict now or as it was
// imported, and by details that don't disagree. It returns those that are in no row.
func recognise(rows []*resultRow, had []store.Result) (absent []*store.Result) {
	type game struct {
		day   store.Day
		title store.TitleID
		outcome
		details store.Details
	}
	for n := range had {
		absent = append(absent, &had[n])
	}
	// Equal details go first, so that a row without any takes no other row's result.
	for _, byDetails := range []bool{true, false} {
		gameOf := func(r store.Result, v store.Verdict) game {
			g := game{day: r.Day, title: r.Title, outcome: outcomeOf(v)}
			if byDetails {
				g.details = detailsFor(store.Verdict{Winner: g.low}, r)
			}
			return g
		}
		for _, verdictOf := range []func(*store.Result) *store.Verdict{
			func(r *store.Result) *store.Verdict { return r.Imported },
			func(r *store.Result) *store.Verdict { return &r.Verdict },
		} {
			alike, taken := map[game][]*store.Result{}, map[*store.Result]bool{}
			for _, r := range absent {
				if v := verdictOf(r); v != nil && pairOf(*v) == pairOf(r.Verdict) {
					alike[gameOf(*r, *v)] = append(alike[gameOf(*r, *v)], r)
				}
			}
			for _, row := range rows {
				if row.same != nil {
					continue
				}
				g := gameOf(row.Result, row.Verdict)
				row.same, alike[g] = takeFirst(alike[g], func(r *store.Result) bool {
					_, agree := filled(*r, row.Result)
					return agree
				})
				taken[row.same] = true
			}
			absent = slices.DeleteFunc(absent, func(r *store.Result) bool { return taken[r] })
		}
	}
	return absent
}

// mostSought bounds the search among one day's games of two players. A row that it misses is asked about.
const mostSought = 100

// takeFirst gives nil if none fits. It keeps the rest in place but not in order, so that it costs only the search.
func takeFirst(results []*store.Result, fits func(*store.Result) bool) (found *store.Result, rest []*store.Result) {
	n := slices.IndexFunc(results[:min(len(results), mostSought)], fits)
	if n < 0 {
		return nil, results
	}
	found, results[n] = results[n], results[0]
	return found, results[1:]
}
