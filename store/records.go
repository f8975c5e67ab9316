package store

import (
	"errors"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// A record is much like the one before it, which is therefore its dictionary.
// Every eighth is compressed by itself, so that reading one decodes few others.
const (
	recordsPerRun  = 8
	previousRecord = 1 // The dictionary's id.
)

// AppendRecord adds to a game's history, and counts it in g. A record is never
// changed.
func (tx *Tx) AppendRecord(g *Game, record []byte) error {
	index := g.Records
	key := keyOf(uint64(g.ID), uint64(index))
	if tx.in(recordsBucket).Get(key) != nil {
		return errors.New("a record would be overwritten")
	}
	g.Records++
	if index%recordsPerRun == 0 {
		return tx.putBlob(recordsBucket, key, record)
	}
	previous, err := tx.Record(g.ID, index-1)
	if err != nil {
		return err
	}
	packed, err := packAgainst(previous, record)
	if err != nil {
		return err
	}
	return tx.in(recordsBucket).Put(key, packed)
}

// Record returns one of a game's records, counted from 0.
func (tx *Tx) Record(id GameID, index int) ([]byte, error) {
	key := keyOf(uint64(id), uint64(index))
	packed := tx.in(recordsBucket).Get(key)
	var frame zstd.Header
	if frame.Decode(packed) != nil || frame.DictionaryID != previousRecord || index%recordsPerRun == 0 {
		return tx.blob(recordsBucket, key)
	}
	previous, err := tx.Record(id, index-1)
	if err != nil {
		return nil, err
	}
	record, err := unpackAgainst(previous, packed)
	if err != nil {
		return nil, unreadable(recordsBucket, key, err)
	}
	return record, nil
}

// These change their dictionary with each use, so they can't be shared as the plain ones are.
var (
	quickPackers        = packersAt(zstd.SpeedDefault)
	thoroughPackers     = packersAt(zstd.SpeedBetterCompression)
	dictionaryUnpackers = sync.Pool{New: func() any { return newUnpacker(zstd.WithDecoderConcurrency(1)) }}
)

func packersAt(level zstd.EncoderLevel) *sync.Pool {
	return &sync.Pool{New: func() any { return newPacker(zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(level)) }}
}

// thoroughOver is the length from which the thorough packer, which is slow to set up, saves a kilobyte.
const thoroughOver = 32 << 10

func packAgainst(dictionary, data []byte) ([]byte, error) {
	packers := quickPackers
	if len(data) > thoroughOver {
		packers = thoroughPackers
	}
	e := packers.Get().(*zstd.Encoder)
	defer packers.Put(e)
	if err := e.ResetWithOptions(nil, zstd.WithEncoderDictRaw(previousRecord, dictionary)); err != nil {
		return nil, err
	}
	return e.EncodeAll(data, nil), nil
}

func unpackAgainst(dictionary, packed []byte) ([]byte, error) {
	d := dictionaryUnpackers.Get().(*zstd.Decoder)
	defer dictionaryUnpackers.Put(d)
	if err := d.ResetWithOptions(nil, zstd.WithDecoderDictRaw(previousRecord, dictionary)); err != nil {
		return nil, err
	}
	return d.DecodeAll(packed, nil)
}
