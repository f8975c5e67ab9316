package quickpng

import "encoding/binary"

// adler32 is zlib's checksum. hash/adler32 takes a byte at a time, which for a
// large picture costs as much as compressing it; this takes eight.
func adler32(data []byte) uint32 {
	const (
		modulus = 65521
		// A block is as many words as can be summed twice over in 16-bit lanes.
		block = 16 * 8
		lanes = 0x00ff00ff00ff00ff
		// Reducing this often keeps the sums far from overflow.
		stretch = 1 << 20
	)
	a, b := uint64(1), uint64(0)
	for len(data) >= block {
		for n := min(len(data), stretch) / block; n > 0; n, data = n-1, data[block:] {
			var even, odd, evenSums, oddSums uint64
			words := (*[block]byte)(data)
			for i := 0; i < block; i += 32 {
				w0, w1 := binary.LittleEndian.Uint64(words[i:]), binary.LittleEndian.Uint64(words[i+8:])
				w2, w3 := binary.LittleEndian.Uint64(words[i+16:]), binary.LittleEndian.Uint64(words[i+24:])
				evenSums, oddSums, even, odd = evenSums+even, oddSums+odd, even+w0&lanes, odd+w0>>8&lanes
				evenSums, oddSums, even, odd = evenSums+even, oddSums+odd, even+w1&lanes, odd+w1>>8&lanes
				evenSums, oddSums, even, odd = evenSums+even, oddSums+odd, even+w2&lanes, odd+w2>>8&lanes
				evenSums, oddSums, even, odd = evenSums+even, oddSums+odd, even+w3&lanes, odd+w3>>8&lanes
			}
			// A byte counts in b eight times for each later word, and 8 to 1 times for its own.
			b += block*a + 8*total(evenSums+oddSums) + 2*descending(even+odd) - total(odd)
			a += total(even + odd)
		}
		a, b = a%modulus, b%modulus
	}
	for _, c := range data {
		a += uint64(c)
		b += a
	}
	return uint32(b%modulus<<16 | a%modulus)
}

// total adds a word's four lanes.
func total(w uint64) uint64 { return w&0xffff + w>>16&0xffff + w>>32&0xffff + w>>48 }

// descending adds them with weights from 4 down to 1.
func descending(w uint64) uint64 { return 4*(w&0xffff) + 3*(w>>16&0xffff) + 2*(w>>32&0xffff) + w>>48 }
