package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/internal/text/script"
	"umpire/orders"
)

const (
	longestDescription = 100
	longestParagraph   = 1000
)

// Prose reads a paragraph for letters, however the file breaks its lines. A
// reply may quote it, so it must give no order.
func (c *Checker) Prose(key, value string, most int) string {
	value = strings.Join(strings.Fields(value), " ")
	switch {
	case strings.ContainsFunc(value, unicode.IsControl) || len([]rune(value)) > most:
		c.Fail(key, "scenario:not-prose", "most", most)
	case slices.ContainsFunc(c.Verbs.ParseLine(value), c.isOrder):
		c.Fail(key, "scenario:prose-is-order")
	}
	return value
}

// isOrder lets a question on the rules pass, as it does no harm, and "Rule Britannia" reads as one.
func (c *Checker) isOrder(s orders.Statement) bool {
	isLookUp := func(o orders.Order) bool { return orders.IsLookUp(orders.Line{Order: o}) }
	return (s.Language == "" || c.InAnyLanguage) && (!s.Fault.IsZero() || !lo.EveryBy(s.Orders, isLookUp))
}

func (c *Checker) lessons(key string, written []string) (lessons []string) {
	for n, lesson := range Each(c, written) {
		lessons = append(lessons, c.Prose(fmt.Sprintf("%s[%d]", key, n+1), script.Unwrap(lesson), longestParagraph))
	}
	return lessons
}
