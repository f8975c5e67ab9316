package archivetest

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
)

// A Scribe writes an export with no judge, for games too long or too odd to play on one.
type Scribe struct {
	export.File
	Rules adjudicator.Ruleset
	State adjudicator.State

	t      testing.TB
	chance dice.Committed
	head   []byte
}

// NewScribe sets up a game, in which the first side has a salt.
func NewScribe(t testing.TB, text, salt string) *Scribe {
	t.Helper()
	rules, err := scenario.Load(text)
	clubtest.Must(t, err)
	secret, salts, sum := dice.SecretFromSeed("scribe"), make([]string, len(rules.Scenario().Sides)), sha256.Sum256([]byte(text))
	salts[0] = salt
	s := &Scribe{t: t, Rules: rules, chance: dice.Committed{Secret: secret, Salts: salts}, File: export.File{
		Format: export.Format, Version: export.LatestVersion, Label: export.Label{Game: "g1", Ended: "2026-03-03T19:04:00Z"},
		Commitment: secret.Commitment(), Secret: hex.EncodeToString(secret[:]), Salts: salts, Scenario: text,
	}}
	state, events := rules.Start(s.chance)
	s.note(record.Record{Events: events, Opening: &record.Opening{Scenario: rules.Scenario(), ScenarioSHA256: hex.EncodeToString(sum[:]), Salts: salts}}, state)
	return s
}

// Play adds the record that the rules give for a change.
func (s *Scribe) Play(c record.Change) {
	s.t.Helper()
	s.chance = c.Dice(s.chance)
	outcome, err := c.Apply(s.Rules, s.State, s.chance)
	clubtest.Must(s.t, err)
	s.note(record.Record{Change: c, Events: outcome.Events}, outcome.State)
}

// End has the players agree on a draw.
func (s *Scribe) End() export.File {
	s.Play(record.Change{Act: &adjudicator.Act{Kind: adjudicator.DrawAgreed}})
	return s.File
}

// Retry adds a step that goes back to the set-up and gives commands. It claims another
// revision of the rules, so it is no fault that it holds nothing of what they do.
func (s *Scribe) Retry(commands ...string) {
	s.Claim(record.Record{Change: record.Change{Side: s.Rules.Scenario().Sides[0].ID, Commands: commands, Act: &adjudicator.Act{Kind: adjudicator.RolledBack}}})
}

// Claim adds a record as one of another revision, after which the game is over.
func (s *Scribe) Claim(r record.Record) {
	r.Revision, r.Views = s.Rules.Revision()+1, make([]adjudicator.View, len(s.Salts))
	r.Views[0].Result = &adjudicator.Result{Scores: make([]int, len(s.Salts))}
	s.chain(r)
}

// Roll is the die that a label must give.
func (s *Scribe) Roll(label dice.Label) adjudicator.Die {
	return adjudicator.Die{Roll: s.chance.Roll(label, 10), Label: label.String()}
}

// Add chains any bytes as a record.
func (s *Scribe) Add(data []byte) {
	s.head = s.chance.Secret.Extend(s.head, data)
	s.Steps = append(s.Steps, export.Step{Head: hex.EncodeToString(s.head), Record: data})
}

func (s *Scribe) note(r record.Record, state adjudicator.State) {
	s.State, r.Revision, r.Views = state, s.Rules.Revision(), record.Views(s.Rules, state)
	s.chain(r)
}

func (s *Scribe) chain(r record.Record) {
	data, err := json.Marshal(r)
	clubtest.Must(s.t, err)
	s.Add(data)
}

// PlayedOver is a whole game between computer players, which is rolled back to its
// set-up and played again until it has been played so many times.
func PlayedOver(t testing.TB, text string, times int) export.File {
	t.Helper()
	played := Played(t, text)
	return Forge(t, played, func(records []record.Record) []record.Record {
		rules, err := scenario.Load(text)
		clubtest.Must(t, err)
		back := &adjudicator.Act{Kind: adjudicator.RolledBack}
		event := adjudicator.Event{Type: adjudicator.Acted, Turn: records[0].Views[0].Turn, Act: back}
		again := append([]record.Record{{Change: record.Change{Act: back}, Revision: rules.Revision(), Events: []adjudicator.Event{event}, Views: records[0].Views}}, records[1:]...)
		return append(records, slices.Repeat(again, times-1)...)
	})
}
