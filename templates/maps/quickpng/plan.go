package quickpng

import (
	"image"
	"math"
	"slices"
)

// A Plan is how one picture is best compressed. It may be shared by goroutines.
type Plan struct {
	size   image.Point
	tokens []token
}

// Bytes is the memory that the plan holds.
func (p *Plan) Bytes() int { return 4 * cap(p.tokens) }

// PlanFor searches a picture for the tokens that take fewest bits.
func PlanFor(picture *Picture) *Plan {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	p := planner{finder: &e.finder, prices: pricesOf(e.tokenize(picture, nil)), stride: picture.stride()}
	p.reset(picture.lines)
	defer p.reset(nil)
	return &Plan{picture.Size, slices.Clone(p.cheapest())}
}

// prices are in sixteenths of a bit.
type prices struct {
	heads     [512]int32
	distances [32]int32
}

// pricesOf estimates from a quick parse.
func pricesOf(tokens []token) *prices {
	counts, distanceCounts := count(tokens)
	price := func(count, total, extraBits int) int32 {
		return int32(16 * (math.Log2(float64(total+2)/float64(count+1)) + float64(extraBits)))
	}
	p := new(prices)
	for head := range p.heads {
		symbol, extraBits := head, 0
		if head >= firstLength {
			symbol, extraBits = lengthSymbol(head - firstLength + shortestMatch)
		}
		p.heads[head] = price(counts[symbol], len(tokens), extraBits)
	}
	for symbol := range distanceSymbols {
		p.distances[symbol] = price(distanceCounts[symbol], len(tokens)-distanceCounts[noDistance], distanceExtraBits(symbol))
	}
	return p
}

// A planner follows several routes through the bytes at once. It gives up a route
// when another has got as far for no more bits.
type planner struct {
	*finder
	prices *prices
	stride int
	// open routes are in order of how far they have got, and so of their price.
	open []route
	// steps are the routes that have been taken further.
	steps []route
	// indexed is how far all edges are known to the finder.
	indexed int
}

type route struct {
	end, price int32
	last       token
	// from is the rest of the route, as an index of steps.
	from int32
	// lastLong is the distance of its last long match.
	lastLong int32
}

func (p *planner) cheapest() (tokens []token) {
	p.open = []route{{}}
	for {
		r := p.open[0]
		p.open = slices.Delete(p.open, 0, 1)
		if len(p.open) == 0 {
			// Only one route is left, so its tokens are settled.
			settled := len(tokens)
			for step := r; step.last != 0; step = p.steps[step.from] {
				tokens = append(tokens, step.last)
			}
			slices.Reverse(tokens[settled:])
			r.last, r.price, p.steps = 0, 0, p.steps[:0]
		}
		if int(r.end) == len(p.data) {
			return tokens
		}
		p.steps = append(p.steps, r)
		p.extend(int(r.end), int(r.lastLong))
	}
}

// thoroughTries is how many earlier places with the same bytes a planner tries.
const thoroughTries = 8

// extend offers each token that is worth taking from a place.
func (p *planner) extend(at, lastLong int) {
	data := p.data
	if !p.searchable(at) {
		p.offer(literal(data[at]))
		return
	}
	run := p.run(at)
	if data[at-1] == data[at] && run >= shortestMatch {
		p.offer(match(run, 1))
	} else {
		p.offer(literal(data[at]))
	}
	for _, d := range [...]int{lastLong, p.stride} {
		if d > 1 && d <= min(at, window) && data[at-d] == data[at] {
			if n := p.repeats(at, d); n >= shortestMatch {
				p.offer(match(n, d))
			}
		}
	}
	edge := at + run - 1
	if run == longestMatch {
		return
	}
	p.indexUpTo(edge)
	// Nearer places come first and cost less, so a further one must match more.
	need, from := max(run+1, shortestMatch), p.before(edge)
	for tries := thoroughTries; tries > 0 && need <= longestMatch && from >= run && edge-from < window-longestMatch; tries-- {
		if d := edge - from; data[at-d+need-1] == data[at+need-1] {
			if n := p.repeats(at, d); n >= need {
				p.offer(match(n, d))
				need = n + 1
			}
		}
		from = p.before(from)
	}
}

func (p *planner) indexUpTo(edge int) {
	for ; p.indexed <= edge; p.indexed++ {
		if p.searchable(p.indexed) {
			p.indexed += p.run(p.indexed) - 1
		}
		p.index(p.indexed)
	}
}

// offer opens a route that adds a token to the last step, unless another is better.
func (p *planner) offer(t token) {
	step := &p.steps[len(p.steps)-1]
	r := route{step.end + int32(t.length()), step.price + p.prices.heads[t.head()] + p.prices.distances[t.distanceSymbol()], t, int32(len(p.steps) - 1), step.lastLong}
	if t.distance() > 1 && t.length() > 32 {
		r.lastLong = int32(t.distance())
	}
	to := 0
	for to < len(p.open) && p.open[to].end < r.end {
		to++
	}
	if to < len(p.open) && p.open[to].price <= r.price {
		return
	}
	from := to
	for from > 0 && p.open[from-1].price >= r.price {
		from--
	}
	if to < len(p.open) && p.open[to].end == r.end {
		to++
	}
	p.open = slices.Replace(p.open, from, to, r)
}
