// Package table umpires a game of any title, which is played elsewhere. It knows no rules
// of that game. It rolls, deals, keeps secrets and says who is awaited, by the rules TB1-TB12.
// Its orders, positions and events hold digests in place of the players' words.
package table

import (
	"encoding/json"
	"errors"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/work"
	"umpire/orders"
)

// Name is the value of a scenario's "ruleset" key.
const Name adjudicator.RulesetName = "table"

type rules struct {
	scenario *adjudicator.Scenario
	decks    []StartingDeck
	budget   *work.Budget
}

var _ adjudicator.TableRules = rules{}

func (r rules) Scenario() *adjudicator.Scenario { return r.scenario }
func (rules) Revision() int                     { return 1 }

func (r rules) Within(budget *work.Budget) adjudicator.Ruleset {
	r.budget = budget
	return r
}

func (r rules) Start(chance dice.Source) (adjudicator.State, []adjudicator.Event) {
	g := r.newGame(&position{Turn: 1, Seats: make([]seat, len(r.scenario.Sides))}, nobody, chance)
	for _, d := range r.decks {
		g.stock(command{verb: newDeck, deck: d.Name, numbers: d.Cards, text: d.Names})
	}
	return g.position, g.events
}

func (r rules) Restore(saved []byte) (adjudicator.State, error) {
	p := new(position)
	if err := json.Unmarshal(saved, p); err != nil {
		return nil, err
	}
	if len(p.Seats) != len(r.scenario.Sides) {
		return nil, errors.New("the position is of another table")
	}
	return p, nil
}

func (r rules) Check(v adjudicator.View, set orders.Set) []adjudicator.Refusal {
	return r.rehearsal(v).carryOutAll(set)
}

func (r rules) Rehearse(v adjudicator.View, set orders.Set) []adjudicator.Event {
	g := r.rehearsal(v)
	g.carryOutAll(set)
	return adjudicator.Visible(g.events, v.For)
}

func (r rules) Play(s adjudicator.State, side adjudicator.SideID, set orders.Set, chance dice.Source) (adjudicator.Outcome, error) {
	if refusals := r.Check(r.View(s, side), set); len(refusals) > 0 {
		return adjudicator.Outcome{}, refusals[0].Unchecked()
	}
	g := r.newGame(s.(*position).clone(), r.scenario.Seat(side), chance)
	if refusals := g.carryOutAll(set); len(refusals) > 0 {
		return adjudicator.Outcome{}, refusals[0].Unchecked()
	}
	return g.outcome(), nil
}

func (r rules) Redraw(s adjudicator.State, chance dice.Source) adjudicator.Outcome {
	g := r.newGame(s.(*position).clone(), nobody, chance)
	for n := range g.Decks {
		g.shuffle(&g.Decks[n])
	}
	return adjudicator.Outcome{State: g.position, Events: g.events}
}

func (r rules) End(s adjudicator.State, winner adjudicator.SideID, how adjudicator.Ending) adjudicator.Outcome {
	g := r.newGame(s.(*position).clone(), nobody, nil)
	g.end(&adjudicator.Result{Winner: winner, Ending: how})
	return g.outcome()
}

func (r rules) Concede(s adjudicator.State, side adjudicator.SideID, how adjudicator.Ending) adjudicator.Outcome {
	g := r.newGame(s.(*position).clone(), r.scenario.Seat(side), nil)
	g.leave(how)
	return g.outcome()
}
