package clubfile

import (
	"encoding/csv"
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// A spreadsheet runs a cell that starts like a formula. One that parts cells at
// semicolons or tabs would also start a cell after those.
var (
	formula = regexp.MustCompile(`(^|[;\t])([\s"']*[=+\-@＝＋－＠])`)
	guarded = regexp.MustCompile(`(^|[;\t])'([\s"']*[=+\-@＝＋－＠])`)
)

func guard(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }

func unguard(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	return guarded.ReplaceAllString(cell, "$1$2")
}

// write starts with a byte-order mark, without which Excel misreads UTF-8.
func write(rows [][]string) string {
	for _, cells := range rows {
		for n := range cells {
			cells[n] = guard(cells[n])
		}
	}
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // A Builder takes all that it is given.
	return "\ufeff" + text.String()
}

var (
	blanks   = []string{"", "-", "–", "—", "n/a", "#n/a", "na", "none", "null"}
	yeses    = []string{"yes", "y", "true", "t", "1", "x", "draw", "drawn", "d", "tie", "✓", "✔", "ja", "wahr", "waar", "oui", "vrai", "sí", "si", "sì", "verdadero", "vero"}
	noes     = []string{"no", "n", "false", "f", "0", "nein", "nee", "falsch", "onwaar", "non", "faux", "falso"}
	ordinals = regexp.MustCompile(`^#?(\d+)(?:\.|st|nd|rd|th)?$`)
	// Each pattern has the whole part and the fraction, for one decimal sign.
	numerals = []*regexp.Regexp{
		regexp.MustCompile(`^\+?(\d+|\d{1,3}(?:[, '’]\d{3})+)(?:\.(\d+))?([eE]\+?\d+)?$`),
		regexp.MustCompile(`^\+?(\d+|\d{1,3}(?:[. '’]\d{3})+)(?:,(\d+))?([eE]\+?\d+)?$`),
	}
	notDigits = regexp.MustCompile(`\D`)
)

func isBlank(cell string) bool { return slices.Contains(blanks, strings.ToLower(cell)) }

// number takes either decimal sign. The two readings of "1,500" lie a thousand
// times apart, so a narrower range leaves at most one.
func number(cell string, least, most float64) (float64, bool) {
	cell = width.Fold.String(cell) // A Japanese keyboard gives full-width digits.
	for _, numeral := range numerals {
		if parts := numeral.FindStringSubmatch(cell); parts != nil {
			value, err := strconv.ParseFloat(notDigits.ReplaceAllString(parts[1], "")+"."+parts[2]+"0"+parts[3], 64)
			if err == nil && value >= least && value <= most {
				return value, true
			}
		}
	}
	return 0, false
}

func truth(cell string) (value, ok bool) {
	if n, isNumber := number(cell, 0, 1); isNumber {
		return n == 1, n == 0 || n == 1
	}
	value = slices.Contains(yeses, strings.ToLower(cell))
	return value, value || isBlank(cell) || slices.Contains(noes, strings.ToLower(cell))
}

func address(cell string) (string, bool) {
	parsed, err := mail.ParseAddress(strings.TrimPrefix(strings.ToLower(cell), "mailto:"))
	if err != nil {
		return "", false
	}
	return parsed.Address, true
}
