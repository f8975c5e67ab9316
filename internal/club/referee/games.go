package referee

import (
	"cmp"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

func (r referee) open(named orders.GameID) (*game.Game, error) {
	g, err := game.OpenNamed(r.tx, named)
	if err == nil && game.IsPlayedBy(&g.Game, r.me.ID) {
		err = errOwnGame
	}
	return g, err
}

// act records a ruling that leaves the position as it is, and tells all the players.
func act(g *game.Game, side adjudicator.SideID, act adjudicator.Act) error {
	return g.Act(side, act, letter.About{}, g.AllSeats())
}

func (r referee) rule(o orders.Ruling) error {
	g, err := r.open(o.Game)
	if err != nil {
		return err
	}
	var side adjudicator.SideID
	if o.Side != "" {
		if side, err = g.Rules.Scenario().In(r.tx.LanguageOf(r.me)).FindSide(o.Side); err != nil {
			return session.Refusal(err)
		}
	}
	switch {
	case o.Act == orders.Award:
		return g.Decide(side, adjudicator.Awarded)
	case o.Act == orders.Void:
		return g.Decide("", adjudicator.Voided)
	case o.Act == orders.Review:
		return r.review(g)
	case g.Finished:
		return phrase.Refuse("referee:game-over")
	case o.Act == orders.RollBack:
		return g.RollBack(o.Number, side)
	case o.Act == orders.Freeze:
		g.FreezeClocks()
		return act(g, "", adjudicator.Act{Kind: adjudicator.Frozen})
	case o.Act == orders.Unfreeze && g.Frozen.IsZero():
		return phrase.Refuse("referee:not-frozen")
	case o.Act == orders.Unfreeze:
		g.RestartClocks()
		g.Unfrozen = true
		return act(g, "", adjudicator.Act{Kind: adjudicator.Resumed})
	}
	view := g.Seat(0).View()
	if side == "" && len(view.Asks) != 1 {
		return phrase.Refuse("referee:which-side")
	} else if side == "" {
		side = view.Asks[0].Side
	}
	seat := g.Seat(view.Scenario.Seat(side))
	if o.Act == orders.Extend {
		return r.extend(seat, o.Number)
	}
	return r.replace(seat, store.Address(o.Address))
}

// extend lengthens the present turn, or else the bank.
func (r referee) extend(s game.Seat, days int) error {
	switch more := time.Duration(days) * clock.Day; {
	case s.Game.Pace.Days == 0 || s.IsComputer():
		return phrase.Refuse("referee:no-clock")
	case days < 1 || days > game.MostBankDays:
		return phrase.Refuse("referee:bad-extension", "most", game.MostBankDays)
	case s.Clock == nil:
		s.Bank += more
	default:
		if err := r.lengthenTurn(s, more); err != nil {
			return err
		}
	}
	return act(s.Game, s.SideID(), adjudicator.Act{Kind: adjudicator.Extended, Days: days})
}

// lengthenTurn keeps the deadline's time of day, where the player's clocks change in between.
func (r referee) lengthenTurn(s game.Seat, more time.Duration) error {
	s.Clock.Allowed += more
	reading, err := s.ReadClock()
	if err != nil {
		return err
	}
	last, _ := reading.Deadline(r.tx.Now)
	zone := r.tx.ZoneOf(reading.Player)
	_, before := last.Add(-more).In(zone).Zone()
	_, after := last.In(zone).Zone()
	s.Clock.Allowed += time.Duration(before-after) * time.Second
	s.Clock.Warned = len(reading.WarningsDue(r.tx.Now))
	return nil
}

func (r referee) replace(s game.Seat, address store.Address) error {
	if err := r.tx.CheckAddress(address); err != nil {
		return err
	}
	p, err := r.tx.Register(address)
	if err != nil || p.ID == r.me.ID {
		return cmp.Or(err, errOwnGame)
	}
	if err := s.MayTake(p.ID); err != nil {
		return err
	}
	s.Owner, s.Returns = 0, time.Time{}
	return s.Reseat(p.ID, adjudicator.Replaced)
}

// review shows a referee everything. The players are told, and the referee can take no seat afterwards.
func (r referee) review(g *game.Game) error {
	if r.me.Address == "" {
		return phrase.Refuse("referee:review-by-mail")
	}
	events, err := g.EventsSince(0)
	if err != nil {
		return err
	}
	events = slices.DeleteFunc(events, adjudicator.Event.IsOffRecord) // Private talk is for its two sides alone (TB8).
	l := g.Letter(letter.Review)
	l.View, l.Events = new(g.View(adjudicator.Umpire)), adjudicator.Visible(events, adjudicator.Umpire)
	if err := game.AddTexts(r.tx, g.ID, l); err != nil {
		return err
	}
	if err := r.tx.SendTo(r.me, l); err != nil || g.Finished {
		return err
	}
	g.Reviewers = append(g.Reviewers, r.me.ID)
	return act(g, "", adjudicator.Act{Kind: adjudicator.Reviewed})
}
