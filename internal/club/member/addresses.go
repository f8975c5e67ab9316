// Package member is a player's account: addresses, keys, name, zone, vacations, and the right to be forgotten.
package member

import (
	"slices"

	"umpire/adjudicator/lists"
	"umpire/internal/club/lobby"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/store"
	"umpire/templates/letter"
)

const mostAddresses = 5

func addressesOf(p store.Player) []string {
	return lists.Map(p.Addresses(), func(a store.Address) string { return string(a) })
}

func noteAddresses(call *session.Call) {
	call.Notes = slices.DeleteFunc(call.Notes, func(n letter.Note) bool { return n.Topic == letter.Account })
	call.Note(letter.Account, letter.About{Lines: addressesOf(call.Sender.Player)})
}

// changeAccount is ChangeSender for one who must have an account already.
func changeAccount(call *session.Call, change func(*store.Player) error) error {
	if !call.Sender.Known {
		return session.ErrNoPlayer
	}
	err := call.ChangeSender(change)
	noteAddresses(call)
	return err
}

// AddAddress asks an address whether it is the player's. One that is another
// player's gets nothing, and the player can't tell, so nobody learns who plays here.
func AddAddress(call *session.Call, address store.Address) error {
	err := changeAccount(call, func(p *store.Player) error {
		if p.Has(address) {
			return phrase.Refuse("member:address-is-yours")
		} else if len(p.Addresses()) >= mostAddresses {
			return phrase.Refuse("member:enough-addresses", "most", mostAddresses)
		}
		return call.CountApproach()
	})
	if err != nil {
		return err
	}
	if _, taken, err := call.Tx.PlayerAt(address); err != nil || taken {
		return err
	}
	if allowed, err := call.MayWriteToStranger(address); !allowed {
		return err
	}
	l := &letter.Letter{Topic: letter.ConfirmAddress, Addresses: []string{string(call.Sender.Player.Address)}}
	if err := call.KeepRequest(l, store.Request{Player: call.ID(), From: address, Joining: true}); err != nil {
		return err
	}
	return call.Tx.Send(l, address)
}

// HasRoom reports whether a player can be given another address.
func HasRoom(p store.Player) bool { return p.Address != "" && len(p.Addresses()) < mostAddresses }

// JoinAddress is the new address's "ok". Its Sender is the player who asked.
func JoinAddress(call *session.Call) error {
	p := &call.Sender.Player
	p.Others = append(p.Others, call.Mail.From)
	if err := call.Tx.PutPlayer(*p); err != nil {
		return err
	}
	noteAddresses(call)
	return call.AnswerWith(letter.Done)
}

// RemoveAddress also changes the keys, as the address has been sent the present ones.
func RemoveAddress(call *session.Call, address store.Address) error {
	err := changeAccount(call, func(p *store.Player) error {
		if !p.Has(address) {
			return phrase.Refuse("member:not-your-address")
		} else if len(p.Others) == 0 {
			return phrase.Refuse("member:only-address")
		}
		p.Remove(address)
		return nil
	})
	if err != nil {
		return err
	}
	return NewKeys(call)
}

// NewKeys voids the sender's own, and has those of their seats renewed after the answer.
func NewKeys(call *session.Call) error {
	return changeAccount(call, func(p *store.Player) error {
		p.Key, call.Renewing = "", true
		return nil
	})
}

// Stop silences a stranger, and declines any challenge that they are answering.
func Stop(call *session.Call) error {
	if call.Sender.Known {
		return phrase.Refuse("member:stop")
	}
	call.Receipt.Answer = letter.Declined // A stranger who says "stop" gets no answer.
	if offer := call.Sender.Offer; offer != nil {
		if err := lobby.Leave(call, *offer); err != nil {
			return err
		}
	}
	return call.Silence()
}
