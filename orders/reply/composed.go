package reply

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/internal/text/phrase"
	"umpire/orders"
)

// A page's orders reach the mail program in a link, which may be cut anywhere. So they
// stand between two marks. The first counts their lines and promises the last, which
// any cut takes away. Wrapping, and whatever a player adds, only make more lines.
const (
	openingMark = "begin page orders (lines: %d)"
	closingMark = "end page orders"
)

// These are the marks as orders.Key has them.
const openingKey, closingKey = "beginpageorderslines", "endpageorders"

var opening = regexp.MustCompile(`^` + openingKey + `(\d{1,5})$`)

// markKey spares a line that is too long to be a mark the work of folding.
func markKey(line string) string {
	if line = strings.TrimSpace(line); len(line) > 2*len(openingMark) || strings.HasPrefix(line, orders.EchoMark) {
		return ""
	}
	return orders.Key(line)
}

// Enclose puts a page's orders between the marks by which Read knows that they have all come.
func Enclose(text string) string {
	lines, _ := withoutMarks(orders.SplitLines(text))
	count := len(slices.DeleteFunc(slices.Clone(lines), isBlank))
	return fmt.Sprintf(openingMark+"\n%s\n%s\n", count, strings.TrimSpace(strings.Join(lines, "\n")), closingMark)
}

// IsComposed reports whether the body has orders that a page has enclosed.
func (m Mail) IsComposed() bool {
	return slices.ContainsFunc(m.TypedLines(), func(line string) bool { return opening.MatchString(markKey(line)) })
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// withoutMarks empties the lines that are marks, and says if something is missing between them.
func withoutMarks(lines []string) (_ []string, fault phrase.Phrase) {
	lines = slices.Clone(lines)
	// first is the opening mark, until its closing one has been met.
	first, promised, found := "", 0, 0
	for n, line := range lines {
		key := markKey(line)
		switch count := opening.FindStringSubmatch(key); {
		case count != nil:
			if first != "" {
				fault = cutShort()
			}
			promised, _ = strconv.Atoi(count[1]) // It is a few digits.
			first, found, lines[n] = strings.TrimSpace(line), 0, ""
		case key == closingKey:
			if first != "" && found < promised {
				fault = phrase.New("reply:lines-missing", "first", first, "promised", promised, "found", found)
			}
			first, lines[n] = "", ""
		case !isBlank(line):
			found++
		}
	}
	if first != "" {
		fault = cutShort()
	}
	return lines, fault
}

func cutShort() phrase.Phrase { return phrase.New("reply:cut-short", "last", closingMark) }

// startsWithStump reports whether the first line is a part of an opening mark.
func startsWithStump(lines []string) bool {
	first := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) })
	if first < 0 {
		return false
	}
	key := markKey(lines[first])
	return key != "" && strings.HasPrefix(openingKey, key)
}
