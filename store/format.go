package store

import (
	"errors"
	"fmt"
	"time"
)

// Format is the version of the file that this release writes.
const Format = 6

// A migration is the one way in which a file gains a bucket, or changes its form.
type migration struct {
	// adds may be there already, as earlier releases made some without raising the format.
	adds []bucket
	// steps run once all buckets are there, so they can use this release's code.
	steps []func(*Tx) error
}

// migrations[n] takes a file from format n to the next. An empty file has format 0.
var migrations = [Format]migration{
	0: {
		adds: []bucket{
			metaBucket, gamesBucket, scenariosBucket, recordsBucket, stepsBucket, computersBucket, playersBucket,
			addressesBucket, playerGamesBucket, journalBucket, setAsideBucket, outboxBucket, lettersBucket, countersBucket,
		},
		steps: []func(*Tx) error{create},
	},
	1: {
		adds:  []bucket{postedBucket, requestsBucket, silencedBucket, publishedBucket, runningBucket, asideNotesBucket},
		steps: []func(*Tx) error{indexGames, noteAsides, datePostings},
	},
	2: {
		adds: []bucket{
			listingsBucket, shelvesBucket, scenarioTotalsBucket, playerTotalsBucket, importsBucket,
			resultsBucket, resultDaysBucket, playerResultsBucket, gameResultsBucket, titlesBucket, ratingsBucket, startingRatingsBucket,
			competitionsBucket, runningCompetitionsBucket, competitionScenariosBucket, claimsBucket,
			namesBucket, offersBucket, timersBucket, timerTimesBucket, sendingsBucket, copiesBucket,
		},
		steps: []func(*Tx) error{classifyRows, spreadSentCounts},
	},
	3: {
		adds:  []bucket{hindsightBucket, outlivedBucket},
		steps: []func(*Tx) error{ensureKeySecret, indexNames, refoldFormerNames},
	},
	4: {
		steps: []func(*Tx) error{noteChosenNames, digestTypedSalts, oweLeagueUpgrade},
	},
	5: {
		adds: []bucket{textsBucket, filesBucket, fileNotesBucket, insertsBucket, competitionDecksBucket},
	},
}

var (
	formatKey  = []byte("format")
	createdKey = []byte("created")
)

// A small file is read whole when it is opened, so that damage is found before
// any work is done on it. A large one is left to the daily check.
const readWholeUnder = 64 << 20

// prepare looks for damage, and brings a file to the present format.
func (db *DB) prepare() error {
	format, err := Read(db, func(tx *Tx) (int, error) {
		format, err := tx.format()
		if err != nil {
			return 0, err
		}
		if tx.Size() < readWholeUnder {
			tx.readPages()
		}
		return format, tx.checkBuckets(format)
	})
	if err != nil || format == Format {
		return err
	}
	if format > 0 && db.folder != "" {
		if err := WriteBackup(fmt.Sprintf("%s.format-%d", db.path(), format), db.CopyTo); err != nil {
			return fmt.Errorf("copying it aside before its migration: %w", err)
		}
	}
	return db.Update(func(tx *Tx) error { return tx.migrate(format) })
}

// format is 0 for an empty file.
func (tx *Tx) format() (format int, err error) {
	if err := tx.checkLength(); err != nil {
		return 0, err
	}
	if first, _ := tx.bolt.Cursor().First(); first == nil {
		return 0, nil
	}
	if tx.in(metaBucket) != nil {
		format, _, err = get[int](tx, metaBucket, formatKey)
	}
	switch {
	case err != nil:
		return 0, err
	case format > Format:
		return 0, fmt.Errorf("it has format %d, and this release knows formats up to %d. Run the newer umpire that wrote it; nothing was changed", format, Format)
	case format < 1:
		return 0, errors.New("it is not an umpire database")
	}
	return format, nil
}

// checkBuckets reports one that a format has, and the file has lost. To make it anew would hide the loss.
func (tx *Tx) checkBuckets(format int) error {
	for _, m := range migrations[:format] {
		for _, name := range m.adds {
			if tx.in(name) == nil {
				return fmt.Errorf("%w: it lacks the bucket %q", ErrDamaged, name)
			}
		}
	}
	return nil
}

func (tx *Tx) migrate(from int) error {
	var steps []func(*Tx) error
	for _, m := range migrations[from:] {
		for _, name := range m.adds {
			if _, err := tx.bolt.CreateBucketIfNotExists([]byte(name)); err != nil {
				return err
			}
		}
		steps = append(steps, m.steps...)
	}
	for _, step := range steps {
		if err := step(tx); err != nil {
			return err
		}
	}
	return put(tx, metaBucket, formatKey, Format)
}

func create(tx *Tx) error { return put(tx, metaBucket, createdKey, time.Now().UTC()) }

// indexGames fills the indexes that format 1 lacks.
func indexGames(tx *Tx) error {
	games, err := all[Game](tx, gamesBucket)
	for _, g := range games {
		err = errors.Join(err, tx.PutGame(g))
	}
	return err
}
