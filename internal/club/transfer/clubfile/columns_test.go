package clubfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/lists"
)

// A reading is a file, its --column options, and either its rows or, after "!", a part of its one fault.
type reading struct {
	text, columns, want string
}

func (c reading) check(t *testing.T, read func(string, []Mapping) ([]string, Findings)) {
	t.Helper()
	mappings := lists.Map(lo.Compact(strings.Split(c.columns, "|")), func(text string) Mapping { return lo.Must(ParseMapping(text)) })
	rows, found := read(c.text, mappings)
	if cause, refused := strings.CutPrefix(c.want, "!"); refused {
		if len(found.Faults) != 1 || !strings.Contains(found.Faults[0].Message, cause) {
			t.Errorf("%q with %q gives %q and %v, want the fault %q", c.text, c.columns, rows, found.Faults, cause)
		}
	} else if got := strings.Join(rows, "; "); len(found.Faults) > 0 || got != c.want {
		t.Errorf("%q with %q gives %q and %v, want %q", c.text, c.columns, got, found.Faults, c.want)
	}
}

func membersFrom(base *int) func(string, []Mapping) ([]string, Findings) {
	return func(text string, mappings []Mapping) ([]string, Findings) {
		members, found := ReadMembers(text, mappings, base)
		return lists.Map(members, func(m Member) string {
			return strings.Join(lo.Compact([]string{m.Name, m.Address, unlessZero(m.Rating), unlessZero(float64(m.Rung))}), ",")
		}), found
	}
}

func TestTheColumnsOfMembers(t *testing.T) {
	for _, c := range []reading{
		{"Nachname;Vorname;E-Mail-Adresse;Platz\nFuchs;Roter;a@b.example;1.", "", "Roter Fuchs,a@b.example,1"},
		{"Name;Vorname;E-Mail\nFuchs;Roter;", "", "Roter Fuchs"},
		{"Name;Vorname;E-Mail\nRoter Fuchs;Roter;", "", "Roter Fuchs"},
		{"名,姓,メール,順位\n狐,赤,ａ＠ｂ．example,２位", "", "赤 狐,a@b.example,2"},
		{"First Name,Surname,Email\n狐,赤,\nRed,Fox,\n,Owl,", "", "赤 狐; Red Fox; Owl"},
		{"Name,First,Last,Email\nRed Fox,Red,Fox,", "", "Red Fox"},
		{"Name,First,Last,Email\nFoxy,Red,Fox,", "", `!could be in the column "Name", or in "First" and "Last"`},
		{"Name,Surname,Email\nRed,Fox,", "", `!--column "Name=first name"`},
		{"Name,Surname,Email\nRed,Fox,", "Name=first name", "Red Fox"},
		{"Vorname,Email\nRoter,", "", "!the header lacks: name"},
		{"Name,Player,Email\nRed Fox,Foxy,", "", `!"Name" and "Player" could each be the name`},
		{"Name,Player,Email\nRed Fox,Foxy,", "name=", "Foxy"},
		{"Name,Player,Email\nRed Fox,Foxy,", "Player=name", "Foxy"},
		{"Name,Player,Email\nRed Fox,Red Fox,", "", "Red Fox"},
		{"Name,Player,Email\n,Red Fox,", "", "Red Fox"},
		{"Name,Name,Email\nRed,Fox,", "#1=first name|#2=last name", "Red Fox"},
		{"Name,Address,Email,Phone,Notes\nRed Fox,1 The Den,a@b.example,5550,paid", "", "Red Fox,a@b.example"},
		{"Name,Email,Rank\nRed Fox,,Colonel", "", `!--column "Rank=drop"`},
		{"Name,Email,Rank\nRed Fox,,Colonel", "Rank=drop", "Red Fox"},
		{"Name,Email,Strength\nRed Fox,,1620", "", `!"Strength" is not read, and may hold ratings`},
		{"Name,Email,Step\nRed Fox,,3", "", `!"Step" is not read, and may hold rungs`},
		{"Name,,Email\nRed,Fox,", "", `!"#2" is not read, and has no heading`},
		{"Who,\"a=b, c\"\nRed Fox,a@b.example", "Who=name|a=b, c=Email", "Red Fox,a@b.example"},
		{"Name,Email\nRed Fox,", "Box=rung", `!the header has no column "Box"`},
		{"Name,Email\nRed Fox,", "Name=title", `!"title" is none of: name,`},
		{"Name,Email\nRed Fox,", "Name=rung|name=name", "!is given as rung and as name"},
		{"Name,Email,Elo\nMax,,1500\nTotal Fox,none,1700\nTotal: 2 members,2,3200\nAverage rating,,1600\nSumme,,3200\n合計,2名,3200\n,Ø,1600", "", "Max,1500; Total Fox,1700"},
		{"Name,Email\nClub average (active),-", "", "!could be a former member, or the label"},
		{"Name,Email\nStand: 14.11.2025,", "", "!could be a former member, or the label"},
		{"Name,Email\n会員平均,", "", "!could be a former member, or the label"},
		{WriteMembers([]Member{{Name: "Sum"}, {Name: "Count Fox"}})[len("\ufeff"):], "", "Sum; Count Fox"},
		{"Name,Email\nSum,sum@b.example", "", "Sum,sum@b.example"},
	} {
		c.check(t, membersFrom(nil))
	}
}

