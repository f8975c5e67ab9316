package club_test

import (
	"fmt"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/club/transfer"
)

func TestAnImportsFaultsStopAtTwenty(t *testing.T) {
	j := clubtest.New(t, t.Name())
	members, results := "name,address,timezone\n", "date,winner,loser\n"
	for n := range 100 {
		members += fmt.Sprintf("Member x%d,,Nowhere\n", n)
		results += fmt.Sprintf("2025-03-14,Fox %d,Owl %[1]d\n", n)
	}
	expectStopped := func(report transfer.Imported, err error) {
		t.Helper()
		if clubtest.Must(t, err); len(report.Faults) != 20 || !report.Stopped() {
			t.Errorf("got %+v", report)
		}
	}
	expectStopped(transfer.ImportMembers(j.Env, members, "", false))
	expectStopped(transfer.ImportResults(j.Env, results, "", false))
}

func TestARowIsKnownAsOftenAsTheClubHasIt(t *testing.T) {
	j := clubtest.New(t, t.Name())
	_, err := transfer.ImportMembers(j.Env, "name,address\nFox,\nOwl,\n", "", false)
	clubtest.Must(t, err)
	const won, lost, drawn, drawnOtherWay = "2025-03-14,Fox,Owl,\n", "2025-03-14,Owl,Fox,\n", "2025-03-14,Fox,Owl,yes\n", "2025-03-14,Owl,Fox,yes\n"
	for _, c := range []struct {
		rows         string
		added, known int
		fault        string
	}{
		{won + won + drawn, 3, 0, ""},
		{drawnOtherWay + won + won + won, 1, 3, ""},
		{won + lost + drawn, 0, 0, "or the same as r2 "},
	} {
		report, err := transfer.ImportResults(j.Env, "date,winner,loser,draw\n"+c.rows, "", false)
		clubtest.Must(t, err)
		if faults := fmt.Sprint(report.Faults); report.Added != c.added || report.Unchanged != c.known || !strings.Contains(faults, c.fault) || len(report.Notes) > 0 {
			t.Errorf("%q gave %+v", c.rows, report)
		}
	}
}
