package league

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/league/ladder"
	"umpire/internal/club/league/ledger"
	"umpire/internal/club/lobby"
	"umpire/internal/club/session"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

// Only the operator organises, so the errors of this file are plain English.

// DefaultScenario is played by a ladder or a tournament that names none.
const DefaultScenario = "quatre-bras"

// A Programme is what a competition plays: a Scenario, given as its text, whose
// games the judge runs, or a Title, which is played at a table or reported.
type Programme struct {
	Scenario, Title string
	// Decks are those that a title's tables start with. Any that it had stay, unless there are new ones or NoDecks.
	Decks   []store.Deck
	NoDecks bool
}

func (p Programme) namesGame() bool { return p.Scenario != "" || p.Title != "" }

// A mail's line must be able to hold the name, and a semicolon or a # would end it.
var contestName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN'’&().:/-]*(?: [\pL\pM\pN'’&().:/-]+){0,5}$`)

func found(tx *session.Tx, competition *ledger.Competition, name string, plays Programme) (Contest, error) {
	const longestName = 40
	c := Contest{competition, tx}
	if c.Name = strings.Join(strings.Fields(name), " "); !contestName.MatchString(c.Name) || len([]rune(c.Name)) > longestName {
		return c, fmt.Errorf("a name has at most %d characters and six words, of letters, digits and simple punctuation", longestName)
	}
	headings, err := tx.Competitions()
	if err != nil {
		return c, err
	}
	if at := slices.IndexFunc(headings, func(h store.Heading) bool { return ledger.SameName(h.Name, name) }); at >= 0 {
		// A player's "join ladder" may have caused this.
		return c, phrase.Refuse("league:name-taken", "name", headings[at].Name)
	}
	if err := c.Save(tx.Tx); err != nil {
		return c, err
	}
	if !plays.namesGame() {
		plays.Scenario, _ = scenario.BuiltIn(DefaultScenario)
	}
	return c, c.Follow(nil, c.changeProgramme(plays))
}

func (c Contest) setGame(p Programme) error {
	if c.Elsewhere, c.Plays = p.Title != "", p.Title; strings.EqualFold(p.Title, lobby.AnyTitle) {
		c.Plays = ""
	}
	if c.Elsewhere {
		return c.listTitle()
	}
	if rules, err := c.tx.Env.Rules(p.Scenario); err == nil && rules.Scenario().IsTable {
		return errors.New(`a table is no scenario. Give --title and the game's name, and the players of each match can open a table with "start"`)
	}
	rules, err := lobby.RulesForTwo(c.tx, p.Scenario)
	if err != nil {
		return err
	}
	c.Plays = cmp.Or(game.BuiltInName(p.Scenario), rules.Scenario().Name)
	return c.tx.PutCompetitionScenario(c.ID, []byte(p.Scenario))
}

func (c Contest) changeProgramme(p Programme) error {
	was := c.Heading
	switch {
	case !p.namesGame():
		return c.changeDecks(p)
	case len(c.State().OpenMatches()) > 0 && (c.Elsewhere || p.Title != ""):
		return errors.New(`while matches are open, only one scenario can be changed for another. To mend a title's name, use "admin title rename"`)
	}
	if err := c.setGame(p); err != nil {
		return err
	}
	// Another game has other cards.
	p.NoDecks = p.NoDecks || c.Plays != was.Plays || !c.Elsewhere
	return c.changeDecks(p)
}

// listTitle adds the contest's to the club's list if it is new, and otherwise takes the list's name for it.
func (c Contest) listTitle() error {
	if err := CheckTitle(c.Plays); err != nil {
		return err
	}
	title, err := ledger.EnsureTitle(c.tx.Tx, strings.Join(strings.Fields(c.Plays), " "))
	c.Plays = title.Name
	return err
}

