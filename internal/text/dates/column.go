package dates

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
)

// A Column reads the past dates in one column of a spreadsheet. Several people may
// have typed them, so a date says nothing about those that are spelled another way.
type Column struct {
	today Date
	given Order
	// fitting has, for each pattern, the orders in which all its dates exist.
	fitting map[pattern][]Order
}

// A pattern is what is left of a spelling without its values: 14/3/2027 and
// 03/04/2027 share one, and 14.3.2027 and 14/3/27 each have another.
type pattern string

var (
	longYear     = regexp.MustCompile(`\d{4}`)
	aroundDigits = regexp.MustCompile(`^\D+|\D+$| `)
)

func (s spelling) pattern() pattern {
	return pattern(token.ReplaceAllString(longYear.ReplaceAllString(aroundDigits.ReplaceAllString(s.text, ""), "#"), "_"))
}

// NewColumn is given all the cells, and the order that their owner says they are in, if any.
func NewColumn(cells []string, today Date, given Order) Column {
	c := Column{today, given, map[pattern][]Order{}}
	for _, cell := range lo.Uniq(cells) {
		s, readings, err := read(cell, today, Last, true)
		if err != nil || readings[0].Order == "" || s.mayBeCutShort() {
			continue
		}
		orders := lo.Map(readings, func(r Reading, _ int) Order { return r.Order })
		if earlier, seen := c.fitting[s.pattern()]; seen {
			orders = lo.Intersect(earlier, orders)
		}
		c.fitting[s.pattern()] = orders
	}
	return c
}

// A serial number counts days, and its fraction is the time. Five digits span 1927 to 2173.
var (
	serial     = regexp.MustCompile(`^(\d{5})(?:[.,]\d+)?$`)
	serialZero = Date{1899, time.December, 30}
)

// Parse also takes serial numbers. It refuses a date that would mean another day if the
// file were read next year, and one that has two readings unless an order settles it. That
// order must fit every date of the same pattern. The reading has an Order only if one was needed.
func (c Column) Parse(cell string) (Reading, error) {
	if match := serial.FindStringSubmatch(strings.TrimSpace(cell)); match != nil {
		days, err := strconv.Atoi(match[1])
		return Reading{Date: serialZero.AddDays(days)}, err
	}
	s, readings, err := read(cell, c.today, Last, true)
	if err != nil {
		return Reading{}, err
	}
	if !s.hasYear() {
		return Reading{}, fmt.Errorf("%q has no year. Write it like %s", cell, readings[0].Date)
	}
	if s.mayBeCutShort() && c.given != YearFirst {
		return Reading{}, fmt.Errorf("%q could be %s, or have lost a digit of its year. Write the year in full, or give --dates %s", cell, readings[0].Date, YearFirst)
	}
	date, doubt := choose(cell, readings)
	if doubt == nil {
		return Reading{Date: date}, nil
	}
	settled := slices.DeleteFunc(readings, func(r Reading) bool {
		return !slices.Contains(c.fitting[s.pattern()], r.Order) || c.given != "" && r.Order != c.given
	})
	if len(settled) == 0 {
		return Reading{}, doubt
	}
	_, err = choose(cell, settled)
	return settled[0], err
}

// Orders lists those that fit every date which is spelled as the cell is.
func (c Column) Orders(cell string) []Order {
	s, _ := spell(cell)
	return c.fitting[s.pattern()]
}

func (s spelling) hasYear() bool { return len(s.numbers) == 3 || s.month != 0 && len(s.numbers) == 2 }

// mayBeCutShort is for 14/11/2, which can be read only year-first, and is no proof that it was meant so.
func (s spelling) mayBeCutShort() bool {
	return s.hasYear() && len(s.numbers[0]) == 2 && len(s.numbers[len(s.numbers)-1]) == 1
}
