package referee

import (
	"cmp"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/club/session/clock"
	"umpire/internal/text/dates"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// player refuses the referee's own affairs, and those of their opponents.
func (r referee) player(who string) (store.Player, error) {
	p, err := r.tx.PlayerMeant(who)
	if err != nil || p.ID == r.me.ID {
		return p, cmp.Or(err, errOwnGame)
	}
	return p, game.EachRunning(r.tx, p.ID, func(s game.Seat) error {
		if game.IsPlayedBy(&s.Game.Game, r.me.ID) {
			return errOwnGame
		}
		return nil
	})
}

func (r referee) grantVacation(o orders.GrantVacation) error {
	p, err := r.player(o.Who)
	if err != nil {
		return err
	}
	span, err := r.readGrant(o, p)
	if err != nil {
		return err
	}
	days, zone := int(span.To.Sub(span.From).Round(clock.Day)/clock.Day), r.tx.ZoneOf(p)
	words := phrase.New("referee:granted", "first", dates.Of(span.From.In(zone)).Long(), "last", dates.Of(span.To.Add(-time.Minute).In(zone)).Long())
	if days < 1 || days > game.MostBankDays {
		return phrase.Refuse("referee:bad-grant", "most", game.MostBankDays, "read", words)
	}
	before := p.Vacations
	p.Vacations = append(slices.Clone(before), store.Vacation{Span: span, Granted: true})
	if err := r.tx.PutPlayer(p); err != nil {
		return err
	}
	return game.EachRunning(r.tx, p.ID, func(s game.Seat) error {
		refund(s, before, span)
		return s.Game.Act(s.SideID(), adjudicator.Act{Kind: adjudicator.VacationGranted, Days: days}, letter.About{Says: words}, s.Game.AllSeats())
	})
}

// readGrant takes a first day with no year as the nearest such day, and the last as the next after it.
func (r referee) readGrant(o orders.GrantVacation, p store.Player) (store.Span, error) {
	first, err := r.tx.ReadDay(o.From, p, r.tx.AsOf(), dates.Last)
	if err == nil && r.tx.Now.Sub(first.From) > clock.Year/2 {
		first, err = r.tx.ReadDay(o.From, p, r.tx.AsOf(), dates.Next)
	}
	if err != nil {
		return store.Span{}, err
	}
	last, err := r.tx.ReadDay(o.Until, p, first.From, dates.Next)
	return store.Span{From: first.From, To: last.To}, err
}

// refund gives back what a seat's bank was charged for days that are now excused.
func refund(s game.Seat, before []store.Vacation, granted store.Span) {
	var old clock.Stops
	for _, v := range before {
		old = append(old, v.Span)
	}
	for n, o := range s.Overruns {
		if excused := old.Run(o.From, o.To) - append(old, granted).Run(o.From, o.To); excused > 0 {
			refund := min(excused, o.Charged)
			s.Bank, s.Overruns[n].Charged, s.TimeOuts = s.Bank+refund, o.Charged-refund, 0
		}
	}
}

func (r referee) changeAddress(o orders.ChangeAddress) error {
	p, err := r.player(o.Who)
	if err != nil {
		return err
	}
	to := store.Address(o.To)
	if other, taken, err := r.tx.PlayerAt(to); err != nil || taken && other.ID != p.ID || r.tx.Settings.IsRobot(to) {
		return cmp.Or(err, phrase.Refuse("referee:address-taken", "address", to))
	}
	// The old address is told, in case this is not what its owner wanted.
	if err := r.tx.Send(&letter.Letter{Topic: letter.Readdressed, About: letter.About{Address: o.To}}, p.Address); err != nil {
		return err
	}
	p.Address, p.Others, p.Key, p.Bounced = to, nil, "", time.Time{}
	if err := r.tx.PutPlayer(p); err != nil {
		return err
	}
	if err := r.tx.SendTo(p, &letter.Letter{Topic: letter.NewAddress, About: letter.About{Name: p.Called()}}); err != nil {
		return err
	}
	return game.EachRunning(r.tx, p.ID, func(s game.Seat) error {
		if err := s.Game.Act(s.SideID(), adjudicator.Act{Kind: adjudicator.Readdressed}, letter.About{}, s.Others()); err != nil {
			return err
		}
		s.Secret = r.tx.Env.Random(session.SecretBytes)
		return s.RenewKey()
	})
}
