package club

import (
	"errors"
	"slices"
	"time"

	"umpire/internal/club/league/ladder"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/letter"
)

func (v *visit) setStandings(on bool) error {
	return v.changeSender(func(p *store.Player) error {
		if p.NoStandings = !on; on {
			v.note(letter.StandingsOn, letter.About{})
		} else {
			v.note(letter.StandingsOff, letter.About{})
		}
		return nil
	})
}

var standingsTimer = store.Timer{Kind: store.StandingsTimer}

func (s *sitting) nextMonth() time.Time {
	return (s.today().InMonth() + 1).First().Start(s.settings.Zone)
}

func (s *sitting) scheduleStandings() error {
	if s.tx.IsSet(standingsTimer) {
		return nil
	}
	return s.tx.SetTimer(standingsTimer, s.nextMonth())
}

// A bulletin is the club's tables, read once for many letters.
type bulletin struct {
	contests []contest
	tables   [][]tableLine
	ratings  []tableLine
}

func (s *sitting) readBulletin() (b bulletin, err error) {
	if b.contests, err = s.runningContests(); err != nil {
		return b, err
	}
	b.ratings, err = s.ratingLines(store.Overall)
	for _, c := range b.contests {
		table, linesErr := c.lines()
		b.tables, err = append(b.tables, table), errors.Join(err, linesErr)
	}
	return b, err
}

// notesFor shows the contests that a player is in, those that they can sign up for, and the ratings.
func (b bulletin) notesFor(p store.Player) (notes []letter.Note, err error) {
	for n, c := range b.contests {
		if c.has(p.ID) || c.Tournament != nil && c.Tournament.Stage == ladder.SigningUp && !c.Tournament.Full() {
			note, noteErr := c.tableNote(b.tables[n], p, shortTable)
			notes, err = append(notes, note), errors.Join(err, noteErr)
		}
	}
	if len(b.ratings) > 0 {
		notes = append(notes, letter.Note{Topic: letter.RatingsTable, About: letter.About{League: letter.League{Table: around(b.ratings, ladder.Player(p.ID), shortTable)}}})
	}
	return notes, err
}

func wantsNews(p store.Player) bool { return p.Address != "" && !p.Uninvited && !p.NoStandings }

// sendStandings writes to all who were imported, are in a contest, or have had a rated game within a year.
func (s *sitting) sendStandings() error {
	b, err := s.readBulletin()
	players, playersErr := s.tx.Players()
	if err = errors.Join(err, playersErr, s.tx.SetTimer(standingsTimer, s.nextMonth())); err != nil {
		return err
	}
	month := s.today().InMonth()
	for _, p := range players {
		last, played, err := s.tx.PeriodBefore(store.Career{Player: p.ID}, int(month)+1)
		active := p.ImportedAs != "" || played && month-dates.Month(last.Month) <= 12 || slices.ContainsFunc(b.contests, func(c contest) bool { return c.has(p.ID) })
		if err == nil && active && wantsNews(p) {
			l := &letter.Letter{Topic: letter.MonthlyStandings, About: letter.About{Name: (month - 1).Long()}}
			if l.Notes, err = b.notesFor(p); len(l.Notes) > 0 {
				err = errors.Join(err, s.postTo(p, l))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
