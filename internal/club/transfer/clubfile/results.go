package clubfile

import (
	"errors"
	"strings"

	"umpire/adjudicator/lists"
	"umpire/internal/text/dates"
	"umpire/templates/catalog"
)

// A Result is one row of the results' file. Title may be empty.
type Result struct {
	Line                 int
	Date                 dates.Date
	Winner, Loser, Title string
	Draw                 bool
}

var resultColumns = []column{
	{"date", true, []string{"day", "played", "dateplayed"}},
	{"winner", true, nil},
	{"loser", true, nil},
	{"title", false, []string{"gametitle", "game"}},
	{"draw", false, []string{"drawn", "tie"}},
}

// firstYear is before any club's records, and after the 1899 and 1900 that a spreadsheet makes of an empty date.
const firstYear = 1950

// ReadResults checks all that can be checked without the club's database. The
// order settles dates such as 3/4/2027. If it is empty, the file's other dates must.
func ReadResults(text string, today dates.Date, order dates.Order) ([]Result, Findings) {
	s := readSheet(text, resultColumns, MostResults)
	days := dates.Column{Today: today, Order: order}
	if order == "" {
		cells := lists.Map(s.rows, func(r row) string { return s.cell(r, "date") })
		if days = dates.NewColumn(cells, today); days.Order != "" {
			s.Note("Dates are read %s, as some of them can be read no other way.", days.Order)
		}
	}
	var results []Result
	titles := map[string]bool{"": true}
	for _, r := range s.rows {
		if s.Stopped() {
			break
		}
		result := s.result(r, days)
		if titles[result.Title] = true; len(titles) > 1+MostTitles {
			s.Fault(r.line, "a file may have %d different titles, and this is one more. Import it in parts, each with the header", MostTitles)
			break
		}
		results = append(results, result)
	}
	return results, s.Findings
}

func (s *sheet) result(r row, days dates.Column) Result {
	result := Result{Line: r.line, Winner: s.cell(r, "winner"), Loser: s.cell(r, "loser")}
	if cell := s.cell(r, "title"); !isBlank(cell) {
		result.Title = cell
	}
	var err error
	switch result.Date, err = days.Parse(s.cell(r, "date")); {
	case s.cell(r, "date") == "":
		s.Fault(r.line, "the date is missing")
	case errors.As(err, new(*dates.AmbiguousError)):
		s.Fault(r.line, "%s. Or give --dates %s or --dates %s", catalog.English().Explain(err), dates.DayFirst, dates.MonthFirst)
	case err != nil:
		s.Fault(r.line, "%s", catalog.English().Explain(err))
	// It is tomorrow already for members further east.
	case result.Date.After(days.Today.AddDays(1)):
		s.Fault(r.line, "%s is in the future", catalog.English().Say(result.Date.Long()))
	case result.Date.Year < firstYear:
		s.Fault(r.line, "%s is before %d", catalog.English().Say(result.Date.Long()), firstYear)
	}
	switch {
	case result.Winner == "" || result.Loser == "":
		s.Fault(r.line, "a result needs both a winner and a loser. For a draw, give the two in either order")
	case strings.EqualFold(result.Winner, result.Loser):
		s.Fault(r.line, "%s is both the winner and the loser", result.Winner)
	}
	var ok bool
	if result.Draw, ok = truth(s.cell(r, "draw")); !ok {
		s.Fault(r.line, "draw is %q. Write yes or no, or leave it empty", s.cell(r, "draw"))
	}
	return result
}

// WriteResults makes a file that ReadResults reads.
func WriteResults(results []Result) string {
	rows := [][]string{namesOf(resultColumns)}
	for _, r := range results {
		draw := "no"
		if r.Draw {
			draw = "yes"
		}
		rows = append(rows, []string{r.Date.String(), r.Winner, r.Loser, r.Title, draw})
	}
	return write(rows)
}
