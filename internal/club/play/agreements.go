package play

import (
	"slices"

	"umpire/adjudicator"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/templates/letter"
)

func (m mail) hasProposal() bool { return m.seat.IsOfferedDraw() || m.seat.TakebackAsker() != nil }

// offerDraw stands until another side has declined it, or has played.
func (m mail) offerDraw() error {
	s, set := m.seat, m.call.Reading.Set
	switch {
	case s.Game.Finished:
		return game.ErrOver
	case slices.ContainsFunc(s.Others(), game.Seat.IsComputer):
		m.call.Note(letter.ComputerDeclines, letter.About{})
		return nil
	case s.IsOfferedDraw():
		return phrase.Refuse("club:draw-offered-already")
	}
	again := s.OffersDraw
	s.OffersDraw = true
	m.call.Note(letter.DrawSent, letter.About{})
	// The others' next turn letters tell of it.
	if again || (len(set.Only(orders.OfPlay)) > 0 && !orders.Has[orders.Queue](set)) {
		return nil
	}
	return game.Tell(letter.DrawOffered, letter.About{}, s.Others()...)
}

func (m mail) askTakeback() error {
	s, others := m.seat, m.seat.Others()
	if len(others) > 1 {
		return phrase.Refuse("club:takeback-needs-two")
	}
	if _, err := s.TakebackPoint(); err != nil {
		return err
	}
	again := s.WantsTakeback
	if s.WantsTakeback = true; others[0].IsComputer() {
		return s.TakeBack(s, m.answering)
	}
	if m.call.Note(letter.TakebackSent, letter.About{}); again {
		return nil
	}
	return game.Tell(letter.TakebackAsked, letter.About{}, others...)
}

func (m mail) answerProposal(which orders.Proposal, yes bool) error {
	s, asker := m.seat, m.seat.TakebackAsker()
	draw, takeback := s.IsOfferedDraw() && which != orders.ATakeback, asker != nil && which != orders.ADraw
	switch {
	case draw && takeback:
		return phrase.Refuse("club:draw-or-takeback")
	case !draw && !takeback:
		return phrase.Refuse("club:nothing-proposed", "what", which)
	case !yes && draw:
		return m.decline(orders.ADraw)
	case !yes:
		return m.decline(orders.ATakeback)
	case takeback:
		return s.TakeBack(*asker, m.answering)
	case slices.ContainsFunc(s.Others(), func(other game.Seat) bool { return !other.OffersDraw }):
		s.OffersDraw = true // A draw needs every side.
		m.call.Note(letter.DrawSent, letter.About{})
		return nil
	}
	return s.End(s.SideID(), adjudicator.DrawAgreed, m.answering)
}

func (m mail) decline(what orders.Proposal) error {
	for _, other := range m.seat.Others() {
		other.OffersDraw, other.WantsTakeback = other.OffersDraw && what != orders.ADraw, other.WantsTakeback && what != orders.ATakeback
	}
	about := letter.About{Name: string(what)}
	m.call.Note(letter.YouDeclined, about)
	return game.Tell(letter.ProposalDeclined, about, m.seat.Others()...)
}

// dispute passes on the player's words and files, which are not stored. It stops the clock,
// unless a referee has started it again for this very decision.
func (m mail) dispute(words string) error {
	tx, s, g := m.call.Tx, m.seat, m.seat.Game
	if err := tx.Ration(session.UnaskedPerDay, tx.Now, "dispute "+g.ID.String()+" "+s.Side, phrase.Refuse("club:enough-disputes")); err != nil {
		return err
	}
	about := letter.About{Game: g.ID.String(), Name: m.call.Sender.Player.Called(), Address: string(m.call.Mail.From), Side: s.Side, Lines: []string{words}}
	raised, sent := letter.DisputeRaised, letter.DisputeSent
	overruled := g.Unfrozen && g.Frozen.IsZero() && !g.Finished
	if overruled {
		raised, sent = letter.DisputeRaisedAgain, letter.DisputeSentAgain
	}
	stops := !g.Finished && !g.Disputed && !overruled
	if stops {
		about.When = tx.Now.UTC()
	}
	files, err := m.call.TakeFiles(session.ToReferees)
	if err != nil {
		return err
	}
	l := letter.Letter{Topic: raised, About: about, Enclosed: files}
	if claim, waits := g.ClaimForReferees(); waits {
		l.Notes = []letter.Note{claim}
	}
	told, err := g.TellReferees(l)
	if m.call.Note(sent, letter.About{Number: told}); err != nil || !stops {
		return err
	}
	g.FreezeClocks()
	g.Disputed = true
	return g.Act(s.SideID(), adjudicator.Act{Kind: adjudicator.Disputed}, letter.About{}, slices.DeleteFunc(s.Others(), game.Seat.IsOut))
}
