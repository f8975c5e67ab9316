package league

import (
	"slices"
	"time"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/letter"
)

// SetStandings turns the sender's monthly letter on or off.
func SetStandings(call *session.Call, on bool) error {
	return call.ChangeSender(func(p *store.Player) error {
		if p.NoStandings = !on; on {
			call.Note(letter.StandingsOn, letter.About{})
		} else {
			call.Note(letter.StandingsOff, letter.About{})
		}
		return nil
	})
}

var standingsTimer = store.Timer{Kind: store.StandingsTimer}

func nextMonth(tx *session.Tx) time.Time {
	return (tx.Today().InMonth() + 1).First().Start(tx.Settings.Zone)
}

// ResetStandings has the next go out on the first of next month.
func ResetStandings(tx *session.Tx) error { return tx.SetTimer(standingsTimer, nextMonth(tx)) }

func scheduleStandings(tx *session.Tx) error {
	if tx.IsSet(standingsTimer) {
		return nil
	}
	return ResetStandings(tx)
}

// A bulletin is the club's tables, read once for many letters.
type bulletin struct {
	contests []Contest
	tables   [][]tableLine
	ratings  []tableLine
}

func readBulletin(tx *session.Tx) (b bulletin, err error) {
	if b.contests, err = Running(tx); err != nil {
		return b, err
	}
	b.tables = make([][]tableLine, len(b.contests))
	for n, c := range b.contests {
		if b.tables[n], err = c.lines(); err != nil {
			return b, err
		}
	}
	b.ratings, err = ratingLines(tx, store.Overall)
	return b, err
}

// notesFor shows the contests that a player is in, those that they can sign up for, and the ratings.
func (b bulletin) notesFor(p store.Player) (notes []letter.Note, err error) {
	for n, c := range b.contests {
		if c.Has(p.ID) || c.Tournament != nil && c.Tournament.Stage == ladder.SigningUp && !c.Tournament.Full() {
			note, err := c.tableNote(b.tables[n], p, shortTable)
			if err != nil {
				return nil, err
			}
			notes = append(notes, note)
		}
	}
	if len(b.ratings) > 0 {
		notes = append(notes, letter.Note{Topic: letter.RatingsTable, About: letter.About{League: letter.League{Table: around(b.ratings, ladder.Player(p.ID), shortTable)}}})
	}
	return notes, nil
}

func wantsNews(p store.Player) bool { return p.Address != "" && !p.Uninvited && !p.NoStandings }

// SendStandings writes to all who were imported, are in a contest, or have had a rated game within a year.
func SendStandings(tx *session.Tx) error {
	b, err := readBulletin(tx)
	if err != nil {
		return err
	}
	players, err := tx.Players()
	if err != nil {
		return err
	}
	month := tx.Today().InMonth()
	for _, p := range players {
		last, played, err := tx.PeriodBefore(store.Career{Player: p.ID}, int(month)+1)
		active := p.ImportedAs != "" || played && month-dates.Month(last.Month) <= 12 || slices.ContainsFunc(b.contests, func(c Contest) bool { return c.Has(p.ID) })
		if err == nil && active && wantsNews(p) {
			l := &letter.Letter{Topic: letter.MonthlyStandings, About: letter.About{Says: (month - 1).Long()}}
			if l.Notes, err = b.notesFor(p); len(l.Notes) > 0 {
				err = tx.SendTo(p, l)
			}
		}
		if err != nil {
			return err
		}
	}
	return ResetStandings(tx)
}

// Invite writes to each imported member who has had no invitation, and says how many that is.
func Invite(tx *session.Tx) (invited int, err error) {
	players, err := tx.Players()
	if err != nil {
		return 0, err
	}
	players = slices.DeleteFunc(players, func(p store.Player) bool { return !p.Uninvited || p.Address == "" })
	if err := wake(tx, players); err != nil {
		return 0, err
	}
	b, err := readBulletin(tx)
	if err != nil {
		return 0, err
	}
	for _, p := range players {
		l := &letter.Letter{Topic: letter.Invitation, About: letter.About{Name: p.Called()}}
		if l.Notes, err = b.notesFor(p); err != nil {
			return 0, err
		}
		if err := tx.SendTo(p, l); err != nil {
			return 0, err
		}
	}
	return len(players), scheduleStandings(tx)
}

// wake makes players ones who take part, and counts their idleness on each ladder from now.
func wake(tx *session.Tx, players []store.Player) error {
	for _, p := range players {
		p.Uninvited = false
		if err := tx.PutPlayer(p); err != nil {
			return err
		}
	}
	contests, err := Running(tx)
	for _, c := range contests {
		for _, p := range players {
			if c.Ladder != nil && c.Has(p.ID) {
				c.Ladder.Members[ladder.Player(p.ID)].Active = tx.Now
			}
		}
		err = c.Follow(nil, err)
	}
	return err
}