// startOf reads the day on which something is to begin, in the club's zone.
func startOf(tx *session.Tx, written string) (time.Time, error) {
	date, err := dates.Parse(written, tx.Today(), dates.Next)
	if err == nil && date.Before(tx.Today()) {
		err = phrase.Refuse("league:past", "day", date.Long())
	}
	return date.Start(tx.Settings.Zone), err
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
func SetLadder(tx *session.Tx, change LadderChange) error {
	c, err := ladderToChange(tx, change)
	switch {
	case err != nil:
		return err
	case c.Ended:
		return c.errOver()
	case change.NextRound != "" && c.Ladder.Rules.Kind != ladder.ByRounds:
		return errors.New("a ladder by challenge has no rounds")
	case change.Kind == "":
		err = c.changeProgramme(change.Plays)
	}
	if change.NextRound != "" && err == nil {
		c.Ladder.NextRound, err = startOf(tx, change.NextRound)
	}
	if err != nil {
		return err
	}
	return c.Follow(nil, c.Ladder.Rules.Set(change.Settings))
}

func ladderToChange(tx *session.Tx, change LadderChange) (Contest, error) {
	if change.Kind == "" {
		return Named(tx, change.Name, Ladders)
	}
	l, err := ladder.New(ladder.DefaultRules(change.Kind), nextMonth(tx))
	if err != nil {
		return Contest{}, err
	}
	return found(tx, &ledger.Competition{Ladder: l}, change.Name, change.Plays)
}

// FirstLadder is made when a club that has never had a ladder needs one.
const FirstLadder = "Club"

// EnsureLadder makes the FirstLadder, if it must.
func EnsureLadder(tx *session.Tx) (made bool, err error) {
	all, err := tx.Competitions()
	if err != nil || slices.ContainsFunc(all, Ladders.Covers) {
		return false, err
	}
	return true, SetLadder(tx, LadderChange{Name: FirstLadder, Kind: ladder.ByChallenge})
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
func Arrange(tx *session.Tx, a Arrangement) error {
	c, err := Named(tx, a.Competition, Sort(a.Act != Place && a.Act != Remove && a.Act != Close))
	if err != nil {
		return err
	}
	var players []ladder.Player
	for _, who := range a.Players {
		p, err := tx.PlayerMeant(who)
		if err != nil {
			return err
		} else if p.Address == "" && (a.Act == Place || a.Act == Enter) {
			return fmt.Errorf("%s has no address, and so could be told of no match", p.Called())
		}
		players = append(players, ladder.Player(p.ID))
	}
	return c.arrange(a, players)
}

func (c Contest) arrange(a Arrangement, players []ladder.Player) error {
	switch now := c.tx.Now; {
	case c.Ended:
		return c.errOver()
	case a.Act == Pair && len(players) == 2:
		return c.Follow(nil, c.Tournament.Pair(players[0], players[1]))
	case a.Act == CallOff:
		return c.Follow(c.Tournament.CallOff(now))
	case a.Act == Close:
		// Its last rungs stay on show. Games that are running go on, and are rated.
		c.Ladder.CancelOpen(now)
		c.Ended = true
		return c.Follow(nil, c.tell(letter.LadderClosed, nil, c.Ladder.Rungs...))
	case a.Act == StartNow && (c.Tournament.Stage != ladder.SigningUp || len(c.Tournament.Entrants) < 2):
		return errors.New("only a tournament that is signing up, and has two entrants, can be started")
	case a.Act == StartNow:
		c.Tournament.Plan.Starts = now
		return c.tick(now)
	}
	for n, p := range players {
		if err := c.arrangeFor(a, p, a.Players[n]); err != nil {
			return err
		}
	}
	return nil
}

func (c Contest) arrangeFor(a Arrangement, p ladder.Player, name string) error {
	switch isIn := c.Has(store.PlayerID(p)); {
	case a.Act == Place && a.Rung < 1:
		return errors.New("the top rung is 1")
	case a.Act == Place:
		c.Ladder.Place(p, a.Rung, c.tx.Now)
		return c.welcome(p, nil)
	case a.Act == Enter && isIn:
		return fmt.Errorf("%s is already in %s", name, c.Name)
	case a.Act == Enter:
		return c.welcome(p, c.Tournament.Enter(p))
	case !isIn:
		return fmt.Errorf("%s is not in %s", name, c.Name)
	}
	return c.release(p)
}
