package club

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/record"
	"umpire/store"
	"umpire/templates/letter"
)

// An Entrant takes a side: a person at an Address, or a Computer.
type Entrant struct {
	Side     string        `json:"side"`
	Address  store.Address `json:"address,omitempty"`
	Computer bot.Player    `json:"computer,omitempty"`
}

// Start begins a game at once, registers its players and writes to them.
func (c *Club) Start(scenario string, entrants []Entrant) (id store.GameID, err error) {
	rules, err := c.rulesFor([]byte(scenario))
	if err != nil {
		return 0, err
	}
	if entrants, err = inSeatOrder(rules.Scenario(), entrants); err != nil {
		return 0, err
	}
	err = c.update(func(s *sitting) (err error) {
		if id, err = s.tx.NewGame([]byte(scenario)); err != nil {
			return err
		}
		t := &table{sitting: s, rules: rules, game: store.Game{ID: id, Started: s.now.UTC(), Secret: c.random(secretBytes)}}
		for _, e := range entrants {
			if err := t.seat(e); err != nil {
				return err
			}
		}
		return t.begin(sha256.Sum256([]byte(scenario)))
	})
	return id, err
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
		if e.Address == "" && e.Computer == "" {
			return nil, fmt.Errorf("nobody is given for the side %s", s.Sides[n].ID)
		}
	}
	return seated, nil
}

func (t *table) seat(e Entrant) error {
	seat := store.Seat{Side: e.Side, Computer: string(e.Computer), Secret: t.random(secretBytes)}
	if e.Computer == "" {
		player, err := t.tx.Register(e.Address)
		if err != nil {
			return err
		}
		seat.Player = player.ID
	}
	t.game.Seats = append(t.game.Seats, seat)
	return t.chair(len(t.game.Seats) - 1).newKey()
}

func (t *table) begin(scenarioHash [sha256.Size]byte) error {
	first := record.Record{Opening: &record.Opening{Scenario: t.rules.Scenario(), ScenarioSHA256: hex.EncodeToString(scenarioHash[:]), Salts: t.dice().Salts}}
	t.state, first.Events = t.rules.Start(t.dice())
	if err := t.record(first); err != nil {
		return err
	}
	for _, c := range t.chairs() {
		err := c.announce(func(l *letter.Letter) {
			l.Game.First, l.Game.Commitment, l.Guide = true, t.dice().Secret.Commitment(), new(t.rules.Guide(*l.View))
		})
		if err != nil {
			return err
		}
	}
	return t.save()
}
