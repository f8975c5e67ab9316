// Package clubfile reads and writes a club's members and results as CSV, in the
// forms in which spreadsheets save it. It takes text that is already decoded.
package clubfile

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
)

// A column is known by its name or, failing that, by one of its aliases.
type column struct {
	name     string
	required bool
	aliases  []string
}

type row struct {
	line  int
	cells []string
}

// A sheet is the rows under a header, and where each known column is.
type sheet struct {
	Findings
	at   map[string]int
	rows []row
}

func (s *sheet) cell(r row, name string) string {
	if n, found := s.at[name]; found && n < len(r.cells) {
		return r.cells[n]
	}
	return ""
}

const separators = ",;\t|"

// mostAboveHeader is how many rows that are not empty may come before the header.
const mostAboveHeader = 1000

// readSheet takes the first row that has all the required columns, by any separator, for the header.
func readSheet(text string, columns []column, mostRows int) *sheet {
	s := &sheet{}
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
	nearest, lacking := 1, missing(nil, columns)
	for _, separator := range separators {
		// Rows without the separator have one cell, which is too few for a header.
		if separator != ',' && !strings.ContainsRune(text, separator) {
			continue
		}
		rows, unclosed := split(text, separator, mostAboveHeader+mostRows+2)
		for n, header := range rows[:min(len(rows), mostAboveHeader+1)] {
			at := locate(header.cells, columns)
			if absent := missing(at, columns); len(absent) == 0 {
				s.at = at
				s.take(header, rows[n+1:], unclosed, mostRows)
				return s
			} else if len(absent) < len(lacking) {
				nearest, lacking = header.line, absent
			}
		}
	}
	s.Fault(nearest, "the header lacks: %s. The columns are: %s", strings.Join(lacking, ", "), strings.Join(namesOf(columns), ", "))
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

func locate(header []string, columns []column) map[string]int {
	at, words := map[string]int{}, make([]string, len(header))
	for n, cell := range header {
		words[n] = fold.Name(cell)
	}
	for _, c := range columns {
		for _, name := range append([]string{c.name}, c.aliases...) {
			if n := slices.Index(words, name); n >= 0 {
				at[c.name] = n
				break
			}
		}
	}
	return at
}

func missing(at map[string]int, columns []column) []string {
	return namesOf(lists.Where(columns, func(c column) bool { return c.required && !lo.HasKey(at, c.name) }))
}

func (s *sheet) take(header row, rows []row, unclosed, most int) {
	if len(rows) > most {
		s.Fault(rows[most].line, "a file may have %d rows, and this is one more. Import it in parts, each with the header", most)
		return
	}
	s.checkHeader(header)
	for _, r := range rows {
		switch width := len(header.cells); {
		case slices.Equal(r.cells, header.cells):
		case len(r.cells) > width && strings.Join(r.cells[width:], "") != "":
			s.Fault(r.line, "this row has more cells than the header. Put quotation marks round a cell that holds the separator")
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
	for name := range s.at {
		if utf8.RuneCountInString(s.cell(r, name)) > LongestCell {
			return true
		}
	}
	return false
}

func (s *sheet) checkHeader(header row) {
	used, others := map[string]int{}, 0
	for _, n := range s.at {
		used[fold.Name(header.cells[n])] = n
	}
	for n, cell := range header.cells {
		if first, known := used[fold.Name(cell)]; known && first != n {
			s.Fault(header.line, "the column %q is there twice", adjudicator.Clip(cell, LongestCell))
		} else if !known && cell != "" {
			if others++; others <= mostFaults {
				s.Note("The column %q is passed over.", adjudicator.Clip(cell, LongestCell))
			}
		}
	}
	if others > mostFaults {
		s.Note("Other columns that are passed over: %d.", others-mostFaults)
	}
}
