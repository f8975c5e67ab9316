package reply

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/internal/text/script"
	"umpire/orders"
)

// A margin is the length of the longest line in some part of a body. No mail program has wrapped that part at less.
type margin int

func (s *sifter) marginOf(zones ...Zone) (m margin) {
	for n, line := range s.body {
		if text := s.text(n); slices.Contains(zones, line.Zone) && strings.Contains(text, " ") {
			m = max(m, margin(utf8.RuneCountInString(text)))
		}
	}
	return m
}

// wraps reports whether a line may be the rest of the one above it, for want of room there.
func (m margin) wraps(above, line string) bool {
	// The slack is for marks of quotation and indents, which are not counted.
	const narrowest, widest, slack = 56, 100, 4
	word, _, _ := strings.Cut(line, " ")
	return m <= widest && roomOf(above)+len(" ")+roomOf(word) > max(int(m)-slack, narrowest)
}

// roomOf is the most that a mail program is likely to count for a text: two for a wide letter, and the bytes of any other.
func roomOf(text string) int {
	return lo.SumBy([]rune(text), func(r rune) int { return lo.Ternary(script.IsWide(r), 2, utf8.RuneLen(r)) })
}

// dropTails is for a quote that was wrapped after it was marked, so that the end of each long line
// looks typed. A letter never wraps a player's line, and that line may be a secret.
func (s *sifter) dropTails() {
	margin := s.marginOf(Quoted, OwnLetter)
	// start is the latest line that has marks, while each line below it has been its tail.
	start := -1
	for n, line := range s.body {
		switch text := s.text(n); {
		case line.Zone == Quoted, line.Zone == OwnLetter:
			start = n
		case start < 0, line.Zone != Typed, text == "", !margin.wraps(s.text(n-1), text):
			start = -1
		case !strings.HasPrefix(s.text(start), orders.EchoMark) && s.Letters.has(s.text(start)):
			// The judge knows how its own sentence goes on.
			if s.isProse(n) {
				s.body[n].Zone = Quoted
			} else {
				start = -1
			}
		default:
			if n == start+1 {
				s.doubt(n, "reply:left-as-tail")
			}
			s.body[n].Zone = Quoted
		}
	}
}
