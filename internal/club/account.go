package club

import (
	"encoding/base32"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

const (
	mostAddresses   = 5
	requestLifetime = 7 * day
)

// account handles a mail with commands about the player. It is proved by a
// current key or by the signature of the sender's domain; otherwise it needs an "ok".
func (v *visit) account(player store.Player, proved bool) error {
	set := v.mail.Reading.Set
	if refusals := v.vetAccount(player); len(refusals) > 0 {
		return v.replyAboutAccount(player, &letter.Letter{Topic: letter.Refused, Answer: &letter.Answer{Refusals: refusals}})
	}
	if !proved && !v.muted {
		l := &letter.Letter{Topic: letter.ConfirmAccount}
		err := v.keepRequest(l, store.Request{Player: player.ID, From: v.mail.From, Commands: set.Only(orders.Account).Commands()})
		return errors.Join(err, v.replyAboutAccount(player, l))
	}
	if !proved {
		return nil
	}
	var err error
	for _, line := range set {
		switch o := line.Order.(type) {
		case orders.AddAddress:
			err = errors.Join(err, v.invite(player, store.Address(o.Address)))
		case orders.RemoveAddress:
			player.Remove(store.Address(o.Address))
		}
	}
	if err = errors.Join(err, v.tx.PutPlayer(player)); err != nil {
		return err
	}
	v.muted = false // What has been done is always answered.
	err = v.replyAboutAccount(player, &letter.Letter{Topic: letter.Account})
	// A removed address has been sent the present keys.
	if orders.Has[orders.NewKey](set) || orders.Has[orders.RemoveAddress](set) {
		err = errors.Join(err, v.renewKeys(player))
	}
	return err
}

func (v *visit) vetAccount(player store.Player) []adjudicator.Refusal {
	refusals, after := adjudicator.Refusals(v.mail.Reading.Problems), player.Addresses()
	for _, line := range v.mail.Reading.Set {
		refuse := func(format string, args ...any) {
			refusals = append(refusals, adjudicator.Refuse(line, "", format, args...))
		}
		switch o := line.Order.(type) {
		case orders.AddAddress:
			if slices.Contains(after, store.Address(o.Address)) {
				refuse("that address is yours already")
			} else if after = append(after, store.Address(o.Address)); len(after) > mostAddresses {
				refuse(`a player has at most %d addresses. Use "address remove" first`, mostAddresses)
			}
		case orders.RemoveAddress:
			kept := slices.DeleteFunc(slices.Clone(after), func(a store.Address) bool { return a == store.Address(o.Address) })
			if len(kept) == len(after) {
				refuse("that is not one of your addresses")
			} else if after = kept; !slices.ContainsFunc(after, player.Has) {
				refuse("that is your only address. Add another, and confirm it, before you remove this one")
			}
		case orders.Stop:
			refuse(`you are a player here, and I write only about your games. To hear no more of one, reply to its letter with "resign"`)
		case orders.NewKey, orders.OK:
		default:
			refuse("this mail is about your addresses or keys. Send this line in a mail of its own")
		}
	}
	return refusals
}

// replyAboutAccount never goes to an address that has just been removed.
func (v *visit) replyAboutAccount(player store.Player, l *letter.Letter) error {
	if v.muted {
		return nil
	}
	v.answerIn(l)
	for _, address := range player.Addresses() {
		l.Addresses = append(l.Addresses, string(address))
	}
	return v.post(l, player.Reply(v.mail.From), v.priority)
}

// invite asks an address whether it is the player's. One that is another
// player's gets nothing, and the player can't tell, so nobody learns who plays here.
func (v *visit) invite(player store.Player, address store.Address) error {
	_, taken, err := v.tx.PlayerAt(address)
	if err != nil || taken {
		return err
	}
	if allowed, err := v.mayWriteToStranger(address); err != nil || !allowed {
		return err
	}
	l := &letter.Letter{Topic: letter.ConfirmAddress, Addresses: []string{string(player.Address)}}
	return errors.Join(v.keepRequest(l, store.Request{Player: player.ID, From: address, Joining: true}), v.post(l, address, store.Unverified))
}

var requestTag = regexp.MustCompile(`(?i)\[umpireaccount([a-z2-7]{16})\]`)

func (v *visit) keepRequest(l *letter.Letter, r store.Request) error {
	key := base32.StdEncoding.EncodeToString(v.random(keyBytes))
	l.Tag, r.Expires = fmt.Sprintf("[umpire account %s]", key), v.now.Add(requestLifetime)
	return v.tx.PutRequest(key, r)
}

// grantRequest reports whether the mail is the "ok" that a request waits for.
func (v *visit) grantRequest() (bool, error) {
	match := requestTag.FindStringSubmatch(strings.Join(strings.Fields(v.mail.Subject), ""))
	if match == nil || !slices.Equal(v.mail.Reading.Set.Commands(), []string{orders.OK{}.String()}) {
		return false, nil
	}
	key := strings.ToUpper(match[1])
	r, found, err := v.tx.Request(key)
	if err != nil || !found || r.From != v.mail.From || v.now.After(r.Expires) {
		return false, err
	}
	player, err := v.tx.Player(r.Player)
	_, taken, lookupErr := v.tx.PlayerAt(r.From)
	if err = errors.Join(err, lookupErr, v.tx.DeleteRequest(key)); err != nil {
		return false, err
	}
	switch {
	case !r.Joining && player.Has(r.From):
		v.mail.Reading = orders.ReadCommands(r.Commands)
		return true, v.account(player, true)
	case !r.Joining || taken || len(player.Addresses()) >= mostAddresses:
		return false, nil
	}
	player.Others = append(player.Others, r.From)
	return true, errors.Join(v.tx.PutPlayer(player), v.replyAboutAccount(player, &letter.Letter{Topic: letter.Account}))
}

// renewKeys sends each running game's position with a new key.
func (v *visit) renewKeys(player store.Player) error {
	seats, err := v.runningSeats(player, 0)
	for _, seat := range seats {
		t, err := v.open(seat.Game)
		if err != nil {
			return err
		}
		c := t.chair(seat.Seat)
		if err := c.newKey(); err != nil {
			return err
		}
		l, err := c.letterWithView(letter.Status)
		if err != nil {
			return err
		}
		if err := errors.Join(c.send(l, store.Urgent), t.save()); err != nil {
			return err
		}
	}
	return err
}
