package clubfile

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"umpire/internal/text/dates"
	"umpire/store"
)

var today = dates.Date{Year: 2027, Month: time.June, Day: 1}

func TestMembersAsSpreadsheetsSaveThem(t *testing.T) {
	want := []Member{{Name: "Fox, Red", Address: "fox@club.example", Rating: 1612.5, Deviation: 80, Rung: 2}, {Name: `Grey "Owl"`}}
	for _, text := range []string{
		"name,address,rating,deviation,rung\n\"Fox, Red\",fox@club.example,1612.5,80,2\n\"Grey \"\"Owl\"\"\",,,,\n",
		"ｎａｍｅ,address,rating,deviation,rung\n\"Fox, Red\",fox@club.example,１６１２．５,８０,２\n\"Grey \"\"Owl\"\"\",,,,\n",
		"sep=;\nOur \"club\", 2027;;;\n\n;;;\nNAME;E-Mail;Rating;RD;Rung;\nFox, Red;Fox@Club.example;1.612,5;80,000;2.;\n;;;;\nGrey \"Owl\";-\n",
		"\tRung\tName \tAddress\tRating\tDeviation\tNotes\n\t2nd\t Fox,\u00a0Red\tRed <fox@club.example>\t1 612,5\t80\t\"two\nlines\"\n\t\tGrey \"Owl\"",
		"name, address, rating, deviation, rung\n\"Fox, Red\", mailto:fox@club.example, \"1,612.50\", 8.0E+01, 2.0\nname, address, rating, deviation, rung\nGrey \"Owl\", n/a\n",
	} {
		got, found := ReadMembers(text, nil, nil)
		for n := range got {
			got[n].Line = 0
		}
		if len(found.Faults) > 0 || !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, %+v", text, got, found)
		}
	}
}

func TestFaultsAreNamedByLine(t *testing.T) {
	const members, results = "name,address,rating,rung\nFox,fox@club.example,,1\n\n", "date,winner,loser,draw\n2027-01-01,Fox,Owl\n\n"
	for text, want := range map[string]string{
		"":                                 "1 the header lacks: name, address",
		"PK\x03\x04":                       "1 this is not a text file",
		"Club\nname,adress\n":              "2 the header lacks: address",
		"name,address,Name\nFox,,Owl":      `1 the column "Name" is there twice`,
		members + "FOX":                    "4 the name FOX is on line 2 too",
		members + "Owl,FOX@club.example":   "4 the address fox@club.example is on line 2",
		members + "Owl,,,1":                "4 the rung 1 is on line 2",
		members + "Owl,,,2.5":              "4 the rung \"2.5\" is not a whole",
		members + "Owl,owl":                `4 "owl" is not a mail address`,
		members + "Owl,,NaN":               `4 the rating "NaN"`,
		members + "Owl,,1500,5,2":          "4 this row has more cells",
		members + ",owl@club.example":      "4 the name is missing",
		members + "\"Owl,\nHare,\n":        "4 a quotation mark",
		results + "3/4/2027,Fox,Owl":       "4 \"3/4/2027\" could be 3 April 2027 or 4 March 2027",
		results + "2027-07-01,Fox,Owl":     "4 1 July 2027 is in the future",
		results + "1899-12-30,Fox,Owl":     "4 30 December 1899 is before",
		results + ",Fox,Owl":               "4 the date is missing",
		results + "2027-01-01,Fox":         "4 a result needs both",
		results + "2027-01-01,Fox,fox":     "4 Fox is both",
		results + "2027-01-01,Fox,Owl,0.5": `4 draw is "0.5"`,
	} {
		_, found := ReadMembers(text, nil, nil)
		if strings.HasPrefix(text, "date") {
			_, found = ReadResults(text, nil, today, "")
		}
		if len(found.Faults) != 1 || !strings.HasPrefix(fmt.Sprint(found.Faults[0].Line, " ", found.Faults[0].Message), want) {
			t.Errorf("%q: got %+v", text, found.Faults)
		}
	}
}

func TestTheOrderOfDatesIsGivenOrShownByTheFile(t *testing.T) {
	const text = "Date;Winner;Loser;Draw\n03/04/2027;Fox;Owl;WAHR\n"
	given, _ := ReadResults(text, nil, today, dates.MonthFirst)
	shown, found := ReadResults(text+"13/04/2027;Fox;Owl;FALSCH\n", nil, today, "")
	if given[0].Date.String() != "2027-03-04" || shown[0].Date.String() != "2027-04-03" || !shown[0].Draw || shown[1].Draw || len(found.Notes) != 1 {
		t.Errorf("got %+v, %+v and %+v", given, shown, found)
	}
}

func TestAnExportHoldsNoFormulaAndReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(strings.Fields(rapid.StringOfN(rapid.SampledFrom([]rune(`=+-@'";, é1`)), 0, 6, -1).Draw(t, "name")+"x"), " ")
		member, result := Member{Line: 2, Name: name, Address: "+a@club.example", Rating: 1500.25, Rung: 1}, Result{2, today, name, "Owl", name, true, store.Details{WinnerSide: name, LoserSide: "South", Scenario: name, Score: "-3"}}
		files := []string{WriteMembers([]Member{member}), WriteResults([]Result{result})}
		members, _ := ReadMembers(files[0], nil, nil)
		results, _ := ReadResults(files[1], nil, today, "")
		if !slices.Equal(members, []Member{member}) || !slices.Equal(results, []Result{result}) {
			t.Fatalf("%q read as %+v and %+v", files, members, results)
		}
		for _, separator := range ",;" {
			reader := csv.NewReader(strings.NewReader(files[0] + files[1]))
			reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
			rows, err := reader.ReadAll()
			if err != nil || slices.ContainsFunc(slices.Concat(rows...), func(cell string) bool { return strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 }) {
				t.Fatalf("a formula in %q (%v)", rows, err)
			}
		}
	})
}

func TestALanguageIsNamedInAnyOfThem(t *testing.T) {
	got, found := ReadMembers("name,address,言語\nFox,,Deutsch\nOwl,,ｊａ\nHare,,英語\nStag,,de-AT\nBoar,,\n", nil, nil)
	again, _ := ReadMembers(WriteMembers(got), nil, nil)
	for n, want := range []string{"de", "ja", "en", "de", ""} {
		if len(found.Faults) > 0 || string(got[n].Language) != want || again[n].Language != got[n].Language {
			t.Fatalf("got %+v, %+v, and from its export %+v", got, found, again)
		}
	}
	if _, found := ReadMembers("name,address,language\nFox,,Klingon\n", nil, nil); len(found.Faults) != 1 || !strings.Contains(fmt.Sprint(found.Faults), `no language "Klingon"`) {
		t.Errorf("the faults are %+v", found.Faults)
	}
}
