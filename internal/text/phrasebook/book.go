package phrasebook

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"
)

// A row pairs the standard spelling of something with a language's wordings of it. The first is the one that is written.
type row struct {
	standard pattern
	wordings []pattern
}

type pattern []part

// A part is one of: some words or a mark, a slot, a choice, or something that may be left out.
type part struct {
	written string
	// folded is what is looked for.
	folded   string
	slot     slotName
	choices  []pattern
	optional pattern
}

// A slotName is that of a section or a shape, with a figure after it if a row has two of the kind.
type slotName string

func (s slotName) kind() Section { return Section(strings.TrimRightFunc(string(s), unicode.IsDigit)) }

func load(language Language, files fs.FS) (*book, error) {
	b := &book{language, map[Section][]row{}}
	names, _ := fs.Glob(files, "*.txt") // The pattern is well formed.
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		var section Section
		for n, line := range strings.Split(string(text), "\n") {
			if section, err = b.add(section, strings.TrimSpace(line)); err != nil {
				return nil, fmt.Errorf("%s/%s, line %d: %w", language, name, n+1, err)
			}
		}
	}
	return b, b.checkSlots()
}

// add reads one line, and gives the section that the next is in.
func (b *book) add(section Section, line string) (Section, error) {
	if line == "" || strings.HasPrefix(line, "#") {
		return section, nil
	}
	left, right, isRow := strings.Cut(line, "=")
	if name, isHeading := strings.CutSuffix(line, ":"); isHeading && !isRow {
		return Section(name), nil
	}
	if left != "" {
		standard, err := parsePattern(left)
		if err != nil {
			return section, err
		}
		b.sections[section] = append(b.sections[section], row{standard: standard})
	}
	rows := b.sections[section]
	if !isRow || len(rows) == 0 {
		return section, fmt.Errorf("%q is neither a heading nor a row", line)
	}
	wording, err := parsePattern(right)
	last := &rows[len(rows)-1]
	if missing, _ := lo.Difference(last.standard.slots(), wording.slots()); err == nil && len(last.wordings) == 0 && len(missing) > 0 {
		err = fmt.Errorf("the wording lacks %v", missing)
	}
	last.wordings = append(last.wordings, wording)
	return section, err
}

func (b *book) checkSlots() error {
	for _, rows := range b.sections {
		for _, r := range rows {
			for _, slot := range slices.Concat(append(r.wordings, r.standard)...).slots() {
				if _, isShape := shapes[slot.kind()]; !isShape && b.sections[slot.kind()] == nil {
					return fmt.Errorf("%s: {%s} is no section", b.language, slot)
				}
			}
		}
	}
	return nil
}

func (p pattern) slots() (names []slotName) {
	for _, part := range p {
		if part.slot != "" {
			names = append(names, part.slot)
		}
		names = slices.Concat(names, part.optional.slots(), slices.Concat(part.choices...).slots())
	}
	return names
}

func parsePattern(text string) (pattern, error) {
	p, rest := parseParts(strings.TrimSpace(text))
	if rest != "" || len(p) == 0 {
		return nil, fmt.Errorf("the brackets of %q don't match, or it is empty", text)
	}
	return p, nil
}

// parseParts stops at a closing bracket or a bar. It stops at an opening bracket too, if nothing closes that.
func parseParts(text string) (p pattern, rest string) {
	for text != "" && !strings.ContainsAny(text[:1], "])}|") {
		next, after, isClosed := parsePart(text)
		if !isClosed {
			break
		}
		p, text = append(p, next), after
	}
	return p, text
}

func parsePart(text string) (p part, rest string, isClosed bool) {
	switch text[0] {
	case '{':
		name, rest, isClosed := strings.Cut(text[1:], "}")
		return part{slot: slotName(name)}, rest, isClosed
	case '[':
		p.optional, rest = parseParts(text[1:])
		rest, isClosed = strings.CutPrefix(rest, "]")
		return p, rest, isClosed
	case '(':
		for rest = text; p.choices == nil || strings.HasPrefix(rest, "|"); {
			var choice pattern
			choice, rest = parseParts(rest[1:])
			p.choices = append(p.choices, choice)
		}
		rest, isClosed = strings.CutPrefix(rest, ")")
		return p, rest, isClosed
	}
	end := strings.IndexFunc(text, func(r rune) bool { return !isInWord(r) })
	if end < 0 {
		end = len(text)
	} else if end == 0 {
		end = len(string([]rune(text)[0]))
	}
	return part{written: text[:end], folded: foldText(text[:end]).folded}, text[end:], true
}
