package reply_test

import (
	"strings"
	"testing"

	"umpire/orders"
	"umpire/orders/reply"
)

// In the first set, a line that starts with "*" is one that the rules refuse.
func TestEachMoveKeepsItsCardWhenSetsAreJoined(t *testing.T) {
	verbs := orders.NumberedCardVerbs()
	for _, c := range []struct{ first, next, want string }{
		{"*foy to d7\nney to d6", "play 7", "play 7; move foy to d7; move ney to d6"},
		{"*attack c4 with foy", "play 7", "play 7; attack c4 with foy"},
		{"play 7\nney to d6\n*foy to d1", "play 8", "play 7; move ney to d6; play 8; move foy to d1"},
		{"*play 99\nfoy to d7\nplay 4 rally ney", "play 7", "play 7; move foy to d7; play 4 rally ney"},
		{"play a 5\n*foy to d7", "play 7", "play 7; move foy to d7"},
		{"play 7\n*foy to z9\nney to d6", "foy to d7", "play 7; move foy to d7; move ney to d6"},
		{"play 7\n*foy to z9\nney to d6", "play 7\nfoy to d7", "play 7; move foy to d7; move ney to d6"},
		{"play 7\n*foy to d1\nney to d6", "play 8\nfoy to d1", "play 7; move ney to d6; play 8; move foy to d1"},
		{"play 7\n*foy to d1\nplay 4 rally ney", "play 8\nfoy to d1", "play 8; move foy to d1; play 4 rally ney"},
		{"play 7; mvoe foy d7; play 8; ney to d6", "foy to d7", "play 7; move foy to d7; play 8; move ney to d6"},
		{"play 7\nfoy to d7\n*play 3 rally ney\nlast round", "play 4 rally ney", "play 7; move foy to d7; play 4 rally ney; last round"},
		{"play 7\nfoy to d7\nattack d6 with foy", "ney to d8", "play 7; move foy to d7; move ney to d8; attack d6 with foy"},
		{"play 7\nfoy to d7\nplay 8\nney to d6", "play 7\nquiot to e6", "play 7; move foy to d7; move quiot to e6; play 8; move ney to d6"},
		{"play 7\n*foy to z9\nney to d6", "play 8\nfoy to d7\nney to d6", ""},
		{"play 7\n*foy to z9", "play 7\nfoy to d7", ""},
		{"play 7\n*foy to d1", "play 8\nfoy to d1", ""},
		{"*foy to d7", "play 7\nfoy to d7", ""},
	} {
		first := reply.Read(reply.Text(c.first), reply.Known{Verbs: verbs})
		faulty := first.Problems
		for _, line := range first.Set {
			if strings.HasPrefix(line.Text, "*") {
				faulty = append(faulty, orders.Problem{Line: line.Number, Text: line.Text})
			}
		}
		kept := reply.KeepRound(first.Set, faulty, func(orders.Line) bool { return false })
		if got := strings.Join(kept.Merge(verbs, verbs.Read(c.next).Set).Commands(), "; "); got != c.want {
			t.Errorf("%q and then %q gave %q, want %q", c.first, c.next, got, c.want)
		}
	}
}
