package game

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// MayTake refuses a player who knows what the seat may not.
func (s Seat) MayTake(p store.PlayerID) error {
	switch {
	case p != 0 && p == s.Player:
		return phrase.Refuse("club:has-this-side")
	case slices.ContainsFunc(s.Others(), func(other Seat) bool { return other.Knows(p) }), slices.Contains(s.Game.Reviewers, p):
		return phrase.Refuse("club:has-seen-secrets")
	}
	return nil
}

// ReturnToOwner ends the loan of a seat.
func (s Seat) ReturnToOwner() error {
	owner := s.Owner
	s.Owner, s.Returns = 0, time.Time{}
	return s.Reseat(owner, adjudicator.Substituted)
}

// Reseat gives the seat to another player. Every key, link, draft and queued set
// of the old one dies with the seat's secret.
func (s Seat) Reseat(to store.PlayerID, why adjudicator.ActKind) error {
	g, was := s.Game, *s.Seat
	if err := s.dismiss(); err != nil {
		return err
	}
	// Only a referee's replacement starts afresh.
	if s.clearPending(); why == adjudicator.Replaced {
		s.TimeOuts = 0
	} else if was.Clock != nil || g.IsTable() {
		s.Due, s.Clock, s.MoveTurn, s.Parked = was.Due, was.Clock, was.MoveTurn, was.Parked
	}
	s.Player, s.Computer, s.Secret, s.Invitation, s.FirstLetter, s.LastLetter = to, "", g.tx.Env.Random(session.SecretBytes), "", "", ""
	g.Watchers = slices.DeleteFunc(g.Watchers, func(p store.PlayerID) bool { return p == to })
	outcome, err := g.apply(record.Change{Side: s.SideID(), Act: &adjudicator.Act{Kind: why}})
	if err != nil {
		return err
	}
	if err := s.raiseStep(); err != nil {
		return err
	}
	s.Told = s.NewsFrom
	err = s.announce(true, func(l *letter.Letter) {
		if s.Introduce(l); was.Due.IsZero() {
			l.Topic = letter.SeatTaken
		} else {
			l.Notes = append(l.Notes, letter.Note{Topic: letter.SeatTaken})
		}
	})
	if err != nil {
		return err
	}
	return tellOfAct(s.Others(), outcome, letter.About{})
}

// dismiss tells the seat's player that it is no longer theirs, and settles their clock.
func (s Seat) dismiss() error {
	if s.Player == 0 {
		return nil
	}
	old, err := s.Game.tx.Player(s.Player)
	if err != nil {
		return err
	}
	s.Former = append(slices.DeleteFunc(s.Former, func(p store.PlayerID) bool { return p == s.Player }), s.Player)
	if err := s.Game.tx.SendTo(old, &letter.Letter{Topic: letter.SeatLeft, About: letter.About{Game: s.Game.ID.String()}}); err != nil || s.Clock == nil {
		return err
	}
	return s.handClockOver()
}

// Leave is for a player who is forgotten. It resigns their own seat, hands back one
// that they stand in at, and leaves one that they have lent with its substitute.
func (s Seat) Leave(p store.PlayerID) error {
	switch {
	case s.Game.Finished:
		return nil
	case s.Owner == p:
		s.Owner, s.Returns = 0, time.Time{}
		return nil
	case s.Owner != 0:
		return s.ReturnToOwner()
	}
	if s.Held = nil; s.IsOut() {
		return nil
	}
	return s.change(record.Change{Side: s.SideID(), Commands: []string{orders.Resign{}.String()}}, nil)
}
