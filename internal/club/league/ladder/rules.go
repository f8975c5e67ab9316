package ladder

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// A Kind of ladder says who makes its matches.
type Kind string

const (
	// ByChallenge leaves that to the players.
	ByChallenge Kind = "challenge"
	// ByRounds leaves it to the judge.
	ByRounds Kind = "rounds"
)

// Rules are a ladder's settings. All but RoundMonths are for challenges.
type Rules struct {
	Kind Kind `json:"kind"`
	// Reach is how many rungs above a player may challenge.
	Reach int `json:"reach"`
	// Outgoing and Incoming limit a player's open challenges, accepted or not.
	Outgoing    int `json:"outgoing"`
	Incoming    int `json:"incoming"`
	AnswerDays  int `json:"answer_days"`
	RematchDays int `json:"rematch_days"`
	// MatchDays is how long an accepted challenge may take if it is played elsewhere. 0 is for ever.
	MatchDays int `json:"match_days"`
	// Refusals is the count of unexcused ones at which a player forfeits. 0 is never.
	Refusals int `json:"refusals"`
	// IdleDays without a match cost IdleRungs. 0 is never.
	IdleDays    int `json:"idle_days"`
	IdleRungs   int `json:"idle_rungs"`
	RoundMonths int `json:"round_months"`
}

// DefaultRules are those of a ladder whose organiser changes nothing.
func DefaultRules(kind Kind) Rules {
	return Rules{Kind: kind, Reach: 5, Outgoing: 1, Incoming: 1, AnswerDays: 7, RematchDays: 60, MatchDays: DefaultRoundDays, Refusals: 2, IdleDays: 90, IdleRungs: 5, RoundMonths: 4}
}

// A setting is a number that the organiser chooses, by its name, within a range.
type setting struct {
	name        string
	value       *int
	least, most int
}

func checkSettings(settings ...setting) error {
	for _, s := range settings {
		if *s.value < s.least || *s.value > s.most {
			return fmt.Errorf("%s must be from %d to %d, and is %d", s.name, s.least, s.most, *s.value)
		}
	}
	return nil
}

// settings are those that the ladder's kind has a use for.
func (r *Rules) settings() []setting {
	if r.Kind == ByRounds {
		return []setting{{"round-months", &r.RoundMonths, 1, 24}}
	}
	return []setting{
		{"reach", &r.Reach, 1, 1000}, {"outgoing", &r.Outgoing, 1, 20}, {"incoming", &r.Incoming, 1, 20},
		{"answer-days", &r.AnswerDays, 1, 90}, {"rematch-days", &r.RematchDays, 0, 1000}, {"refusals", &r.Refusals, 0, 20},
		{"match-days", &r.MatchDays, 0, 1000}, {"idle-days", &r.IdleDays, 0, 1000}, {"idle-rungs", &r.IdleRungs, 0, 1000},
	}
}

// Settings gives each by the name that Set takes.
func (r Rules) Settings() map[string]int {
	return lo.Associate(r.settings(), func(s setting) (string, int) { return s.name, *s.value })
}

// Set changes the settings that are named, or none.
func (r *Rules) Set(values map[string]int) error {
	changed := *r
	settings := changed.settings()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		at := slices.IndexFunc(settings, func(s setting) bool { return s.name == name })
		if at < 0 {
			return fmt.Errorf("a ladder by %s has no setting %q. It has: %s", r.Kind, name, strings.Join(slices.Sorted(maps.Keys(r.Settings())), ", "))
		}
		*settings[at].value = values[name]
	}
	err := changed.Check()
	if err == nil {
		*r = changed
	}
	return err
}

// Check refuses rules that can't be played by.
func (r Rules) Check() error {
	if r.Kind != ByChallenge && r.Kind != ByRounds {
		return fmt.Errorf("a ladder's kind is %s or %s, not %q", ByChallenge, ByRounds, r.Kind)
	}
	return checkSettings(r.settings()...)
}
