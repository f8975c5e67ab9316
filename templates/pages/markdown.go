package pages

import (
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
)

// A Block is a part of a rulebook. Its Element says which other field it uses.
type Block struct {
	Element string
	Spans   []Span
	Items   [][]Block
	Rows    [][][]Span
}

// markdown reads as much of that language as the rulebooks use: headings,
// paragraphs, nested lists, tables, examples, and emphasis that does not nest.
type markdown struct {
	ruleset  adjudicator.RulesetName
	anchored []string
}

const fence = "```"

var itemMark = regexp.MustCompile(`^(-|\d+\.) `)

func (m *markdown) blocks(lines []string) (blocks []Block) {
	for len(lines) > 0 {
		var b Block
		switch line := lines[0]; {
		case line == "":
			lines = lines[1:]
			continue
		case strings.HasPrefix(line, "# "):
			b, lines = Block{Element: "h1", Spans: m.spans(line[2:])}, lines[1:]
		case strings.HasPrefix(line, "#"):
			b, lines = Block{Element: "h2", Spans: m.spans(strings.TrimLeft(line, "# "))}, lines[1:]
		case strings.HasPrefix(line, fence):
			code, rest := takeWhile(lines, func(line string) bool { return line != fence })
			b, lines = Block{Element: "pre", Spans: []Span{{Text: strings.Join(code[1:], "\n")}}}, rest[min(1, len(rest)):]
		case strings.HasPrefix(line, "|"):
			b, lines = m.table(lines)
		case itemMark.MatchString(line):
			b, lines = m.list(lines)
		default:
			text, rest := takeWhile(lines, func(line string) bool { return line != "" && line != fence && !itemMark.MatchString(line) })
			b, lines = Block{Element: "p", Spans: m.spans(strings.Join(text, " "))}, rest
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// takeWhile always takes the first line.
func takeWhile(lines []string, belongs func(string) bool) (taken, rest []string) {
	n := 1
	for n < len(lines) && belongs(lines[n]) {
		n++
	}
	return lines[:n], lines[n:]
}

func (m *markdown) table(lines []string) (Block, []string) {
	b := Block{Element: "table"}
	rows, rest := takeWhile(lines, func(line string) bool { return strings.HasPrefix(line, "|") })
	for _, row := range rows {
		if strings.Trim(row, "|-: ") == "" {
			continue
		}
		var cells [][]Span
		for cell := range strings.SplitSeq(strings.TrimSuffix(row[1:], "|"), "|") {
			cells = append(cells, m.spans(strings.TrimSpace(cell)))
		}
		b.Rows = append(b.Rows, cells)
	}
	return b, rest
}

func (m *markdown) list(lines []string) (Block, []string) {
	b := Block{Element: "ol"}
	if lines[0][0] == '-' {
		b.Element = "ul"
	}
	for len(lines) > 0 && itemMark.MatchString(lines[0]) {
		var item []string
		item, lines = takeWhile(lines, func(line string) bool { return line == "" || line[0] == ' ' })
		mark := itemMark.FindString(item[0])
		inner := []string{item[0][len(mark):]}
		for _, line := range item[1:] {
			inner = append(inner, line[min(len(mark), len(line)-len(strings.TrimLeft(line, " "))):])
		}
		b.Items = append(b.Items, m.blocks(inner))
	}
	return b, lines
}

// The groups of inline are in the order of inlineStyles. A link loses its
// target, which is a page of the manual and not of the site.
var (
	inline       = regexp.MustCompile("`([^`]+)`" + `|\*\*([^*]+)\*\*|\*([^*]+)\*|\[([^\]]+)\]\([^)]*\)`)
	inlineStyles = []Style{"code", "strong", "em", ""}
)

func (m *markdown) spans(text string) (spans []Span) {
	from := 0
	for _, at := range inline.FindAllStringSubmatchIndex(text, -1) {
		group := slices.IndexFunc(at[2:], func(offset int) bool { return offset >= 0 }) / 2
		span := Span{Text: text[at[2+2*group]:at[3+2*group]], Style: inlineStyles[group]}
		if definition.MatchString(text[at[0]:at[1]]) && !slices.Contains(m.anchored, span.Text) {
			span.Anchor, m.anchored = span.Text, append(m.anchored, span.Text)
		}
		spans, from = append(append(spans, Cited(m.ruleset, text[from:at[0]])...), span), at[1]
	}
	return append(spans, Cited(m.ruleset, text[from:])...)
}
