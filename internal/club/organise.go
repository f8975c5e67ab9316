package club

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/text/dates"
	"umpire/store"
	"umpire/templates/letter"
)

// DefaultScenario is played by a ladder or a tournament that names none.
const DefaultScenario = "quatre-bras"

// AnyTitle lets the players of each match choose what they play.
const AnyTitle = "any"

// A Programme is what a competition plays: a Scenario, given as its text, whose
// games the judge runs, or a Title whose results are reported.
type Programme struct{ Scenario, Title string }

// A mail's line must be able to hold the name, and a semicolon or a # would end it.
var contestName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN'’&().:/-]*(?: [\pL\pM\pN'’&().:/-]+){0,5}$`)

func (s *sitting) found(c *ledger.Competition, name string, plays Programme) (contest, error) {
	c.Name = strings.Join(strings.Fields(name), " ")
	headings, err := s.tx.Competitions()
	for _, h := range headings {
		if ledger.SameName(h.Name, name) {
			err = refusef("the name %s is taken", h.Name)
		}
	}
	if !contestName.MatchString(c.Name) || len([]rune(c.Name)) > longestName {
		err = refusef("a name has at most %d characters and six words, of letters, digits and simple punctuation", longestName)
	}
	if err = errors.Join(err, c.Save(s.tx)); err != nil {
		return contest{}, err
	}
	if plays == (Programme{}) {
		plays.Scenario, _ = scenario.BuiltIn(DefaultScenario)
	}
	founded := contest{s, c}
	return founded, founded.follow(nil, founded.setProgramme(plays))
}

func (c contest) setProgramme(p Programme) error {
	if c.Elsewhere, c.Plays = p.Title != "", p.Title; strings.EqualFold(p.Title, AnyTitle) {
		c.Plays = ""
	}
	if c.Elsewhere {
		return checkTitle(p.Title)
	}
	rules, err := c.rulesFor([]byte(p.Scenario))
	if err != nil {
		return err
	}
	c.Plays = cmp.Or(builtInName(p.Scenario), rules.Scenario().Name)
	return c.tx.PutCompetitionScenario(c.ID, []byte(p.Scenario))
}

// startOf reads the day on which something is to begin, in the club's zone.
func (s *sitting) startOf(written string) (time.Time, error) {
	date, err := dates.Parse(written, s.today(), dates.Next)
	if err == nil && date.Before(s.today()) {
		err = refusef("%s is past", date.Long())
	}
	return date.Start(s.settings.Zone), err
}

// A LadderChange makes a ladder, or changes one. What is empty stays as it is.
type LadderChange struct {
	Name string
	// Kind is given only to make one.
	Kind     ladder.Kind
	Plays    Programme
	Settings map[string]int
	// NextRound is a date. By default the first round begins on the first of next month.
	NextRound string
}

// SetLadder makes or changes a ladder. Matches that are open go on as they began.
func (c *Club) SetLadder(change LadderChange) error {
	return c.update(func(s *sitting) error {
		_, err := s.setLadder(change)
		return err
	})
}

func (s *sitting) setLadder(change LadderChange) (c contest, err error) {
	if change.Kind == "" {
		c, err = s.contestNamed(change.Name, aLadder)
	} else if l, newErr := ladder.New(ladder.DefaultRules(change.Kind), s.nextMonth()); newErr != nil {
		err = newErr
	} else {
		c, err = s.found(&ledger.Competition{Ladder: l}, change.Name, change.Plays)
	}
	if err != nil {
		return c, err
	} else if c.Ended {
		return c, c.isOver()
	}
	if change.Kind == "" && change.Plays != (Programme{}) {
		if len(c.Ladder.OpenMatches()) > 0 && (c.Elsewhere || change.Plays.Title != "") {
			return c, refusal("while matches are open, only one scenario can be changed for another")
		}
		err = c.setProgramme(change.Plays)
	}
	if change.NextRound != "" && c.Ladder.Rules.Kind != ladder.ByRounds {
		return c, refusal("a ladder by challenge has no rounds")
	} else if change.NextRound != "" && err == nil {
		c.Ladder.NextRound, err = s.startOf(change.NextRound)
	}
	return c, c.follow(nil, errors.Join(err, c.Ladder.Rules.Set(change.Settings)))
}

// FirstLadder is made when a club that has never had a ladder needs one.
const FirstLadder = "Club"

func (s *sitting) ensureLadder() (made bool, err error) {
	all, err := s.tx.Competitions()
	if made = err == nil && !slices.ContainsFunc(all, aLadder.covers); made {
		_, err = s.setLadder(LadderChange{Name: FirstLadder, Kind: ladder.ByChallenge})
	}
	return made, err
}

func (s *sitting) contestNamed(name string, of contestSort) (contest, error) {
	return s.contestMeant(name, of, func(contest) bool { return true })
}

// OpenTournament makes one that starts on a date, and tells the members that they can sign up.
func (c *Club) OpenTournament(name string, plays Programme, plan ladder.Plan, starts string) error {
	return c.update(func(s *sitting) (err error) {
		if plan.Starts, err = s.startOf(starts); err != nil {
			return err
		} else if !plan.Starts.After(s.now) {
			return refusal(`that leaves no time to sign up. Give a later day; "admin tournament start" can begin it sooner`)
		}
		t, err := ladder.NewTournament(plan)
		if err != nil {
			return err
		}
		opened, err := s.found(&ledger.Competition{Tournament: t}, name, plays)
		if err != nil {
			return err
		}
		players, err := s.tx.Players()
		for _, p := range players {
			if wantsNews(p) {
				err = errors.Join(err, opened.tellOf(letter.TournamentOpen, ladder.Player(p.ID), nil))
			}
		}
		return err
	})
}

// An Arrangement is something that the organiser does in a competition, for the Players that it names.
type Arrangement struct {
	Act         ArrangementAct
	Competition string
	Players     []string
	// Rung is for Place.
	Rung int
}

// ArrangementAct says what is done.
type ArrangementAct string

// The acts.
const (
	Place    ArrangementAct = "place"
	Remove   ArrangementAct = "remove"
	Enter    ArrangementAct = "enter"
	Withdraw ArrangementAct = "withdraw"
	Pair     ArrangementAct = "pair"
	StartNow ArrangementAct = "start"
	Close    ArrangementAct = "close"
	CallOff  ArrangementAct = "cancel"
)

// Arrange does it, and tells the players whom it concerns.
func (c *Club) Arrange(a Arrangement) error {
	return c.update(func(s *sitting) error {
		of := aTournament
		if a.Act == Place || a.Act == Remove || a.Act == Close {
			of = aLadder
		}
		in, err := s.contestNamed(a.Competition, of)
		if err != nil {
			return err
		}
		var players []ladder.Player
		for _, who := range a.Players {
			p, err := s.findPlayer(who)
			if err != nil {
				return err
			} else if p.Address == "" && (a.Act == Place || a.Act == Enter) {
				return refusef("%s has no address, and so could be told of no match", p.Called())
			}
			players = append(players, ladder.Player(p.ID))
		}
		return in.arrange(a, players)
	})
}

func (c contest) arrange(a Arrangement, players []ladder.Player) error {
	switch {
	case c.Ended:
		return c.isOver()
	case a.Act == Pair && len(players) == 2:
		return c.follow(nil, c.Tournament.Pair(players[0], players[1]))
	case a.Act == CallOff:
		return c.follow(c.Tournament.CallOff(c.now))
	case a.Act == Close:
		return c.close()
	case a.Act == StartNow && (c.Tournament.Stage != ladder.SigningUp || len(c.Tournament.Entrants) < 2):
		return refusal("only a tournament that is signing up, and has two entrants, can be started")
	case a.Act == StartNow:
		roster, err := c.roster()
		c.Tournament.Plan.Starts = c.now
		return c.follow(c.Tournament.Tick(c.now, roster), err)
	}
	for n, p := range players {
		var err error
		switch {
		case a.Act == Place && a.Rung < 1:
			err = refusal("the top rung is 1")
		case a.Act == Place:
			c.Ladder.Place(p, a.Rung, c.now)
			err = c.welcome(p, nil)
		case c.has(store.PlayerID(p)) == (a.Act == Enter):
			err = refusef("%s is %s %s", a.Players[n], map[bool]string{true: "already in", false: "not in"}[a.Act == Enter], c.Name)
		case a.Act == Enter:
			err = c.welcome(p, c.Tournament.Enter(p))
		default:
			err = c.release(p)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// close keeps a ladder's last rungs on show. Games that are running go on, and are rated.
func (c contest) close() (err error) {
	c.Ladder.CancelOpen(c.now)
	c.Ended = true
	for _, p := range c.Ladder.Rungs {
		err = errors.Join(err, c.tellOf(letter.LadderClosed, p, nil))
	}
	return c.follow(nil, err)
}
