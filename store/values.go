package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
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

// need is get for what another entry says is there.
func need[T any](tx *Tx, name bucket, key []byte) (T, error) {
	value, found, err := get[T](tx, name, key)
	if !found {
		err = missing(name, key)
	}
	return value, err
}

// all reads a whole bucket, in the order of its keys.
func all[T any](tx *Tx, name bucket) (values []T, err error) {
	for key := range tx.keys(name, nil) {
		value, err := need[T](tx, name, key)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// keys are those with a prefix. The bucket must not change while they are read.
func (tx *Tx) keys(name bucket, prefix []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		cursor := tx.in(name).Cursor()
		for key, _ := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix) && yield(key); key, _ = cursor.Next() {
		}
	}
}

// deleteWhere drops the entries with a prefix that doomed picks, or all of them if it is nil.
func (tx *Tx) deleteWhere(name bucket, prefix []byte, doomed func(key []byte) bool) error {
	return tx.deleteKeys(name, tx.keysWhere(name, prefix, doomed))
}

func (tx *Tx) keysWhere(name bucket, prefix []byte, wanted func(key []byte) bool) (keys [][]byte) {
	for key := range tx.keys(name, prefix) {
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
func keyOf(numbers ...uint64) []byte {
	var key []byte
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, n)
	}
	return key
}

func numberAt(key []byte, position int) uint64 { return binary.BigEndian.Uint64(key[8*position:]) }
