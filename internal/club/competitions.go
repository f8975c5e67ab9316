package club

import (
	"errors"
	"slices"
	"strings"
	"time"

	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/text/dates"
	"umpire/internal/text/fold"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A contest is a ladder or a tournament, open in a sitting.
type contest struct {
	*sitting
	*ledger.Competition
}

func (s *sitting) openContest(id store.CompetitionID) (contest, error) {
	c, err := ledger.Load(s.tx, id)
	return contest{s, c}, err
}

func (s *sitting) runningContests() (contests []contest, err error) {
	running, err := ledger.Running(s.tx)
	for _, c := range running {
		contests = append(contests, contest{s, c})
	}
	return contests, err
}

func (c contest) has(p store.PlayerID) bool {
	return slices.Contains(c.State().Players(), ladder.Player(p))
}

// A contestSort is what players call it.
type contestSort string

const (
	aLadder     contestSort = "ladder"
	aTournament contestSort = "tournament"
)

func (s contestSort) covers(h store.Heading) bool { return h.IsTournament == (s == aTournament) }

// contestsCalled gives the one with a name, or with none all of a sort that are running.
func (s *sitting) contestsCalled(name string, of contestSort) (found []contest, err error) {
	list := s.tx.Competitions
	if name == "" {
		list = s.tx.RunningCompetitions
	}
	headings, err := list()
	var others []string
	for _, h := range headings {
		if of.covers(h) && (name == "" || ledger.SameName(h.Name, name)) {
			c, loadErr := s.openContest(h.ID)
			found, err = append(found, c), errors.Join(err, loadErr)
		} else if of.covers(h) && !h.Ended {
			others = append(others, h.Name)
		}
	}
	switch {
	case err == nil && name != "" && len(found) > 1:
		meant, _ := fold.Closest(found, func(c contest) string { return c.Name }, name)
		return []contest{meant}, nil
	case err != nil || len(found) > 0:
		return found, err
	case len(others) == 0:
		return nil, refusef("the club has no %s running", of)
	}
	return nil, refusef("there is no %s %q. Choose from: %s", of, name, strings.Join(others, "; "))
}

// contestMeant needs no name if there is only one, or only one that fits.
func (s *sitting) contestMeant(name string, of contestSort, fits func(contest) bool) (contest, error) {
	all, err := s.contestsCalled(name, of)
	if err != nil {
		return contest{}, err
	}
	if fitting := slices.DeleteFunc(slices.Clone(all), func(c contest) bool { return !fits(c) }); len(fitting) > 0 {
		all = fitting
	}
	if len(all) == 1 {
		return all[0], nil
	}
	var names []string
	for _, c := range all {
		names = append(names, c.Name)
	}
	return contest{}, refusef("add the name of the %s that you mean: %s", of, strings.Join(names, "; "))
}

func (s *sitting) today() dates.Date { return dates.Of(s.now.In(s.settings.Zone)) }

func (c contest) roster() (ladder.Roster, error) { return c.rosterOf(c.State().Players()) }

// rosterOf takes a long outage for everyone's vacation, as a challenge's letter may have lain unsent in it.
func (c contest) rosterOf(players []ladder.Player) (ladder.Roster, error) {
	attendance, err := c.tx.Attendance()
	var excused time.Time
	for _, outage := range attendance.Outages {
		if outage.To.Sub(outage.From) > day && !outage.To.After(c.asOf()) {
			excused = outage.To
		}
	}
	roster := ladder.Roster{}
	for _, id := range players {
		p, playerErr := c.tx.Player(store.PlayerID(id))
		form := ladder.Form{AwayUntil: excused, Absent: p.Uninvited}
		for _, v := range p.Vacations {
			if !v.From.After(c.asOf()) && v.To.After(form.AwayUntil) {
				form.AwayUntil = v.To
			}
		}
		if c.Tournament != nil {
			standing, ratingErr := ledger.StandingOf(c.tx, store.Career{Player: p.ID}, c.today().InMonth())
			form.Rating, err = standing.Value, errors.Join(err, ratingErr)
		}
		roster[id], err = form, errors.Join(err, playerErr)
	}
	return roster, err
}

// asRefusal lets the rules' refusals be answered like the club's own.
func asRefusal(err error) error {
	if refused, is := errors.AsType[ladder.Refusal](err); is {
		return refusal(refused)
	}
	return err
}

// follow saves a change to the contest, and does what its rules have asked for.
func (c contest) follow(events []ladder.Event, err error) error {
	if err != nil {
		return asRefusal(err)
	}
	for _, e := range events {
		if err := c.carryOut(e); err != nil {
			return err
		}
	}
	return errors.Join(c.Save(c.tx), c.scheduleStandings())
}

func (s *sitting) tickContest(id store.CompetitionID, began time.Time) error {
	c, err := s.openContest(id)
	if err != nil || c.Ended {
		return err
	}
	roster, err := c.roster()
	if err != nil {
		return err
	}
	return c.follow(c.State().Tick(began.In(s.settings.Zone), roster), nil)
}

var eventTopics = map[ladder.EventKind]letter.Topic{
	ladder.Refused: letter.ChallengeRefused, ladder.Excused: letter.ChallengeExcused,
	ladder.Forfeited: letter.ChallengeForfeited, ladder.Abandoned: letter.MatchAbandoned,
}

func (c contest) carryOut(e ladder.Event) (err error) {
	switch e.Kind {
	case ladder.Paired:
		return c.beginMatch(c.State().Match(e.Match), "")
	case ladder.NeedsRuling:
		return c.referMatch(*c.State().Match(e.Match))
	case ladder.Bye:
		return c.tellOf(letter.Bye, e.Player, nil)
	case ladder.Idled:
		return c.tellOf(letter.Idled, e.Player, func(a *letter.About) { a.Contest.Was = e.From })
	case ladder.Finished:
		table, err := c.lines()
		for _, p := range c.State().Players() {
			err = errors.Join(err, c.tellOf(letter.TournamentOver, p, func(a *letter.About) { a.Table = around(table, p, shortTable) }))
		}
		return err
	}
	if e.Kind == ladder.Excused && c.sender != nil {
		c.sender.handling.Excused = true
	}
	m := *c.State().Match(e.Match)
	for _, p := range m.Players {
		if e.Kind != ladder.Abandoned || p != e.Player {
			err = errors.Join(err, c.tellOfMatch(eventTopics[e.Kind], m, p))
		}
	}
	return err
}

// writeTo sends a letter that is only notes. Those for the sender of the mail in hand go in its answer.
func (s *sitting) writeTo(id store.PlayerID, tag orders.Matter, notes ...letter.Note) error {
	if v := s.asker; v != nil && v.player.ID == id {
		v.notes = append(v.notes, notes...)
		return nil
	}
	p, err := s.tx.Player(id)
	// One who has not been invited hears only of what others wait on them for.
	if awaited := tag != "" || notes[0].Topic == letter.MatchBegun; err != nil || p.Address == "" || p.Uninvited && !awaited {
		return err
	}
	l := &letter.Letter{Topic: notes[0].Topic, About: notes[0].About, Notes: notes[1:]}
	if tag != "" {
		l.Tag, err = s.tagOfMatter(tag, id)
	}
	return errors.Join(err, s.postTo(p, l))
}

func (c contest) tellOf(topic letter.Topic, p ladder.Player, add func(*letter.About)) error {
	about, err := c.about(p)
	if err != nil {
		return err
	}
	if add != nil {
		add(&about)
	}
	return c.writeTo(store.PlayerID(p), "", letter.Note{Topic: topic, About: about})
}
