package game

import (
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/store"
	"umpire/templates/letter"
)

// A Summary holds nothing of a game that one of its players may not know.
type Summary struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Started time.Time `json:"started"`
	Turn    int       `json:"turn"`
	Turns   int       `json:"turns"`
	// ToAct is the first of the sides that are Awaited.
	ToAct    adjudicator.SideID   `json:"to_act"`
	Awaited  []adjudicator.SideID `json:"-"`
	Result   *adjudicator.Result  `json:"result,omitempty"`
	Frozen   bool                 `json:"frozen"`
	Disputed bool                 `json:"disputed"`
	Seats    []SeatSummary        `json:"seats"`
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

// Summaries tells the operator of some games.
func Summaries(env *session.Env, ids ...store.GameID) ([]Summary, error) {
	return session.Read(env, func(tx *session.Tx) ([]Summary, error) {
		list := make([]Summary, len(ids))
		for n, id := range ids {
			g, err := Peek(tx, id)
			if err == nil {
				list[n], err = g.Summary()
			}
			if err != nil {
				return nil, err
			}
		}
		return list, nil
	})
}

// Summary has the players' addresses.
func (g *Game) Summary() (Summary, error) {
	v := g.Seat(0).View()
	sum := Summary{ID: g.ID.String(), Name: v.Scenario.Name, Started: g.Started, Turn: v.Turn, Turns: v.Scenario.Turns, ToAct: v.FirstAsked, Awaited: v.Awaited(), Result: v.Result,
		Frozen: !g.Frozen.IsZero(), Disputed: g.Disputed}
	for _, s := range g.AllSeats() {
		seat := SeatSummary{Side: s.SideID(), Name: "the computer (" + s.Computer + ")"}
		if !s.IsComputer() {
			p, err := g.tx.Player(s.Player)
			if err != nil {
				return sum, err
			}
			var told letter.Game
			if err := s.DescribeClock(&told); err != nil {
				return sum, err
			}
			seat.Player, seat.Name, seat.Address, seat.Due, seat.BankHours = p.ID, p.Called(), p.Address, told.Due, int(s.Bank/time.Hour)
		}
		sum.Seats = append(sum.Seats, seat)
	}
	return sum, nil
}
