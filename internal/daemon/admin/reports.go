package admin

import (
	_ "embed"
	"fmt"
	"strings"
	"text/tabwriter"
	"text/template"
	"time"
	"unicode"

	"umpire/templates/catalog"
)

//go:embed reports.tmpl
var reportsText string

// worded is a report as a person reads it.
var worded = catalog.Reports(reportsText, template.FuncMap{
	"when":      when,
	"day":       func(t time.Time) string { return t.Format(time.DateOnly) },
	"add":       func(a, b int) int { return a + b },
	"kilobytes": func(bytes int64) int64 { return bytes >> 10 },
	"firstLine": func(text string) string { return strings.SplitN(text, "\n", 2)[0] },
	"printable": printable,
})

// tabled is worded for a report with tables, whose cells it lines up.
func tabled(name string, report any) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for line := range strings.Lines(worded(name, report)) {
		fmt.Fprintln(w, strings.TrimRight(line, "\t\n"))
	}
	w.Flush()
	return out.String()
}

func when(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format("2006-01-02 15:04 UTC")
}

// printable keeps a stranger's text from driving the operator's terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
