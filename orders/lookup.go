package orders

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// ruleNumbers matches "WH11", "wh 11", "TB7", "WP9", "GP10", "WA14, 15 and GH2" and "WA2-WA4".
const (
	ruleSeries  = `(?:[a-z][ah]|tb|[gw]p)`
	ruleNumbers = ruleSeries + `[ .-]?\d{1,3}(?:(?: ?[,&/–-] ?| |,? and | to )(?:` + ruleSeries + `[ .-]?)?\d{1,3})*`
)

// MostLookUps is how many rules and terms one letter explains.
const MostLookUps = 12

var (
	listedNumber = regexp.MustCompile(`(?i)([–-]| to )? ?(?:(` + ruleSeries + `)[ .-]?)?(\d+)`)
	ruleNumber   = regexp.MustCompile(`^(?:[A-Z][AH]|TB|[GW]P)\d+$`)
)

// numbersAskedFor spells out a list of numbers, and stops one past MostLookUps.
func numbersAskedFor(groups []string) Order {
	// A number with no word beside it may be a unit's id, or a place.
	if groups[0] == groups[1] {
		return nil
	}
	var numbers []string
	series, last := "", 0
	for _, item := range listedNumber.FindAllStringSubmatch(strings.ToUpper(groups[1]), -1) {
		first := digits(item[3])
		if item[1] != "" && last < first && (item[2] == "" || item[2] == series) {
			first = last + 1
		}
		if last = digits(item[3]); item[2] != "" {
			series = item[2]
		}
		for n := first; n <= last && len(numbers) <= MostLookUps; n++ {
			numbers = append(numbers, fmt.Sprint(series, n))
		}
	}
	return Rule{strings.Join(numbers, " ")}
}

// termAskedFor leaves as talk what may be a sentence about orders, as "Rule out the attack" and "Rule Foy out" are.
func termAskedFor(groups []string) Order {
	const mostWords = 3
	term := strings.ToLower(cmp.Or(strings.Trim(groups[1], `"'“”‘’.,!? `), groups[1]))
	words := strings.Fields(term)
	rulesOut := slices.Contains(words, "out") && !strings.HasPrefix(term, "out of ")
	if len(words) > mostWords || rulesOut || len(words) > 1 && strings.ContainsFunc(term, unicode.IsDigit) {
		return nil
	}
	return Rule{term}
}

// Items are the numbers that it has, or else its one term.
func (o Rule) Items() []string {
	if first, _, _ := strings.Cut(o.About, " "); ruleNumber.MatchString(first) {
		return strings.Fields(o.About)
	}
	return []string{o.About}
}

// IsLookUp is for the commands that ask about the rules of the game in hand, if there is one.
func IsLookUp(line Line) bool {
	_, isRule := line.Order.(Rule)
	return isRule || line.Order == Rules{}
}
