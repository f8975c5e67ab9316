package quickpng

import (
	"encoding/binary"
	"slices"
)

const (
	// Each block has codes to suit its own part of the picture.
	blockTokens = 1 << 14
	endOfBlock  = 256
	symbols     = 286
	// mostTokenBytes is two codes of 15 bits, with 5 and 13 extra bits.
	mostTokenBytes = 6
	mostTableBytes = 512
)

// deflate appends tokens as blocks with dynamic Huffman codes (RFC 1951, 3.2.7).
func deflate(out []byte, tokens []token) []byte {
	w := bitWriter{out: out, at: len(out)}
	for last := false; !last; {
		block := tokens[:min(len(tokens), blockTokens)]
		tokens = tokens[len(block):]
		last = len(tokens) == 0
		room := mostTableBytes + mostTokenBytes*len(block)
		w.out = slices.Grow(w.out[:min(w.at+1, cap(w.out))], room)[:w.at+room]
		w.writeBlock(block, last)
	}
	return w.out[:w.at+int(w.size+7)/8]
}

// A bitWriter always stores a whole word, so out must have eight bytes to spare.
type bitWriter struct {
	out     []byte
	at      int
	pending uint64
	size    uint32
}

func (w *bitWriter) write(bits uint64, size uint32) {
	w.pending |= bits << (w.size & 63)
	w.size += size
	binary.LittleEndian.PutUint64(w.out[w.at:], w.pending)
	w.at += int(w.size >> 3)
	w.pending >>= w.size & 56
	w.size &= 7
}

func (w *bitWriter) writeCode(c code) { w.write(uint64(c.bits), c.size) }

func count(tokens []token) (counts [symbols]int, distanceCounts [32]int) {
	var headCounts [512]int
	for _, t := range tokens {
		headCounts[t.head()]++
		distanceCounts[t.distanceSymbol()]++
	}
	copy(counts[:], headCounts[:firstLength])
	counts[endOfBlock] = 1
	for excess, count := range headCounts[firstLength:] {
		symbol, _ := lengthSymbol(excess + shortestMatch)
		counts[symbol] += count
	}
	return counts, distanceCounts
}

func (w *bitWriter) writeBlock(tokens []token, last bool) {
	counts, distanceCounts := count(tokens)
	codes, distanceCodes := huffman(counts[:], 15), huffman(distanceCounts[:distanceSymbols], 15)

	const final, dynamic = 1, 2 << 1
	if last {
		w.write(dynamic|final, 3)
	} else {
		w.write(dynamic, 3)
	}
	w.writeTables(codes, distanceCodes)
	w.writeTokens(tokens, codes, distanceCodes)
	w.writeCode(codes[endOfBlock])
}

func (w *bitWriter) writeTokens(tokens []token, codes, distanceCodes []code) {
	var heads [512]code
	copy(heads[:], codes[:firstLength])
	for excess := range 256 {
		symbol, extraBits := lengthSymbol(excess + shortestMatch)
		heads[firstLength+excess] = codes[symbol].then(excess, extraBits)
	}
	// A literal's entry is empty, which spares the loop a branch that can't be predicted.
	var tails [32]struct {
		code
		extraBits, extraMask uint32
	}
	for symbol, c := range distanceCodes {
		extraBits := uint32(distanceExtraBits(symbol))
		tails[symbol].code, tails[symbol].extraBits, tails[symbol].extraMask = c, extraBits, 1<<extraBits-1
	}
	for _, t := range tokens {
		head, tail := heads[t.head()], &tails[t.distanceSymbol()]
		distance := tail.bits | uint32(t.distance()-1)&tail.extraMask<<(tail.size&31)
		w.write(uint64(head.bits)|uint64(distance)<<(head.size&63), head.size+tail.size+tail.extraBits)
	}
}

// writeTables gives the size of each symbol's code, in a code of its own.
func (w *bitWriter) writeTables(codes, distanceCodes []code) {
	const manyZeros, fewestZeros, mostZeros = 18, 11, 138
	type item struct{ symbol, extra, extraBits int }
	var items []item
	var counts [19]int
	for all := slices.Concat(codes, distanceCodes); len(all) > 0; {
		zeros := 0
		for zeros < min(len(all), mostZeros) && all[zeros].size == 0 {
			zeros++
		}
		next, covered := item{symbol: int(all[0].size)}, 1
		if zeros >= fewestZeros {
			next, covered = item{manyZeros, zeros - fewestZeros, 7}, zeros
		}
		items, all = append(items, next), all[covered:]
		counts[next.symbol]++
	}
	sizeCodes := huffman(counts[:], 7)
	w.writeCode(code{}.then(len(codes)-257, 5).then(len(distanceCodes)-1, 5).then(len(sizeCodes)-4, 4))
	for _, symbol := range [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15} {
		w.write(uint64(sizeCodes[symbol].size), 3)
	}
	for _, i := range items {
		w.writeCode(sizeCodes[i.symbol].then(i.extra, i.extraBits))
	}
}
