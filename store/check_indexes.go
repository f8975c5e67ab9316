package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo/it"
)

// checkIndexes compares each index with the entries that it is made from.
func (tx *Tx) checkIndexes() error {
	return errors.Join(
		checkIndex(tx, shelvesBucket, listingsBucket, func(_ []byte, l Listing) [][]byte { return l.shelfKeys() }),
		checkIndex(tx, resultDaysBucket, resultsBucket, func(_ []byte, r Result) [][]byte { return [][]byte{r.dayKey()} }),
		checkIndex(tx, playerResultsBucket, resultsBucket, func(_ []byte, r Result) [][]byte {
			return [][]byte{r.keyUnder(r.Winner), r.keyUnder(r.Loser)}
		}),
		checkIndex(tx, gameResultsBucket, resultsBucket, func(_ []byte, r Result) [][]byte { return keyIf(r.Game != 0, keyOf(r.Game)) }),
		checkIndex(tx, runningCompetitionsBucket, competitionsBucket, func(key []byte, h Heading) [][]byte { return keyIf(!h.Ended, key) }),
		checkIndex(tx, namesBucket, playersBucket, func(_ []byte, p Player) [][]byte { return keyIf(p.Name != "", nameKey(p)) }),
		checkIndex(tx, timersBucket, timerTimesBucket, func(key []byte, second int64) [][]byte {
			return [][]byte{timerKeyAt(second, key)}
		}),
		tx.checkTotals())
}

func keyIf(wanted bool, key []byte) [][]byte {
	if !wanted {
		return nil
	}
	return [][]byte{key}
}

// checkIndex finds spare keys by counting, so that it needs no memory for a large index.
func checkIndex[T any](tx *Tx, index, source bucket, keysOf func(key []byte, value T) [][]byte) error {
	wanted := 0
	for key := range tx.keys(source, nil) {
		value, err := need[T](tx, source, key)
		if err != nil {
			return err
		}
		keys := keysOf(key, value)
		slices.SortFunc(keys, bytes.Compare)
		for _, indexKey := range slices.CompactFunc(keys, bytes.Equal) {
			if err := tx.expect(index, indexKey, true); err != nil {
				return err
			}
			wanted++
		}
	}
	return tx.expectCount(index, wanted)
}

func (tx *Tx) expectCount(name bucket, wanted int) error {
	if held := it.Length(tx.keys(name, nil)); held != wanted {
		return fmt.Errorf("%w: %s has %d entries, and should have %d", ErrDamaged, name, held, wanted)
	}
	return nil
}

func (tx *Tx) checkTotals() error {
	sums := map[bucket]map[string]Totals{scenarioTotalsBucket: {}, playerTotalsBucket: {}}
	for key := range tx.keys(listingsBucket, nil) {
		l, err := need[Listing](tx, listingsBucket, key)
		if err != nil {
			return err
		}
		for _, share := range l.shares() {
			sum := sums[share.bucket][string(share.key)]
			sum.add(l, share.outcome, 1)
			sums[share.bucket][string(share.key)] = sum
		}
	}
	return errors.Join(tx.expectTotals(scenarioTotalsBucket, sums[scenarioTotalsBucket]), tx.expectTotals(playerTotalsBucket, sums[playerTotalsBucket]))
}

func (tx *Tx) expectTotals(name bucket, sums map[string]Totals) error {
	for key, sum := range sums {
		held, err := need[Totals](tx, name, []byte(key))
		if err != nil {
			return err
		}
		if !maps.Equal(held.Outcomes, sum.Outcomes) || !maps.Equal(held.Endings, sum.Endings) || held.Turns != sum.Turns || held.Scores != sum.Scores {
			return fmt.Errorf("%w: %s/%x is not the sum of its games", ErrDamaged, name, key)
		}
	}
	return tx.expectCount(name, len(sums))
}
