package game

import (
	"cmp"
	"errors"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/draft"
	"umpire/adjudicator/vet"
	"umpire/internal/club/session"
	"umpire/orders"
	"umpire/store"
	"umpire/templates/letter"
)

// A Task is a decision for a computer player. It holds one side's view and
// nothing else of the game, so that it can be thought over outside any transaction.
type Task struct {
	Seat   store.SeatRef
	View   adjudicator.View
	step   int
	player bot.Player
	rules  adjudicator.Ruleset
	seed   string
}

// Think returns the text of the computer's orders.
func (t Task) Think() string { return bot.Text(t.player.Orders(t.rules, t.View, t.seed)) }

// TaskAt is the decision at a seat, for its own computer player or, if it has
// none, for one standing in.
func TaskAt(env *session.Env, ref store.SeatRef, standIn bot.Player) (Task, error) {
	return session.Read(env, func(tx *session.Tx) (Task, error) {
		g, err := Peek(tx, ref.Game)
		if err != nil {
			return Task{}, err
		}
		s := g.Seat(ref.Seat)
		if s.IsComputer() {
			standIn = bot.Player(s.Computer)
		} else if s.WantsHint {
			standIn = bot.Strong
		}
		// The seat's secret has no part in the dice, so neither has the seed.
		return Task{ref, s.View(), s.Step, standIn, g.Rules, string(s.KeyFor(s.Step, []byte("computer")))}, nil
	})
}

// sendOpening gives a computer's first standing orders. It is no Task, as the other side's turn could come before that was done.
func (s Seat) sendOpening() error {
	set := bot.Player(s.Computer).Opening(s.Game.Rules, s.Game.state, s.SideID())
	if len(set) == 0 {
		return nil
	}
	_, err := Submit(s, Submission{Set: set, At: s.Game.tx.Now})
	return err
}

// ErrNotPlayed means that a computer's orders were refused.
var ErrNotPlayed = errors.New("the computer's orders were not played")

// HandIn checks and plays a computer's orders as a person's are, or sends them as
// a hint. It does nothing if the game has moved on since the Task was given out.
func HandIn(env *session.Env, task Task, text string) error {
	return env.Update(func(tx *session.Tx) error {
		s, err := OpenSeat(tx, task.Seat)
		if err != nil || s.Step != task.step || !s.IsAsked() || !s.IsComputer() && !s.WantsHint {
			return err
		}
		for _, seat := range append([]Seat{s}, s.Others()...) {
			tx.Patron = cmp.Or(tx.Patron, seat.Player)
		}
		reading := s.Game.Rules.Verbs().Read(text)
		if len(reading.Set) == 0 || len(vet.Set(s.Game.Rules, s.View(), reading)) > 0 {
			return ErrNotPlayed
		}
		if !s.IsComputer() {
			return s.giveHint(reading.Set)
		}
		outcome, err := Submit(s, Submission{Set: adjudicator.ForRules(reading.Set), At: tx.Now})
		if err == nil && !outcome.Decided {
			return ErrNotPlayed
		}
		return err
	})
}

// giveHint shows, and attaches, only the orders that the rules advise.
func (s Seat) giveHint(set orders.Set) error {
	s.WantsHint = false
	return s.SendView(letter.Hint, func(l *letter.Letter) {
		var advised orders.Set
		var text []string
		for _, a := range draft.Advise(s.Game.Rules, *l.View, set) {
			advised, text = append(advised, a.Line), append(text, a.Line.Text)
			l.About.Advice = append(l.About.Advice, letter.Advice{Order: a.Line.Text, Why: a.Why})
		}
		s.ShowPreview(l, advised)
		l.Answer = &letter.Answer{Understood: []string{orders.Hint{}.String()}, Source: strings.Join(text, "\n")}
	})
}
