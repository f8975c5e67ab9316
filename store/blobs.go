package store

import (
	"sync"

	"github.com/klauspost/compress/zstd"
)

// With no options that can be wrong, neither constructor can fail.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithZeroFrames(true))
		return e
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil)
		return d
	})
)

func (tx *Tx) putBlob(name bucket, key, data []byte) error {
	return tx.in(name).Put(key, packer().EncodeAll(data, nil))
}

func (tx *Tx) blob(name bucket, key []byte) ([]byte, error) {
	packed := tx.in(name).Get(key)
	if packed == nil {
		return nil, missing(name, key)
	}
	data, err := unpacker().DecodeAll(packed, nil)
	if err != nil {
		return nil, unreadable(name, key, err)
	}
	return data, nil
}
