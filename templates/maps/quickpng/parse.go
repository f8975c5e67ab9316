package quickpng

// A parser turns a picture into tokens quickly.
type parser struct {
	finder
	stride int
	tokens []token
}

// tokenize keeps each planned token that still gives the right bytes, and
// searches for others where none does.
func (p *parser) tokenize(picture *Picture, plan *Plan) []token {
	p.reset(picture.lines)
	p.stride = picture.stride()
	data, tokens, at := p.data, p.tokens[:0], 0
	if plan != nil && plan.size == picture.Size {
		end := 0
		for _, planned := range plan.tokens {
			start, distance := end, planned.distance()
			end += planned.length()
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
	for lastLong := 0; at < len(data); {
		t := p.search(at, lastLong)
		if t.distance() > 1 && t.length() > 32 {
			lastLong = t.distance()
		}
		tokens, at = append(tokens, t), at+t.length()
	}
	p.data, p.tokens = nil, tokens
	return tokens
}

// search finds a good token to start at a place. Likely is a distance worth trying, or 0.
func (p *parser) search(at, likely int) token {
	data := p.data
	if !p.searchable(at) {
		return literal(data[at])
	}
	run := p.run(at)
	length, distance := 0, 0
	if data[at-1] == data[at] {
		length, distance = run, 1
	}
	// A distant match costs more bits than a run, so it must go further.
	need := max(5, run+3)
	try := func(d int) {
		if need <= longestMatch && data[at-d+need-1] == data[at+need-1] {
			if n := p.repeats(at, d); n >= need {
				length, distance, need = n, d, n+1
			}
		}
	}
	if likely > 1 && likely <= at {
		try(likely)
	}
	if p.stride <= min(at, window) {
		try(p.stride)
	}
	if edge := at + run - 1; run < longestMatch {
		if from := p.index(edge); from >= run && from < edge && edge-from < window {
			try(edge - from)
		}
	}
	if length < shortestMatch {
		return literal(data[at])
	}
	return match(length, distance)
}
