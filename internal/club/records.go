package club

import (
	"encoding/json"
	"fmt"
	"slices"

	"umpire/adjudicator"
)

// A record is one change to a game, as it is stored and chained. It holds each
// side's view, so that an old turn is shown without running any rules, and no
// name, address or chat, so that those can be erased.
type record struct {
	Side     adjudicator.SideID  `json:"side,omitempty"`
	Commands []string            `json:"commands,omitempty"`
	Revision int                 `json:"revision"`
	Events   []adjudicator.Event `json:"events"`
	// Views leave out their Scenario, which the first record holds.
	Views   []adjudicator.View `json:"views"`
	Opening *opening           `json:"opening,omitempty"`
}

// An opening ties the chain to what the game started from.
type opening struct {
	Scenario *adjudicator.Scenario `json:"scenario"`
	// ScenarioSHA256 is of the scenario file, which is stored with the game.
	ScenarioSHA256 string   `json:"scenario_sha256"`
	Salts          []string `json:"salts"`
}

// record stores a change that has been made to the table, and extends the chain.
func (t *table) record(r record) error {
	r.Revision = t.rules.Revision()
	for _, c := range t.chairs() {
		v := c.view()
		v.Scenario = nil
		r.Views = append(r.Views, v)
	}
	encoded, err := json.Marshal(r)
	if err != nil {
		return err
	}
	t.game.Head = t.dice().Secret.Extend(t.game.Head, encoded)
	return t.tx.AppendRecord(&t.game, encoded)
}

func (t *table) readRecord(index int) (record, error) {
	var r record
	encoded, err := t.tx.Record(t.game.ID, index)
	if err == nil {
		err = json.Unmarshal(encoded, &r)
	}
	if err != nil {
		return r, fmt.Errorf("record %d of game %s: %w", index, t.game.ID, err)
	}
	return r, nil
}

// news is what the seat may see of the records since its NewsFrom, under the
// heading of the turn in which they begin.
func (c chair) news() ([]adjudicator.Event, error) {
	var events []adjudicator.Event
	for index := c.NewsFrom; index < c.game.Records; index++ {
		r, err := c.readRecord(index)
		if err != nil {
			return nil, err
		}
		events = append(events, r.Events...)
	}
	// Letters list the standing orders as they are, not each change to them.
	events = slices.DeleteFunc(adjudicator.Visible(events, c.side()), func(e adjudicator.Event) bool { return e.Type == adjudicator.StandingSet })
	if c.NewsFrom == 0 {
		return events, nil
	}
	before, err := c.readRecord(c.NewsFrom - 1)
	if err != nil {
		return nil, err
	}
	return append([]adjudicator.Event{turnHeading(before.Views[c.number])}, events...), nil
}

func turnHeading(v adjudicator.View) adjudicator.Event {
	return adjudicator.Event{Type: adjudicator.TurnBegan, Turn: v.Turn, Side: v.Active}
}
