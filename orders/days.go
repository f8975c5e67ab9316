package orders

import (
	"regexp"
	"strconv"
)

var dayAndMonth = regexp.MustCompile(`^(\d{1,2})(?:\.|st|nd|rd|th)?( \pL.*)?$`)

// sharingMonth completes a pair of dates that gives its month once, as "from 10 until 14 March" does.
// It leaves a pair that runs into another month, which is then refused as no date.
func sharingMonth(from, until string) (string, string) {
	first, last := dayAndMonth.FindStringSubmatch(from), dayAndMonth.FindStringSubmatch(until)
	if first == nil || last == nil || (first[2] == "") == (last[2] == "") {
		return from, until
	}
	start, _ := strconv.Atoi(first[1]) // The pattern takes only figures.
	if end, _ := strconv.Atoi(last[1]); start > end {
		return from, until
	}
	month := first[2] + last[2]
	return first[1] + month, last[1] + month
}
