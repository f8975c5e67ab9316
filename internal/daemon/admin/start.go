package admin

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"umpire/adjudicator/bot"
	"umpire/internal/club/game"
	"umpire/mailer"
	"umpire/store"
)

// Start begins a game at once.
type Start struct {
	Scenario string // the file's text
	Entrants []game.Entrant
	// Days and BankDays are nil for the club's.
	Days, BankDays   *int
	Unrated, Private bool
}

// NewStart reads each player as SIDE=ADDRESS, SIDE=computer or SIDE=computer:PLAYER.
func NewStart(scenario string, judge mailer.Address, players ...string) (Start, error) {
	r := Start{Scenario: scenario}
	for _, text := range players {
		entrant, err := parseEntrant(text, judge)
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

type started struct {
	Game string `json:"game"`
}

func (s started) String() string { return s.Game + "\n" }

// Do implements Request.
func (r Start) Do(_ context.Context, j Judge) (Report, error) {
	pace := store.Pace{Days: *cmp.Or(r.Days, &j.Config.Clock.Days), BankDays: *cmp.Or(r.BankDays, &j.Config.Clock.BankDays)}
	if err := game.CheckPace(pace); err != nil {
		return nil, err
	}
	id, err := j.Club.StartOn(store.Terms{Pace: pace, Rated: !r.Unrated, Private: r.Private}, r.Scenario, r.Entrants)
	return started{id.String()}, err
}
