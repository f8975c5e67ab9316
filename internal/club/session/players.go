package session

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/lists"
	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// PlayerMeant reads an address, a name, or "player 7".
func (tx *Tx) PlayerMeant(who string) (p store.Player, err error) {
	found := false
	if numbered, is := phrasebook.Read(who, phrasebook.People); is {
		// Someone may have taken the name before it was reserved.
		if _, isName, _ := tx.PlayerCalled(who); !isName {
			who = numbered.Standard
		}
	}
	number, notNumber := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(who), "player "), 10, 64)
	switch {
	case strings.Contains(who, "@"):
		p, found, err = tx.PlayerAt(store.Address(strings.ToLower(who)))
	case notNumber == nil:
		p, found, err = tx.FindPlayer(store.PlayerID(number))
	default:
		// A stranger is not to learn whose number goes with a name that they have guessed.
		if p, found, err = tx.PlayerCalled(who); found && tx.HidesNameOf(p) {
			p, found = store.Player{}, false
		}
	}
	if err == nil && tx.Call != nil {
		var meant store.PlayerID
		if meant, err = tx.Call.recallPlayer(who, p.ID); err == nil && meant != p.ID {
			p, found, err = tx.FindPlayer(meant)
		}
	}
	if err == nil && !found {
		err = UnknownPlayer(who, nil)
	}
	return p, err
}

// UnknownPlayer refuses a name, and offers that of one of some players if it is like it.
func UnknownPlayer(name string, players []store.Player) error {
	meant, _ := orders.Nearest(name, lists.Map(players, store.Player.Called))
	return phrase.Refuse("club:unknown-player", "name", name, "meant", meant)
}

// CheckAddress refuses one that is malformed, or a robot's.
func (tx *Tx) CheckAddress(address store.Address) error {
	if !orders.IsAddress(string(address)) || tx.Settings.IsRobot(address) {
		return phrase.Refuse("club:no-persons-address", "address", address)
	}
	return nil
}

// Names are what some players are called. The player 0 has none.
func (tx *Tx) Names(ids ...store.PlayerID) ([]string, error) {
	names := make([]string, len(ids))
	for n, id := range ids {
		if id == 0 {
			continue
		}
		p, err := tx.Player(id)
		if err != nil {
			return names, err
		}
		names[n] = p.Called()
	}
	return names, nil
}

// RunningSeats lists a player's seats in the game named, or else in all unfinished games.
func (tx *Tx) RunningSeats(player store.PlayerID, named store.GameID) (running []store.SeatRef, err error) {
	var own []store.SeatRef
	for _, seat := range tx.SeatsOf(player) {
		if seat.Game != named && !tx.IsRunning(seat.Game) {
			continue
		}
		game, _, err := tx.Game(seat.Game)
		if err != nil {
			return nil, err
		} else if game.Seats[seat.Seat].Player != player {
			continue // It is lent out.
		}
		if running = append(running, seat); seat.Game == named {
			own = append(own, seat)
		}
	}
	if len(own) > 0 {
		return own, nil
	}
	return running, nil
}

// IsReferee reports whether any of some addresses is a referee's.
func (tx *Tx) IsReferee(addresses ...store.Address) bool {
	return slices.ContainsFunc(addresses, func(a store.Address) bool { return slices.Contains(tx.Settings.Referees, a) })
}

// Referees registers them, so that their letters have a key. Some are left out.
func (tx *Tx) Referees(leftOut func(store.PlayerID) bool) (list []store.Player, err error) {
	for _, address := range tx.Settings.Referees {
		p, err := tx.Register(address)
		if err != nil {
			return nil, err
		}
		if !leftOut(p.ID) && !slices.ContainsFunc(list, func(other store.Player) bool { return other.ID == p.ID }) {
			list = append(list, p)
		}
	}
	return list, nil
}

// TellReferees writes to those who are not involved or, if there are none, to the operator.
func (tx *Tx) TellReferees(l letter.Letter, involved func(store.PlayerID) bool) (told int, err error) {
	readers, err := tx.Referees(involved)
	if len(readers) == 0 && err == nil && tx.Settings.Operator != "" {
		var operator store.Player
		if operator, _, err = tx.PlayerAt(tx.Settings.Operator); !involved(operator.ID) {
			readers = []store.Player{{Address: tx.Settings.Operator}}
		}
	}
	if err != nil {
		return 0, err
	}
	for _, reader := range readers {
		if err := tx.SendTo(reader, new(l)); err != nil {
			return 0, err
		}
	}
	return len(readers), nil
}
