package store

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zstd"
)

var (
	packer   = sync.OnceValue(func() *zstd.Encoder { return newPacker() })
	unpacker = sync.OnceValue(func() *zstd.Decoder { return newUnpacker() })
)

// newPacker and newUnpacker are given no option that can be wrong.
func newPacker(options ...zstd.EOption) *zstd.Encoder {
	const window = 1 << 20 // The default's buffers would be 16 MB for each.
	e, _ := zstd.NewWriter(nil, append(options, zstd.WithZeroFrames(true), zstd.WithWindowSize(window))...)
	return e
}

func newUnpacker(options ...zstd.DOption) *zstd.Decoder {
	d, _ := zstd.NewReader(nil, options...)
	return d
}

var zstdMagic = []byte{0x28, 0xb5, 0x2f, 0xfd}

func isPacked(value []byte) bool { return bytes.HasPrefix(value, zstdMagic) }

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
