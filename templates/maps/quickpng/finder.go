package quickpng

import (
	"encoding/binary"
	"math/bits"
)

const (
	hashBits = 15
	// lookahead is how far past its start a search may read.
	lookahead = longestMatch + 8
)

// A finder knows where bytes were seen before. It indexes only edges, the last
// bytes of runs of one colour, as all places inside a run look alike.
type finder struct {
	data []byte
	// latest is the last edge with each hash, and earlier the one before each edge.
	latest  [1 << hashBits]int32
	earlier [window]int32
}

func (f *finder) reset(data []byte) {
	f.data = data
	clear(f.latest[:])
}

// searchable leaves the first byte and the last few to literals.
func (f *finder) searchable(at int) bool { return at > 0 && at+lookahead <= len(f.data) }

// index notes an edge, and returns the last one like it, or 0.
func (f *finder) index(edge int) int {
	slot := &f.latest[binary.LittleEndian.Uint32(f.data[edge:])*0x9e3779b1>>(32-hashBits)]
	if int(*slot) < edge {
		f.earlier[edge%window], *slot = *slot, int32(edge)
	}
	return f.before(edge)
}

func (f *finder) before(edge int) int { return int(f.earlier[uint(edge)%window]) }

// run counts the bytes from a place that are the same, up to the longest match.
func (f *finder) run(at int) int {
	if f.data[at] != f.data[at+1] {
		return 1
	}
	return min(1+f.repeats(at+1, 1), longestMatch)
}

// repeats is the length of the match at a place with the bytes some distance back.
func (f *finder) repeats(at, distance int) int {
	const words = (longestMatch + 7) / 8
	here, there := (*[8 * words]byte)(f.data[at:]), (*[8 * words]byte)(f.data[at-distance:])
	for n := 0; n < longestMatch; n += 8 {
		if differ := binary.LittleEndian.Uint64(here[n:]) ^ binary.LittleEndian.Uint64(there[n:]); differ != 0 {
			return min(n+bits.TrailingZeros64(differ)/8, longestMatch)
		}
	}
	return longestMatch
}
