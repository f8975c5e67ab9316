package clubfile

import (
	"math"
	"strconv"
	"strings"

	"umpire/adjudicator/lists"
	"umpire/internal/text/fold"
)

// A Member is one row of the members' file. What the row leaves out is zero.
type Member struct {
	Line                int
	Name, Address, Zone string
	// Rating and Deviation are those before the member's first result.
	Rating, Deviation float64
	Rung              int
	// Current and Games are written for the reader's sake, and never read.
	Current float64
	Games   int
}

var memberColumns = []column{
	{"name", true, []string{"player", "member", "playername", "membername", "fullname"}},
	{"address", true, []string{"email", "emailaddress", "mail", "mailaddress"}},
	{"timezone", false, []string{"zone", "tz"}},
	{"rating", false, []string{"elo", "glicko"}},
	{"deviation", false, []string{"rd", "ratingdeviation"}},
	{"rung", false, []string{"position", "ladderposition"}},
}

// ReadMembers checks all that can be checked without the club's database.
func ReadMembers(text string) ([]Member, Findings) {
	s := readSheet(text, memberColumns, MostMembers)
	var members []Member
	lines := map[string]int{}
	for _, r := range s.rows {
		if s.Stopped() {
			break
		}
		m := s.member(r)
		unique := func(what, value string) {
			key := what + " " + strings.ToLower(value)
			if first := lines[key]; first > 0 {
				s.Fault(r.line, "the %s %s is on line %d too", what, value, first)
			} else if value != "" {
				lines[key] = r.line
			}
		}
		unique("name", m.Name)
		unique("address", m.Address)
		unique("rung", unlessZero(float64(m.Rung)))
		members = append(members, m)
	}
	return members, s.Findings
}

func (s *sheet) member(r row) Member {
	m := Member{Line: r.line, Name: s.cell(r, "name")}
	if fold.Name(m.Name) == "" {
		s.Fault(r.line, "the name is missing")
	}
	if cell := s.cell(r, "address"); !isBlank(cell) {
		var ok bool
		if m.Address, ok = address(cell); !ok {
			s.Fault(r.line, "%q is not a mail address. Leave it empty for a former member", cell)
		}
	}
	if cell := s.cell(r, "timezone"); !isBlank(cell) {
		m.Zone = cell
	}
	within := func(name, cell string, least, most float64) float64 {
		value, ok := number(cell, least, most)
		if !ok && !isBlank(cell) {
			s.Fault(r.line, "the %s %q is not a number from %v to %v", name, cell, least, most)
		}
		return value
	}
	m.Rating, m.Deviation = within("rating", s.cell(r, "rating"), 100, 4000), within("deviation", s.cell(r, "deviation"), 1, 350)
	rung := within("rung", ordinals.ReplaceAllString(s.cell(r, "rung"), "$1"), 1, 999)
	if m.Rung = int(rung); float64(m.Rung) != rung {
		s.Fault(r.line, "the rung %q is not a whole number", s.cell(r, "rung"))
	}
	return m
}

// WriteMembers makes a file that ReadMembers reads.
func WriteMembers(members []Member) string {
	rows := [][]string{append(namesOf(memberColumns), "current rating", "games")}
	for _, m := range members {
		rows = append(rows, []string{m.Name, m.Address, m.Zone, unlessZero(m.Rating), unlessZero(m.Deviation), unlessZero(float64(m.Rung)), unlessZero(math.Round(m.Current)), strconv.Itoa(m.Games)})
	}
	return write(rows)
}

func namesOf(columns []column) []string {
	return lists.Map(columns, func(c column) string { return c.name })
}

func unlessZero(value float64) string {
	if value == 0 {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}
