package layout

import (
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"umpire/orders"
)

// textWidth leaves room for "> " before a mail program wraps the line again.
const textWidth = 70

// Text is the page as plain text.
func (p *Page) Text() string {
	parts := []string{firstWords + " " + p.Masthead}
	for _, b := range p.Blocks {
		parts = append(parts, b.text())
	}
	return strings.Join(append(parts, lastWords), "\n\n") + "\n"
}

func (b Block) text() string {
	switch b.Kind {
	case Heading:
		return b.Text + "\n" + strings.Repeat("=", min(textWidth, utf8.RuneCountInString(b.Text)))
	case List, Echo:
		return b.itemsText()
	case Table:
		var out strings.Builder
		w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		for _, row := range b.Rows {
			w.Write([]byte("  " + strings.TrimRight(strings.Join(row, "\t"), "\t") + "\n")) // A Builder takes every write.
		}
		w.Flush()
		return strings.TrimSuffix(out.String(), "\n")
	case Link:
		return b.Text + ":\n" + b.URL
	case Pictures:
		return b.Text
	}
	return Wrap(b.Text, "", "")
}

func (b Block) itemsText() string {
	var lines []string
	const mark = orders.EchoMark + " "
	for i, it := range b.Items {
		if b.Kind == List && it.Quote != "" && i > 0 {
			lines = append(lines, "")
		}
		if it.Label != "" {
			lines = append(lines, it.Label)
		}
		if it.Quote != "" {
			lines = append(lines, Wrap(it.Quote, mark, mark+"  "))
		}
		switch {
		case it.Text == "":
		case it.Quote != "":
			lines = append(lines, Wrap(it.Text, "  ", "  "))
		default:
			lines = append(lines, Wrap(it.Text, "- ", "  "))
		}
	}
	return strings.Join(lines, "\n")
}

// Wrap breaks a text into lines that no mail program will break again.
func Wrap(text, firstIndent, indent string) string {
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
