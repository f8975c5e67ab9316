// Package house holds the tests of how the project is laid out.
package house

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/scenario"
)

const root = "../../.."

// imports lists what each package imports from this module, tests aside.
func imports(t *testing.T) map[string][]string {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = root
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		var own []string
		for _, path := range strings.Fields(line) {
			if inside, ok := strings.CutPrefix(path, "umpire/"); ok {
				path = inside
			} else {
				path = "outside/" + path
			}
			own = append(own, path)
		}
		all[own[0]] = own[1:]
	}
	return all
}

func under(path string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") })
}

func TestImportRules(t *testing.T) {
	var rulesets []string
	for _, name := range scenario.Rulesets() {
		rulesets = append(rulesets, "adjudicator/"+string(name))
	}
	mayImport := map[string][]string{
		"internal/text": {"internal/text"},
		"orders":        {"orders", "internal/text"},
		"mailer":        {"mailer", "internal/text/phrase"},
		"store":         {"internal/text"},
		"adjudicator":   {"adjudicator", "orders", "internal/text"},
		"templates":     {"templates", "adjudicator", "orders", "internal/text"},
		"internal/club": {"adjudicator", "orders", "store", "templates/letter", "internal/club", "internal/club/outbox/allowance", "internal/club/session/clock", "internal/club/contain", "internal/text/dates",
			"internal/text", "internal/club/league/ladder", "internal/club/league/ledger", "internal/club/transfer/clubfile"},
	}
	all := imports(t)
	if len(all["internal/daemon"]) == 0 {
		t.Fatal("no imports were listed")
	}
	for pkg, paths := range all {
		if !under(pkg, "cmd", "mailer", "orders", "adjudicator", "store", "templates", "internal") {
			t.Errorf("%s belongs under internal", pkg)
		}
		for _, path := range paths {
			for tree, allowed := range mayImport {
				if under(pkg, tree) && !under(path, "outside") && !under(path, allowed...) {
					t.Errorf("%s may not import %s", pkg, path)
				}
			}
			switch {
			case under(path, rulesets...) && pkg != "adjudicator/scenario":
				t.Errorf("%s imports the ruleset %s, which only adjudicator/scenario may", pkg, path)
			case under(pkg, "templates") && path == "adjudicator/scenario":
				t.Errorf("%s imports the rulesets through %s", pkg, path)
			case under(pkg, "adjudicator") && under(path, "outside/os", "outside/time", "outside/net", "outside/crypto/rand"):
				t.Errorf("%s imports %s, and the rules may read no clock, disk or global randomness", pkg, path)
			case pkg == "internal/club" && under(path, "outside/net"):
				t.Errorf("%s imports %s", pkg, path)
			}
		}
		joins := slices.Contains(paths, "mailer") && slices.Contains(paths, "internal/club") && slices.Contains(paths, "templates")
		if joins && pkg != "internal/daemon" {
			t.Errorf("%s joins mailer, club and templates, which only internal/daemon may", pkg)
		}
	}
}

func TestEveryRulesetRunsTheSharedSuite(t *testing.T) {
	for _, name := range scenario.Rulesets() {
		source, err := os.ReadFile(filepath.Join(root, "adjudicator", string(name), "suite_test.go"))
		if err != nil || !bytes.Contains(source, []byte("rulesuite.Run(")) {
			t.Errorf("%s does not run the shared suite (%v)", name, err)
		}
	}
}
