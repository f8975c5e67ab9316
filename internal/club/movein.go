package club

import (
	"errors"
	"slices"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/transfer/clubfile"
	"umpire/store"
	"umpire/templates/letter"
)

// Imported counts a file's rows by what became of them, or would have.
type Imported struct {
	Added     int `json:"added"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	clubfile.Findings
}

// fault notes a refusal against a line, and hands back any other error.
func (i *Imported) fault(line int, err error) error {
	if refused, is := errors.AsType[refusal](err); is {
		i.Fault(line, "%s", refused)
		return nil
	}
	return err
}

// moveIn keeps nothing of a dry run, or of a file with a fault.
func (c *Club) moveIn(dryRun bool, work func(*sitting, *Imported) error) (report Imported, err error) {
	err = c.update(func(s *sitting) error {
		if err := work(s, &report); err != nil || !dryRun && len(report.Faults) == 0 {
			return err
		}
		return errUndo
	})
	if errors.Is(err, errUndo) {
		err = nil
	}
	if len(report.Faults) > 0 {
		report = Imported{Findings: report.Findings}
	}
	return report, err
}

// Invite writes to each imported member who has had no invitation, and says how many that is.
func (c *Club) Invite() (invited int, err error) {
	err = c.update(func(s *sitting) error {
		players, err := s.tx.Players()
		contests, contestsErr := s.runningContests()
		if err = errors.Join(err, contestsErr); err != nil {
			return err
		}
		players = slices.DeleteFunc(players, func(p store.Player) bool { return !p.Uninvited || p.Address == "" })
		for _, p := range players {
			p.Uninvited = false
			err = errors.Join(err, s.tx.PutPlayer(p))
			for _, in := range contests {
				if in.Ladder != nil && in.has(p.ID) {
					in.Ladder.Members[ladder.Player(p.ID)].Active = s.now
				}
			}
		}
		for _, in := range contests {
			err = errors.Join(err, in.follow(nil, nil))
		}
		b, bulletinErr := s.readBulletin()
		for _, p := range players {
			notes, notesErr := b.notesFor(p)
			err = errors.Join(err, notesErr, s.postTo(p, &letter.Letter{Topic: letter.Invitation, About: letter.About{Name: p.Called()}, Notes: notes}))
		}
		invited = len(players)
		return errors.Join(err, bulletinErr, s.scheduleStandings())
	})
	return invited, err
}
