package clubfile

import (
	"fmt"
	"strings"
	"testing"
)

const membersHeader, resultsHeader = "name,address,notes\n", "date,winner,loser,title\n"

// numbered repeats a text, with its count for each #.
func numbered(count int, text string) string {
	var all strings.Builder
	for n := range count {
		all.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(n)))
	}
	return all.String()
}

func readEither(text string) (rows int, found Findings) {
	if strings.HasPrefix(text, "date") {
		results, found := ReadResults(text, nil, today, "day-first")
		return len(results), found
	}
	members, found := ReadMembers(text, nil, nil)
	return len(members), found
}

func TestAFileMayReachEachLimitAndNotPassIt(t *testing.T) {
	for _, c := range []struct {
		text func(extra int) string
		rows int
		want string
	}{
		{func(n int) string {
			const start = membersHeader + "Fox,,"
			return start + strings.Repeat("x", 2000<<10-len(start)+n)
		}, 1, "1 a file may have 2000 KB"},
		{func(n int) string { return membersHeader + numbered(10_000+n, "Fox #\n,,\n") }, 10_000, "20002 a file may have 10000 rows"},
		{func(n int) string { return resultsHeader + numbered(10_000+n, "46000,Fox,Owl\n") }, 10_000, "10002 a file may have 10000 rows"},
		{func(n int) string { return numbered(1000, "Title\n") + membersHeader + numbered(10_000+n, "Fox #\n") }, 10_000, "11002 a file may have 10000 rows"},
		{func(n int) string { return numbered(1000+n, "Title\n") + membersHeader + "Fox" }, 1, "1 the header lacks"},
		{func(n int) string { return resultsHeader + numbered(500+n, "46000,Fox,Owl,Game #\n") }, 500, "502 a file may have 500 different titles"},
		{func(n int) string { return membersHeader + "Fox" + strings.Repeat(",", 500_000-2+n) }, 1, "1 a file may have 500000 cells"},
		{func(n int) string { return membersHeader + strings.Repeat("é", 300+n) }, 1, "2 a cell of this row has more than 300 characters"},
	} {
		if rows, found := readEither(c.text(0)); rows != c.rows || len(found.Faults) > 0 {
			t.Errorf("within %q: %d rows, and %v", c.want, rows, found.Faults)
		}
		if _, found := readEither(c.text(1)); len(found.Faults) != 1 || !strings.HasPrefix(fmt.Sprint(found.Faults[0].Line, " ", found.Faults[0].Message), c.want) {
			t.Errorf("got %v, want %q", found.Faults, c.want)
		}
	}
}

func TestFaultsStopAtTwenty(t *testing.T) {
	for _, header := range []string{membersHeader, resultsHeader} {
		for _, count := range []int{20, 21, 5000} {
			_, found := readEither(header + numbered(count, "Fox #,owl,Hare\n"))
			last := found.Faults[len(found.Faults)-1]
			if len(found.Faults) != 20 || last.Line != 21 || strings.Count(last.Message, "there are more") != min(1, count-20) {
				t.Errorf("%d faulty rows gave %d faults, the last %v", count, len(found.Faults), last)
			}
		}
	}
}

func TestTwentyOtherColumnsAreNamedAndTheRestCounted(t *testing.T) {
	_, found := ReadMembers("name,address"+numbered(1000, ",other #")+"\nFox,"+numbered(1000, ",x"), nil, nil)
	if len(found.Notes) != 21 || found.Notes[20] != "Other columns that are passed over: 980." {
		t.Errorf("got %d notes: %.600q", len(found.Notes), found.Notes)
	}
}
