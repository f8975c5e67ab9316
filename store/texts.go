package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/samber/lo"
	"github.com/samber/lo/it"
	bolterrors "go.etcd.io/bbolt/errors"
)

// What players write and attach at a table is kept here, apart from the game's chain, so that it can be erased.

// A Text is a player's words, or the label of their file.
type Text struct {
	// Author is 0 for the club.
	Author PlayerID `json:"author,omitempty"`
	// Key is the one under which its digest was taken.
	Key   []byte `json:"key"`
	Words string `json:"words"`
}

func textKey(game GameID, digest string) []byte { return append(keyOf(game), digest...) }

// PutText saves one of a game's.
func (tx *Tx) PutText(game GameID, digest string, t Text) error {
	return put(tx, textsBucket, textKey(game, digest), t)
}

// Text is zero if it has been erased.
func (tx *Tx) Text(game GameID, digest string) (Text, error) {
	return getOrZero[Text](tx, textsBucket, textKey(game, digest))
}

// TextsBy lists the words of a player, by game.
func (tx *Tx) TextsBy(p PlayerID) (map[GameID][]string, error) {
	words := map[GameID][]string{}
	for key := range tx.keys(textsBucket, nil) {
		t, err := need[Text](tx, textsBucket, key)
		if err != nil {
			return nil, err
		}
		if game := GameID(numberAt(key, 0)); t.Author == p {
			words[game] = append(words[game], t.Words)
		}
	}
	return words, nil
}

// A KeptFile is one that a game keeps, by the digest of its label.
type KeptFile struct {
	Digest string `json:"digest"`
	Type   string `json:"type"`
	Bytes  int    `json:"bytes"`
}

// KeepFile saves a game's newest file, and drops its oldest until all come to so many bytes at most.
func (tx *Tx) KeepFile(game GameID, f KeptFile, data []byte, most int) error {
	id, err := tx.in(fileNotesBucket).NextSequence()
	if err != nil {
		return err
	}
	f.Bytes = len(data)
	if err := put(tx, fileNotesBucket, keyOf(uint64(game), id), f); err != nil {
		return err
	}
	// Each file has a bucket, or a change to one would have its neighbours written again.
	own, err := tx.in(filesBucket).CreateBucketIfNotExists(textKey(game, f.Digest))
	if err == nil {
		err = own.Put(dataKey, data)
	}
	files, readErr := tx.KeptFiles(game)
	if err = cmp.Or(err, readErr); err != nil {
		return err
	}
	total := lo.SumBy(files, func(f KeptFile) int { return f.Bytes })
	return tx.dropFiles(game, func(old KeptFile) bool {
		isOver := total > most
		total -= old.Bytes
		return isOver
	})
}

var dataKey = []byte("data")

// KeptFiles lists a game's, oldest first.
func (tx *Tx) KeptFiles(game GameID) (files []KeptFile, err error) {
	for key := range tx.keys(fileNotesBucket, keyOf(game)) {
		f, err := need[KeptFile](tx, fileNotesBucket, key)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}

// FileData is that of a file which is kept.
func (tx *Tx) FileData(game GameID, digest string) (data []byte, found bool) {
	own := tx.in(filesBucket).Bucket(textKey(game, digest))
	if own == nil {
		return nil, false
	}
	return bytes.Clone(own.Get(dataKey)), true
}

// dropFiles is given a game's files, oldest first.
func (tx *Tx) dropFiles(game GameID, doomed func(KeptFile) bool) error {
	for _, key := range slices.Collect(it.Map(tx.keys(fileNotesBucket, keyOf(game)), bytes.Clone)) {
		f, err := need[KeptFile](tx, fileNotesBucket, key)
		if err != nil {
			return err
		} else if !doomed(f) {
			continue
		}
		if err := tx.in(filesBucket).DeleteBucket(textKey(game, f.Digest)); err != nil && !errors.Is(err, bolterrors.ErrBucketNotFound) {
			return err
		}
		if err := tx.in(fileNotesBucket).Delete(key); err != nil {
			return err
		}
	}
	return nil
}

// An Insert is an event that is in no record. It stands before so many events of one, or after them all.
type Insert struct {
	Record int             `json:"record"`
	Before int             `json:"before"`
	Event  json.RawMessage `json:"event"`
}

// AddInsert saves a game's latest.
func (tx *Tx) AddInsert(game GameID, i Insert) error {
	id, err := tx.in(insertsBucket).NextSequence()
	if err != nil {
		return err
	}
	return put(tx, insertsBucket, keyOf(uint64(game), uint64(i.Record), id), i)
}

// Inserts lists those of a game's records from an index on, oldest first.
func (tx *Tx) Inserts(game GameID, first int) (list []Insert, err error) {
	cursor := tx.in(insertsBucket).Cursor()
	for key, _ := cursor.Seek(keyOf(uint64(game), uint64(first))); bytes.HasPrefix(key, keyOf(game)); key, _ = cursor.Next() {
		i, err := need[Insert](tx, insertsBucket, key)
		if err != nil {
			return nil, err
		}
		list = append(list, i)
	}
	return list, nil
}

// GamesWithTexts lists those that have any left.
func (tx *Tx) GamesWithTexts() (games []GameID) {
	for _, name := range []bucket{textsBucket, insertsBucket} {
		cursor := tx.in(name).Cursor()
		for key, _ := cursor.First(); key != nil; key, _ = cursor.Seek(keyOf(numberAt(key, 0) + 1)) {
			games = append(games, GameID(numberAt(key, 0)))
		}
	}
	return lo.Uniq(games)
}

// EraseTextsBy forgets all that a player has written and attached, and the keys of its digests.
func (tx *Tx) EraseTextsBy(p PlayerID) error {
	if err := dropIf(tx, textsBucket, func(t Text) bool { return t.Author == p }); err != nil {
		return err
	}
	for _, game := range lo.Uniq(idsIn[GameID](tx, fileNotesBucket)) {
		err := tx.dropFiles(game, func(f KeptFile) bool { return tx.in(textsBucket).Get(textKey(game, f.Digest)) == nil })
		if err != nil {
			return err
		}
	}
	return nil
}

// EraseTextsOf forgets all that a game keeps apart from its chain.
func (tx *Tx) EraseTextsOf(game GameID) error {
	for _, name := range []bucket{textsBucket, insertsBucket} {
		if err := tx.deleteKeys(name, slices.Collect(it.Map(tx.keys(name, keyOf(game)), bytes.Clone))); err != nil {
			return err
		}
	}
	return tx.dropFiles(game, func(KeptFile) bool { return true })
}
