package templates

import (
	"fmt"
	"strings"

	"umpire/templates/letter"
)

const rowMark = "="

// row parts its cells with tabs, which tame leaves in none of them.
func row(cells ...any) string {
	texts := make([]string, len(cells))
	for n, cell := range cells {
		texts[n] = tame(fmt.Sprint(cell), longestEchoed)
	}
	return rowMark + " " + strings.Join(texts, "\t") + "\n"
}

// nameInTable marks the reader, and one who is out.
func nameInTable(l letter.Line, out string) string {
	switch {
	case l.Reader && l.Out:
		return l.Name + " (you, " + out + ")"
	case l.Reader:
		return l.Name + " (you)"
	case l.Out:
		return l.Name + " (" + out + ")"
	}
	return l.Name
}
