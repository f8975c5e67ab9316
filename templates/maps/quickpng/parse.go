package quickpng

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A Plan is how one picture was best compressed. It may be shared by goroutines.
type Plan struct{ tokens []token }

// PlanFor searches a picture thoroughly.
func PlanFor(p *Picture) *Plan {
	parse := parsers.Get().(*parser)
	defer parsers.Put(parse)
	return &Plan{slices.Clone(parse.tokenize(p, nil, thoroughSearch))}
}

// Bytes is the memory that the plan holds.
func (p *Plan) Bytes() int { return 4 * cap(p.tokens) }

// An effort is how many earlier places with the same bytes are tried for a match.
type effort int

const (
	quickSearch    effort = 2
	thoroughSearch effort = 32
)

const hashBits = 14

// A parser turns bytes into tokens. It indexes only edges, the last bytes of
// runs of one colour, as all places inside a run look alike.
type parser struct {
	data   []byte
	stride int
	effort effort
	// latest is the last edge with each hash, and earlier the one before each edge.
	latest  [1 << hashBits]int32
	earlier [window]int32
	tokens  []token
	stream  []byte
}

func (p *parser) tokenize(picture *Picture, plan *Plan, e effort) []token {
	p.data, p.stride, p.effort = picture.lines, picture.stride(), e
	clear(p.latest[:])
	data, tokens, at := p.data, p.tokens[:0], 0
	if plan != nil {
		end := 0
		for _, planned := range plan.tokens {
			start := end
			if end += planned.length(); end > len(data) {
				break
			}
			distance := planned.distance()
			if at == start && (planned == literal(data[at]) || distance > 0 && string(data[at:end]) == string(data[at-distance:end-distance])) {
				tokens, at = append(tokens, planned), end
				continue
			}
			for at < end {
				t := p.search(at, distance)
				tokens, at = append(tokens, t), at+t.length()
			}
		}
	}
	for recent := 0; at < len(data); {
		t := p.search(at, recent)
		if t.distance() > 1 && t.length() > 32 {
			recent = t.distance()
		}
		if e == thoroughSearch {
			for i := at + 1; i < min(at+t.length(), len(data)-8); i++ {
				if data[i] != data[i+1] {
					p.index(i)
				}
			}
		}
		tokens, at = append(tokens, t), at+t.length()
	}
	p.data, p.tokens = nil, tokens
	return tokens
}

func (p *parser) slot(edge int) *int32 {
	return &p.latest[binary.LittleEndian.Uint32(p.data[edge:])*0x9e3779b1>>(32-hashBits)]
}

func (p *parser) index(edge int) {
	if slot := p.slot(edge); int(*slot) < edge {
		p.earlier[edge%window], *slot = *slot, int32(edge)
	}
}

// search finds a good token to start at a place. Likely is a distance worth trying, or 0.
func (p *parser) search(at, likely int) token {
	data := p.data
	if at == 0 || at+longestMatch+8 > len(data) {
		return literal(data[at])
	}
	ahead := data[at : at+longestMatch+8]
	run := 1 + common(ahead[1:], ahead)
	length, distance := 0, 0
	if data[at-1] == data[at] {
		length, distance = min(run, longestMatch), 1
	}
	need := max(5, run+3)
	for _, d := range [...]int{likely, p.stride} {
		if d > 1 && d <= min(at, window) {
			if n := common(ahead, data[at-d:]); n >= need-1 {
				length, distance, need = n, d, n+1+1
			}
		}
	}
	if edge := at + run - 1; run < longestMatch {
		from := int(*p.slot(edge))
		for tries := p.effort; tries > 0 && from >= run && edge-from < window && need <= longestMatch; tries-- {
			if d := edge - from; d > 0 && data[at-d+need-1] == ahead[need-1] {
				if n := common(ahead, data[at-d:]); n >= need {
					length, distance, need = n, d, n+1
				}
			}
			from = int(p.earlier[from%window])
		}
		p.index(edge)
	}
	if length < shortestMatch {
		return literal(data[at])
	}
	return match(length, distance)
}

// common counts the bytes, up to the longest match, with which a and b both start.
func common(a, b []byte) int {
	x, y := (*[longestMatch + 6]byte)(a), (*[longestMatch + 6]byte)(b)
	for n := 0; n < longestMatch; n += 8 {
		if differ := binary.LittleEndian.Uint64(x[n:]) ^ binary.LittleEndian.Uint64(y[n:]); differ != 0 {
			return min(n+bits.TrailingZeros64(differ)/8, longestMatch)
		}
	}
	return longestMatch
}
