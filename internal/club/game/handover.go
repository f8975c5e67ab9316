package game

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/internal/club/session"
	"umpire/templates/letter"
)

// handOver follows a seat's change. It plays what was sent ahead, and then writes
// to this seat, to the others that are to hear, and to any watchers.
func (s Seat) handOver(outcome adjudicator.Outcome, add Addition) error {
	g, shown := s.Game, s.Game.shown()
	queued, err := g.playQueued(outcome)
	if err != nil {
		return err
	}
	ending, err := g.finish()
	if err != nil {
		return err
	}
	err = Each(append([]Seat{s}, s.Others()...), func(reader Seat) error {
		isActor := reader.Number == s.Number
		if !isActor && len(queued) == 0 && !reader.isToHear(outcome) {
			return nil
		}
		return reader.announce(isActor && outcome.Paused, func(l *letter.Letter) {
			if l.Queued = queued[reader.Number]; isActor && outcome.Paused {
				l.Topic, l.Game.Head, l.Lesson = letter.Paused, "", ""
			}
			if add.to(reader, l); ending != nil {
				l.Notes = append(l.Notes, ending.TakeNotes(reader.Player)...)
			}
		})
	})
	if err == nil && g.shown() > shown {
		err = g.tellWatchers(shown)
	}
	if err != nil || ending == nil {
		return err
	}
	return ending.Conclude()
}

// isToHear is true for a seat that an outcome tells, and for one that is no longer asked what it was.
func (s Seat) isToHear(outcome adjudicator.Outcome) bool {
	return len(outcome.Told) == 0 || s.Game.Finished || slices.Contains(outcome.Told, s.SideID()) || s.View().Awaits(s.SideID()) != s.IsAsked()
}

// finish clears all that was waiting in a game that has ended, or whose result a
// referee has changed, and scores it. It gives nil for a game that goes on.
func (g *Game) finish() (session.Ending, error) {
	if !g.Finished {
		return nil, nil
	}
	g.Frozen, g.Disputed = time.Time{}, false
	for _, s := range g.AllSeats() {
		s.clearPending()
	}
	return g.tx.Env.Score(g.tx, g.ID)
}

// announce tells a seat all that has happened since it was last told, and asks it
// for a decision if the game is waiting for one. One that has been asked already
// keeps its key and anything that it has held, unless it is to be asked anew.
func (s Seat) announce(anew bool, add func(*letter.Letter)) (err error) {
	s.NewsFrom, s.Told = s.Told, s.Game.Records
	if s.Game.IsTable() {
		return s.announceAtTable(anew, func(_ Seat, l *letter.Letter) { add(l) })
	}
	topic, view := letter.News, s.View()
	ask := view.AskOf(s.SideID())
	switch {
	case s.Game.Finished:
		topic = letter.Result
	case ask.Kind != "" && (anew || !s.IsAsked()):
		topic, err = letter.Turn, s.ask()
	case ask.Kind == "" && s.IsAsked():
		s.Due, s.Clock, s.WantsHint = time.Time{}, nil, false
		err = s.raiseStep()
	}
	if err != nil {
		return err
	}
	l, err := s.letterFrom(view, topic)
	if err != nil {
		return err
	}
	if l.Game.Head = s.Game.ChainHead(); topic == letter.Turn && ask.Kind == adjudicator.ForTurn {
		l.Lesson = view.Scenario.StartGuide(view).Lesson
	}
	add(l)
	return s.Send(l)
}

func (s Seat) ask() error {
	if err := s.startClock(); err != nil {
		return err
	}
	return s.raiseStep()
}

func tellOfAct(readers []Seat, outcome adjudicator.Outcome, about letter.About) error {
	return Each(readers, func(s Seat) error {
		return s.SendView(letter.Ruling, func(l *letter.Letter) { l.Events, l.About, l.Game.Head = outcome.Events, about, s.Game.ChainHead() })
	})
}
