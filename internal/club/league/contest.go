// Package league is the club's ladders, tournaments, results and ratings, as players
// and organisers meet them. The packages beneath it have the arithmetic and the storage.
package league

import (
	"slices"
	"time"

	"umpire/adjudicator/lists"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/fold"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

// A Contest is a ladder or a tournament, in a transaction.
type Contest struct {
	*ledger.Competition
	tx *session.Tx
}

// Open loads one. Follow saves it.
func Open(tx *session.Tx, id store.CompetitionID) (Contest, error) {
	c, err := ledger.Load(tx.Tx, id)
	return Contest{c, tx}, err
}

// Running opens those that have not ended.
func Running(tx *session.Tx) ([]Contest, error) {
	running, err := ledger.Running(tx.Tx)
	return lists.Map(running, func(c *ledger.Competition) Contest { return Contest{c, tx} }), err
}

// Has reports whether a player takes part.
func (c Contest) Has(p store.PlayerID) bool {
	return slices.Contains(c.State().Players(), ladder.Player(p))
}

// A Sort is ladders, or tournaments.
type Sort bool

// The sorts.
const (
	Ladders     Sort = false
	Tournaments Sort = true
)

// Covers reports whether a contest is of the sort.
func (s Sort) Covers(h store.Heading) bool { return h.IsTournament == bool(s) }

// contestsCalled gives the one with a name, or with none all of a sort that are running.
func contestsCalled(tx *session.Tx, name string, of Sort) (found []Contest, err error) {
	list := tx.Competitions
	if name == "" {
		list = tx.RunningCompetitions
	}
	headings, err := list()
	var others []string
	for _, h := range headings {
		if of.Covers(h) && (name == "" || ledger.SameName(h.Name, name)) {
			c, err := Open(tx, h.ID)
			if err != nil {
				return nil, err
			}
			found = append(found, c)
		} else if of.Covers(h) && !h.Ended {
			others = append(others, h.Name)
		}
	}
	switch {
	case err == nil && name != "" && len(found) > 1:
		meant, _ := fold.Closest(found, func(c Contest) string { return c.Name }, name)
		return []Contest{meant}, nil
	case err != nil || len(found) > 0:
		return found, err
	case len(others) == 0:
		return nil, phrase.Refuse("league:none-running", "tournament", bool(of))
	}
	return nil, phrase.Refuse("league:no-such-contest", "tournament", bool(of), "name", name, "others", others)
}

// contestMeant needs no name if there is only one, or only one that fits.
func contestMeant(tx *session.Tx, name string, of Sort, fits func(Contest) bool) (Contest, error) {
	all, err := contestsCalled(tx, name, of)
	if err != nil {
		return Contest{}, err
	}
	if fitting := lists.Where(all, fits); len(fitting) > 0 {
		all = fitting
	}
	if len(all) == 1 {
		return all[0], nil
	}
	names := lists.Map(all, func(c Contest) string { return c.Name })
	return Contest{}, phrase.Refuse("league:which-contest", "tournament", bool(of), "names", names)
}

// Named is the contest with a name, or with none the only one of its sort.
func Named(tx *session.Tx, name string, of Sort) (Contest, error) {
	return contestMeant(tx, name, of, func(Contest) bool { return true })
}

func (c Contest) errOver() error { return phrase.Refuse("league:over", "name", c.Name) }

// roster takes a long outage for everyone's vacation, as a challenge's letter may have lain unsent in it.
func (c Contest) roster(players []ladder.Player) (ladder.Roster, error) {
	attendance, err := c.tx.Attendance()
	if err != nil {
		return nil, err
	}
	var excused time.Time
	for _, outage := range attendance.Outages {
		if outage.To.Sub(outage.From) > clock.Day && !outage.To.After(c.tx.AsOf()) {
			excused = outage.To
		}
	}
	roster := ladder.Roster{}
	for _, id := range players {
		if roster[id], err = c.formOf(store.PlayerID(id), excused); err != nil {
			return nil, err
		}
	}
	return roster, nil
}

func (c Contest) formOf(id store.PlayerID, excused time.Time) (ladder.Form, error) {
	p, err := c.tx.Player(id)
	form := ladder.Form{AwayUntil: excused, Absent: p.Uninvited}
	for _, v := range p.Vacations {
		if !v.From.After(c.tx.AsOf()) && v.To.After(form.AwayUntil) {
			form.AwayUntil = v.To
		}
	}
	if err != nil || c.Tournament == nil {
		return form, err
	}
	standing, err := ledger.StandingOf(c.tx.Tx, store.Career{Player: id}, c.tx.Today().InMonth())
	form.Rating = standing.Value
	return form, err
}

// rosterAsItWas is for making a challenge or turning one down, by a mail that may be read
// again. One that was made found its defender at home, and one that was excused found the sender away.
func (c Contest) rosterAsItWas(call *session.Call) (ladder.Roster, error) {
	if !call.Recall.HasPrecedent() {
		return c.roster(c.State().Players())
	}
	if call.Recall.Earlier.Excused {
		return ladder.Roster{ladder.Player(call.ID()): {AwayUntil: clock.Never}}, nil
	}
	return ladder.Roster{}, nil
}

// Follow takes what a change to the contest gave. It does what the rules have asked for, and saves it.
func (c Contest) Follow(events []ladder.Event, err error) error {
	if err != nil {
		return err
	}
	for _, e := range events {
		if err := c.carryOut(e); err != nil {
			return err
		}
	}
	if err := c.Save(c.tx.Tx); err != nil {
		return err
	}
	return scheduleStandings(c.tx)
}

// Tick does what was due in a contest at a time.
func Tick(tx *session.Tx, id store.CompetitionID, at time.Time) error {
	c, err := Open(tx, id)
	if err != nil || c.Ended {
		return err
	}
	return c.tick(at.In(tx.Settings.Zone))
}

func (c Contest) tick(at time.Time) error {
	roster, err := c.roster(c.State().Players())
	if err != nil {
		return err
	}
	return c.Follow(c.State().Tick(at, roster), nil)
}

var eventTopics = map[ladder.EventKind]letter.Topic{
	ladder.Refused: letter.ChallengeRefused, ladder.Excused: letter.ChallengeExcused,
	ladder.Forfeited: letter.ChallengeForfeited, ladder.Abandoned: letter.MatchAbandoned,
	ladder.Nearing: letter.MatchNearing, ladder.Retimed: letter.MatchRetimed, ladder.ReplayOff: letter.ReplayOff,
}

func (c Contest) carryOut(e ladder.Event) error {
	switch e.Kind {
	case ladder.Paired:
		return c.beginMatch(c.State().Match(e.Match), "")
	case ladder.NeedsRuling:
		return c.referMatch(*c.State().Match(e.Match))
	case ladder.Bye:
		return c.tell(letter.Bye, nil, e.Player)
	case ladder.Idled:
		return c.tell(letter.Idled, func(_ ladder.Player, a *letter.About) { a.Contest.Was = e.From }, e.Player)
	case ladder.Finished:
		table, err := c.lines()
		if err != nil {
			return err
		}
		return c.tell(letter.TournamentOver, func(p ladder.Player, a *letter.About) { a.Table = around(table, p, shortTable) }, c.State().Players()...)
	}
	if e.Kind == ladder.Excused && c.tx.Call != nil {
		c.tx.Call.Handling.Excused = true
	}
	m := *c.State().Match(e.Match)
	if e.Kind == ladder.Nearing {
		if _, reported, err := c.ClaimOn(m); err != nil || reported {
			return err // Its players have done their part.
		}
	}
	readers := slices.DeleteFunc(slices.Clone(m.Players[:]), func(p ladder.Player) bool { return e.Kind == ladder.Abandoned && p == e.Player })
	return c.tellOfMatch(eventTopics[e.Kind], m, readers...)
}

// tell writes to some players of how they stand. Add, if not nil, completes each note.
func (c Contest) tell(topic letter.Topic, add func(ladder.Player, *letter.About), readers ...ladder.Player) error {
	for _, p := range readers {
		about, err := c.about(p)
		if err != nil {
			return err
		}
		if add != nil {
			add(p, &about)
		}
		if err := writeTo(c.tx, store.PlayerID(p), Matter{}, letter.Note{Topic: topic, About: about}); err != nil {
			return err
		}
	}
	return nil
}
