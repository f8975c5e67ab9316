package dates

import (
	"slices"
	"strings"
	"time"
)

// A spreadsheet writes months in its owner's language. These are English,
// German, French, Spanish, Italian and Dutch.
var monthNames = [...]string{
	time.January:   "january januar jänner janvier enero gennaio januari",
	time.February:  "february februar février fevrier febrero febbraio februari",
	time.March:     "march märz maerz mrz mars marzo maart mrt",
	time.April:     "april avril abril aprile",
	time.May:       "may mai mayo maggio mei",
	time.June:      "june juni juin junio giugno",
	time.July:      "july juli juillet julio luglio",
	time.August:    "august août aout agosto augustus",
	time.September: "september septembre septiembre settembre",
	time.October:   "october oktober octobre octubre ottobre",
	time.November:  "november novembre noviembre",
	time.December:  "december dezember décembre decembre diciembre dicembre",
}

// These are German and Japanese, and count only in full: "Don" and "Sam" are in titles.
var weekdayNames = [...]string{
	time.Sunday:    "sonntag 日曜日 日",
	time.Monday:    "montag 月曜日 月",
	time.Tuesday:   "dienstag 火曜日 火",
	time.Wednesday: "mittwoch 水曜日 水",
	time.Thursday:  "donnerstag 木曜日 木",
	time.Friday:    "freitag 金曜日 金",
	time.Saturday:  "samstag sonnabend 土曜日 土",
}

var (
	relativeDays = map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}
	fillers      = []string{"the", "of", "on", "at", "de"}
)

func abbreviates(word, name string) bool { return len(word) >= 3 && strings.HasPrefix(name, word) }

// monthNamed is 0 unless the word is, or starts, the name of just one month.
func monthNamed(word string) (found time.Month) {
	for month, names := range monthNames {
		if slices.ContainsFunc(strings.Fields(names), func(name string) bool { return abbreviates(word, name) }) {
			if found != 0 {
				return 0
			}
			found = time.Month(month)
		}
	}
	return found
}

func weekdayNamed(word string) *time.Weekday {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if abbreviates(word, strings.ToLower(day.String())) || slices.Contains(strings.Fields(weekdayNames[day]), word) {
			return &day
		}
	}
	return nil
}
