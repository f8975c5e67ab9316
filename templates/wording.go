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
// line is the headline, and blank lines part the paragraphs. A paragraph whose
// lines start with "|" is shown as commands, or as someone's own words.
//
//go:embed wording/*.tmpl
var wordingFiles embed.FS

var wordings = template.Must(template.New("").Funcs(template.FuncMap{
	"count": count,
	"day":   func(t time.Time) string { return t.Format(dayLayout) },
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
		text = strings.TrimSpace(text)
		if lines, isEcho := strings.CutPrefix(text, orders.EchoMark); isEcho {
			p.add(chatBlock(strings.Split(lines, "\n"+orders.EchoMark)))
		} else if text != "" {
			p.say(paragraph, "%s", strings.ReplaceAll(text, "\n", " "))
		}
	}
	return wording{headline, p.blocks}, nil
}
