package quickpng

import "math/bits"

// The limits of a match, from RFC 1951.
const (
	shortestMatch = 3
	longestMatch  = 258
	window        = 1 << 15
)

// A token is a literal byte, or a match that repeats earlier bytes. From the
// lowest bit up it holds 9 bits for the byte or for 256 plus the length's excess
// over the shortest, 5 for the distance's symbol, and 16 for the distance.
type token uint32

const (
	firstLength     = 256
	distanceSymbols = 30
	// noDistance stands in a literal's token, so that all tokens are coded alike.
	noDistance = 31
)

func literal(b byte) token { return token(b) | noDistance<<9 }

func match(length, distance int) token {
	return token(firstLength+length-shortestMatch) | token(distanceSymbol(distance))<<9 | token(distance)<<14
}

func (t token) head() int           { return int(t & 511) }
func (t token) distanceSymbol() int { return int(t >> 9 & 31) }

// distance is 0 for a literal.
func (t token) distance() int { return int(t >> 14) }

func (t token) length() int { return max(1, (t.head()>>8)*(t.head()-firstLength+shortestMatch)) }

// distanceSymbol and lengthSymbol follow RFC 1951, 3.2.5.
func distanceSymbol(distance int) int {
	d := uint(distance - 1)
	extra := max(bits.Len(d)-2, 0)
	return 2*extra + int(d>>extra)
}

func distanceExtraBits(symbol int) int { return max(symbol/2-1, 0) }

func lengthSymbol(length int) (symbol, extraBits int) {
	if length == longestMatch {
		return 285, 0
	}
	n := uint(length - shortestMatch)
	extraBits = max(bits.Len(n)-3, 0)
	return 257 + 4*extraBits + int(n>>extraBits), extraBits
}
