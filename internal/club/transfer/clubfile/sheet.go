// Package clubfile reads and writes a club's members and results as CSV, in the
// forms in which spreadsheets save it. It takes text that is already decoded.
package clubfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"
)

type row struct {
	line  int
	cells []string
}

// A sheet is the rows under a header, and the column of each field.
type sheet struct {
	Findings
	layout
	headerLine int
	at         map[field]heading
	// others are the columns that hold something, and are neither read nor dropped.
	others []heading
	rows   []row
}

func (s *sheet) cell(r row, f field) string {
	if h, found := s.at[f]; found && h.place < len(r.cells) {
		return r.cells[h.place]
	}
	return ""
}

// holds reports whether the file has anything for a field.
func (s *sheet) holds(f field) bool { return len(s.at[f].filled) > 0 }

// orDrop ends a fault in a cell, in case its column holds something other than its heading suggests.
func (s *sheet) orDrop(f field) string {
	if keyOf(s.at[f].text) == string(f) {
		return ""
	}
	return fmt.Sprintf(". If the column %q is not the %s, give %s", s.at[f].name(), f, s.at[f].flag(drop))
}

const separators = ",;\t|"

// mostAboveHeader is how many rows that are not empty may come before the header.
const mostAboveHeader = 1000

// readSheet takes the first row that has all the required columns, by any separator, for the
// header. It gives no rows if it is in doubt which column holds a field.
func readSheet(text string, l layout, mappings []Mapping) *sheet {
	s := &sheet{layout: l, at: map[field]heading{}}
	g := s.readGlossary(mappings)
	if len(s.Faults) > 0 {
		return s
	}
	if len(text) > MostKilobytes<<10 {
		s.Fault(1, "a file may have %d KB. Import it in parts, each with the header", MostKilobytes)
		return s
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }) {
		s.Fault(1, "this is not a text file. In the spreadsheet, save it as CSV")
		return s
	}
	if lo.SumBy([]rune(separators), func(r rune) int { return strings.Count(text, string(r)) }) > MostCells {
		s.Fault(1, "a file may have %d cells, empty ones included. Delete the rows and columns that are not needed", MostCells)
		return s
	}
	nearest, lacking := 1, s.missing(g, row{})
	for _, separator := range separators {
		// Rows without the separator have one cell, which is too few for a header.
		if separator != ',' && !strings.ContainsRune(text, separator) {
			continue
		}
		rows, unclosed := split(text, separator, mostAboveHeader+s.mostRows+2)
		for n, header := range rows[:min(len(rows), mostAboveHeader+1)] {
			if absent := s.missing(g, header); len(absent) == 0 {
				s.take(g, header, rows[n+1:], unclosed, mappings)
				return s
			} else if len(absent) < len(lacking) {
				nearest, lacking = header.line, absent
			}
		}
	}
	s.Fault(nearest, `the header lacks: %s. If the file has it under another heading, give --column "HEADING=%s". The columns are: %s`, joined(lacking, ", "), lacking[0], joined(s.fields(), ", "))
	return s
}

// split leaves out empty rows. It allows a quotation mark inside a cell, and
// gives the line of one that has swallowed the rows after it, or 0. It stops at so many rows.
func split(text string, separator rune, most int) (rows []row, unclosed int) {
	reader := func(lazy bool) *csv.Reader {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
		return r
	}
	lazy, strict := reader(true), reader(false)
	for len(rows) < most {
		cells, err := lazy.Read()
		if errors.Is(err, io.EOF) {
			return rows, 0
		}
		line, _ := lazy.FieldPos(0)
		if _, fault := strict.Read(); err != nil || fault != nil && strings.Contains(strings.Join(cells, ""), "\n") {
			return rows, line
		}
		for n, cell := range cells {
			if cell != "" {
				cells[n] = unguard(strings.Join(strings.Fields(invisible.Replace(cell)), " "))
			}
		}
		if strings.Join(cells, "") != "" {
			rows = append(rows, row{line, cells})
		}
	}
	return rows, 0
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "")

func (s *sheet) missing(g glossary, header row) []field {
	has := map[field]bool{}
	for n, cell := range header.cells {
		has[g.heading(n, cell).field] = true
	}
	return s.lacking(func(f field) bool { return has[f] })
}

func (s *sheet) take(g glossary, header row, rows []row, unclosed int, mappings []Mapping) {
	if len(rows) > s.mostRows {
		s.Fault(rows[s.mostRows].line, "a file may have %d rows, and this is one more. Import it in parts, each with the header", s.mostRows)
		return
	}
	s.headerLine = header.line
	rows = slices.DeleteFunc(rows, func(r row) bool { return slices.Equal(r.cells, header.cells) })
	rows = s.withoutSummaries(rows)
	if s.assign(g, header, rows, mappings); len(s.Faults) > 0 {
		return
	}
	s.checkOthers()
	for _, r := range rows {
		switch width := len(header.cells); {
		case len(r.cells) > width && strings.Join(r.cells[width:], "") != "":
			s.Fault(r.line, "this row has more cells than the header. Give each column a heading, and put quotation marks round a cell that holds the separator")
		case s.hasLongCell(r):
			s.Fault(r.line, "a cell of this row has more than %d characters", LongestCell)
		default:
			s.rows = append(s.rows, r)
		}
	}
	if unclosed > 0 {
		s.Fault(unclosed, "a quotation mark is opened here and not closed")
	}
}

func (s *sheet) hasLongCell(r row) bool {
	for f := range s.at {
		if utf8.RuneCountInString(s.cell(r, f)) > LongestCell {
			return true
		}
	}
	return false
}
