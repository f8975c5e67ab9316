package golan

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"umpire/adjudicator/tomlfile"
)

func TestTheManualGivesEveryDefault(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(strings.ReplaceAll(string(manual), "\r", ""), "```toml\n[rules]")
	text, _, _ = strings.Cut(text, "```")
	var documented file
	if faults := tomlfile.Decode("[rules]"+text, &documented); faults != nil {
		t.Fatal(faults)
	}
	want := defaultTables()
	if want.fillLists(); !reflect.DeepEqual(documented.Rules, want) {
		t.Errorf("the manual has\n%+v\nand the code\n%+v", documented.Rules, want)
	}
}
