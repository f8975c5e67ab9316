package scenariotest

import (
	"fmt"
	"strings"

	"umpire/adjudicator/scenario"
)

// HostileTexts are the most work to read that a door's limits allow. Most are faulty.
func HostileTexts(door scenario.Limits) []Sample {
	// The map comes last in these, so more of its keys may follow.
	squares, hexes := Battle{Columns: 26, Rows: 96, Pieces: 1}, Battle{Hexes: true, Columns: 50, Rows: 50, Pieces: 1}
	waterloo, golan := squares.Text(), hexes.Text()
	bytes, keys, together := door.Kilobytes<<10-len(waterloo)-2000, door.Keys-200, door.Together-200
	// repeat gives a piece, with # for its number, up to so many times and a share of the bytes.
	repeat := func(piece string, times, share int) string {
		return upTo(bytes/share, times, func(n int) string { return strings.ReplaceAll(piece, "#", fmt.Sprintf("%x", n)) })
	}
	fill := func(piece string) string { return repeat(piece, bytes, 1) }
	with := func(text, start, more string) string { return strings.Replace(text, start, start+more, 1) }
	formations := with(golan, "formation=[", repeat("{id='g#',side='n',quality=5},", keys/4-200, 2))
	return []Sample{
		{"unit-stubs", with(golan, "unit=[", repeat(`{formation="fa"},`, keys/2, 1))},
		{"units-in-one-hex", with(golan, "unit=[", strings.Repeat("{formation='Nf0',at='0101'},", 198))},
		{"empty-tables", with(golan, "formation=[", repeat("{},", keys, 1))},
		{"formations", with(formations, "unit=[", strings.Repeat("{formation='none'},", 198))},
		{"unknown-keys", golan + repeat("k#=1\n", together, 2) + repeat("\n", bytes, 2)},
		{"unknown-tables", golan + repeat("[t#]\n", together, 2) + repeat("[[u]]\n", keys-together, 2)},
		{"unknown-keys-in-a-line", with(golan, "objective=[", repeat("{"+repeat("k#=1,", together, 1)+"z=1},", keys/together, 1))},
		{"names", with(golan, "names={", repeat("x#='',", together, 1)+"z=''")},
		{"dotted-key", golan + repeat("a.", together, 1) + "a=1\n"},
		{"dotted-heading", golan + "[" + repeat("a.", together/2, 2) + "a]\n" + repeat("k#=1\n", together/2, 2)},
		{"nested-lists", golan + repeat("k#="+strings.Repeat("[", 9000)+strings.Repeat("]", 9000)+"\n", together, 1)},
		{"nested-tables", golan + "k=" + strings.Repeat("{a=", together/2) + "1" + strings.Repeat("}", together/2) + "\n"},
		{"unclosed", golan + "k=" + fill("[")},
		{"long-id", with(golan, "unit=[{id='", fill("é\u0301"))},
		{"bad-cards", with(waterloo, "home='north'", ",deck=["+fill("0,")+"]")},
		{"lessons", with(waterloo, "home='north'", ",lessons=["+fill("'"+strings.Repeat("xq zq;", 160)+"',")+"]")},
		{"empty-lessons", with(waterloo, "home='north'", ",lessons=["+fill("'',")+"]")},
		{"slopes", with(waterloo, "ridges=[", fill("'A1-A2',"))},
		{"long-road", with(waterloo, "roads=[", "["+fill("'A1','A2',")+"]")},
		{"road-only", with(golan, "rules={", "leg={road_only=["+fill("'city',")+"]}")},
		{"supply", with(golan, "supply=[", fill("'0101',"))},
	}
}

// upTo joins so many pieces, or as many as fit in so many bytes.
func upTo(bytes, count int, piece func(n int) string) string {
	var text strings.Builder
	for n := 0; n < count && text.Len()+len(piece(n)) <= bytes; n++ {
		text.WriteString(piece(n))
	}
	return text.String()
}
