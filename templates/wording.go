package templates

import (
	"embed"
	"fmt"
	"strings"
	"text/template"
	"time"

	"umpire/orders"
	"umpire/templates/letter"
)

// The wording files define a template for each topic, over its letter. Its first
// line is the headline, and blank lines part the blocks. A block is a paragraph,
// unless it starts with one of these:
//
//	# a heading
//	~ small print
//	- an item of a list, on one line
//	? an example :: its meaning, on one line
//	= a row of a table, as the function row writes it. The first is the header
//	| a command, or someone's own words
//
//go:embed wording/*.tmpl
var wordingFiles embed.FS

var wordings = template.Must(template.New("").Funcs(template.FuncMap{
	"count":   count,
	"say":     english,
	"when":    when,
	"level":   levelOf,
	"day":     func(t time.Time) string { return t.Format(dayLayout) },
	"join":    strings.Join,
	"percent": letter.Percent,
	"nameOf":  nameInTable,
	"row":     row,
	// tame is for all text that is not ours.
	"tame": func(text string) string { return tame(text, longestQuoted) },
}).ParseFS(wordingFiles, "wording/*.tmpl"))

const (
	dayLayout     = "Monday 2 January 2006"
	longestQuoted = 1000
)

type wording struct {
	headline string
	blocks   []block
}

func wordsFor(l letter.Letter) (wording, error) {
	var out strings.Builder
	if err := wordings.ExecuteTemplate(&out, string(l.Topic), l); err != nil {
		return wording{}, fmt.Errorf("wording the letter: %w", err)
	}
	headline, body, _ := strings.Cut(out.String(), "\n")
	var p page
	for text := range strings.SplitSeq(body, "\n\n") {
		if text = strings.TrimSpace(text); text != "" {
			p.add(blockOf(text))
		}
	}
	return wording{headline, p.blocks}, nil
}

func blockOf(text string) block {
	mark, rest, _ := strings.Cut(text, " ")
	lines := strings.Split(rest, "\n"+mark)
	switch mark {
	case "#":
		return block{Kind: heading, Text: rest}
	case "~":
		return block{Kind: note, Text: rest}
	case orders.EchoMark:
		return chatBlock(lines)
	case rowMark:
		b := block{Kind: table}
		for _, line := range lines {
			b.Rows = append(b.Rows, strings.Split(strings.TrimPrefix(line, " "), "\t"))
		}
		return b
	case "-", "?":
		b := block{Kind: list}
		for _, line := range lines {
			it := item{Text: strings.TrimSpace(line)}
			if mark == "?" {
				it.Quote, it.Text, _ = strings.Cut(it.Text, " :: ")
			}
			b.Items = append(b.Items, it)
		}
		return b
	}
	return block{Kind: paragraph, Text: strings.ReplaceAll(text, "\n", " ")}
}

// wordsForAll words a letter, and its notes. A letter that is only its notes takes the first one's headline.
func wordsForAll(l letter.Letter) (own wording, notes []wording, err error) {
	if own, err = wordsFor(l); err != nil {
		return own, nil, err
	}
	for n, note := range l.Notes {
		of := l
		of.Topic, of.About = note.Topic, note.About
		words, err := wordsFor(of)
		if notes = append(notes, words); err != nil {
			return own, nil, err
		}
		if n == 0 && (l.Topic == letter.Done || l.Topic == letter.Noted) && !isHelp(note.Topic) {
			if own.headline = words.headline; len(words.blocks) > 0 && words.blocks[0].Text == words.headline {
				notes[0].blocks = words.blocks[1:]
			}
		}
	}
	return own, notes, nil
}

func isHelp(t letter.Topic) bool { return t == letter.ClubHelp || t == letter.RefereeHelp }
