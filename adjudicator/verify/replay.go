package verify

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/work"
	"umpire/orders"
)

// A replay plays a game again by this release's rules. A step of another
// revision that comes out otherwise is no fault, but the position is then lost.
type replay struct {
	rules adjudicator.Ruleset
	// budget is nil for a trusted file.
	budget *work.Budget
	pieces int
	// states has the position after each step, or nil where it is lost.
	states []adjudicator.State
}

func (p *replay) start(text string, r record.Record, chance dice.Source) (replayed bool, err error) {
	if err := p.load(text); err != nil {
		return false, err
	}
	state, events := p.rules.Start(chance)
	p.pieces = len(p.rules.View(state, adjudicator.Umpire).Pieces)
	switch given, own := r.Opening.Scenario, p.rules.Scenario(); {
	case given.Ruleset != own.Ruleset || given.IsTable != own.IsTable || given.Board.Shape() != own.Board.Shape():
		return false, errors.New("its board is not that of the scenario")
	case r.Side != "" || r.Act != nil || len(r.Commands) > 0:
		return false, errors.New("the set-up holds commands")
	case !same(given, own):
		return p.settle(r, nil, errors.New("its board and sides are not those of the scenario"))
	}
	return p.settle(r, state, p.compare(r, state, events))
}

func (p *replay) load(text string) error {
	if err := afford(p.budget, stepsPerScenarioByte*len(text)); err != nil {
		return err
	}
	load, cure := scenario.FromFile.Load, "\nIf it is only too large, and you trust its source, add --trust"
	if p.budget == nil {
		load, cure = scenario.Load, ""
	}
	rules, err := load(text)
	if err != nil {
		return fmt.Errorf("this release can't play its scenario: %w%s", err, cure)
	}
	p.rules = rules.Within(p.budget)
	return nil
}

func (p *replay) next(r record.Record, chance dice.Source) (replayed bool, err error) {
	bySide := len(r.Commands) > 0 || (r.Act != nil && r.Act.Kind == adjudicator.Forfeited)
	// The report prints the side, so it is checked under any revision.
	if (bySide || r.Side != "") && p.rules.Scenario().Seat(r.Side) < 0 {
		return false, fmt.Errorf("the game has no side %q", r.Side)
	}
	from := len(p.states) - 1
	if r.GoesBack() {
		if r.Act.Back < 0 || r.Act.Back > from {
			return false, fmt.Errorf("it goes back to step %d, which does not come before it", r.Act.Back)
		}
		from = r.Act.Back
	}
	state := p.states[from]
	if state == nil {
		p.states = append(p.states, nil)
		return false, nil
	}
	p.budget.Spend(stepsPerPiece * p.pieces * len(r.Views))
	if err := affordReading(p.budget, p.rules.Verbs(), r.Commands); err != nil {
		return false, err
	}
	if err := p.allows(state, r.Change, bySide); err != nil {
		return p.settle(r, nil, err)
	}
	outcome, err := r.Apply(p.rules, state, chance)
	if err != nil {
		return p.settle(r, nil, fmt.Errorf("the rules refuse its commands: %w", err))
	}
	// The record's own events have been charged for. The end of a table gives one for each secret, whatever the record has.
	p.budget.Spend(stepsPerUnrecordedEvent * max(0, len(outcome.Events)-len(r.Events)))
	return p.settle(r, outcome.State, p.compare(r, outcome.State, outcome.Events))
}

// allows checks what Apply takes for granted.
func (p *replay) allows(state adjudicator.State, c record.Change, bySide bool) error {
	reading := p.rules.Verbs().ReadCommands(c.Commands)
	switch set := reading.Set; {
	case len(c.Commands) == 0 && c.Act == nil:
		return errors.New("it has neither commands nor an act")
	case len(set) != len(c.Commands), len(reading.Talk)+len(reading.Problems) > 0,
		len(adjudicator.ForRules(set)) != len(c.Commands) && !(len(c.Commands) == 1 && orders.Has[orders.Resign](set)):
		return errors.New("not all of its commands are orders")
	case bySide && p.rules.View(state, adjudicator.Umpire).Result != nil:
		return errors.New("it plays on after the end of the game")
	}
	return nil
}

func (p *replay) settle(r record.Record, state adjudicator.State, mismatch error) (replayed bool, err error) {
	if mismatch != nil {
		state = nil
	}
	if p.states = append(p.states, state); !p.playsAs(r.Revision) {
		return mismatch == nil, nil
	}
	return mismatch == nil, mismatch
}

// Each ruleset's second revision differs from its first only in logging reasons.
const unexplained, explained = 1, 2

// playsAs reports whether a step of a revision must come out the same today.
func (p *replay) playsAs(revision int) bool {
	return revision == p.rules.Revision() || revision == unexplained && p.rules.Revision() == explained
}

func (p *replay) compare(r record.Record, state adjudicator.State, events []adjudicator.Event) error {
	if r.Revision == unexplained {
		events = slices.DeleteFunc(events, func(e adjudicator.Event) bool { return e.Type == adjudicator.Explained })
	}
	for n := range min(len(events), len(r.Events)) {
		if !same(r.Events[n], events[n]) {
			return fmt.Errorf("event %d is not what the rules give.\n  The file has  %.1500s\n  The rules give %.1500s", n, encode(r.Events[n]), encode(events[n]))
		}
	}
	if len(events) != len(r.Events) {
		return fmt.Errorf("it has %d events, and the rules give %d", len(r.Events), len(events))
	}
	for seat, view := range record.Views(p.rules, state) {
		if !same(r.Views[seat], view) {
			return fmt.Errorf("the view of %s is not what the rules give", view.For)
		}
	}
	return nil
}

func same[T any](a, b T) bool { return bytes.Equal(encode(a), encode(b)) }

func encode[T any](value T) []byte {
	data, _ := json.Marshal(value) // Nothing in a record is beyond JSON.
	return data
}
