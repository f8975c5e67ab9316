// Package titles is the organiser's work on the club's list of titles. Only the
// operator reads what it says, which is in English.
package titles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
	"umpire/internal/club/league"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/lobby"
	"umpire/internal/club/session"
	"umpire/internal/text/fold"
	"umpire/store"
)

// An Entry is a title, and what has it.
type Entry struct {
	store.Title
	Results      int      `json:"results"`
	Competitions []string `json:"competitions,omitempty"`
}

// List gives them all, by name.
func List(tx *session.Tx) ([]Entry, error) {
	all, err := tx.Titles()
	if err != nil {
		return nil, err
	}
	results, err := tx.ResultsSince("")
	if err != nil {
		return nil, err
	}
	counts := lo.CountValuesBy(results, func(r store.Result) store.TitleID { return r.Title })
	contests, err := tx.Competitions()
	slices.SortStableFunc(all, func(a, b store.Title) int { return strings.Compare(fold.Name(a.Name), fold.Name(b.Name)) })
	return lists.Map(all, func(t store.Title) Entry {
		playing := lists.Where(contests, func(h store.Heading) bool { return plays(h, t) })
		return Entry{t, counts[t.ID], lists.Map(playing, func(h store.Heading) string { return h.Name })}
	}), err
}

func plays(h store.Heading, t store.Title) bool { return h.Elsewhere && h.Plays == t.Name }

func find(tx *session.Tx, name string) (store.Title, error) {
	list, err := ledger.ReadTitles(tx.Tx)
	title, _ := list.Find(name)
	if err == nil && title.ID == store.Overall {
		err = fmt.Errorf(`the club has no title %q. "admin titles" lists them`, name)
	}
	return title, err
}

// tidy refuses a name that a report could not give, or that is another title's.
func tidy(tx *session.Tx, name string, of store.TitleID) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	list, err := ledger.ReadTitles(tx.Tx)
	switch other, taken := list.Find(name); {
	case err != nil:
		return "", err
	case fold.Name(name) == "" || strings.EqualFold(name, lobby.AnyTitle):
		return "", fmt.Errorf("%q can't be the name of a title", name)
	case taken && other.ID != of:
		return "", fmt.Errorf(`%q is a name of %s already. If two titles are one game, "admin title merge" joins them`, name, other.Name)
	}
	return name, league.CheckTitle(name)
}

// withNames adds those that a title lacks to its short ones.
func withNames(t store.Title, names ...string) store.Title {
	for _, name := range names {
		if !slices.ContainsFunc(t.Names(), func(has string) bool { return ledger.SameName(has, name) }) {
			t.Short = append(t.Short, name)
		}
	}
	return t
}

// Add lists a new title.
func Add(tx *session.Tx, name string, short []string) (err error) {
	var title store.Title
	if title.Name, err = tidy(tx, name, title.ID); err != nil {
		return err
	}
	return shorten(tx, title, short)
}

// Ensure gives the title that has a name, and lists it if it is new.
func Ensure(tx *session.Tx, name string) (store.Title, error) {
	list, err := ledger.ReadTitles(tx.Tx)
	if title, _ := list.Find(name); err != nil || title.ID != store.Overall {
		return title, err
	}
	if name, err = tidy(tx, name, store.Overall); err != nil {
		return store.Title{}, err
	}
	return ledger.EnsureTitle(tx.Tx, name)
}

// AddShort gives a title more names.
func AddShort(tx *session.Tx, name string, short []string) error {
	title, err := find(tx, name)
	if err != nil {
		return err
	}
	return shorten(tx, title, short)
}

func shorten(tx *session.Tx, title store.Title, short []string) error {
	for _, name := range short {
		name, err := tidy(tx, name, title.ID)
		if err != nil {
			return err
		}
		title = withNames(title, name)
	}
	return tx.PutTitle(&title)
}

// Rename keeps the old name as a short one, so that old sheets and letters still mean the title.
func Rename(tx *session.Tx, old, name string) error {
	was, err := find(tx, old)
	if err != nil {
		return err
	}
	if name, err = tidy(tx, name, was.ID); err != nil {
		return err
	}
	return replace(tx, was, withNames(store.Title{ID: was.ID, Name: name}, was.Names()...))
}

// replace saves a title, and has the competitions that played another play it.
func replace(tx *session.Tx, was, is store.Title) error {
	contests, err := ledger.All(tx.Tx)
	for _, c := range contests {
		if err == nil && plays(c.Heading, was) {
			c.Plays = is.Name
			err = c.Save(tx.Tx)
		}
	}
	if err != nil {
		return err
	}
	return tx.PutTitle(&is)
}

// Merge gives one title's results, reports, competitions and names to another, and rates them again.
// It returns the pairs of results that may be one game, reported under each title.
func Merge(tx *session.Tx, fromName, intoName string) (twins [][2]store.ResultID, err error) {
	from, err := find(tx, fromName)
	if err != nil {
		return nil, err
	}
	into, err := find(tx, intoName)
	if err != nil {
		return nil, err
	} else if from.ID == into.ID {
		return nil, fmt.Errorf("both are names of %s already", into.Name)
	}
	if twins, err = moveResults(tx, from.ID, into.ID); err != nil {
		return nil, err
	}
	claims, err := tx.Claims()
	for _, claim := range claims {
		if err == nil && claim.Title == from.ID {
			claim.Title = into.ID
			err = tx.PutClaim(&claim)
		}
	}
	if err != nil {
		return nil, err
	}
	if err := tx.DeleteTitle(from.ID); err != nil {
		return nil, err
	}
	return twins, replace(tx, from, withNames(into, from.Names()...))
}

func moveResults(tx *session.Tx, from, into store.TitleID) (twins [][2]store.ResultID, err error) {
	results, err := tx.ResultsSince("")
	if err != nil {
		return nil, err
	}
	type meeting struct {
		day       store.Day
		low, high store.PlayerID
	}
	meetingOf := func(r store.Result) meeting { return meeting{r.Day, min(r.Winner, r.Loser), max(r.Winner, r.Loser)} }
	had := lo.KeyBy(lists.Where(results, func(r store.Result) bool { return r.Title == into && !r.Void }), meetingOf)
	var moved []*store.Result
	for _, r := range lists.Where(results, func(r store.Result) bool { return r.Title == from }) {
		if twin, found := had[meetingOf(r)]; found && !r.Void {
			twins = append(twins, [2]store.ResultID{r.ID, twin.ID})
		}
		r.Title, moved = into, append(moved, &r)
	}
	return twins, ledger.Record(tx.Tx, moved...)
}

// Drop takes away a short name, or a title that nothing has.
func Drop(tx *session.Tx, name string) error {
	title, err := find(tx, name)
	if err != nil {
		return err
	}
	if err := checkNoTable(tx, title, name); err != nil {
		return err
	}
	if !ledger.SameName(title.Name, name) {
		title.Short = slices.DeleteFunc(title.Short, func(short string) bool { return ledger.SameName(short, name) })
		return tx.PutTitle(&title)
	}
	entries, err := List(tx)
	if err != nil {
		return err
	}
	claims, err := tx.Claims()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, func(e Entry) bool { return e.ID == title.ID && e.Results+len(e.Competitions) > 0 }) ||
		slices.ContainsFunc(claims, func(c store.Claim) bool { return c.Title == title.ID }) {
		return fmt.Errorf(`%s has results, reports or competitions. "admin title merge" can give them to another title`, title.Name)
	}
	return tx.DeleteTitle(title.ID)
}
