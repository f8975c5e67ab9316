package clubfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
)

var (
	summaryWords = keysOf("total,totals,subtotal,sum,average,averages,avg,mean,median,count,summe,gesamt,gesamtsumme,zwischensumme,insgesamt,gesamtergebnis," +
		"durchschnitt,mittelwert,anzahl,合計,総計,小計,計,平均,平均値,総数,人数,ø,Σ")
	// summaryFillers may stand beside those, as in "Average rating" and "Total: 12 members".
	summaryFillers = keysOf("grand,club,all,of,number,members,players,games,results,rating,elo,div,mitglieder,spieler,spiele,wertung,名,人,件")
	// labelMark finds what no name has, and the words that are written with no blank beside them.
	labelMark = regexp.MustCompile(`[:=]|合計|平均|人数|durchschnitt|gesamt|summe\b|\b(members|players|mitglieder)\b`)
)

func wordsOf(cell string) []string {
	return lists.Map(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), keyOf)
}

// isSummary reports whether a row's only words are such as "Total". A member or a result has others.
func isSummary(r row) (found bool) {
	for _, cell := range r.cells {
		for _, word := range wordsOf(cell) {
			if slices.Contains(summaryWords, word) {
				found = true
			} else if !slices.Contains(summaryFillers, word) {
				return false
			}
		}
	}
	return found
}

// mayBeLabel is for a name such as "Average of the active" or "Updated: 3 March".
func mayBeLabel(name string) bool {
	return lo.Some(summaryWords, wordsOf(name)) || labelMark.MatchString(plain(name))
}

// withoutSummaries leaves out a spreadsheet's rows of totals and averages.
func (s *sheet) withoutSummaries(rows []row) []row {
	var lines []string
	rows = slices.DeleteFunc(rows, func(r row) bool {
		if !isSummary(r) {
			return false
		}
		lines = append(lines, strconv.Itoa(r.line))
		return true
	})
	if len(lines) > 0 {
		s.Note("Lines that are passed over as totals or averages: %s.", Few(lines))
	}
	return rows
}
