// Package clubfile reads and writes a club's members and results as CSV, in the
// forms in which spreadsheets save it. It takes text that is already decoded.
package clubfile

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// A Fault is what is wrong with one line of a file.
type Fault struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Findings are what a reader has to say about a file. Any fault refuses all of it.
type Findings struct {
	Faults []Fault  `json:"problems,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// Fault keeps the faults in the order of their lines.
func (f *Findings) Fault(line int, format string, args ...any) {
	f.Faults = append(f.Faults, Fault{line, fmt.Sprintf(format, args...)})
	slices.SortStableFunc(f.Faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
}

// Note adds something that the operator should know.
func (f *Findings) Note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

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

// readSheet takes the first row that has all the required columns, by any separator, for the header.
func readSheet(text string, columns []column) *sheet {
	s := &sheet{}
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }) {
		s.Fault(1, "this is not a text file. In the spreadsheet, save it as CSV")
		return s
	}
	nearest, lacking := 1, missing(nil, columns)
	for _, separator := range separators {
		rows, unclosed := split(text, separator)
		for n, header := range rows {
			at := locate(header.cells, columns)
			if absent := missing(at, columns); len(absent) == 0 {
				s.at = at
				s.take(header, rows[n+1:], unclosed)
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
// gives the line of one that has swallowed the rows after it, or 0.
func split(text string, separator rune) (rows []row, unclosed int) {
	reader := func(lazy bool) *csv.Reader {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
		return r
	}
	lazy, strict := reader(true), reader(false)
	for {
		cells, err := lazy.Read()
		if errors.Is(err, io.EOF) {
			return rows, 0
		}
		line, _ := lazy.FieldPos(0)
		if _, fault := strict.Read(); err != nil || fault != nil && strings.Contains(strings.Join(cells, ""), "\n") {
			return rows, line
		}
		for n, cell := range cells {
			cells[n] = unguard(strings.Join(strings.Fields(invisible.Replace(cell)), " "))
		}
		if strings.Join(cells, "") != "" {
			rows = append(rows, row{line, cells})
		}
	}
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "")

func alphanumeric(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

func locate(header []string, columns []column) map[string]int {
	at := map[string]int{}
	for _, c := range columns {
		for _, name := range append([]string{c.name}, c.aliases...) {
			if n := slices.IndexFunc(header, func(cell string) bool { return alphanumeric(cell) == name }); n >= 0 {
				at[c.name] = n
				break
			}
		}
	}
	return at
}

func missing(at map[string]int, columns []column) (names []string) {
	for _, c := range columns {
		if _, found := at[c.name]; c.required && !found {
			names = append(names, c.name)
		}
	}
	return names
}

func (s *sheet) take(header row, rows []row, unclosed int) {
	s.checkHeader(header)
	for _, r := range rows {
		switch width := len(header.cells); {
		case slices.Equal(r.cells, header.cells):
		case len(r.cells) > width && strings.Join(r.cells[width:], "") != "":
			s.Fault(r.line, "this row has more cells than the header. Put quotation marks round a cell that holds the separator")
		default:
			s.rows = append(s.rows, r)
		}
	}
	if unclosed > 0 {
		s.Fault(unclosed, "a quotation mark is opened here and not closed")
	}
}

func (s *sheet) checkHeader(header row) {
	used := map[string]int{}
	for _, n := range s.at {
		used[alphanumeric(header.cells[n])] = n
	}
	for n, cell := range header.cells {
		if first, known := used[alphanumeric(cell)]; known && first != n {
			s.Fault(header.line, "the column %q is there twice", cell)
		} else if !known && cell != "" {
			s.Note("The column %q is passed over.", cell)
		}
	}
}
