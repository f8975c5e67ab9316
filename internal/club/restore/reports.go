package restore

import (
	"slices"

	"umpire/internal/club/league"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/store"
)

// If the replaced database can be read, reports and their results are adopted from
// it, under their own numbers. No mail has to be matched to bring them back.

// everyReport is no report's number, and stands for them all.
const everyReport store.ResultID = 0

func adoptReports(tx *session.Tx, which store.ResultID) error {
	later, err := tx.Hindsight()
	adopted := false
	for n, report := range later.Reports {
		if report.Adopted || which != everyReport && which != report.ID {
			continue
		}
		if err := followMatch(tx, &report, later.Reports[:n]); err != nil {
			return err
		}
		if err := adopt(tx, report); err != nil {
			return err
		}
		later.Reports[n].Adopted, adopted = true, true
	}
	if !adopted {
		return err
	}
	return tx.PutHindsight(later)
}

// followMatch gives a result that took a void one's place the number that their match has now.
func followMatch(tx *session.Tx, report *store.LaterReport, earlier []store.LaterReport) error {
	at := slices.IndexFunc(earlier, func(void store.LaterReport) bool { return void.Adopted && void.Void && void.Match == report.Match })
	if at < 0 {
		return nil
	}
	void, found, err := tx.Result(earlier[at].ID)
	if found {
		report.Match = void.Match
	}
	return err
}

// adopt tells the players again, as the first letters may never have gone.
func adopt(tx *session.Tx, report store.LaterReport) error {
	title, err := ledger.EnsureTitle(tx.Tx, report.TitleName)
	if err != nil {
		return err
	}
	claim := report.Claim
	claim.Title = title.ID
	results, err := tx.ResultsOf(claim.Winner, claim.Day)
	// After an earlier restore the backup may have it under another number.
	at := slices.IndexFunc(results, func(r store.Result) bool { return r.ID == claim.ID || r.Seal != "" && r.Seal == claim.Seal })
	switch {
	case err != nil || at >= 0 && !report.Recorded:
		return err
	case at >= 0:
		claim.ID, claim.Match = results[at].ID, results[at].Match
		return league.Announce(tx, claim.Result)
	case report.Recorded:
		return league.Readmit(tx, claim)
	case claim.Due.IsZero():
		return league.Refer(tx, claim)
	}
	_, err = league.AskToConfirm(tx, claim)
	return err
}
