package club

import (
	"errors"
	"slices"

	"umpire/internal/club/league/ledger"
	"umpire/store"
)

// If the replaced database can be read, reports and their results are adopted from
// it, under their own numbers. No mail has to be matched to bring them back.

// everyReport is no report's number, and stands for them all.
const everyReport store.ResultID = 0

func (s *sitting) adoptReports(which store.ResultID) error {
	later, err := s.tx.Hindsight()
	adopted := false
	for n, report := range later.Reports {
		if report.Adopted || which != everyReport && which != report.ID {
			continue
		}
		if err := s.adopt(report); err != nil {
			return err
		}
		later.Reports[n].Adopted, adopted = true, true
	}
	if !adopted {
		return err
	}
	return s.tx.PutHindsight(later)
}

// adopt tells the players again, as the first letters may never have gone.
func (s *sitting) adopt(report store.LaterReport) error {
	claim := report.Claim
	title, titleErr := ledger.EnsureTitle(s.tx, report.TitleName)
	results, resultsErr := s.tx.ResultsOf(claim.Winner, claim.Day)
	if err := errors.Join(titleErr, resultsErr); err != nil {
		return err
	}
	claim.Title = title.ID
	// After an earlier restore the backup may have it under another number.
	at := slices.IndexFunc(results, func(r store.Result) bool { return r.ID == claim.ID || r.Seal != "" && r.Seal == claim.Seal })
	switch {
	case at >= 0 && !report.Recorded:
		return nil
	case at >= 0:
		claim.ID, claim.Match = results[at].ID, results[at].Match
		return s.announceResult(claim.Result)
	case report.Recorded && claim.Match != store.MatchRef{}:
		claim.Match = store.MatchRef{} // Its match may have another number now.
		return s.admitClaim(claim)
	case report.Recorded:
		return errors.Join(s.tx.DeleteClaim(claim.ID), s.announceResult(claim.Result))
	case claim.Due.IsZero():
		return s.referClaim(claim, nil)
	}
	claim.Due = s.now.Add(timeToConfirm).UTC()
	_, err := s.askToConfirm(&claim)
	return err
}
