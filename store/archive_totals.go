package store

import (
	"encoding/json"
	"errors"

	"github.com/samber/lo"
)

// Totals count the archived games of a scenario or a player. Void games add to
// Outcomes alone.
type Totals struct {
	Outcomes map[Outcome]int `json:"outcomes"`
	Endings  map[string]int  `json:"endings,omitempty"`
	Turns    int             `json:"turns,omitempty"`
	Scores   Scores          `json:"scores,omitzero"`
}

// Scores are by seat.
type Scores [len(wins)]int

// MarshalJSON leaves out the last seats, past the second, where they have no points.
func (s Scores) MarshalJSON() ([]byte, error) {
	seats := len(s)
	for seats > 2 && s[seats-1] == 0 {
		seats--
	}
	return json.Marshal(s[:seats])
}

// Games is the number listed.
func (t Totals) Games() int { return lo.Sum(lo.Values(t.Outcomes)) }

func (t *Totals) add(l Listing, outcome Outcome, sign int) {
	t.Outcomes = addTo(t.Outcomes, outcome, sign)
	if outcome != GameVoid {
		t.Endings, t.Turns = addTo(t.Endings, l.Ending, sign), t.Turns+sign*l.Turns
		for seat, side := range l.Sides {
			t.Scores[seat] += sign * side.Score
		}
	}
}

func addTo[K comparable](counts map[K]int, key K, n int) map[K]int {
	sum := lo.Assign(counts)
	if sum[key] += n; sum[key] == 0 {
		delete(sum, key)
	}
	return sum
}

// A share is one of the totals that a game counts in, with its outcome there.
type share struct {
	bucket  bucket
	key     []byte
	outcome Outcome
}

func (l Listing) shares() []share {
	shares := []share{{scenarioTotalsBucket, []byte(l.Scenario), l.Outcome}}
	for seat, side := range l.Sides {
		if side.Player != 0 {
			shares = append(shares, share{playerTotalsBucket, keyOf(side.Player), l.OutcomeFor(seat)})
		}
	}
	return shares
}

func (tx *Tx) addToTotals(l Listing, sign int) (err error) {
	for _, share := range l.shares() {
		t, _, readErr := get[Totals](tx, share.bucket, share.key)
		if t.add(l, share.outcome, sign); t.Games() == 0 {
			err = errors.Join(err, readErr, tx.in(share.bucket).Delete(share.key))
		} else {
			err = errors.Join(err, readErr, put(tx, share.bucket, share.key, t))
		}
	}
	return err
}

// ListedScenarios are those with a game in the archive.
func (tx *Tx) ListedScenarios() []ScenarioKey {
	return fromKeys(tx, scenarioTotalsBucket, nil, func(key []byte) ScenarioKey { return ScenarioKey(key) })
}

// ScenarioTotals are empty for a scenario that is not listed.
func (tx *Tx) ScenarioTotals(key ScenarioKey) (Totals, error) {
	return getOrZero[Totals](tx, scenarioTotalsBucket, []byte(key))
}

// ListedPlayers are those with a game in the archive.
func (tx *Tx) ListedPlayers() []PlayerID { return idsIn[PlayerID](tx, playerTotalsBucket) }

// PlayerTotals are empty for a player who is not listed.
func (tx *Tx) PlayerTotals(id PlayerID) (Totals, error) {
	return getOrZero[Totals](tx, playerTotalsBucket, keyOf(id))
}
