package store

import (
	"encoding/json"
	"errors"
	"time"
)

// numbered are the buckets whose sequences give out the numbers that people are
// sent. Offers share the games', and reports the results'.
var numbered = []bucket{gamesBucket, resultsBucket, playersBucket, competitionsBucket, setAsideBucket, outboxBucket}

// usedNumbers are the highest that a database has given out.
type usedNumbers struct {
	sequences map[bucket]uint64
	matches   map[CompetitionID]uint64
}

// lastMatchKey is the one key of a competition's State that is known here.
const lastMatchKey = "last_match"

func lastMatch(c Competition) (last uint64, state map[string]json.RawMessage, err error) {
	if err = json.Unmarshal(c.State, &state); err == nil && state[lastMatchKey] != nil {
		err = json.Unmarshal(state[lastMatchKey], &last)
	}
	return last, state, err
}

// readFrom keeps what it has read before any damage.
func (used *usedNumbers) readFrom(old *Tx) error {
	used.sequences, used.matches = map[bucket]uint64{}, map[CompetitionID]uint64{}
	for _, name := range numbered {
		if old.in(name) != nil {
			used.sequences[name] = old.in(name).Sequence()
		}
	}
	competitions, err := allIfAny[Competition](old, competitionsBucket)
	for _, c := range competitions {
		if used.matches[c.ID], _, err = lastMatch(c); err != nil {
			break
		}
	}
	return err
}

// skipNumbers moves every counter past those that were used, and then by a margin.
func (tx *Tx) skipNumbers(used usedNumbers, margin uint64) error {
	for _, name := range numbered {
		if err := tx.in(name).SetSequence(past(max(tx.in(name).Sequence(), used.sequences[name]), margin)); err != nil {
			return err
		}
	}
	competitions, err := all[Competition](tx, competitionsBucket)
	if err != nil {
		return err
	}
	for _, c := range competitions {
		last, state, err := lastMatch(c)
		if err != nil {
			return err
		}
		state[lastMatchKey], _ = json.Marshal(past(max(last, used.matches[c.ID]), margin)) // No number fails.
		c.State, err = json.Marshal(state)
		if err = errors.Join(err, put(tx, competitionsBucket, keyOf(c.ID), c)); err != nil {
			return err
		}
	}
	return nil
}

const numbersPerHour = 100

// past rounds up to a hundred if there is a margin, so that the new numbers are easy to type.
func past(last, margin uint64) uint64 {
	if margin == 0 {
		return last
	}
	return (last+numbersPerHour-1)/numbersPerHour*numbersPerHour + margin
}

// marginSince is more numbers than a club can have used since the backup was
// made, for when nothing says how many it did. It grows by the hour, so that a
// second restore of one backup passes the numbers that followed the first.
func (tx *Tx) marginSince(now time.Time) (uint64, error) {
	const least, longest = 1000, 365 * day
	attendance, err := tx.Attendance()
	if attendance.Heard.IsZero() {
		return least, err
	}
	age := min(max(0, now.Sub(attendance.Heard)), longest)
	return least + numbersPerHour*uint64(age/time.Hour), err
}

// SkipGameIDs keeps new games from taking ids up to one that has been used.
func (tx *Tx) SkipGameIDs(last GameID) error {
	return tx.in(gamesBucket).SetSequence(uint64(max(last, tx.LastGameID())))
}
