// Package transfer moves a club's members and results in and out, as sheets.
// Only the operator reads what it says, which is in English.
package transfer

import (
	"errors"
	"regexp"
	"slices"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/transfer/clubfile"
	"umpire/store"
	"umpire/templates/catalog"
)

// Options are what the organiser says of a file, where it does not speak for itself.
type Options struct {
	Columns []clubfile.Mapping
	// RatingBase is the rating in a members' file that is 1500 here.
	RatingBase *int
	// Replace and Keep are for results that the file lacks, and that a new row is like:
	// the row corrects the result, or is another game.
	Replace, Keep Choice
}

// Imported counts a file's rows by what became of them, or would have.
type Imported struct {
	Added     int `json:"added"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	clubfile.Findings
}

// fault notes a refusal against a line, and hands back any other error.
func (i *Imported) fault(line int, err error) error {
	if why, refused := session.AsRefusal(err); refused {
		i.Fault(line, "%s", catalog.English().Say(why))
		return nil
	}
	return err
}

// moveIn keeps nothing of a dry run, or of a file with a fault.
func moveIn(env *session.Env, dryRun bool, work func(*session.Tx, *Imported) error) (report Imported, err error) {
	errUnkept := errors.New("not kept")
	err = env.Update(func(tx *session.Tx) error {
		if err := work(tx, &report); err != nil || !dryRun && len(report.Faults) == 0 {
			return err
		}
		return errUnkept
	})
	if errors.Is(err, errUnkept) {
		err = nil
	}
	if len(report.Faults) > 0 {
		report = Imported{Findings: report.Findings}
	}
	return report, err
}

// numbered is how a file names a player who has no name.
var numbered = regexp.MustCompile(`(?i)^player \d+$`)

// ladderOfFile is the one named, or else the oldest that is running, if any is.
func ladderOfFile(tx *session.Tx, name string) (c league.Contest, found bool, err error) {
	running, err := tx.RunningCompetitions()
	switch oldest := slices.IndexFunc(running, league.Ladders.Covers); {
	case err != nil:
	case name != "":
		c, err = league.Named(tx, name, league.Ladders)
	case oldest >= 0:
		c, err = league.Open(tx, running[oldest].ID)
	}
	return c, c.Competition != nil, err
}

// ExportMembers gives the ratings that they started with, so that the two files
// together make the same ratings again.
func ExportMembers(tx *session.Tx, ladderName string) (string, error) {
	c, hasLadder, err := ladderOfFile(tx, ladderName)
	if err != nil {
		return "", err
	}
	players, err := tx.Players()
	members := make([]clubfile.Member, len(players))
	for n, p := range players {
		first, _, err := tx.StartingRating(p.ID)
		if err != nil {
			return "", err
		}
		now, err := ledger.StandingOf(tx.Tx, store.Career{Player: p.ID}, tx.Today().InMonth())
		if err != nil {
			return "", err
		}
		members[n] = clubfile.Member{Name: p.Called(), Address: string(p.Address), Zone: p.Zone, Language: p.Language, Rating: first.Value, Deviation: first.Deviation, Current: now.Value, Games: now.Games()}
		if hasLadder {
			members[n].Rung = c.Ladder.Rung(ladder.Player(p.ID))
		}
	}
	return clubfile.WriteMembers(members), err
}

// ExportResults gives those that are rated.
func ExportResults(tx *session.Tx) (string, error) {
	titles, err := ledger.TitleNames(tx.Tx)
	if err != nil {
		return "", err
	}
	results, err := tx.ResultsSince("")
	var rows []clubfile.Result
	for _, r := range results {
		if err == nil && r.Rated() {
			var names []string
			names, err = tx.Names(r.Winner, r.Loser)
			rows = append(rows, clubfile.Result{Date: ledger.DateOf(r.Day), Title: titles[r.Title], Winner: names[0], Loser: names[1], Draw: r.Draw, Details: r.Details})
		}
	}
	return clubfile.WriteResults(rows), err
}
