package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	read := c.Verbs.Read(value)
	read.Set = slices.DeleteFunc(read.Set, orders.IsLookUp) // A question on the rules does no harm, and "Rule Britannia" reads as one.
	switch {
	case strings.ContainsFunc(value, unicode.IsControl) || len([]rune(value)) > most:
		c.Fail(key, "scenario:not-prose", "most", most)
	case !read.Empty():
		c.Fail(key, "scenario:prose-is-order")
	}
	return value
}

func (c *Checker) lessons(key string, written []string) (lessons []string) {
	for n, lesson := range Each(c, written) {
		lessons = append(lessons, c.Prose(fmt.Sprintf("%s[%d]", key, n+1), lesson, longestParagraph))
	}
	return lessons
}
