// Package export is a finished game as one JSON file, which docs/archive.md
// describes. It holds no name, address, key or chat.
package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"umpire/adjudicator/record"
)

// Format is the first key of every file.
const Format = "umpire-game"

// The versions. A game is written in the first that can hold it, so that as many
// programs as possible can check it.
const (
	FirstVersion = 1
	// SaltedVersion lets an act add a salt.
	SaltedVersion = 2
	// TableVersion has a table. A release that lacks those then says that it is too old, and not that the game is false.
	TableVersion  = 3
	LatestVersion = TableVersion
)

// A File is a game. Bytes are in hexadecimal.
type File struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Label   Label  `json:"label"`

	Commitment string   `json:"commitment"`
	Secret     string   `json:"secret"`
	Salts      []string `json:"salts"`
	// Scenario is the text of the scenario file.
	Scenario string `json:"scenario"`
	Steps    []Step `json:"steps,omitempty"`

	// Trusted lifts the limits on the work of checking the game and of showing it.
	Trusted bool `json:"-"`
}

// A Label is what the judge says about a game. The chain does not cover it.
type Label struct {
	Game string `json:"game"`
	// Started and Ended are in RFC 3339.
	Started string `json:"started"`
	Ended   string `json:"ended"`
	BuiltIn string `json:"built_in,omitempty"`
	// Computers names the computer player in each seat, or is "" for a person.
	Computers []string `json:"computers"`
	Private   bool     `json:"private,omitempty"`
}

// A Step is a record, in the bytes that were chained, and the head after it.
type Step struct {
	Head   string          `json:"head"`
	Record json.RawMessage `json:"record"`
}

// Bytes gives each step a line, and leaves its record as it was chained.
func (f File) Bytes() []byte {
	steps := f.Steps
	f.Steps = nil
	head, _ := json.MarshalIndent(f, "", "  ") // It holds only strings and numbers.
	out := bytes.NewBuffer(bytes.TrimSuffix(head, []byte("\n}")))
	const aroundRecord = 100
	length := aroundRecord
	for _, step := range steps {
		length += len(step.Record) + aroundRecord
	}
	out.Grow(length)
	out.WriteString(",\n  \"steps\": [")
	for n, step := range steps {
		if n > 0 {
			out.WriteByte(',')
		}
		fmt.Fprintf(out, "\n    {\"head\": %s, \"record\": %s}", quoted(step.Head), step.Record)
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes()
}

// Records decodes every step.
func (f File) Records() ([]record.Record, error) {
	if len(f.Steps) == 0 {
		return nil, errors.New("it has no steps")
	}
	records := make([]record.Record, len(f.Steps))
	for n := range f.Steps {
		var err error
		if records[n], err = f.Record(n); err != nil {
			return nil, fmt.Errorf("step %d: %w", n, err)
		}
		if len(records[n].Views) != len(records[0].Views) {
			return nil, fmt.Errorf("step %d: %w", n, ErrViews)
		}
	}
	return records, nil
}

// ErrViews is for a record that has more views than its game has sides, or fewer.
var ErrViews = errors.New("its record does not have a view for each side")

// Record decodes one step, and checks that it has the parts that every record has.
// The caller checks that a later step has as many views as the first.
func (f File) Record(step int) (r record.Record, err error) {
	switch err = decode(f.Steps[step].Record, &r); {
	case err != nil:
		return r, fmt.Errorf("its record can't be read: %w", err)
	case len(r.Views) < MinSides || len(r.Views) > MaxSides:
		return r, ErrViews
	case step == 0 && (r.Opening == nil || r.Opening.Scenario == nil || len(r.Opening.Scenario.Sides) != len(r.Views)):
		return r, errors.New("its record is not the opening of a game")
	case step > 0 && r.Opening != nil:
		return r, errors.New("its record opens a game that has begun")
	}
	r.Upgrade()
	return r, nil
}
