package templates

import (
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"umpire/orders"
)

// textWidth leaves room for "> " before a mail program wraps the line again.
const textWidth = 70

func (p *page) text() string {
	parts := []string{firstWords + " " + p.masthead}
	for _, b := range p.blocks {
		parts = append(parts, b.text())
	}
	return strings.Join(append(parts, lastWords), "\n\n") + "\n"
}

func (b block) text() string {
	switch b.Kind {
	case heading:
		return b.Text + "\n" + strings.Repeat("=", min(textWidth, utf8.RuneCountInString(b.Text)))
	case list, echo:
		return b.itemsText()
	case table:
		var out strings.Builder
		w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		for _, row := range b.Rows {
			w.Write([]byte("  " + strings.TrimRight(strings.Join(row, "\t"), "\t") + "\n")) // A Builder takes every write.
		}
		w.Flush()
		return strings.TrimSuffix(out.String(), "\n")
	case link:
		return b.Text + ":\n" + b.URL
	case pictures:
		return "The map is in " + b.Images[0].Name + ", which comes with this letter."
	}
	return wrap(b.Text, "", "")
}

func (b block) itemsText() string {
	var lines []string
	const mark = orders.EchoMark + " "
	for i, it := range b.Items {
		if b.Kind == list && it.Quote != "" && i > 0 {
			lines = append(lines, "")
		}
		if it.Label != "" {
			lines = append(lines, it.Label)
		}
		if it.Quote != "" {
			lines = append(lines, wrap(it.Quote, mark, mark+"  "))
		}
		switch {
		case it.Text == "":
		case it.Quote != "":
			lines = append(lines, wrap(it.Text, "  ", "  "))
		default:
			lines = append(lines, wrap(it.Text, "- ", "  "))
		}
	}
	return strings.Join(lines, "\n")
}

func wrap(text, firstIndent, indent string) string {
	var out strings.Builder
	out.WriteString(firstIndent)
	width := len(firstIndent)
	for i, word := range strings.Fields(text) {
		length := utf8.RuneCountInString(word)
		switch {
		case i == 0:
		case width+1+length > textWidth:
			out.WriteString("\n" + indent)
			width = len(indent)
		default:
			out.WriteByte(' ')
			width++
		}
		out.WriteString(word)
		width += length
	}
	return out.String()
}
