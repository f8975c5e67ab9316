package quickpng

import (
	"math/bits"
	"slices"
)

// A code is some bits, in the order that they are written from the lowest.
type code struct{ bits, size uint32 }

// then adds the low bits of a number.
func (c code) then(n, size int) code {
	return code{c.bits | uint32(n)&(1<<size-1)<<c.size, c.size + uint32(size)}
}

// huffman gives a canonical code to each symbol that is counted. It is always a
// complete code, as decoders demand.
func huffman(counts []int, longest uint32) []code {
	var leaves []leaf
	for symbol, count := range counts {
		if count > 0 {
			leaves = append(leaves, leaf{symbol, count})
		}
	}
	for symbol := 0; len(leaves) < 2; symbol++ {
		if counts[symbol] == 0 {
			leaves = append(leaves, leaf{symbol, 1})
		}
	}
	slices.SortFunc(leaves, func(a, b leaf) int { return (a.count-b.count)*len(counts) + a.symbol - b.symbol })
	depths := depthsOf(leaves)
	// Counting the rarest symbols as commoner makes the tree shallower.
	for least := 2; slices.Max(depths) > longest; least *= 2 {
		for i := range leaves {
			leaves[i].count = max(leaves[i].count, least)
		}
		depths = depthsOf(leaves)
	}

	codes := make([]code, len(counts))
	var ofSize, next [16]uint32
	for i, l := range leaves {
		codes[l.symbol].size = depths[i]
		ofSize[depths[i]]++
	}
	for size := 1; size < len(next); size++ {
		next[size] = (next[size-1] + ofSize[size-1]) << 1
	}
	for symbol, c := range codes {
		if c.size > 0 {
			codes[symbol].bits = bits.Reverse32(next[c.size]) >> (32 - c.size)
			next[c.size]++
		}
	}
	return codes
}

type leaf struct{ symbol, count int }

// depthsOf takes leaves from the rarest up. Branches are made in order of
// weight too, so the lightest node is always at the front of one list or the other.
func depthsOf(leaves []leaf) []uint32 {
	n := len(leaves)
	weights, parents := make([]int, 2*n-1), make([]int, 2*n-1)
	for i, l := range leaves {
		weights[i] = l.count
	}
	nextLeaf, nextBranch := 0, n
	for branch := n; branch < len(weights); branch++ {
		for range 2 {
			lightest := &nextBranch
			if nextLeaf < n && (nextBranch == branch || weights[nextLeaf] <= weights[nextBranch]) {
				lightest = &nextLeaf
			}
			weights[branch] += weights[*lightest]
			parents[*lightest] = branch
			*lightest++
		}
	}
	depths := make([]uint32, len(weights))
	for node := len(depths) - 2; node >= 0; node-- {
		depths[node] = depths[parents[node]] + 1
	}
	return depths[:n]
}
