package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/club/titles"
	"umpire/mailer"
	"umpire/store"
)

// Start begins a game at once.
type Start struct {
	Scenario string // the file's text
	// Title makes it a table, in place of the Scenario, whose sides are those of the Entrants.
	Title    string
	Entrants []game.Entrant
	// Days and BankDays are nil for the club's.
	Days, BankDays   *int
	Unrated, Private bool
}

// NewStart reads each player as SIDE=ADDRESS, SIDE=computer or SIDE=computer:PLAYER.
func NewStart(text string, judge mailer.Address, players ...string) (Start, error) {
	r := Start{Scenario: text}
	for _, player := range players {
		entrant, err := parseEntrant(player, judge)
		if err != nil {
			return r, err
		}
		r.Entrants = append(r.Entrants, entrant)
	}
	return r, nil
}

func parseEntrant(text string, judge mailer.Address) (game.Entrant, error) {
	side, who, found := strings.Cut(text, "=")
	if !found {
		return game.Entrant{}, fmt.Errorf("%q must be a side and its player, like french=ann@players.example", text)
	}
	if strings.EqualFold(who, "computer") {
		return game.Entrant{Side: side, Computer: bot.Greedy}, nil
	}
	if name, isComputer := strings.CutPrefix(who, "computer:"); isComputer {
		player, err := bot.Parse(name)
		return game.Entrant{Side: side, Computer: player}, err
	}
	address, err := mailer.ParseAddress(who)
	if address == judge {
		err = fmt.Errorf("%s is the judge's own address", who)
	} else if address.IsRobot() {
		err = fmt.Errorf("mail from %s would be taken for a robot's, and never read. Give another address", who)
	}
	return game.Entrant{Side: side, Address: store.Address(address)}, err
}

// Started is printed as the id alone, for scripts. Its Notes tell of a new title.
type Started struct {
	Game  string   `json:"game"`
	Notes []string `json:"notes,omitempty"`
}

func (s Started) String() string { return s.Game + "\n" }

// Do implements Request.
func (r Start) Do(_ context.Context, j Judge) (Report, error) {
	pace := store.Pace{Days: *cmp.Or(r.Days, &j.Config.Clock.Days), BankDays: *cmp.Or(r.BankDays, &j.Config.Clock.BankDays)}
	if err := game.CheckPace(pace); err != nil {
		return nil, err
	}
	terms := store.Terms{Pace: pace, Rated: !r.Unrated, Private: r.Private}
	if r.Title == "" {
		id, err := j.Club.StartOn(terms, r.Scenario, r.Entrants)
		return Started{Game: id.String()}, err
	}
	var id store.GameID
	notes, err := notingTitles(j, func(tx *session.Tx) (err error) {
		id, err = r.startTable(tx, terms)
		return err
	})
	return Started{id.String(), notes}, err
}

// startTable adds a title that is new (TB1).
func (r Start) startTable(tx *session.Tx, terms store.Terms) (store.GameID, error) {
	if slices.ContainsFunc(r.Entrants, func(e game.Entrant) bool { return e.Computer != "" }) {
		return 0, errors.New("the computer can't sit at a table, as it knows no title's rules. Give an address for each side")
	}
	title, err := titles.Ensure(tx, r.Title)
	if err != nil {
		return 0, err
	}
	text, err := scenario.Table(scenario.TableSetUp{Title: title.Name, Sides: lists.Map(r.Entrants, func(e game.Entrant) string { return e.Side })})
	if err != nil {
		return 0, err
	}
	return game.Start(tx, game.SetUp{Scenario: text, Terms: terms, Secret: tx.Env.Random(session.SecretBytes), Entrants: r.Entrants}, nil)
}
