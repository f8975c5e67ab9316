package game

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/club/session/clock"
	"umpire/store"
	"umpire/templates/letter"
)

// At a table a seat's step stays open, since letters cross (TB2). So its clock does not
// follow its step. It is set after each change, from what the view then asks.

// setClock reports whether it has started the seat's clock. The change came at a time.
func (s Seat) setClock(view adjudicator.View, at time.Time) (started bool, err error) {
	asked, isMoving := view.AskOf(s.SideID()).Kind, s.IsAsked() && s.MoveTurn != 0 && s.Parked == nil
	keepsMove := view.Active == s.SideID() && view.Turn == s.MoveTurn
	switch {
	case isMoving && keepsMove && asked != adjudicator.ForTurn:
		err = s.parkClock(at)
	case isMoving && !keepsMove, s.IsAsked() && !isMoving && asked != adjudicator.ForAnswer:
		err = s.stopClock(at)
	}
	if !keepsMove {
		s.MoveTurn, s.Parked = 0, nil
	}
	if err != nil || asked == "" || s.IsAsked() {
		return false, err
	}
	if asked == adjudicator.ForTurn {
		if parked := s.Parked; parked != nil && parked.Clock != nil {
			s.Clock = parked.Clock
			s.Clock.Stops, s.Due = append(s.Clock.Stops, store.Span{From: parked.Since, To: s.Game.tx.Now.UTC()}), parked.Due
		}
		s.MoveTurn, s.Parked = view.Turn, nil
	}
	return true, s.startClock()
}

// parkClock sets the mover's aside while seals or cards are owed (TB9). What it has drawn
// on the bank is charged now, as the seat may need its bank meanwhile.
func (s Seat) parkClock(at time.Time) error {
	if k := s.Clock; k != nil {
		r, err := s.ReadClock()
		if err != nil {
			return err
		}
		if charged := min(r.Used(at)-k.Allowed, s.Bank); charged > 0 {
			s.chargeBank(charged, at)
			k.Allowed += charged
		}
		if !k.Unsent.IsZero() {
			k.Stops = append(k.Stops, store.Span{From: k.Unsent, To: s.Game.tx.Now.UTC()})
		}
		k.Unsent, k.Awaits = time.Time{}, nil
	}
	s.Parked, s.Clock, s.Due = &store.Parked{Clock: s.Clock, Due: s.Due, Since: at.UTC()}, nil, time.Time{}
	return nil
}

// timeOutAtTable is TB3. It first plays a mail that waits for an "ok", if its writer was told that it would.
func (s Seat) timeOutAtTable(at time.Time) error {
	waiting, late := adjudicator.ForRules(s.dueSet()), s.Clock
	if s.Held = nil; len(waiting) > 0 {
		_, err := Submit(s, Submission{Set: waiting, At: at, Add: s.noting(letter.Note{Topic: letter.PlayedWaiting})})
		if err != nil || s.Clock != late {
			return err
		}
	}
	g, timeOut := s.Game, s.View().AskOf(s.SideID()).TimeOut
	sub := Submission{Set: g.read(timeOut).Set, At: at, act: &adjudicator.Act{Kind: adjudicator.TimedOut}}
	if s.TimeOuts++; s.TimeOuts == timeOutsToForfeit || len(timeOut) == 0 {
		sub.Set, sub.act.Kind = nil, adjudicator.Forfeited
	}
	if len(timeOut) > 0 {
		about := letter.About{Game: g.ID.String(), Name: g.Rules.Scenario().Name, Side: s.Side, Number: s.TimeOuts}
		if _, err := g.TellReferees(letter.Letter{Topic: letter.SideTimedOut, About: about}); err != nil {
			return err
		}
		sub.Add = s.noting(letter.Note{Topic: letter.TimedOut, About: about})
	}
	_, err := Submit(s, sub)
	return err
}

// noting adds a note to the seat's own letter.
func (s Seat) noting(note letter.Note) Addition {
	return func(reader Seat, l *letter.Letter) {
		if reader.Number == s.Number {
			l.Notes = append(l.Notes, note)
		}
	}
}

// TellReferees writes to those who have had no seat in the game.
func (g *Game) TellReferees(l letter.Letter) (told int, err error) {
	return g.tx.TellReferees(l, func(p store.PlayerID) bool { return IsPlayedBy(&g.Game, p) })
}

// timeClaim gives a new claim a week to be confirmed (TB11).
func (g *Game) timeClaim(events []adjudicator.Event) {
	if g.View(adjudicator.Umpire).Table.Claim == nil {
		g.ClaimDue, g.ClaimReferred = time.Time{}, false
	} else if slices.ContainsFunc(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Claimed }) {
		g.ClaimDue, g.ClaimReferred = g.tx.Now.Add(clock.Week).UTC(), false
	}
}

// ClaimForReferees describes the result that waits at a table, if one does, and ends its week.
func (g *Game) ClaimForReferees() (note letter.Note, waits bool) {
	v := g.View(adjudicator.Umpire)
	if v.Table == nil || v.Table.Claim == nil {
		return note, false
	}
	g.ClaimDue, g.ClaimReferred = time.Time{}, true
	winners := lists.Map(v.Table.Claim.Winners, func(side adjudicator.SideID) string { return string(side) })
	return letter.Note{Topic: letter.ClaimOpen, About: letter.About{Game: g.ID.String(), Name: v.Scenario.Name, Side: string(v.Table.Claim.By), Lines: winners}}, true
}

// referClaim is for one that has met a week's silence.
func (g *Game) referClaim(at time.Time) error {
	if g.ClaimDue.IsZero() || g.ClaimDue.After(at) {
		return nil
	}
	note, _ := g.ClaimForReferees()
	told, err := g.TellReferees(letter.Letter{Topic: note.Topic, About: note.About})
	if err != nil {
		return err
	}
	return Tell(letter.ClaimReferred, letter.About{Number: told}, slices.DeleteFunc(g.AllSeats(), Seat.IsOut)...)
}

// IsOut reports whether the seat has left a game that the others play on.
func (s Seat) IsOut() bool { return s.Game.IsTable() && !s.Game.Finished && s.View().IsOut(s.SideID()) }
