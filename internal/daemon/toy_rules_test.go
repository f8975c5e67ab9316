package daemon_test

import (
	"encoding/json"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/tomlfile"
	"umpire/adjudicator/work"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// toy is a ruleset with three seats and no board. In each turn one side rests, and the
// others pick a number in secret. When both have, each scores its number, unless they are the same.
type toy struct{ scenario *adjudicator.Scenario }

type pick int

func (pick) Class() orders.Class { return orders.OfPlay }
func (o pick) String() string    { return fmt.Sprint("pick ", int(o)) }

var toyVerbs = orders.Verbs{{Word: "pick", Example: "pick 3", Parse: func(p *orders.Parser) orders.Order {
	return pick(orders.WantOne(p, orders.AsNumber, "orders:a-number"))
}}}

func init() {
	scenario.Add("toy", func(text string) (adjudicator.Ruleset, error) {
		var f struct {
			tomlfile.Head
			Sides []tomlfile.SideHead `toml:"side"`
		}
		check := tomlfile.Checker{Verbs: toyVerbs, Faults: tomlfile.Decode(text, &f)}
		s := check.Scenario("toy", f.Head)
		if s.Sides = tomlfile.Sides(&check, f.Sides, tomlfile.Range{Least: 3, Most: 3}); check.Faults != nil {
			return nil, check.Faults
		}
		return toy{s}, nil
	})
}

type toyPosition struct {
	Turn   int
	Picks  [3]pick
	Scores [3]int
	Out    [3]bool
	Result *adjudicator.Result
}

func (p toyPosition) MarshalJSON() ([]byte, error) {
	type plain toyPosition
	return json.Marshal(plain(p))
}

func (p toyPosition) awaits(seat int) bool {
	return p.Result == nil && seat != p.Turn%3 && p.Picks[seat] == 0 && !p.Out[seat]
}

func (r toy) Scenario() *adjudicator.Scenario         { return r.scenario }
func (toy) Revision() int                             { return 1 }
func (toy) Verbs() orders.Verbs                       { return toyVerbs }
func (r toy) Within(*work.Budget) adjudicator.Ruleset { return r }

func (toy) Start(dice.Source) (adjudicator.State, []adjudicator.Event) {
	return toyPosition{Turn: 1}, []adjudicator.Event{{Type: adjudicator.TurnBegan, Turn: 1}}
}

func (toy) Restore(saved []byte) (adjudicator.State, error) {
	var p toyPosition
	err := json.Unmarshal(saved, &p)
	return p, err
}

func (r toy) View(s adjudicator.State, viewer adjudicator.SideID) adjudicator.View {
	p := s.(toyPosition)
	v := adjudicator.View{Scenario: r.scenario, For: viewer, Turn: p.Turn, Result: p.Result}
	for seat, side := range r.scenario.Sides {
		v.Forces = append(v.Forces, adjudicator.Force{Side: side.ID, Score: p.Scores[seat]})
		if p.awaits(seat) {
			v.Await(adjudicator.Ask{Side: side.ID, Kind: adjudicator.ForTurn, TimeOut: []string{pick(1).String()}})
		}
	}
	return v
}

func (toy) Check(v adjudicator.View, set orders.Set) []adjudicator.Refusal {
	if n, _ := set[0].Order.(pick); len(set) > 1 || n < 1 || n > 9 || !v.Awaits(v.For) {
		return []adjudicator.Refusal{adjudicator.Refuse(set[0], "", phrase.Text("choose one number from 1 to 9, when you are asked"))}
	}
	return nil
}

func (r toy) Play(s adjudicator.State, side adjudicator.SideID, set orders.Set, _ dice.Source) (adjudicator.Outcome, error) {
	if refusals := r.Check(r.View(s, side), set); refusals != nil {
		return adjudicator.Outcome{}, refusals[0].Unchecked()
	}
	p := s.(toyPosition)
	p.Picks[r.scenario.Seat(side)] = set[0].Order.(pick)
	outcome := r.goOn(p)
	if len(outcome.Events) == 0 {
		outcome.Events = []adjudicator.Event{adjudicator.Event{Type: adjudicator.Ordered, Turn: p.Turn, Side: side, Detail: set[0].Order.String()}.Privately(side)}
		outcome.Told = []adjudicator.SideID{side}
	}
	return outcome, nil
}

// goOn shows and scores the picks, if all are in.
func (r toy) goOn(p toyPosition) adjudicator.Outcome {
	if p.awaits(0) || p.awaits(1) || p.awaits(2) {
		return adjudicator.Outcome{State: p, Decided: true}
	}
	var events []adjudicator.Event
	for seat, n := range p.Picks {
		if n > 0 {
			events = append(events, adjudicator.Event{Type: adjudicator.Ordered, Turn: p.Turn, Side: r.scenario.SideAt(seat), Detail: n.String()})
		}
		if n != p.Picks[(seat+1)%3] && n != p.Picks[(seat+2)%3] {
			p.Scores[seat] += int(n)
		}
	}
	if p.Turn == r.scenario.Turns {
		end := r.End(p, r.scenario.SideAt(slices.Index(p.Scores[:], slices.Max(p.Scores[:]))), adjudicator.OnPoints)
		end.Events = append(events, end.Events...)
		return end
	}
	p.Turn, p.Picks = p.Turn+1, [3]pick{}
	return adjudicator.Outcome{State: p, Decided: true, Events: append(events, adjudicator.Event{Type: adjudicator.TurnBegan, Turn: p.Turn})}
}

func (toy) Redraw(s adjudicator.State, _ dice.Source) adjudicator.Outcome {
	return adjudicator.Outcome{State: s}
}

func (toy) End(s adjudicator.State, winner adjudicator.SideID, how adjudicator.Ending) adjudicator.Outcome {
	p := s.(toyPosition)
	p.Result = &adjudicator.Result{Winner: winner, Ending: how, Scores: slices.Clone(p.Scores[:])}
	return adjudicator.Outcome{State: p, Decided: true, Events: []adjudicator.Event{{Type: adjudicator.GameEnded, Turn: p.Turn, Result: p.Result}}}
}

// Concede lets the others play on, while there are two.
func (r toy) Concede(s adjudicator.State, side adjudicator.SideID, how adjudicator.Ending) adjudicator.Outcome {
	p := s.(toyPosition)
	p.Out[r.scenario.Seat(side)] = true
	if in := slices.Index(p.Out[:], false); !slices.Contains(p.Out[in+1:], false) {
		return r.End(p, r.scenario.SideAt(in), how)
	}
	outcome := r.goOn(p)
	outcome.Events = slices.Insert(outcome.Events, 0, adjudicator.Event{Type: adjudicator.Ordered, Turn: p.Turn, Side: side, Detail: orders.Resign{}.String()})
	return outcome
}

func (toy) Guide(adjudicator.View) adjudicator.Guide {
	return adjudicator.Guide{Victory: phrase.Text("The highest score wins."), Examples: []adjudicator.Example{{Order: pick(3).String(), Meaning: phrase.Text("Chooses a number.")}}}
}
