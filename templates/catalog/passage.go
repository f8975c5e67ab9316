package catalog

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// A passage is a paragraph, an item of a list or a row of a table, with all that is
// indented under it. How it starts says what it is about:
//
//	**WH11** ...                  defines a rule
//	*Ruling on WA3 and WA4.* ...  adds to those rules, as does a row whose first cell has their numbers
//
// Any other explains the terms that it has in bold.
type passage struct {
	numbers []string
	defines bool
	terms   []string
	blocks  []Block
}

// A Block is a part of a rule, with no Markdown left in it. It has one of its fields.
type Block struct {
	Text  string
	Items []string
	// Orders are an example.
	Orders []string
	// Rows are a table's, with the header first.
	Rows [][]string
	// Cells are those of one row, each with its column's title.
	Cells []Cell
}

// A Cell is one of a row.
type Cell struct{ Title, Text string }

// A source is a text in Markdown.
type source struct {
	text []byte
	lang *Language
}

func (l *Language) passagesOf(markup []byte) (list []passage) {
	s := source{markup, l}
	for _, node := range children(markdown.Parser().Parse(text.NewReader(markup))) {
		switch node.(type) {
		case *ast.Paragraph:
			list = append(list, s.passageOf(node))
		case *ast.List:
			for _, item := range children(node) {
				list = append(list, s.passageOf(children(item)...))
			}
		case *tables.Table:
			for _, row := range children(node)[1:] {
				list = append(list, s.passageOfRow(node.FirstChild(), row))
			}
		}
	}
	return list
}

func children(parent ast.Node) (nodes []ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}

const strong = 2 // the level of emphasis

func (s source) passageOf(nodes ...ast.Node) (p passage) {
	for _, node := range nodes {
		p.blocks = append(p.blocks, s.blockOf(node))
	}
	if lead, is := nodes[0].FirstChild().(*ast.Emphasis); is {
		p.numbers = ruleNumber.FindAllString(s.plain(lead), -1)
		p.defines = lead.Level == strong && p.numbers != nil
	}
	if p.defines {
		p.blocks[0].Text = strings.TrimSpace(strings.TrimPrefix(p.blocks[0].Text, p.numbers[0]))
		return p
	}
	for _, node := range children(nodes[0]) {
		if term, is := node.(*ast.Emphasis); is && term.Level == strong {
			p.terms = append(p.terms, s.plain(term))
		}
	}
	return p
}

func (s source) passageOfRow(header, row ast.Node) passage {
	titles, texts := s.each(header), s.each(row)
	_, isBold := row.FirstChild().FirstChild().(*ast.Emphasis)
	var b Block
	for n := 1; n < len(texts); n++ {
		b.Cells = append(b.Cells, Cell{titles[n], texts[n]})
	}
	return passage{numbers: ruleNumber.FindAllString(texts[0], -1), defines: isBold, blocks: []Block{b}}
}

func (s source) blockOf(node ast.Node) (b Block) {
	switch n := node.(type) {
	case *ast.List:
		b.Items = s.each(n)
		for step := 0; n.IsOrdered() && step < len(b.Items); step++ {
			b.Items[step] = fmt.Sprint(n.Start+step, ". ", b.Items[step])
		}
	case *ast.FencedCodeBlock:
		b.Orders = strings.Split(strings.TrimSpace(string(n.Lines().Value(s.text))), "\n")
	case *tables.Table:
		for _, row := range children(n) {
			b.Rows = append(b.Rows, s.each(row))
		}
	default:
		b.Text = s.plain(n)
	}
	return b
}

func (s source) each(parent ast.Node) (texts []string) {
	for _, node := range children(parent) {
		texts = append(texts, s.plain(node))
	}
	return texts
}

// plain is a node's words on one line. Code goes in quotation marks, as does any order
// that a letter mentions, so that it is not taken for one when the letter comes back.
func (s source) plain(node ast.Node) string {
	switch n := node.(type) {
	case *ast.Text:
		if n.SoftLineBreak() {
			return string(n.Value(s.text)) + " "
		}
		return strings.ReplaceAll(string(n.Value(s.text)), "\n", " ")
	case *ast.CodeSpan:
		return s.lang.Word("common:quote", "text", strings.Join(s.each(n), ""))
	}
	return strings.Join(s.each(node), "")
}
