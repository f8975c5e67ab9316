package club

import (
	"time"

	"umpire/adjudicator"
	"umpire/store"
)

// A Summary holds nothing of a game that one of its players may not know.
type Summary struct {
	ID      string              `json:"id"`
	Name    string              `json:"name"`
	Started time.Time           `json:"started"`
	Turn    int                 `json:"turn"`
	Turns   int                 `json:"turns"`
	ToAct   adjudicator.SideID  `json:"to_act"`
	Result  *adjudicator.Result `json:"result,omitempty"`
	Seats   []SeatSummary       `json:"seats"`
}

// A SeatSummary is one side of a Summary.
type SeatSummary struct {
	Side adjudicator.SideID `json:"side"`
	// Player is 0 for the computer.
	Player  store.PlayerID `json:"player,omitempty"`
	Name    string         `json:"name"`
	Address store.Address  `json:"address,omitempty"`
	Due     time.Time      `json:"due,omitzero"`
}

// Summaries tells of some games.
func (c *Club) Summaries(ids ...store.GameID) (list []Summary, err error) {
	list = []Summary{}
	err = c.view(func(s *sitting) error {
		for _, id := range ids {
			t, err := s.open(id)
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
	s := Summary{ID: t.game.ID.String(), Name: v.Scenario.Name, Started: t.game.Started, Turn: v.Turn, Turns: v.Scenario.Turns, ToAct: v.ToAct, Result: v.Result}
	for _, c := range t.chairs() {
		seat := SeatSummary{Side: c.side(), Name: "the computer (" + c.Computer + ")"}
		if c.Computer == "" {
			p, err := t.tx.Player(c.Player)
			if err != nil {
				return s, err
			}
			seat.Player, seat.Name, seat.Address, seat.Due = p.ID, p.Called(), p.Address, c.Due
		}
		s.Seats = append(s.Seats, seat)
	}
	return s, nil
}
