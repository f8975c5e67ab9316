package game

import (
	"encoding/hex"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/record"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/templates/letter"
)

// An Addition completes the letters that a change leads to. It may be nil.
type Addition func(reader Seat, l *letter.Letter)

func (add Addition) to(reader Seat, l *letter.Letter) {
	if add != nil {
		add(reader, l)
	}
}

// A Submission is a set that has been vetted, or a resignation.
type Submission struct {
	Set orders.Set
	// At is when it came, which the clock is charged for.
	At  time.Time
	Add Addition

	// act is set when the judge plays for a seat whose time has run out.
	act *adjudicator.Act
	// wasQueued is set when it follows another's, whose letters will tell of both.
	wasQueued bool
}

// Submit plays a seat's set, whether it came by mail, was sent ahead, or is the
// clock's or a computer's. If that was the seat's decision, it writes to all who are to hear.
func Submit(s Seat, sub Submission) (adjudicator.Outcome, error) {
	if s.Game.IsTable() {
		return submitAtTable(s, sub)
	}
	change := record.Change{Side: s.SideID(), Commands: sub.Set.Commands(), Act: sub.act}
	outcome, err := s.play(change, sub)
	// A time-out must end the seat's decision, though the set that was waiting has paused it, or was none.
	for first := true; err == nil && sub.act != nil && (outcome.Paused || first && !outcome.Decided); first = false {
		change.Commands = s.View().AskOf(s.SideID()).TimeOut
		outcome, err = s.play(change, sub)
	}
	if err != nil || !outcome.Decided || sub.wasQueued {
		return outcome, err
	}
	return outcome, s.handOver(outcome, sub.Add)
}

// play makes a seat's change. If that was its decision, its step and its clock are closed.
func (s Seat) play(change record.Change, sub Submission) (adjudicator.Outcome, error) {
	outcome, err := s.Game.apply(change)
	if len(s.HeldSet().Only(orders.OfPlay)) == 0 {
		s.Held = nil // Standing orders replace any that were held, and leave a turn waiting.
	}
	if err != nil || !outcome.Decided {
		return outcome, err
	}
	s.WantsHint, s.WantsTakeback = false, false
	for _, other := range s.Others() {
		// Orders that were written before an offer of a draw are no answer to it.
		other.WantsTakeback, other.OffersDraw = false, other.OffersDraw && sub.wasQueued
	}
	if change.Act == nil {
		s.TimeOuts = 0
	}
	// A player's own pause buys no time.
	if !outcome.Paused || !slices.Contains(change.Commands, orders.Pause{}.String()) {
		s.Game.Unfrozen = false
		if err := s.stopClock(sub.At); err != nil {
			return outcome, err
		}
	}
	return outcome, s.takeStep()
}

// End makes an act that ends the game, or changes its result, and writes to this seat first.
func (s Seat) End(side adjudicator.SideID, kind adjudicator.ActKind, add Addition) error {
	return s.change(record.Change{Side: side, Act: &adjudicator.Act{Kind: kind}}, add)
}

// Decide is End for a referee, or the judge itself. A draw has no winner.
func (g *Game) Decide(winner adjudicator.SideID, kind adjudicator.ActKind) error {
	return g.Seat(0).End(winner, kind, nil)
}

func (s Seat) change(change record.Change, add Addition) error {
	outcome, err := s.Game.apply(change)
	if err != nil {
		return err
	}
	return s.handOver(outcome, add)
}

// Act records one that leaves the position as it is, and tells some seats.
func (g *Game) Act(side adjudicator.SideID, act adjudicator.Act, about letter.About, readers []Seat) error {
	outcome, err := g.apply(record.Change{Side: side, Act: &act})
	if err != nil {
		return err
	}
	return tellOfAct(readers, outcome, about)
}

// SaltAfterRestore gives the game new dice, as its players may have seen those that were to come.
func (g *Game) SaltAfterRestore() error {
	return g.Act("", adjudicator.Act{Kind: adjudicator.Restored, Salt: hex.EncodeToString(g.tx.Env.Random(session.SecretBytes))}, letter.About{}, nil)
}
