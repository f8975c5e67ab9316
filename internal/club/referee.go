package club

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/clock"
	"umpire/internal/dates"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func (s *sitting) isReferee(addresses ...store.Address) bool {
	return slices.ContainsFunc(addresses, func(a store.Address) bool { return slices.Contains(s.settings.Referees, a) })
}

// A bench is a referee at work. The operator may be one who is no player.
type bench struct {
	*sitting
	referee store.Player
}

func (v *visit) referee(o orders.Order) error {
	if !v.isReferee(append(v.player.Addresses(), v.mail.From)...) {
		return refusal(`only the club's referees can do this. To call one, reply to your game's letter with "dispute" and the matter`)
	}
	if err := v.actAsSender(); err != nil {
		return err
	}
	if err := (bench{v.sitting, v.player}).do(o); err != nil {
		return err
	}
	v.note(letter.Ruled, letter.About{Text: o.String()})
	return nil
}

// Rule does a referee's command for the operator, who may no more rule on their own game.
func (c *Club) Rule(o orders.Order) error {
	return c.update(func(s *sitting) error {
		operator, _, err := s.tx.PlayerAt(s.settings.Operator)
		if err != nil {
			return err
		}
		return bench{s, operator}.do(o)
	})
}

func (b bench) do(order orders.Order) error {
	switch o := order.(type) {
	case orders.Ruling:
		t, err := b.openToRule(o.Game)
		if err != nil {
			return err
		}
		return b.rule(t, o)
	case orders.GrantVacation:
		return b.grantVacation(o)
	case orders.ChangeAddress:
		return b.changeAddress(o)
	case orders.Announce:
		return b.announce(o)
	case orders.Respond:
		return b.uphold(o)
	case orders.Decide:
		if o.On.IsResult() {
			return b.decideResult(o)
		}
		return b.decideMatch(o)
	}
	return refusal("this is not a referee's command")
}

const errOwnGame refusal = "nobody referees a game that they play in. Please leave this to another referee"

func (t *table) isPlayedBy(p store.PlayerID) bool { return t.chair(0).Knows(p) || t.chair(1).Knows(p) }

func (b bench) openToRule(named orders.GameID) (*table, error) {
	t, err := b.openNamed(named)
	if err == nil && t.isPlayedBy(b.referee.ID) {
		err = errOwnGame
	}
	return t, err
}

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

func (b bench) rule(t *table, o orders.Ruling) error {
	view := t.chair(0).view()
	side := view.ToAct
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
	return c.send(l, store.Ordinary)
}

func (t *table) decide(winner adjudicator.SideID, kind adjudicator.ActKind) error {
	outcome, err := t.apply(record.Change{Side: winner, Act: &adjudicator.Act{Kind: kind}})
	if err != nil {
		return err
	}
	return t.chair(0).handOver(outcome, addNothing)
}

func addNothing(chair, *letter.Letter) {}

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
		c.Clock.Allowed += more
		r, err := c.readClock(&c.game, c.Seat)
		if c.Clock.Warned = len(r.warningsDue(c.now)); err != nil {
			return err
		}
	}
	return c.act(c.side(), adjudicator.Act{Kind: adjudicator.Extended, Days: days}, "")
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
	if err := b.postTo(b.referee, l, store.Ordinary); err != nil || t.game.Finished {
		return err
	}
	t.game.Reviewers = append(t.game.Reviewers, b.referee.ID)
	return t.act("", adjudicator.Act{Kind: adjudicator.Reviewed}, "")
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
	err = b.postTo(store.Player{Address: p.Address}, &letter.Letter{Topic: letter.Readdressed, About: letter.About{Address: o.To}}, store.Ordinary)
	p.Address, p.Others, p.Key, p.Bounced = to, nil, "", time.Time{}
	return errors.Join(err, b.tx.PutPlayer(p), b.eachRunningSeat(p, func(c chair) error {
		outcome, err := c.apply(record.Change{Side: c.side(), Act: &adjudicator.Act{Kind: adjudicator.Readdressed}})
		c.Secret = c.random(secretBytes)
		return errors.Join(err, c.renewKey(), c.opposite().tellOfAct(outcome, ""))
	}))
}

func (b bench) announce(o orders.Announce) error {
	if o.Game != "" {
		t, err := b.openToRule(o.Game)
		if err != nil {
			return err
		}
		return t.act("", adjudicator.Act{Kind: adjudicator.Announced}, o.Text)
	}
	players, err := b.tx.Players()
	for _, p := range players {
		err = errors.Join(err, b.postTo(p, &letter.Letter{Topic: letter.Announcement, About: letter.About{Text: o.Text}}, store.Ordinary))
	}
	return err
}
