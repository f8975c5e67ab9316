package admin

import (
	"context"
	"fmt"

	"umpire/adjudicator/lists"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/titles"
	"umpire/store"
)

// Titles lists the club's.
type Titles struct{}

type titleList struct {
	Titles []titles.Entry `json:"titles"`
	Notes  []string       `json:"notes,omitempty"`
}

func (l titleList) String() string { return tabled("titles", l) }

// Do implements Request.
func (Titles) Do(_ context.Context, j Judge) (Report, error) { return listTitles(j) }

func listTitles(j Judge, notes ...string) (Report, error) {
	entries, err := session.Read(j.Club.Env, titles.List)
	return titleList{append([]titles.Entry{}, entries...), notes}, err
}

func changeTitles(j Judge, change func(*session.Tx) error) (Report, error) {
	if err := j.Club.Update(change); err != nil {
		return nil, err
	}
	return listTitles(j)
}

// AddTitle lists a new one.
type AddTitle struct {
	Name  string   `arg:""`
	Short []string `arg:"" optional:"" sep:"none" help:"Other names that reports and sheets may use."`
}

// Do implements Request.
func (r AddTitle) Do(_ context.Context, j Judge) (Report, error) {
	return changeTitles(j, func(tx *session.Tx) error { return titles.Add(tx, r.Name, r.Short) })
}

// ShortenTitle gives one more names.
type ShortenTitle struct {
	Name  string   `arg:""`
	Short []string `arg:"" sep:"none"`
}

// Do implements Request.
func (r ShortenTitle) Do(_ context.Context, j Judge) (Report, error) {
	return changeTitles(j, func(tx *session.Tx) error { return titles.AddShort(tx, r.Name, r.Short) })
}

// RenameTitle gives one a new name.
type RenameTitle struct {
	Old string `arg:""`
	New string `arg:""`
}

// Do implements Request.
func (r RenameTitle) Do(_ context.Context, j Judge) (Report, error) {
	return changeTitles(j, func(tx *session.Tx) error { return titles.Rename(tx, r.Old, r.New) })
}

// DropTitle takes away a short name, or a title that nothing has.
type DropTitle struct {
	Name string `arg:""`
}

// Do implements Request.
func (r DropTitle) Do(_ context.Context, j Judge) (Report, error) {
	return changeTitles(j, func(tx *session.Tx) error { return titles.Drop(tx, r.Name) })
}

// MergeTitles makes one of two.
type MergeTitles struct {
	From string `arg:"" help:"The title that goes. Its names become short names of the other."`
	Into string `arg:""`
}

// Do implements Request.
func (r MergeTitles) Do(_ context.Context, j Judge) (Report, error) {
	twins, err := session.Write(j.Club.Env, func(tx *session.Tx) ([][2]store.ResultID, error) { return titles.Merge(tx, r.From, r.Into) })
	if err != nil {
		return nil, err
	}
	return listTitles(j, lists.Map(twins, func(pair [2]store.ResultID) string {
		return fmt.Sprintf(`%s has the same day and players as %s. If they are one game, run "admin void %[1]s".`, pair[0], pair[1])
	})...)
}

// notingTitles makes a change, and says what it has added to the club's list.
func notingTitles(j Judge, change func(*session.Tx) error) (notes []string, err error) {
	err = j.Club.Update(func(tx *session.Tx) error {
		before, err := ledger.ReadTitles(tx.Tx)
		if err != nil {
			return err
		}
		if err := change(tx); err != nil {
			return err
		}
		after, err := tx.Titles()
		for _, title := range after[min(len(before.All), len(after)):] {
			notes = append(notes, fmt.Sprintf("%q is a new title, and is now on the club's list.", title.Name))
			for _, like := range before.Likely(title.Name) {
				notes = append(notes, fmt.Sprintf("If it is the same game as %[2]s, run: admin title merge %[1]q %[2]q", title.Name, like.Name))
			}
		}
		return err
	})
	return notes, err
}
