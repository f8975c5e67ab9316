package restore

import (
	"encoding/json"
	"slices"

	"umpire/adjudicator/lists"
	"umpire/adjudicator/record"
	"umpire/internal/club/game"
	"umpire/internal/club/league"
	"umpire/internal/club/lobby"
	"umpire/internal/club/member"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
)

// A restore blanks the entry of each player whom the replaced database had
// forgotten. This file does the rest of what "forget me" does.

// eraseFromLeague comes before any game is resigned, which could start a round with the player in it.
func eraseFromLeague(tx *session.Tx) error {
	players, err := tx.Players()
	for _, p := range players {
		if err == nil && p.IsForgotten() {
			err = league.Leave(tx, p.ID)
		}
	}
	return err
}

func isForgotten(tx *session.Tx, id store.PlayerID) (bool, error) {
	p, found, err := tx.FindPlayer(id)
	return found && p.IsForgotten(), err
}

// wasResignedByForgotten reports whether the game ended after the backup as unseatForgotten will end it.
func wasResignedByForgotten(tx *session.Tx, g *game.Game, later store.Hindsight) (bool, error) {
	at := slices.IndexFunc(later.Games, func(l store.LaterGame) bool { return l.ID == g.ID && l.LastRecord != nil })
	var last record.Change
	if at < 0 || json.Unmarshal(later.Games[at].LastRecord, &last) != nil || !slices.Equal(last.Commands, []string{orders.Resign{}.String()}) {
		return false, nil
	}
	for _, s := range g.AllSeats() {
		// The first seat whose player is forgotten is the one that will resign.
		if forgotten, err := isForgotten(tx, s.Player); err != nil || forgotten {
			return s.SideID() == last.Side && s.Owner == 0, err
		}
	}
	return false, nil
}

func unseatForgotten(tx *session.Tx, g *game.Game) error {
	return game.Each(g.AllSeats(), func(s game.Seat) error {
		for _, id := range []store.PlayerID{s.Owner, s.Player} {
			forgotten, err := isForgotten(tx, id)
			if forgotten && err == nil {
				err = s.Leave(id)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func finishErasures(tx *session.Tx, later store.Hindsight) error {
	if len(later.Forgotten) == 0 {
		return nil
	}
	addresses, err := forgottenAddressesInUse(tx)
	if err != nil {
		return err
	}
	for _, gone := range later.Forgotten {
		p := store.Player{ID: gone.Player, Name: gone.Name}
		if own := addresses[gone.Player]; len(own) > 0 {
			p.Address, p.Others = own[0], own[1:]
		}
		if err := lobby.WithdrawAll(tx, p); err != nil {
			return err
		}
		if err := member.EraseWords(tx, p); err != nil {
			return err
		}
		if err := eraseAgain(tx, p.Addresses()); err != nil {
			return err
		}
	}
	return tx.NoteErasure(true)
}

// eraseAgain keeps a "stop", which can only have come after the first erasure.
func eraseAgain(tx *session.Tx, addresses []store.Address) error {
	silenced := lists.Where(addresses, tx.IsSilenced)
	err := tx.Erase(addresses)
	for _, address := range silenced {
		if err == nil {
			err = tx.Silence(address)
		}
	}
	return err
}

// forgottenAddressesInUse finds those that an offer or a mail that was set aside
// still holds. The hindsight has only their digests.
func forgottenAddressesInUse(tx *session.Tx) (map[store.PlayerID][]store.Address, error) {
	offers, err := tx.Offers()
	if err != nil {
		return nil, err
	}
	var inUse []store.Address
	for _, o := range offers {
		inUse = append(inUse, lists.Map(o.Parties(), func(p store.Party) store.Address { return p.Address })...)
	}
	asides, err := tx.Asides()
	for _, a := range asides {
		inUse = append(inUse, a.From)
	}
	found := map[store.PlayerID][]store.Address{}
	for _, address := range inUse {
		if former, err := formerAddress(tx, address); err != nil {
			return nil, err
		} else if former.Forgotten {
			found[former.Player] = append(found[former.Player], address)
		}
	}
	return found, err
}

// formerAddress is zero for an address that has become a player's again.
func formerAddress(tx *session.Tx, address store.Address) (store.FormerAddress, error) {
	if _, taken, err := tx.PlayerAt(address); err != nil || taken {
		return store.FormerAddress{}, err
	}
	return tx.FormerAddress(address)
}

// eraseAfterReading follows a mail that was read again. If its sender has been
// forgotten, or asks to be and is nobody that the backup knows, the mail leaves nothing behind.
func eraseAfterReading(call *session.Call) error {
	tx, from := call.Tx, call.Mail.From
	if _, taken, err := tx.PlayerAt(from); err != nil || taken {
		return err
	}
	former, err := tx.FormerAddress(from)
	if call.Sender.Known && call.Sender.Player.IsForgotten() {
		former = store.FormerAddress{Player: call.ID(), Forgotten: true}
	}
	if former.Forgotten = former.Forgotten || orders.Has[orders.ForgetMe](call.Reading.Set); err != nil || !former.Forgotten {
		return err
	}
	if err := tx.PutFormerAddress(from, former); err != nil {
		return err
	}
	if err := tx.NoteErasure(true); err != nil {
		return err
	}
	if call.Recall.Earlier != nil {
		return eraseAgain(tx, []store.Address{from}) // Its answer went long ago.
	}
	return tx.DropAsidesFrom([]store.Address{from})
}
