package club

import (
	"time"

	"umpire/adjudicator"
	"umpire/store"
	"umpire/templates/letter"
)

// A Summary holds nothing of a game that one of its players may not know.
type Summary struct {
	ID       string              `json:"id"`
	Name     string              `json:"name"`
	Started  time.Time           `json:"started"`
	Turn     int                 `json:"turn"`
	Turns    int                 `json:"turns"`
	ToAct    adjudicator.SideID  `json:"to_act"`
	Result   *adjudicator.Result `json:"result,omitempty"`
	Frozen   bool                `json:"frozen"`
	Disputed bool                `json:"disputed"`
	Seats    []SeatSummary       `json:"seats"`
}

// A SeatSummary is one side of a Summary.
type SeatSummary struct {
	Side adjudicator.SideID `json:"side"`
	// Player is 0 for the computer.
	Player    store.PlayerID `json:"player,omitempty"`
	Name      string         `json:"name"`
	Address   store.Address  `json:"address,omitempty"`
	BankHours int            `json:"bank_hours"`
	Due       time.Time      `json:"due,omitzero"`
}

// Summaries tells of some games.
func (c *Club) Summaries(ids ...store.GameID) (list []Summary, err error) {
	list = []Summary{}
	err = c.view(func(s *sitting) error {
		for _, id := range ids {
			t, err := s.peek(id)
			if err != nil {
				return err
			}
			summary, err := t.summary()
			if list = append(list, summary); err != nil {
				return err
			}
		}
		return nil
	})
	return list, err
}

func (t *table) summary() (Summary, error) {
	v := t.chair(0).view()
	s := Summary{ID: t.game.ID.String(), Name: v.Scenario.Name, Started: t.game.Started, Turn: v.Turn, Turns: v.Scenario.Turns, ToAct: v.FirstAsked, Result: v.Result,
		Frozen: !t.game.Frozen.IsZero(), Disputed: t.game.Disputed}
	for _, c := range t.chairs() {
		seat := SeatSummary{Side: c.side(), Name: "the computer (" + c.Computer + ")"}
		if c.Computer == "" {
			p, err := t.tx.Player(c.Player)
			if err != nil {
				return s, err
			}
			var told letter.Game
			if err := c.describeClock(&told); err != nil {
				return s, err
			}
			seat.Player, seat.Name, seat.Address, seat.Due, seat.BankHours = p.ID, p.Called(), p.Address, told.Due, int(c.Bank/time.Hour)
		}
		s.Seats = append(s.Seats, seat)
	}
	return s, nil
}
