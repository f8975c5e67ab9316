package layout

import (
	"strings"
	"unicode/utf8"

	"umpire/internal/text/script"
	"umpire/orders"
)

// Parse reads blocks that are parted by blank lines. A block is a paragraph,
// unless it starts with one of these:
//
//	# a heading
//	~ small print
//	- an item of a list, on one line
//	? an example :: its meaning, on one line
//	= a row of a table, with tabs between its cells. The first is a Header
//	| a command, or someone's own words
func Parse(markup string) (blocks []Block) {
	for text := range strings.SplitSeq(markup, "\n\n") {
		if text = strings.TrimSpace(text); text != "" {
			blocks = append(blocks, blockOf(text))
		}
	}
	return blocks
}

func blockOf(text string) Block {
	mark, rest, _ := strings.Cut(text, " ")
	lines := strings.Split(rest, "\n"+mark)
	switch mark {
	case "#":
		return Block{Kind: Heading, Text: rest}
	case "~":
		return Block{Kind: Note, Text: script.Unwrap(rest)}
	case orders.EchoMark:
		return Chat(lines)
	case "=":
		b := Header(lines[0])
		for _, line := range lines[1:] {
			b.Rows = append(b.Rows, strings.Split(strings.TrimPrefix(line, " "), "\t"))
		}
		return b
	case "-", "?":
		b := Block{Kind: List}
		for _, line := range lines {
			it := Item{Text: strings.TrimSpace(line)}
			if mark == "?" {
				it.Quote, it.Text, _ = strings.Cut(it.Text, " :: ")
			}
			b.Items = append(b.Items, it)
		}
		return b
	}
	return Block{Kind: Paragraph, Text: script.Unwrap(text)}
}

// Header starts a table from the titles of its columns, as in "Unit | At".
func Header(titles string) Block {
	return Block{Kind: Table, Rows: [][]string{strings.Split(titles, " | ")}}
}

// Chat is an Echo that breaks its lines short. A mail program that wrapped one
// would leave the rest without its mark, where it could be taken for an order.
func Chat(chat []string) Block {
	const width, mostLines = 56, 160
	// Enough for all that one mail may say, in any script.
	const longestInHTML = len("&#34;")
	room := orders.LongestChat
	b := Block{Kind: Echo}
	for _, line := range chat[:min(len(chat), mostLines)] {
		rest := Tame(strings.TrimSpace(line), room*longestInHTML)
		for room = max(0, room-utf8.RuneCountInString(rest)); rest != ""; {
			start, after := cutAt(rest, width)
			if blank := strings.LastIndex(start, " "); after != "" && blank > 0 {
				start = start[:blank+1]
			}
			b.Items, rest = append(b.Items, Item{Quote: start}), rest[len(start):]
		}
	}
	return b
}
