package desk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/templates/catalog"
)

func TestAScenarioFileIsHeldToItsLimits(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.toml")
	for text, want := range map[string]string{
		strings.Repeat("#", 500<<10+1):                                              "is too large: such a file may have 500 KB",
		"ruleset='golan'\nunit=[" + strings.Repeat(`{formation="fa"},`, 3500) + "]": "may have 600 pieces, and this one has 3500",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := LoadScenario(path); err == nil || !strings.HasSuffix(catalog.English().Explain(err), want) {
			t.Errorf("got %.300v, want %q", err, want)
		}
	}
}
