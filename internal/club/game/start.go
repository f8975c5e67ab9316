package game

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// An Entrant takes a side: a person at an Address, a Player, or a Computer.
type Entrant struct {
	Side     string        `json:"side"`
	Address  store.Address `json:"address,omitempty"`
	Computer bot.Player    `json:"computer,omitempty"`

	Player store.PlayerID `json:"-"`
	Salt   string         `json:"-"`
}

// A SetUp has an ID if it was an offer, whose scenario is stored already.
type SetUp struct {
	ID       store.GameID
	Scenario string
	Terms    store.Terms
	Secret   []byte
	Entrants []Entrant
	// Texts are the names of the cards that a table starts with, or nil.
	Texts *orders.Texts
}

// BuiltInName is empty for a scenario that is not built in.
func BuiltInName(text string) string {
	for _, name := range scenario.Names() {
		if builtIn, _ := scenario.BuiltIn(name); builtIn == text {
			return name
		}
	}
	return ""
}

// Start registers a game's players, deals, and writes to them.
func Start(tx *session.Tx, set SetUp, add Addition) (store.GameID, error) {
	rules, err := tx.Env.Rules(set.Scenario)
	if err != nil {
		return 0, err
	}
	entrants, err := inSeatOrder(rules.Scenario(), set.Entrants)
	if err == nil && set.ID == 0 {
		set.ID, err = tx.NewGame([]byte(set.Scenario))
	}
	if err != nil {
		return 0, err
	}
	g := &Game{tx: tx, Rules: rules, Game: store.Game{ID: set.ID, Started: tx.Now.UTC(), Terms: set.Terms, Secret: set.Secret}}
	for _, e := range entrants {
		if err := g.addSeat(e); err != nil {
			return 0, err
		}
	}
	// A rating is between two people.
	g.Rated = g.Rated && len(g.Seats) == 2 && min(g.Seats[0].Player, g.Seats[1].Player) != 0 && g.Seats[0].Player != g.Seats[1].Player
	if err := g.saltIfOutlived(); err != nil {
		return 0, err
	}
	if err := g.KeepTexts(0, set.Texts, nil); err != nil {
		return 0, err
	}
	tx.KeepOpen(g)
	return g.ID, g.begin(sha256.Sum256([]byte(set.Scenario)), add)
}

func inSeatOrder(s *adjudicator.Scenario, entrants []Entrant) ([]Entrant, error) {
	seated := make([]Entrant, len(s.Sides))
	for _, e := range entrants {
		side, err := s.FindSide(e.Side)
		if err != nil {
			return nil, err
		}
		if e.Side = string(side); seated[s.Seat(side)].Side != "" {
			return nil, fmt.Errorf("the side %s is given twice", side)
		}
		seated[s.Seat(side)] = e
	}
	for n, e := range seated {
		if e.Side == "" {
			return nil, fmt.Errorf("nobody is given for the side %s", s.Sides[n].ID)
		}
	}
	return seated, nil
}

func (g *Game) addSeat(e Entrant) error {
	if e.Address != "" {
		player, err := g.tx.Register(e.Address)
		if err != nil {
			return err
		}
		e.Player = player.ID
	} else if err := e.Computer.CanPlay(g.Rules); e.Computer != "" && err != nil {
		return err
	}
	g.Seats = append(g.Seats, store.Seat{
		Side: e.Side, Player: e.Player, Computer: string(e.Computer), Secret: g.tx.Env.Random(session.SecretBytes), Salt: e.Salt,
		Bank: time.Duration(g.Pace.BankDays) * clock.Day,
	})
	return g.Seat(len(g.Seats) - 1).NewKey()
}

// saltIfOutlived comes before the deal of a game whose secret may have dealt one
// that a restore has lost. The first letter and "verify" print what is added.
func (g *Game) saltIfOutlived() error {
	if !g.tx.IsOutlived(g.Secret) {
		return nil
	}
	first := &g.Seats[0]
	first.Salt = strings.TrimSpace(first.Salt + " restored-" + hex.EncodeToString(g.tx.Env.Random(session.NonceBytes)))
	return g.tx.NoteOutlived(g.Secret, false)
}

func (g *Game) begin(scenarioHash [sha256.Size]byte, add Addition) error {
	first := record.Record{Opening: &record.Opening{Scenario: g.Rules.Scenario(), ScenarioSHA256: hex.EncodeToString(scenarioHash[:]), Salts: g.dice().Salts}}
	g.state, first.Events = g.Rules.Start(g.dice())
	if err := g.record(first); err != nil {
		return err
	}
	err := Each(g.AllSeats(), func(s Seat) error {
		return s.announce(false, func(l *letter.Letter) {
			s.Introduce(l)
			add.to(s, l)
		})
	})
	if err != nil {
		return err
	}
	return Each(g.AllSeats(), Seat.sendOpening)
}
