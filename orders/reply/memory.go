package reply

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"hash/crc32"
	"iter"
	"slices"
	"sort"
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

// A Print knows the words of a letter again, however they come back wrapped. It is a
// sorted list of short hashes: of each word, and of each two that stand together.
type Print []byte

const hashBytes = 3

type hash uint32

func (p Print) size() int { return len(p) / hashBytes }

func (p Print) at(n int) hash {
	b := p[n*hashBytes:]
	return hash(b[0])<<16 | hash(b[1])<<8 | hash(b[2])
}

// PrintOf leaves out what a letter only repeats or shows as an example, since a player may type just that.
func PrintOf(letter string) Print {
	lines := slices.DeleteFunc(strings.Split(letter, "\n"), func(line string) bool {
		return strings.HasPrefix(line, orders.EchoMark) && !strings.HasPrefix(line, orders.PrivateMark)
	})
	return pack(slices.Collect(hashesOf(strings.Join(lines, " "))))
}

// With adds another letter's words. If that would take too much room, only that letter's are kept.
func (p Print) With(other Print) Print {
	const mostBytes = 32 << 10
	all := slices.Concat(p, other)
	hashes := lo.Times(all.size(), all.at)
	if both := pack(hashes); len(both) <= mostBytes {
		return both
	} else if len(other) <= mostBytes {
		return other
	}
	return nil
}

func pack(hashes []hash) (p Print) {
	slices.Sort(hashes)
	for _, h := range slices.Compact(hashes) {
		p = append(p, byte(h>>16), byte(h>>8), byte(h))
	}
	return p
}

func hashesOf(text string) iter.Seq[hash] {
	hashOf := func(words string) hash {
		return hash(crc32.ChecksumIEEE([]byte(words)) >> 8)
	}
	return func(yield func(hash) bool) {
		last := ""
		for field := range strings.FieldsSeq(text) {
			word := orders.Key(field)
			if word == "" {
				continue
			}
			if !yield(hashOf(word)) || last != "" && !yield(hashOf(last+" "+word)) {
				return
			}
			last = word
		}
	}
}

// has reports whether a line could be a piece of the letters.
func (p Print) has(line string) bool {
	if len(p) == 0 {
		return false
	}
	for h := range hashesOf(line) {
		if _, found := sort.Find(p.size(), func(n int) int { return cmp.Compare(h, p.at(n)) }); !found {
			return false
		}
	}
	return true
}

// covers reports whether the judge's letter in a body is one of the print's. If it
// is, a line in it that the print lacks was typed there.
func (p Print) covers(body []Line) bool {
	known, unknown := 0, 0
	for _, line := range body {
		switch text := strings.TrimSpace(line.Text); {
		case len(p) == 0:
			return false
		case line.Zone != OwnLetter, text == "", strings.HasPrefix(text, orders.EchoMark):
		case p.has(text):
			known++
		default:
			unknown++
		}
	}
	const fewTyped = 5
	return len(p) > 0 && unknown <= fewTyped+known/3
}
