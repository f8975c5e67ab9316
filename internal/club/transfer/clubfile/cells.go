package clubfile

import (
	"encoding/csv"
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	blanks   = []string{"", "-", "–", "—", "－", "―", "ー", "n/a", "#n/a", "na", "none", "null"}
	ordinals = regexp.MustCompile(`^#?(\d+)(?:\.|st|nd|rd|th|位)?$`)
	// Each pattern has the sign, the whole part and the fraction, for one decimal sign.
	numerals = []*regexp.Regexp{
		regexp.MustCompile(`^([+-]?)(\d+|\d{1,3}(?:[, '’]\d{3})+)(?:\.(\d+))?([eE]\+?\d+)?$`),
		regexp.MustCompile(`^([+-]?)(\d+|\d{1,3}(?:[. '’]\d{3})+)(?:,(\d+))?([eE]\+?\d+)?$`),
	}
	notDigits = regexp.MustCompile(`\D`)
)

func isBlank(cell string) bool { return slices.Contains(blanks, strings.ToLower(cell)) }

// number takes either decimal sign. The two readings of "1,500" lie a thousand
// times apart, and it is a number only if the range leaves just one.
func number(cell string, least, most float64) (value float64, found bool) {
	cell = width.Fold.String(cell) // A Japanese keyboard gives full-width digits.
	for _, numeral := range numerals {
		parts := numeral.FindStringSubmatch(cell)
		if parts == nil {
			continue
		}
		reading, err := strconv.ParseFloat(parts[1]+notDigits.ReplaceAllString(parts[2], "")+"."+parts[3]+"0"+parts[4], 64)
		if err != nil || reading < least || reading > most {
			continue
		}
		if found && reading != value {
			return 0, false
		}
		value, found = reading, true
	}
	return value, found
}

func hasAtSign(cell string) bool { return strings.ContainsAny(cell, "@＠") }

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// isJapanese reports whether a text has letters, and all of them are kanji or kana.
func isJapanese(text string) bool {
	return hasLetter(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Common)
	})
}

func address(cell string) (string, bool) {
	parsed, err := mail.ParseAddress(strings.TrimPrefix(strings.ToLower(width.Fold.String(cell)), "mailto:"))
	if err != nil {
		return "", false
	}
	return parsed.Address, true
}
