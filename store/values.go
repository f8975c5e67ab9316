package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/samber/lo/it"
)

func get[T any](tx *Tx, name bucket, key []byte) (value T, found bool, err error) {
	data := tx.in(name).Get(key)
	if data == nil {
		return value, false, nil
	}
	if isPacked(data) {
		data, err = unpacker().DecodeAll(data, nil)
	}
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		return value, true, unreadable(name, key, err)
	}
	return value, true, nil
}

// getOrZero is get for what starts out as its zero value.
func getOrZero[T any](tx *Tx, name bucket, key []byte) (T, error) {
	value, _, err := get[T](tx, name, key)
	return value, err
}

// need is get for what another entry says is there.
func need[T any](tx *Tx, name bucket, key []byte) (T, error) {
	value, found, err := get[T](tx, name, key)
	if !found {
		err = missing(name, key)
	}
	return value, err
}

// all reads a whole bucket, or the entries under some numbers, in the order of their keys.
func all[T any](tx *Tx, name bucket, under ...uint64) (values []T, err error) {
	for key := range tx.keys(name, keyOf(under...)) {
		value, err := need[T](tx, name, key)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// fromKeys makes something of each key with a prefix.
func fromKeys[T any](tx *Tx, name bucket, prefix []byte, read func(key []byte) T) []T {
	return slices.Collect(it.Map(tx.keys(name, prefix), read))
}

// idsIn lists the keys of a bucket that is keyed by one number.
func idsIn[ID ~uint64](tx *Tx, name bucket) []ID {
	return fromKeys(tx, name, nil, func(key []byte) ID { return ID(numberAt(key, 0)) })
}

// number fills in an id that is 0 with the next of a bucket's sequence.
func number[ID ~uint64](tx *Tx, name bucket, id *ID) error {
	if *id != 0 {
		return nil
	}
	next, err := tx.in(name).NextSequence()
	*id = ID(next)
	return err
}

// keys are those with a prefix. The bucket must not change while they are read.
func (tx *Tx) keys(name bucket, prefix []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		cursor := tx.in(name).Cursor()
		for key, _ := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix) && yield(key); key, _ = cursor.Next() {
		}
	}
}

// deleteWhere drops the entries that doomed picks, or all of them if it is nil.
func (tx *Tx) deleteWhere(name bucket, doomed func(key []byte) bool) error {
	return tx.deleteKeys(name, tx.keysWhere(name, doomed))
}

// deleteEach drops the doomed values of a bucket, and what another holds under their
// keys. Unlike dropIf, it fails on a value that it can't read.
func deleteEach[T any](tx *Tx, name, companion bucket, doomed func(T) bool) (err error) {
	keys := tx.keysWhere(name, func(key []byte) bool {
		value, readErr := need[T](tx, name, key)
		err = errors.Join(err, readErr)
		return err == nil && doomed(value)
	})
	return errors.Join(err, tx.deleteKeys(name, keys), tx.deleteKeys(companion, keys))
}

func (tx *Tx) keysWhere(name bucket, wanted func(key []byte) bool) (keys [][]byte) {
	for key := range tx.keys(name, nil) {
		if wanted == nil || wanted(key) {
			keys = append(keys, bytes.Clone(key))
		}
	}
	return keys
}

func (tx *Tx) deleteKeys(name bucket, keys [][]byte) (err error) {
	for _, key := range keys {
		err = errors.Join(err, tx.in(name).Delete(key))
	}
	return err
}

func missing(name bucket, key []byte) error {
	return fmt.Errorf("%w: it lacks %s/%x", ErrDamaged, name, key)
}

func unreadable(name bucket, key []byte, cause error) error {
	return fmt.Errorf("%w: %s/%x can't be read: %w", ErrDamaged, name, key, cause)
}

// packedOver is the length above which a value is compressed: two would not share a page.
const packedOver = 2000

func put[T any](tx *Tx, name bucket, key []byte, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if len(data) > packedOver {
		return tx.putBlob(name, key, data)
	}
	return tx.in(name).Put(key, data)
}

// keyOf makes keys that sort as their numbers do.
func keyOf[N ~int | ~uint64](numbers ...N) []byte {
	var key []byte
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	return key
}

func numberAt(key []byte, position int) uint64 { return binary.BigEndian.Uint64(key[8*position:]) }
