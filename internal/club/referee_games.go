package club

import (
	"errors"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/session/clock"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func (b bench) openToRule(named orders.GameID) (*table, error) {
	t, err := b.openNamed(named)
	if err == nil && t.isPlayedBy(b.referee.ID) {
		err = errOwnGame
	}
	return t, err
}

func (b bench) rule(t *table, o orders.Ruling) error {
	view := t.chair(0).view()
	side := view.FirstAsked
	if o.Side != "" {
		var err error
		if side, err = view.Scenario.FindSide(o.Side); err != nil {
			return refusal(err.Error())
		}
	}
	switch {
	case o.Act == orders.Award && o.Side == "":
		return t.decide("", adjudicator.Awarded)
	case o.Act == orders.Award:
		return t.decide(side, adjudicator.Awarded)
	case o.Act == orders.Void:
		return t.decide("", adjudicator.Voided)
	case o.Act == orders.Review:
		return b.review(t)
	case t.game.Finished:
		return refusal(`the game is over and its secret is published, so it can't go on. You can still "award" or "void" it`)
	}
	switch c := t.chair(view.Scenario.Seat(side)); o.Act {
	case orders.Extend:
		return c.extend(o.Number)
	case orders.Freeze:
		t.freezeClocks()
		return t.act("", adjudicator.Act{Kind: adjudicator.Frozen}, "")
	case orders.Unfreeze:
		if t.game.Frozen.IsZero() {
			return refusal("that game's clock is not stopped")
		}
		t.restartClocks()
		t.game.Unfrozen = true
		return t.act("", adjudicator.Act{Kind: adjudicator.Resumed}, "")
	case orders.Replace:
		return b.replace(c, store.Address(o.Address))
	}
	return t.rollBack(o.Number, adjudicator.SideID(o.Side))
}

// act records one that leaves the position as it is, and tells both players.
func (t *table) act(side adjudicator.SideID, act adjudicator.Act, words string) error {
	outcome, err := t.apply(record.Change{Side: side, Act: &act})
	if err != nil {
		return err
	}
	return errors.Join(t.chair(0).tellOfAct(outcome, words), t.chair(1).tellOfAct(outcome, words))
}

func (c chair) tellOfAct(outcome adjudicator.Outcome, words string) error {
	l, err := c.letterWithView(letter.Ruling)
	if err != nil {
		return err
	}
	l.Events, l.About.Text, l.Game.Head = outcome.Events, words, c.head()
	return c.send(l)
}

func (t *table) decide(winner adjudicator.SideID, kind adjudicator.ActKind) error {
	outcome, err := t.apply(record.Change{Side: winner, Act: &adjudicator.Act{Kind: kind}})
	if err != nil {
		return err
	}
	return t.chair(0).handOver(outcome, addNothing)
}

// extend lengthens the present turn, or else the bank.
func (c chair) extend(days int) error {
	switch more := time.Duration(days) * clock.Day; {
	case c.game.Pace.Days == 0 || c.Computer != "":
		return refusal("that side has no clock")
	case days < 1 || days > mostBankDays:
		return refusef("an extension is of 1 to %d days", mostBankDays)
	case c.Clock == nil:
		c.Bank += more
	default:
		if err := c.lengthenTurn(more); err != nil {
			return err
		}
	}
	return c.act(c.side(), adjudicator.Act{Kind: adjudicator.Extended, Days: days}, "")
}

// lengthenTurn keeps the deadline's time of day, where the player's clocks change in between.
func (c chair) lengthenTurn(more time.Duration) error {
	c.Clock.Allowed += more
	r, err := c.readClock(&c.game, c.Seat)
	last, _ := r.deadline(c.now)
	_, before := last.Add(-more).In(c.zoneOf(r.player)).Zone()
	_, after := last.In(c.zoneOf(r.player)).Zone()
	c.Clock.Allowed += time.Duration(before-after) * time.Second
	c.Clock.Warned = len(r.warningsDue(c.now))
	return err
}

func (b bench) replace(c chair, address store.Address) error {
	if b.settings.IsRobot(address) {
		return refusef("%s is not an address that a person can play from", address)
	}
	p, err := b.tx.Register(address)
	if err == nil && p.ID == b.referee.ID {
		err = errOwnGame
	}
	if err = errors.Join(err, c.mayTake(p.ID)); err != nil {
		return err
	}
	c.Owner, c.Returns = 0, time.Time{}
	return c.reseat(p.ID, adjudicator.Replaced)
}

// rollBack goes to the start of a turn, or of a side's part of it. With no turn it undoes the last orders.
func (t *table) rollBack(turn int, side adjudicator.SideID) error {
	line, err := t.liveLine()
	if err != nil {
		return err
	}
	at := slices.IndexFunc(line, func(r numberedRecord) bool {
		return r.Views[0].Turn == turn && (side == "" || orders.Key(string(r.Views[0].Active)) == orders.Key(string(side)))
	})
	for n, r := range line {
		if turn == 0 && r.isDecision() {
			at = n - 1
		}
	}
	if at < 0 || !slices.ContainsFunc(line[at+1:], numberedRecord.isDecision) {
		return refusal("no orders have been played since then")
	}
	t.restartClocks()
	return t.chair(0).goBack(record.Change{Act: &adjudicator.Act{Kind: adjudicator.RolledBack, Back: line[at].index}}, addNothing)
}

// review shows a referee everything. Both players are told, and the referee can take no seat afterwards.
func (b bench) review(t *table) error {
	if b.referee.Address == "" {
		return refusal("a review goes by mail, to a referee who asks by mail")
	}
	l := &letter.Letter{Topic: letter.Review, Game: &letter.Game{ID: t.game.ID.String(), Name: t.rules.Scenario().Name}, View: new(t.rules.View(t.state, adjudicator.Umpire))}
	for index := range t.game.Records {
		r, err := t.readRecord(index)
		if l.Events = append(l.Events, adjudicator.Visible(r.Events, adjudicator.Umpire)...); err != nil {
			return err
		}
	}
	if err := b.postTo(b.referee, l); err != nil || t.game.Finished {
		return err
	}
	t.game.Reviewers = append(t.game.Reviewers, b.referee.ID)
	return t.act("", adjudicator.Act{Kind: adjudicator.Reviewed}, "")
}
