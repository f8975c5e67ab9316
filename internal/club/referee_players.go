package club

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/dates"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// playerToRule refuses the referee's own affairs, and those of their opponents.
func (b bench) playerToRule(who string) (store.Player, error) {
	p, err := b.findPlayer(who)
	if err != nil {
		return p, err
	} else if p.ID == b.referee.ID {
		return p, errOwnGame
	}
	return p, b.eachRunningSeat(p, func(c chair) error {
		if c.isPlayedBy(b.referee.ID) {
			return errOwnGame
		}
		return nil
	})
}

func (b bench) grantVacation(o orders.GrantVacation) error {
	p, err := b.playerToRule(o.Who)
	if err != nil {
		return err
	}
	span, err := b.readGrant(o, p)
	if err != nil {
		return err
	}
	days, zone := int(span.To.Sub(span.From).Round(clock.Day)/clock.Day), b.zoneOf(p)
	words := fmt.Sprintf("The vacation is from %s until %s.", dates.Of(span.From.In(zone)).Long(), dates.Of(span.To.Add(-time.Minute).In(zone)).Long())
	if days < 1 || days > mostBankDays {
		return refusef("a grant is of 1 to %d days. %s Give both days with their year", mostBankDays, words)
	}
	before := p.Vacations
	p.Vacations = append(slices.Clone(before), store.Vacation{Span: span, Granted: true})
	return errors.Join(b.tx.PutPlayer(p), b.eachRunningSeat(p, func(c chair) error {
		c.refundVacation(before, span)
		return c.act(c.side(), adjudicator.Act{Kind: adjudicator.VacationGranted, Days: days}, words)
	}))
}

// readGrant takes a first day with no year as the nearest such day, and the last as the next after it.
func (b bench) readGrant(o orders.GrantVacation, p store.Player) (store.Span, error) {
	first, err := b.readDay(o.From, p, dates.Last)
	if err == nil && b.now.Sub(first.From) > year/2 {
		first, err = b.readDay(o.From, p, dates.Next)
	}
	if err != nil {
		return store.Span{}, err
	}
	last, err := (&sitting{Club: b.Club, now: first.From}).readDay(o.Until, p, dates.Next)
	return store.Span{From: first.From, To: last.To}, err
}

func (b bench) changeAddress(o orders.ChangeAddress) error {
	p, err := b.playerToRule(o.Who)
	if err != nil {
		return err
	}
	to := store.Address(o.To)
	if other, taken, err := b.tx.PlayerAt(to); err != nil {
		return err
	} else if (taken && other.ID != p.ID) || b.settings.IsRobot(to) {
		return refusef("%s is another player's address, or a robot's", to)
	}
	// The old address is told, in case this is not what its owner wanted.
	err = b.postTo(store.Player{Address: p.Address}, &letter.Letter{Topic: letter.Readdressed, About: letter.About{Address: o.To}})
	p.Address, p.Others, p.Key, p.Bounced = to, nil, "", time.Time{}
	return errors.Join(err, b.tx.PutPlayer(p), b.eachRunningSeat(p, func(c chair) error {
		outcome, err := c.apply(record.Change{Side: c.side(), Act: &adjudicator.Act{Kind: adjudicator.Readdressed}})
		c.Secret = c.random(secretBytes)
		return errors.Join(err, c.renewKey(), c.opposite().tellOfAct(outcome, ""))
	}))
}
