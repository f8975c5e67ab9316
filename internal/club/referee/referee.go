// Package referee is the rulings on games, players and results, and the referees' weekly digest.
package referee

import (
	"slices"

	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A referee is one at work. The operator may be one who is no player.
type referee struct {
	tx *session.Tx
	me store.Player
}

// Obey does a command that came by mail.
func Obey(call *session.Call, o orders.Order) error {
	if !call.IsFromReferee() {
		return phrase.Refuse("referee:not-a-referee")
	}
	if err := call.ActAsSender(); err != nil {
		return err
	}
	if err := checkRollback(call, o); err != nil {
		return err
	}
	if err := (referee{call.Tx, call.Sender.Player}).do(o); err != nil {
		return err
	}
	call.Note(letter.Ruled, letter.About{Text: o.String()})
	return nil
}

// checkRollback refuses one that is read again after its game's last orders have been lost, as it would undo others.
func checkRollback(call *session.Call, order orders.Order) error {
	order, _ = orders.WithoutReason(order)
	o, isRuling := order.(orders.Ruling)
	if !call.Recall.Rereading || !isRuling || o.Act != orders.RollBack || o.Number != 0 {
		return nil
	}
	asides, err := call.Tx.Asides()
	if slices.ContainsFunc(asides, func(a store.Aside) bool { return a.Reason == store.Unmatched && a.Game.String() == string(o.Game) }) {
		return phrase.Refuse("referee:rollback-after-restore")
	}
	return err
}

// Rule does a command for the operator, who may no more rule on their own game.
func Rule(tx *session.Tx, o orders.Order) error {
	operator, _, err := tx.PlayerAt(tx.Settings.Operator)
	if err != nil {
		return err
	}
	return referee{tx, operator}.do(o)
}

func (r referee) do(order orders.Order) error {
	switch o := order.(type) {
	case orders.Reasoned:
		return r.giveReason(o)
	case orders.Ruling:
		return r.rule(o)
	case orders.GrantVacation:
		return r.grantVacation(o)
	case orders.ChangeAddress:
		return r.changeAddress(o)
	case orders.Announce:
		return r.announce(o)
	case orders.Respond:
		return r.uphold(o)
	case orders.Record:
		return r.record(o)
	case orders.ExtendMatch:
		return r.extendMatch(o)
	case orders.Decide:
		if o.On.IsResult() {
			return r.decideResult(o)
		}
		return r.decideMatch(o)
	}
	return phrase.Refuse("referee:no-ruling")
}

var errOwnGame = phrase.Refuse("referee:own-game")
