// Package record is one change to a game, as it is stored, chained and exported,
// and the one way in which a change is made: when it happens, and when it is checked.
package record

import (
	"cmp"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/lists"
	"umpire/orders"
)

// A Record holds each side's view, so that an old turn is shown without running
// any rules, and no name, address or chat, so that those can be erased. The
// chain is over its JSON.
type Record struct {
	Change
	// Day is like 2027-03-14, in the club's zone. Only the records of a table have one.
	Day      string              `json:"day,omitempty"`
	Revision int                 `json:"revision"`
	Events   []adjudicator.Event `json:"events"`
	// Views are in seat order, and leave out their Scenario, which the first record holds.
	Views   []adjudicator.View `json:"views"`
	Opening *Opening           `json:"opening,omitempty"`
}

// Upgrade follows the decoding of a record. It gives one that an earlier release
// stored the form that this release would. The chain stays over the stored bytes.
func (r *Record) Upgrade() {
	for n := range r.Views {
		r.Views[n].Upgrade()
	}
	for n := range r.Events {
		r.Events[n].Upgrade()
	}
	isHeading := func(e adjudicator.Event) bool { return e.Type == adjudicator.TurnBegan }
	if r.GoesBack() && len(r.Views) > 0 && !slices.ContainsFunc(r.Events, isHeading) {
		r.Events = append(r.Events, Heading(r.Views[0]))
	}
}

// Dated gives its events, with its Day in each that begins an entry. An act that takes a table back has the Number of the first entry that it undoes.
func (r Record) Dated() []adjudicator.Event {
	if r.Day == "" {
		return r.Events
	}
	events := slices.Clone(r.Events)
	for n, e := range events {
		if e.Type == adjudicator.Entered && e.TablePart != nil {
			events[n].TablePart = new(*e.TablePart)
			events[n].Day = r.Day
		} else if e.Type == adjudicator.Acted && r.GoesBack() && r.Views[0].Table != nil {
			events[n].TablePart = &adjudicator.TablePart{Number: r.Views[0].Table.Entries + 1}
		}
	}
	return events
}

// Heading is that of the turn in a view. It follows an act that goes back, so that what is played again comes under its own turn.
func Heading(v adjudicator.View) adjudicator.Event {
	return adjudicator.Event{Type: adjudicator.TurnBegan, Turn: v.Turn, Side: v.Active, Count: cmp.Or(v.RoundNumber(), v.OperationNumber())}
}

// An Opening ties the chain to what the game started from.
type Opening struct {
	Scenario *adjudicator.Scenario `json:"scenario"`
	// ScenarioSHA256 is of the scenario file, which is stored with the game.
	ScenarioSHA256 string   `json:"scenario_sha256"`
	Salts          []string `json:"salts"`
}

// A Change is a side's commands, an act, or an act that plays commands.
type Change struct {
	Side     adjudicator.SideID `json:"side,omitempty"`
	Commands []string           `json:"commands,omitempty"`
	Act      *adjudicator.Act   `json:"act,omitempty"`
}

// GoesBack reports whether the change returns the game to an earlier position.
func (c Change) GoesBack() bool { return c.Act != nil && c.Act.GoesBack() }

// Views are what each side sees of a state, as a Record holds them.
func Views(rules adjudicator.Ruleset, state adjudicator.State) []adjudicator.View {
	return lists.Map(rules.Scenario().Sides, func(side adjudicator.Side) adjudicator.View {
		v := rules.View(state, side.ID)
		v.Scenario = nil
		return v
	})
}

// Dice are those of this change and all later ones, given those before it.
func (c Change) Dice(before dice.Committed) dice.Committed {
	if c.Act != nil && c.Act.Salt != "" {
		before.Fresh = c.Act.Salt
	}
	return before
}

// Apply makes the change to a state: the present one, or for an act that goes
// back, the one after the record that it names. Chance is what Dice gives.
func (c Change) Apply(rules adjudicator.Ruleset, state adjudicator.State, chance dice.Source) (adjudicator.Outcome, error) {
	outcome, err := c.outcome(rules, state, chance)
	if c.Act != nil {
		act := adjudicator.Event{Type: adjudicator.Acted, Turn: rules.View(state, adjudicator.Umpire).Turn, Side: c.Side, Act: c.Act}
		outcome.Events = slices.Insert(outcome.Events, 0, act)
	}
	if c.GoesBack() {
		outcome.Events = append(outcome.Events, Heading(rules.View(state, adjudicator.Umpire)))
	}
	return outcome, err
}

func (c Change) outcome(rules adjudicator.Ruleset, state adjudicator.State, chance dice.Source) (adjudicator.Outcome, error) {
	switch set := rules.Verbs().ReadCommands(c.Commands).Set; {
	case orders.Has[orders.Resign](set):
		return rules.Concede(state, c.Side, adjudicator.Resigned), nil
	case len(set) > 0:
		return rules.Play(state, c.Side, set, chance)
	case c.Act == nil:
	case c.Act.Salt != "":
		return rules.Redraw(state, chance), nil
	case c.Act.Kind == adjudicator.Forfeited:
		return rules.Concede(state, c.Side, adjudicator.OnTime), nil
	case c.Act.Kind == adjudicator.DrawAgreed:
		return rules.End(state, "", adjudicator.ByAgreement), nil
	case c.Act.Kind == adjudicator.Awarded:
		return rules.End(state, c.Side, adjudicator.ByRuling), nil
	case c.Act.Kind == adjudicator.Voided:
		return rules.End(state, "", adjudicator.Void), nil
	}
	return adjudicator.Outcome{State: state}, nil
}
