package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
)

// A sheetCase is one of those in testdata/sheets/expected.json, which says what they mean.
type sheetCase struct {
	File, Kind, After string
	Flags             []string
	Imported          []map[string]any
	Refused           *struct{ Line int }
}

// causes are what each file's refusal must say.
var causes = map[string][]string{
	"windows-1252.csv":  {"not UTF-8", "--encoding"},
	"shift-jis.csv":     {"not UTF-8", "--encoding"},
	"other-scale.csv":   {"another scale", "--rating-base"},
	"short-years.csv":   {"12 November 2025", "25 November 2012"},
	"mixed-dates.csv":   {"3 April 2025", "4 March 2025"},
	"result-column.csv": {`"Result"`, "Abandoned"},
	"own-columns.csv":   {`--column "Honours even=`},
}

func TestSheetsAsClubsHaveThem(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/sheets/expected.json")
	clubtest.Must(t, err)
	var expected struct{ Cases []sheetCase }
	if clubtest.Must(t, json.Unmarshal(data, &expected)); len(expected.Cases) == 0 {
		t.Fatal("there are no cases")
	}
	for _, c := range expected.Cases {
		t.Run(strings.Join(append([]string{c.File}, c.Flags...), " "), func(t *testing.T) {
			t.Parallel()
			c.check(t)
		})
	}
}

func (c sheetCase) check(t *testing.T) {
	folder := t.TempDir()
	config, exported := filepath.Join(folder, "umpire.toml"), filepath.Join(folder, "exported.csv")
	clubtest.Must(t, os.WriteFile(config, []byte("address = 'judge@club.example'\n[imap]\nserver = '127.0.0.1:1'\nuser = 'judge'\npassword_env = 'UNUSED'\n[smtp]\nserver = '127.0.0.1:1'\n"), 0o600))
	admin := func(args ...string) (string, int) {
		command := exec.Command("umpire", append([]string{"admin", "--config", config}, args...)...)
		command.Dir = "testdata/sheets"
		out, _ := command.CombinedOutput()
		return string(out), command.ProcessState.ExitCode()
	}
	must := func(args ...string) {
		if out, status := admin(args...); status != 0 {
			t.Fatalf("%q exits %d: %s", args, status, out)
		}
	}
	if c.Kind == "results" {
		must("import", "members", "members.csv")
		must("ladder", "new", "Club", "--title", "Hex Front")
	}
	if c.After != "" {
		admin("import", c.Kind, c.After)
	}
	args := append([]string{"import", c.Kind, c.File}, c.Flags...)
	if c.Refused == nil {
		must(args...)
	} else {
		out, status := admin(args...)
		wanted := causes[c.File]
		if c.Refused.Line > 0 {
			wanted = append(wanted, fmt.Sprintf("line %d:", c.Refused.Line))
		}
		if status != 1 || len(wanted) == 0 || slices.ContainsFunc(wanted, func(cause string) bool { return !strings.Contains(out, cause) }) {
			t.Errorf("it exits %d, and should say %q: %s", status, wanted, out)
		}
	}
	must("export", c.Kind, exported)
	text, err := os.ReadFile(exported)
	clubtest.Must(t, err)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\ufeff"))).ReadAll()
	clubtest.Must(t, err)
	isMissing := func(want map[string]any) bool {
		return !slices.ContainsFunc(rows[1:], func(row []string) bool { return rowHas(rows[0], row, want) })
	}
	if len(rows)-1 != len(c.Imported) || slices.ContainsFunc(c.Imported, isMissing) {
		t.Errorf("the club has %q, want %v", rows, c.Imported)
	}
}

func rowHas(header, row []string, want map[string]any) bool {
	for key, value := range want {
		if truth, ok := value.(bool); ok {
			value = map[bool]string{true: "yes", false: "no"}[truth]
		}
		if row[slices.Index(header, key)] != fmt.Sprint(value) {
			return false
		}
	}
	return true
}
