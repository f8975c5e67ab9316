package layout

import (
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"umpire/adjudicator/lists"
	"umpire/internal/text/script"
	"umpire/orders"
)

// Text is the page as plain text.
func (p *Page) Text() string {
	return firstWords + " " + p.Masthead + "\n\n" + p.Body() + "\n\n" + p.LastWords() + "\n"
}

// Body is the blocks alone, as plain text.
func (p *Page) Body() string { return strings.Join(lists.Map(p.Blocks, Block.text), "\n\n") }

func (b Block) text() string {
	switch b.Kind {
	case Heading:
		return underlined(b.Text, "=")
	case List, Echo:
		return b.itemsText()
	case Table:
		return columns(b.Rows)
	case Hand:
		return b.handText()
	case Label:
		return underlined(b.Text, "~")
	case Link:
		return b.Text + ":\n" + b.URL
	case Entry:
		return b.entryText()
	case News, Wanted, Card:
		return b.linesText()
	}
	return Wrap(b.Text, "", "")
}

func underlined(text, mark string) string {
	return text + "\n" + strings.Repeat(mark, min(textWidth, script.Width(text)))
}

func columns(rows [][]string) string {
	// A tabwriter counts runes, so each wide letter goes through it with a filler.
	const filler = "\uffff"
	filled := func(cell string) string {
		return cell + strings.Repeat(filler, max(0, script.Width(cell)-utf8.RuneCountInString(cell)))
	}
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		w.Write([]byte("  " + strings.TrimRight(strings.Join(lists.Map(row, filled), "\t"), "\t") + "\n")) // A Builder takes every write.
	}
	w.Flush()
	return strings.TrimSuffix(strings.ReplaceAll(out.String(), filler, ""), "\n")
}

// linesText starts each item on a line of its own.
func (b Block) linesText() string {
	var lines []string
	if b.Kind == Card {
		lines = append(lines, Wrap(b.Text, b.Tone.Mark()+" ", "  "))
	}
	for _, it := range b.Items {
		switch b.Kind {
		case News:
			lines = append(lines, Wrap(it.Text, it.Tone.Mark()+" ", "  "))
		case Card:
			lines = append(lines, Wrap(it.Text, "  ", "  "))
		default:
			lines = append(lines, Wrap(it.Text, "", ""))
		}
	}
	return strings.Join(lines, "\n")
}

// entryText wraps none of a player's lines, so that they arrive as they were written.
func (b Block) entryText() string {
	var lines []string
	if b.Text != "" {
		lines = append(lines, Block{Kind: Heading, Text: b.Text}.text())
	}
	for _, it := range b.Items {
		if it.IsPrivate {
			lines = append(lines, Wrap(it.Text, orders.PrivateMark+" ", orders.PrivateMark+"   "))
		} else if it.Text != "" {
			lines = append(lines, Wrap(it.Text, "", "  "))
		} else {
			lines = append(lines, strings.TrimSuffix(orders.EchoMark+" "+it.Quote, " "))
		}
	}
	return strings.Join(lines, "\n")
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
