package desk_test

import (
	"strings"
	"testing"

	"umpire/internal/cli/desk"
)

func TestAPlainReportNamesTheActivatedFormationsAndTheChitsLeft(t *testing.T) {
	s, err := desk.LoadScenario("../../../templates/testdata/ridge.toml")
	if err != nil {
		t.Fatal(err)
	}
	report, err := desk.Inspect(s, desk.Options{Chits: []string{"Foot", "Line", "Armour", "Horse"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"turn 1, operation 1, with blue to act.\nactivated: Rifles, Guns\n", "chits left 1 (Armour)\n", "chits left 2 (Line, Horse)\n"} {
		if !strings.Contains(report.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
