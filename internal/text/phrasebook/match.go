package phrasebook

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A direction says which side of each row is looked for.
type direction bool

const (
	toStandard   direction = true
	fromStandard direction = false
)

// A matcher fits one text to the rows of a book, by trying every way until one takes all of it.
type matcher struct {
	*book
	text
	direction direction
	steps     int
	// known spares each row the work of those before it.
	known map[slotStart][]way
}

// mostSteps is many times what the longest order takes. Past it nothing fits.
const mostSteps = 20_000

// A filling is what a slot has come to, in the other spelling.
type filling struct {
	slot slotName
	text draft
}

// A draft is written only once all has fitted, as most ways that are tried come to nothing.
type draft func() string

// A sequel reports whether the rest of the text fits, from a place on.
type sequel func(at int, filled []filling) bool

func (b *book) translate(t text, section Section, d direction) (translated string, fits bool) {
	m := matcher{book: b, text: t, direction: d}
	var whole draft
	fits = m.section(section, 0, func(end int, made draft) bool {
		whole = made
		rest := strings.TrimLeft(t.folded[end:], " ")
		return rest == "" || d == toStandard && strings.Trim(rest, " .!") == ""
	})
	if fits {
		translated = whole()
	}
	return translated, fits
}

func (m *matcher) section(s Section, at int, then func(end int, made draft) bool) bool {
	fits := func(source, target pattern) bool {
		return source.mayBeIn(m.folded[at:]) && m.parts(source, at, nil, func(end int, filled []filling) bool {
			return then(end, func() string { return target.write(filled) })
		})
	}
	return slices.ContainsFunc(m.sections[s], func(r row) bool {
		if m.direction == fromStandard {
			return fits(r.standard, r.wordings[0])
		}
		return slices.ContainsFunc(r.wordings, func(wording pattern) bool { return fits(wording, r.standard) })
	})
}

// mayBeIn is a quick test, by the words that a pattern can't do without.
func (p pattern) mayBeIn(text string) bool {
	for n := range p {
		switch part := &p[n]; {
		case len(part.folded) > 1 && !strings.Contains(text, part.folded):
			return false
		case part.choices != nil && !slices.ContainsFunc(part.choices, func(choice pattern) bool { return choice.mayBeIn(text) }):
			return false
		}
	}
	return true
}

func (m *matcher) parts(p pattern, at int, filled []filling, then sequel) bool {
	if m.steps++; m.steps > mostSteps {
		return false
	}
	if len(p) == 0 {
		return then(at, filled)
	}
	rest := func(at int, filled []filling) bool { return m.parts(p[1:], at, filled, then) }
	switch first := p[0]; {
	case first.slot != "":
		return m.slot(first.slot, m.afterBlanks(at), func(end int, made draft) bool {
			return rest(end, append(slices.Clip(filled), filling{first.slot, made}))
		})
	case first.optional != nil:
		return m.parts(first.optional, at, filled, rest) || rest(at, filled)
	case first.choices != nil:
		return slices.ContainsFunc(first.choices, func(choice pattern) bool { return m.parts(choice, at, filled, rest) })
	default:
		end, fits := m.words(first.folded, m.afterBlanks(at))
		return fits && rest(end, filled)
	}
}

// words is lenient with a wording's commas and blanks: a comma may be left out, and a comma or a colon may stand for a blank.
func (m *matcher) words(wanted string, at int) (end int, fits bool) {
	before, after := m.around(at)
	isLenient := m.direction == toStandard
	switch {
	case wanted == " " && isLenient && (after == ',' || after == ':'):
		return at + 1, true
	case wanted == " ":
		return at, !isInWord(before) || !isInWord(after)
	case wanted == "," && isLenient && after != ',':
		return at, true
	}
	end = at + len(wanted)
	return end, strings.HasPrefix(m.folded[at:], wanted) && m.mayPart(end)
}

func (m *matcher) slot(name slotName, at int, then func(end int, made draft) bool) bool {
	start := slotStart{name.kind(), at}
	found, isKnown := m.known[start]
	if !isKnown {
		if found = m.ways(start); m.known == nil {
			m.known = map[slotStart][]way{}
		}
		m.known[start] = found
	}
	return slices.ContainsFunc(found, func(w way) bool { return then(w.end, w.made) })
}

type slotStart struct {
	kind Section
	at   int
}

// A way is one of filling a slot.
type way struct {
	end  int
	made draft
}

// ways keeps only the first to each end, as what follows depends on nothing else.
func (m *matcher) ways(start slotStart) (found []way) {
	s, isShape := shapes[start.kind]
	if !isShape {
		m.section(start.kind, start.at, func(end int, made draft) bool {
			if !slices.ContainsFunc(found, func(w way) bool { return w.end == end }) {
				found = append(found, way{end, made})
			}
			return false
		})
		return found
	}
	last := start.at + len(s.longest.FindString(m.folded[start.at:]))
	end := last
	if s.mayEndSooner {
		end = start.at
	}
	for m.steps += (last - start.at) / 16; end <= last && m.steps <= mostSteps; end++ {
		if m.mayFill(s, start.at, end) {
			typed := m.typedBetween(start.at, end)
			found = append(found, way{end, func() string { return s.spell(typed) }})
		}
	}
	return found
}

func (t text) mayFill(s shape, start, end int) bool {
	switch {
	case end == start, end < len(t.folded) && !utf8.RuneStart(t.folded[end]), t.folded[end-1] == ' ':
		return false
	case s.mayEndSooner:
		return !t.splitsWord(end) && !(s.isName && notInName.MatchString(t.folded[start:end]))
	}
	return t.mayPart(end)
}

// write leaves out each optional part with a slot that was not filled.
func (p pattern) write(filled []filling) string {
	text, _ := p.writeParts(filled)
	return strings.TrimSpace(text)
}

func (p pattern) writeParts(filled []filling) (text string, isWhole bool) {
	isWhole = true
	for _, part := range p {
		next, fits := part.written, true
		switch {
		case part.slot != "":
			n := slices.IndexFunc(filled, func(f filling) bool { return f.slot == part.slot })
			if fits = n >= 0; fits {
				next = filled[n].text()
			}
		case part.choices != nil:
			next, fits = part.choices[0].writeParts(filled)
		case part.optional != nil:
			if inner, isFilled := part.optional.writeParts(filled); isFilled {
				next = inner
			}
		}
		if strings.HasSuffix(text, " ") {
			next = strings.TrimPrefix(next, " ")
			if strings.IndexAny(next, ",:、：") == 0 {
				text = strings.TrimSuffix(text, " ")
			}
		}
		text, isWhole = text+next, isWhole && fits
	}
	return text, isWhole
}
