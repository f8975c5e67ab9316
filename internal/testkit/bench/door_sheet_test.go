package bench

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/transfer"
	"umpire/internal/club/transfer/clubfile"
)

const (
	membersHeader = "name,address,timezone,rating,deviation,rung\n"
	resultsHeader = "date,winner,loser,title,draw\n"
)

// sheetOf has a header and up to so many rows, within the limit on bytes.
func sheetOf(header string, rows int, row func(n int) string) string {
	var text strings.Builder
	text.WriteString(header)
	for n := range rows {
		next := row(n)
		if text.Len()+len(next) > clubfile.MostKilobytes<<10 {
			break
		}
		text.WriteString(next)
	}
	return text.String()
}

// scatter gives each number below a limit once, in an order that suits no index.
func scatter(n, limit int) int { return n * 7919 % limit }

func membersSheet(count, rating int) string {
	return sheetOf(membersHeader, count, func(n int) string {
		rung := ""
		if n < 999 {
			rung = fmt.Sprint(999 - n)
		}
		return fmt.Sprintf("Member x%d,m%[1]d@players.example,america/new york,%d,90,%s\n", scatter(n, count), rating, rung)
	})
}

// resultsSheet spreads results over so many players, titles and months.
func resultsSheet(count, players, titles, months int) string {
	return sheetOf(resultsHeader, count, func(n int) string {
		day, winner := time.Date(2025, time.December-time.Month(scatter(n, months)), 14, 0, 0, 0, 0, time.UTC), scatter(n, players)
		return fmt.Sprintf("%s,Member x%d,Member x%d,Title %d,\n", day.Format("2 January 2006"), winner, (winner+1+n/players%(players-1))%players, n/7%titles)
	})
}

// A sheetImport is a file of one kind or the other.
type sheetImport struct {
	results bool
	text    string
}

func (s sheetImport) into(b *testing.B, j *clubtest.Judge) (report transfer.Imported) {
	var err error
	if s.results {
		report, err = transfer.ImportResults(j.Env, s.text, "", false)
	} else {
		report, err = transfer.ImportMembers(j.Env, s.text, "", false)
	}
	clubtest.Must(b, err)
	return report
}

// measureImport measures the last of some imports, each time on a copy of the club that the others made.
func measureImport(b *testing.B, faulty bool, imports ...sheetImport) {
	j := clubtest.New(b, "sheets")
	for _, s := range imports[:len(imports)-1] {
		if report := s.into(b, j); len(report.Faults) > 0 {
			b.Fatal(report.Faults)
		}
	}
	measure(b, func() {
		fork := j.Fork()
		defer fork.Discard()
		if report := imports[len(imports)-1].into(b, fork); (len(report.Faults) > 0) != faulty {
			b.Fatalf("the faults are %v", report.Faults)
		}
	})
}

func BenchmarkWorstSheetText(b *testing.B) {
	// fill repeats a piece up to the limit on cells, or on bytes.
	fill := func(header, piece string) string {
		cells := len(piece) - len(strings.NewReplacer(",", "", ";", "", "\t", "", "|", "").Replace(piece))
		return sheetOf(header, (clubfile.MostCells-10)/cells, func(int) string { return piece })
	}
	rows := func(header, row string) string {
		return sheetOf(header, clubfile.MostResults, func(n int) string { return strings.ReplaceAll(row, "#", fmt.Sprint(n)) })
	}
	for _, c := range []struct {
		name string
		sheetImport
	}{
		{"no-header", sheetImport{false, fill("", "a,b;c\td|e\n")}},
		{"empty-rows", sheetImport{false, fill(";\t|", ",\n")}},
		{"one-row", sheetImport{false, fill(";\t|", "' ',")}},
		{"every-separator", sheetImport{false, fill("", "' ',' ';' '\t' '|")}},
		{"empty-cells", sheetImport{false, fill(";\t|", ",")}},
		{"columns", sheetImport{false, "name,address,name" + strings.Repeat(",a", clubfile.MostCells/2-5) + "\nFox,,Owl" + strings.Repeat(",b", clubfile.MostCells/2-5)}},
		{"quotes", sheetImport{false, fill(";\t|", `"a"a,`)}},
		{"apostrophes", sheetImport{false, fill(",|", ";''''\t'' ")}},
		{"faulty-members", sheetImport{false, rows(membersHeader, "-,x,x,x,x,x\n")}},
		{"unknown-zones", sheetImport{false, rows(membersHeader, "Member x#,,Nowhere/#\n")}},
		{"long-dates", sheetImport{true, rows(resultsHeader, strings.Repeat("1 mar ", 30)+"#,a,b\n")}},
		{"strangers", sheetImport{true, rows(resultsHeader, "2025-03-14,Member y#,Member z#\n")}},
	} {
		b.Run(c.name, func(b *testing.B) {
			measureImport(b, true, sheetImport{false, membersSheet(clubfile.MostMembers, 1500)}, c.sheetImport)
		})
	}
}

func BenchmarkWorstSheetImport(b *testing.B) {
	const most, titles, months = clubfile.MostResults, clubfile.MostTitles, 75 * 12
	members := sheetImport{false, membersSheet(clubfile.MostMembers, 1500)}
	spread, alike := sheetImport{true, resultsSheet(most, clubfile.MostMembers, titles, months)}, sheetImport{true, resultsSheet(most, 2, 1, 1)}
	for _, c := range []struct {
		name    string
		imports []sheetImport
	}{
		{"members", []sheetImport{members}},
		{"members-rated-again", []sheetImport{members, spread, {false, membersSheet(clubfile.MostMembers, 1600)}}},
		{"results-spread", []sheetImport{members, spread}},
		{"results-of-a-hundred", []sheetImport{members, {true, resultsSheet(most, 100, titles, months)}}},
		{"results-of-two", []sheetImport{members, {true, resultsSheet(most, 2, titles, months)}}},
		{"results-alike-again", []sheetImport{members, alike, alike}},
	} {
		b.Run(c.name, func(b *testing.B) { measureImport(b, false, c.imports...) })
	}
	// Every row is like every result that the club has, and is none of them.
	scored := func(score string) sheetImport {
		return sheetImport{true, sheetOf("date,winner,loser,score\n", most, func(n int) string { return fmt.Sprintf("2025-03-14,Member x0,Member x1,%s %d\n", score, n) })}
	}
	b.Run("results-all-mended", func(b *testing.B) { measureImport(b, true, members, scored("VP"), scored("points")) })
}

func BenchmarkScaleSheet(b *testing.B) {
	for _, size := range []struct {
		name             string
		members, results int
	}{{"usual", 100, 1000}, {"tenfold", 1000, 10_000}} {
		members := sheetImport{false, membersSheet(size.members, 1500)}
		b.Run("members/"+size.name, func(b *testing.B) { measureImport(b, false, members) })
		b.Run("results/"+size.name, func(b *testing.B) {
			measureImport(b, false, members, sheetImport{true, resultsSheet(size.results, size.members, 10, 60)})
		})
	}
}