func TestRatingsOnAnotherScale(t *testing.T) {
	for _, c := range []struct {
		ratings string
		base    *int
		want    string
	}{
		{"2830 2710 2655", nil, "A,2830; B,2710; C,2655"},
		{"450 820 1100", nil, "A,450; B,820; C,1100"},
		{"3400 3000 3150", nil, "!--rating-base"},
		{"95 140 180", nil, "!--rating-base"},
		{"1500 1600 5000", nil, "!--rating-base"},
		{"3400 3000 -", new(1500), "A,3400; B,3000; C"},
		{"5,230 5.000 -", new(5000), "A,1730; B,1500; C"},
		{"-120 0 +35", new(0), "A,1380; B,1500; C,1535"},
		{"1,200 0 0", new(0), "!is not a number"},
		{"1620 5000 5100", new(5000), "!is not a number from 3600 to 7500"},
	} {
		text := fmt.Sprintf("name;address;rating\nA;;%s\nB;;%s\nC;;%s", lo.ToAnySlice(strings.Fields(c.ratings))...)
		reading{text, "", c.want}.check(t, membersFrom(c.base))
	}
}

func TestTheColumnsOfResults(t *testing.T) {
	read := func(text string, mappings []Mapping) ([]string, Findings) {
		header, rows, _ := strings.Cut(text, "\n")
		results, found := ReadResults("date;winner;loser;"+header+strings.ReplaceAll("\n"+rows, "\n", "\n2027-01-01;Fox;Owl;"), mappings, today, "")
		return lists.Map(results, func(r Result) string {
			d := r.Details
			return strings.Join(lo.Compact([]string{lo.Ternary(r.Draw, "draw", "win"), r.Title, d.WinnerSide, d.LoserSide, d.Scenario, d.Score}), ",")
		}), found
	}
	for _, c := range []reading{
		{"Result\nWin\n1-0\n1:0\nSieg\n勝ち\nFox\n1\n", "", strings.Repeat("win; ", 7) + "win"},
		{"Ergebnis\nDraw\n½-½\n1/2 - 1/2\n0,5:0,5\nRemis\n引き分け\n0.5\n△", "", strings.Repeat("draw; ", 7) + "draw"},
		{"Result\n0-1", "", "!Owl may have won"},
		{"Result\nOwl", "", "!Owl may have won"},
		{"Result\nWin by forfeit", "", "!neither a win nor a draw"},
		{"Result\n12-9", "", `!--column "Result=score"`},
		{"Result\n12-9", "Result=score", "win,12-9"},
		{"Result;Draw\nDraw;no", "", "!could be a draw or a win"},
		{"Result;Draw\nWin;yes", "", "!could be a draw or a win"},
		{"Result;Draw\nDraw;yes\nWin;", "", "draw; win"},
		{"引き分け\n○\n×\nx\nはい\nいいえ\n１", "", "draw; win; win; draw; win; draw"},
		{"引き分け\n×", "", "win"},
		{"引き分け\nx", "", `!draw is "x"`},
		{"Remis\nx\nj\n", "", "draw; draw; win"},
		{"Remis\n×", "", `!draw is "×"`},
		{"Game;Title\nHex Front;Final", "", `!"Game" and "Title" could each be the title`},
		{"Game;Title\nHex Front;Final", "Title=drop", "win,Hex Front"},
		{"Game;Title\nHex Front;Final", "Game=title", `!"Title" is not read, and may bear`},
		{"Game\n1\n#2", "", "!could hold titles, or the games' numbers"},
		{"Game\n1830", "Game=title", "win,1830"},
		{"Game\n1830\nHex Front", "", "win,1830; win,Hex Front"},
		{"Notes\nwe shook hands on it", "", `!--column "Notes=drop"`},
		{"Notes\nwe shook hands on it", "Notes=", "win"},
		{"Notes;;Round;Venue\n;-;2;The Den", "", "win"},
		{"Round\n1\nforfeit", "", `!"Round" is not read, and may bear on a result (line 3 has "forfeit")`},
		{"title;\nHex Front;draw", "", `!--column "#5=drop"`},
		{"title;\nHex Front;draw", "#5=result", "draw,Hex Front"},
		{"Winner's side;Losing Side;Szenario;VP\nNA;EU;n/a;3-5", "", "win,NA,EU,3-5"},
		{"Winner score;Loser score\n12;9", "", "win,12-9"},
		{"Winner score;Loser score\n9;9", "", "!may be no win for Fox"},
		{"Score;Winner score\n12-9;12", "", "!could each be the score"},
		{"Score\n7 : 7 VP", "", "!may be no win for Fox"},
		{"Score\n½-½", "", "!may be no win for Fox"},
		{"Score\n0-1", "", "!may be no win for Fox"},
		{"Score\nunentschieden", "", "!may be no win for Fox"},
		{"Score;Draw\n7-7;no\n7-7;yes", "", "win,7-7; draw,7-7"},
	} {
		c.check(t, read)
	}
}

func TestAnExportReplacesOnlyOneOfItsKind(t *testing.T) {
	const released = "\ufeffdate,winner,loser,title,draw\r\n2027-01-01,Fox,Owl,,no\r\n"
	results, members := WriteResults([]Result{{}}), WriteMembers(nil)
	if !Supersedes(results, released) || !Supersedes(results, WriteResults(nil)) || Supersedes(members, released) || Supersedes(results, members) ||
		Supersedes(results, "\ufeffdate,winner,loser,title,draw,notes\r\n") {
		t.Error("an export takes the wrong file's place, or not its own")
	}
}
