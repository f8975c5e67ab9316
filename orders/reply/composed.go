package reply

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/samber/lo"

	"umpire/internal/text/phrase"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
)

// A page's orders reach the mail program in a link, which may be cut anywhere. So they
// stand between two marks. The first counts their lines and promises the last, which
// any cut takes away. Wrapping, and whatever a player adds, only make more lines.
const closingMark = "end page orders"

func openingMark(l phrasebook.Language, lines int) string {
	// A phrasebook's rows can have no brackets.
	bare := fmt.Sprintf("begin page orders lines: %d", lines)
	if own := l.Write(bare); own != bare {
		return own
	}
	return fmt.Sprintf("begin page orders (lines: %d)", lines)
}

// markKeys are a language's marks as orders.Key has them. The opening one is in two parts, round its count.
type markKeys struct{ beforeCount, afterCount, closing string }

var allMarkKeys = sync.OnceValue(func() []markKeys {
	return lo.Map(phrasebook.Languages(), func(l phrasebook.Language, _ int) markKeys {
		before, after, _ := strings.Cut(orders.Key(openingMark(l, 0)), "0")
		return markKeys{before, after, orders.Key(l.Write(closingMark))}
	})
})

// markKey spares a line that is too long to be a mark the work of folding.
func markKey(line string) string {
	const longest = 120 // bytes
	if line = strings.TrimSpace(line); len(line) > longest || strings.HasPrefix(line, orders.EchoMark) {
		return ""
	}
	return orders.Key(line)
}

// A mark is either of the two, in any language.
type mark struct {
	// height is 0 for no mark, and 2 for one that has been wrapped.
	height int
	opens  bool
	count  int
}

// markAt gives the one that some lines start with.
func markAt(lines []string) mark {
	key := ""
	for n, line := range lines[:min(len(lines), 2)] {
		more := markKey(line)
		if more == "" {
			break
		}
		key += more
		for _, keys := range allMarkKeys() {
			rest, starts := strings.CutPrefix(key, keys.beforeCount)
			digits, ends := strings.CutSuffix(rest, keys.afterCount)
			if key == keys.closing {
				return mark{height: n + 1}
			} else if count, err := strconv.Atoi(digits); starts && ends && err == nil {
				return mark{height: n + 1, opens: true, count: count}
			}
		}
	}
	return mark{}
}

// Enclose puts a page's orders between the marks by which Read knows that they have all come.
func Enclose(l phrasebook.Language, text string) string {
	lines, _ := withoutMarks(orders.SplitLines(text))
	count := len(slices.DeleteFunc(slices.Clone(lines), isBlank))
	return fmt.Sprintf("%s\n%s\n%s\n", openingMark(l, count), strings.TrimSpace(strings.Join(lines, "\n")), l.Write(closingMark))
}

// IsComposed reports whether the body has orders that a page has enclosed.
func (m Mail) IsComposed() bool {
	lines := m.TypedLines()
	return slices.ContainsFunc(lo.Range(len(lines)), func(n int) bool { return markAt(lines[n:]).opens })
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// withoutMarks empties the lines that are marks, and says if something is missing between them.
func withoutMarks(lines []string) (_ []string, fault phrase.Phrase) {
	lines = slices.Clone(lines)
	// first is the opening mark, until its closing one has been met.
	first, promised, found := "", 0, 0
	for n, line := range lines {
		m := markAt(lines[n:])
		switch {
		case m.opens:
			if first != "" {
				fault = cutShort()
			}
			first, promised, found = strings.TrimSpace(strings.Join(lines[n:n+m.height], " ")), m.count, 0
		case m.height > 0:
			if first != "" && found < promised {
				fault = phrase.New("reply:lines-missing", "first", first, "promised", promised, "found", found)
			}
			first = ""
		case !isBlank(line):
			found++
		}
		clear(lines[n : n+m.height])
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
	return key != "" && slices.ContainsFunc(allMarkKeys(), func(keys markKeys) bool {
		return strings.HasPrefix(keys.beforeCount, key) || keys.beforeCount == strings.TrimRight(key, "0123456789")
	})
}
