package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/vet"
	"umpire/internal/club/game"
	"umpire/internal/club/session"
	"umpire/internal/text/phrase"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// atTable does a mail that has a good key. No mail ends the seat's step.
func (m mail) atTable(proof game.Proof) error {
	s, set := m.seat, m.call.Reading.Set
	held := s.HeldSet()
	if proof != game.ConfirmingKey {
		held = nil
	}
	return m.withinStep(func() error {
		answer := slices.IndexFunc(set, func(line orders.Line) bool { return line.Order == orders.OK{} || line.Order == orders.Decline{} })
		switch {
		case s.Held != nil && held == nil && m.isBareYes():
			m.call.Note(letter.CrossedOK, letter.About{})
			return m.askAtTable(lo.Ternary(orders.Has[orders.Resign](s.HeldSet()), letter.ConfirmResign, letter.ConfirmPreview), nil)
		case answer < 0 || len(m.call.Reading.Problems) > 0:
			m.answersHeld = held != nil
			return m.obeyAtTable(false)
		case held == nil:
			return m.refuse(adjudicator.Refuse(set[answer], "TB4", phrase.New("table:nothing-waits")))
		case !m.onlyAnswers(answer, held):
			return m.refuse(adjudicator.Refuse(set[answer], "TB4", phrase.New("table:answer-alone")))
		case set[answer].Order == orders.Decline{}:
			s.Held = nil
			return m.reply(s.Game.Letter(letter.Cancelled))
		}
		s.Held = nil
		for n := range held {
			held[n].Number, held[n].Text = 0, "" // They are no lines of this mail.
		}
		return afterRelease(m.with(orders.Reading{Set: held}).obeyAtTable(true))
	})
}

// obeyAtTable carries out a mail, holds it or refuses it. A confirmed one has had its "ok".
func (m mail) obeyAtTable(confirmed bool) error {
	call, r := m.call, m.call.Reading
	commands := slices.ContainsFunc(adjudicator.ForRules(r.Set), func(line orders.Line) bool { return !orders.IsTalk(line) })
	switch refusals := m.vetAtTable(r); {
	case len(refusals) > 0:
		return m.refuse(refusals...)
	case len(r.Doubts) > 0 && !session.ChangesGame(r.Set):
		return m.refuse(vet.Doubts(r.Doubts)...) // Nothing is left to ask about.
	case len(r.Set) == 0:
		return m.replyWithView(letter.NoOrders, nil)
	case orders.Has[orders.Preview](r.Set):
		return m.holdAtTable(letter.Preview)
	case len(call.RefusalsAsBefore()) > 0:
		return m.refuse(call.RefusalsAsBefore()...)
	case confirmed:
	case orders.Has[orders.Resign](r.Set):
		return m.holdAtTable(letter.ConfirmResign)
	case m.waitsForOK(commands, len(r.Doubts) == 0):
		call.Muted = false // Nothing can be played without this letter.
		return m.holdAtTable(lo.Ternary(len(r.Doubts) > 0, letter.ConfirmLines, letter.ConfirmPreview))
	}
	if err := m.checkPrecedent(); err != nil {
		return err
	}
	if overdue, err := m.seat.IsOverdue(call.Mail.Arrived); err != nil {
		return err
	} else if overdue && commands && !call.Recall.Was(store.Obeyed) {
		return m.reply(m.seat.Game.Letter(letter.Late))
	}
	if isLoop, err := m.breakLoop(); isLoop || err != nil {
		return err
	}
	call.Handling.Fate = store.Obeyed
	return m.carryOutAtTable()
}

func (m mail) vetAtTable(r orders.Reading) []adjudicator.Refusal {
	if len(r.Problems) > 0 {
		return vet.Shorten(vet.Problems(r.Problems))
	}
	view := m.seat.View()
	refusals := m.seat.Game.Rules.Check(view, adjudicator.ForRules(r.Set))
	if line, resigns := orders.Find[orders.Resign](r.Set); resigns && (view.Result != nil || view.IsOut(view.For)) {
		refusals = append(refusals, adjudicator.Refuse(line, "", phrase.New("club:resign-when-over")))
	}
	return vet.Shorten(refusals)
}

// carryOutAtTable does what is for the judge, then the entry, and last what takes the seat from its player.
func (m mail) carryOutAtTable() error {
	call, s, set := m.call, m.seat, m.call.Reading.Set
	isLeaving := func(line orders.Line) bool { return line.Order == orders.Resign{} || line.Order == orders.Substitute{} }
	leaving, rest := lo.FilterReject(set, func(line orders.Line, _ int) bool { return isLeaving(line) })
	if err := call.Each(rest.Only(orders.Account), nil, func(o orders.Order) error { return m.elsewhere(call, o) }); err != nil {
		return err
	}
	if err := call.Each(rest.Only(orders.Request), nil, m.request); err != nil {
		return err
	}
	if err := m.renewKeys(); err != nil {
		return err
	}
	entry := adjudicator.ForRules(set)
	if len(entry) > 0 {
		if err := m.enter(entry); err != nil {
			return err
		}
	}
	switch {
	case s.Game.Finished && len(entry) > 0 && len(leaving) > 0:
		return nil
	case orders.Has[orders.Resign](leaving):
		return m.submit(orders.SetOf(orders.Resign{}))
	case len(leaving) > 0:
		return call.Each(leaving[:1], nil, m.request)
	case len(entry) == 0 && len(call.Notes) > 0:
		return m.acknowledge()
	case len(entry) == 0, orders.Has[orders.History](set), orders.Has[orders.Resend](set):
		return Inform(call, s)
	}
	return nil
}

// renewKeys follows "new key". This seat's goes in the mail's answer.
func (m mail) renewKeys() error {
	if !m.call.Renewing {
		return nil
	}
	return game.EachRunning(m.call.Tx, m.call.ID(), func(s game.Seat) error {
		if s.Ref() != m.seat.Ref() {
			return s.RenewKey()
		}
		s.Invitation = ""
		return s.NewKey()
	})
}
