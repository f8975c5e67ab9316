package reply

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/samber/lo/it"

	"umpire/orders"
)

// Digests stand for lines, whatever their blanks and marks, without holding their words. The oldest is first.
type Digests []byte

const digestBytes = 8

func digestOf(line string) []byte {
	sum := sha256.Sum256([]byte(orders.Key(line)))
	return sum[:digestBytes]
}

// Has reports whether a line is among them.
func (d Digests) Has(line string) bool { return len(d) > 0 && d.has(digestOf(line)) }

func (d Digests) has(wanted []byte) bool {
	return it.ContainsBy(slices.Chunk(d, digestBytes), func(digest Digests) bool { return bytes.Equal(digest, wanted) })
}

const mostDigests = 200

// With adds the first lines of a list.
func (d Digests) With(lines ...string) Digests {
	var more Digests
	for _, line := range lines[:min(len(lines), mostDigests)] {
		more = append(more, digestOf(line)...)
	}
	return d.And(more)
}

// And adds other digests, and forgets the oldest if there are too many.
func (d Digests) And(more Digests) Digests {
	d = slices.Clone(d)
	for digest := range slices.Chunk(more, digestBytes) {
		if !d.has(digest) {
			d = append(d, digest...)
		}
	}
	return d[max(0, len(d)-mostDigests*digestBytes):]
}

// TypedLines are the sender's own in the body.
func (m Mail) TypedLines() []string {
	return lo.FilterMap(slices.Concat(m.Body, m.Alternative), func(line Line, _ int) (string, bool) {
		return line.Text, line.Zone == Typed && strings.TrimSpace(line.Text) != ""
	})
}
