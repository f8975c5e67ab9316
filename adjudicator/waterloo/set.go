package waterloo

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/grid"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A plan is what is left of a set once its moves are made.
type plan struct {
	Attacks  []attack `json:"attacks"`
	Discards []card   `json:"discards,omitempty"`
	Pause    bool     `json:"pause,omitempty"`
	// Later is what waits for the results of Attacks. It starts with a condition.
	Later []step `json:"later,omitempty"`
	// Rest is what waits in a round, and Before is where each piece stood as its set began.
	Rest   []string    `json:"rest,omitempty"`
	Before []grid.Cell `json:"before,omitempty"`
}

// A submission is one set on its way through the rules. Checking, previewing
// and playing all read a set through it, so they cannot disagree.
type submission struct {
	*game
	side seat
	line orders.Line
	// before is where each piece stood as the set began.
	before []grid.Cell
	// unpromised is the hand, less the cards that earlier lines have named.
	unpromised []card
	// adrift pieces had their move refused. Where they are is unknown, so
	// their later orders raise no further faults.
	adrift []pieceIndex
	// commandIsOpen is false after a pause has closed the command phase.
	commandIsOpen bool
	// hasAttacked is set from the first attack on, when conditions must wait.
	hasAttacked bool
	// stopped is set once the work has run out, or there are faults enough.
	stopped bool

	plan     plan
	answers  answers
	decides  bool
	refusals []adjudicator.Refusal
}

// readSet makes a set's moves and plans the rest. Orders are sorted into phases
// and, within one, taken as written (WH7).
func (g *game) readSet(side seat, set orders.Set) *submission {
	s := &submission{game: g, side: side, before: g.squaresOfPieces(), unpromised: g.Sides[side].Hand}
	for _, line := range set {
		if !isOfThisGame(line.Order) && s.goOnTo(line) {
			s.refuse("", "waterloo:not-an-order")
		}
	}
	switch {
	case side != g.toAct():
		if s.isOutOfTurn(set) {
			s.refuse("WH7", "waterloo:not-your-turn", "side", s.awaited())
		}
	case g.Asked != nil:
		s.readAnswer(set)
		return s
	default:
		s.readTurn(set)
	}
	each(s, set, s.standingDefend)
	each(s, set, s.standingRetreat)
	return s
}

func isOfThisGame(order orders.Order) bool {
	switch o := order.(type) {
	case orders.Command, orders.Move, orders.Face, orders.Attack, orders.Discard, orders.Pass, orders.Pause, orders.Defend, orders.Retreat:
		return true
	case orders.If:
		return isOfThisGame(o.Branch(true)) && isOfThisGame(o.Branch(false))
	}
	return false
}

func (s *submission) readTurn(set orders.Set) {
	play := set.Only(orders.OfPlay)
	s.decides, s.plan.Pause = len(play) > 0, orders.Has[orders.Pause](set)
	s.commandIsOpen = s.Phase == commandPhase
	passes := len(play) == 1 && orders.Has[orders.Pass](play)
	s.refuseMisplaced(play)
	for now := range discarding + 1 {
		for n := range play {
			if stageOf(play[n].Order) != now {
				continue
			}
			if !s.goOnTo(play[n]) {
				return
			}
			if o, isIf := s.line.Order.(orders.If); isIf {
				play[n].Order = s.choose(o)
			}
			if stageOf(play[n].Order) == now {
				s.readOrder(play[n].Order)
			}
		}
	}
	s.withhold(s.plan.Later)
	planned := s.hasAttacked || len(s.plan.Discards) > 0 || s.plan.Pause
	if passes || (!planned && adjudicator.CameToNothing(s.Events)) {
		s.log(s.side, adjudicator.Event{Type: adjudicator.Passed})
	}
}

func (s *submission) readOrder(order orders.Order) {
	switch o := order.(type) {
	case orders.Command:
		s.command(o)
	case orders.Move:
		s.move(o)
	case orders.Face:
		s.face(o)
	case orders.Attack:
		s.attack(o)
	case orders.Discard:
		if cards := cardsOf(o.Cards); s.promise(cards) {
			s.plan.Discards = append(s.plan.Discards, cards...)
		}
	}
}

// isOutOfTurn makes a set's first order of play the present line, if it has one.
func (s *submission) isOutOfTurn(set orders.Set) (hasPlay bool) {
	s.line, hasPlay = lo.First(set.Only(orders.OfPlay))
	return hasPlay
}

// awaited is the name of the side that is to act.
func (g *game) awaited() string { return g.scenario.SideName(g.sideID(g.toAct())) }

// each reads the lines of a set whose order is a T.
func each[T orders.Order](s *submission, set orders.Set, read func(T)) {
	for _, line := range set {
		if o, ok := line.Order.(T); ok && s.goOnTo(line) {
			read(o)
		}
	}
}

// goOnTo makes a line the present one, unless the reading is to stop.
func (s *submission) goOnTo(line orders.Line) bool {
	const stepsPerLine = 300
	if s.stopped {
		return false
	}
	s.line = line
	s.budget.Spend(stepsPerLine)
	if s.stopped = adjudicator.ShouldStop(s.budget, s.refusals); s.budget.Exhausted() {
		s.refusals = adjudicator.RefuseTooMuch(s.refusals, line)
	}
	return !s.stopped
}

// refuse notes a fault in the present line. It returns false, for the caller to
// return in its turn.
func (s *submission) refuse(rule adjudicator.Rule, why phrase.ID, pairs ...any) bool {
	return s.refuseWith(rule, phrase.New(why, pairs...))
}

func (s *submission) refuseWith(rule adjudicator.Rule, why phrase.Phrase) bool {
	s.refusals = append(s.refusals, adjudicator.Refuse(s.line, rule, why))
	return false
}

// enter moves the turn on to a phase. Only a pause can have left it beyond one.
func (s *submission) enter(phase adjudicator.Phase) bool {
	sequence := []adjudicator.Phase{commandPhase, movementPhase, combatPhase}
	if wanted, paused := slices.Index(sequence, phase), slices.Index(sequence, s.Phase); wanted < paused {
		return s.refuse("WH7", "waterloo:phase-over", "wanted", wanted, "paused", paused)
	}
	s.Phase = phase
	return true
}

// promise sets cards aside for the present line.
func (s *submission) promise(cards []card) bool {
	_, missing, rest := take(s.unpromised, cards)
	if len(missing) == 0 {
		s.unpromised = rest
		return true
	}
	return s.refuse("WH8", "waterloo:card-promised", "card", missing[0].spelled(), "left", spellCards(s.unpromised))
}
