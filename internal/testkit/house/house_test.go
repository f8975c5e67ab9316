// Package house holds the tests of how the project is laid out.
package house

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
)

var project = os.DirFS("../../..")

// A pkg is a package of this module, tests aside.
type pkg struct {
	// imports from outside the module start with "outside/".
	imports []string
	lines   int
}

// packages reads the files itself, so that Go's test cache knows when one has changed.
func packages(t *testing.T) map[string]*pkg {
	all := map[string]*pkg{}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || name != "." && entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		if all[path.Dir(name)] == nil {
			all[path.Dir(name)] = new(pkg)
		}
		p := all[path.Dir(name)]
		p.lines += bytes.Count(source, []byte("\n"))
		for _, spec := range file.Imports {
			imported, inside := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "umpire/")
			if !inside {
				imported = "outside/" + imported
			}
			if !slices.Contains(p.imports, imported) {
				p.imports = append(p.imports, imported)
			}
		}
		return nil
	})
	if err != nil || all["internal/daemon"] == nil {
		t.Fatal("the packages were not read: ", err)
	}
	return all
}

func under(name string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return name == tree || strings.HasPrefix(name, tree+"/") })
}

// mayImport is what each tree may take from the rest of the module.
var mayImport = map[string][]string{
	"internal/text": {},
	"mailer":        {"internal/text/phrase"},
	"orders":        {"internal/text"},
	"adjudicator":   {"orders", "internal/text"},
	"store":         {"internal/text/fold", "internal/text/phrasebook"},
	"templates":     {"adjudicator", "orders", "internal/text"},
	"internal/club": {"adjudicator", "orders", "store", "templates/letter", "templates/catalog", "internal/text"},
}

// layers list the packages of a tree, each with those beneath it. One may import only those before it.
// The tree's own package is ".", and one that is not listed comes last.
var layers = map[string][]string{
	"internal/text": {"script", "fold", "phrase", "dates", "phrasebook"},
	"orders":        {".", "dialect", "reply"},
	"adjudicator":   {"lists", "work", "dice", "grid", ".", "vet", "draft", "review", "tomlfile", "boardfile", "deckfile", "waterloo", "golan", "table", "scenario", "bot", "record", "export", "verify"},
	"templates":     {"catalog", "letter", "gamelog", "layout", "news", "maps", ".", "pages"},
	"internal/club": {"contain", "archive", "session", "outbox", "game", "play", "lobby", "league", "titles", "matter", "member", "referee", "transfer", "restore", "."},
}

func layerOf(tree, name string) int {
	first, _, _ := strings.Cut(strings.TrimPrefix(name+"/.", tree+"/"), "/")
	if at := slices.Index(layers[tree], first); at >= 0 {
		return at
	}
	return len(layers[tree])
}

// forbids says why a package may not import another, or nothing if it may.
func forbids(name, imported string) string {
	if strings.HasSuffix(name, "test") {
		return "" // It is only for tests, and drives what it tests from above.
	}
	for tree, allowed := range mayImport {
		switch {
		case !under(name, tree):
		case under(imported, tree) && layerOf(tree, imported) > layerOf(tree, name):
			return "which comes after it"
		case !under(imported, tree, "outside") && !under(imported, allowed...):
			return "which " + tree + " may not"
		}
	}
	isRuleset := slices.ContainsFunc(scenario.Rulesets(), func(r adjudicator.RulesetName) bool { return imported == "adjudicator/"+string(r) })
	switch {
	case isRuleset && name != "adjudicator/scenario":
		return "and only adjudicator/scenario may import a ruleset"
	case under(name, "templates") && imported == "adjudicator/scenario":
		return "and so the rulesets"
	case under(name, "adjudicator") && under(imported, "outside/os", "outside/time", "outside/net", "outside/crypto/rand"):
		return "and the rules may read no clock, disk or global randomness"
	case under(name, "internal/club") && under(imported, "outside/net") && imported != "outside/net/mail":
		return "and the club may touch no network"
	case under(name, "internal/club") && !under(name, "internal/club/transfer") && imported == "templates/catalog":
		return "and the club says only phrases to players"
	}
	return ""
}

func TestImportsGoOneWay(t *testing.T) {
	for name, p := range packages(t) {
		if !under(name, "cmd", "mailer", "orders", "adjudicator", "store", "templates", "internal") {
			t.Errorf("%s belongs under internal", name)
		}
		for _, imported := range p.imports {
			if why := forbids(name, imported); why != "" {
				t.Errorf("%s imports %s, %s", name, imported, why)
			}
			if strings.HasSuffix(imported, "test") && !strings.HasSuffix(name, "test") && !under(name, "internal/testkit") {
				t.Errorf("%s imports %s, which is for tests", name, imported)
			}
		}
		joins := slices.Contains(p.imports, "mailer") && slices.Contains(p.imports, "internal/club") && slices.Contains(p.imports, "templates")
		if joins && name != "internal/daemon" {
			t.Errorf("%s joins mailer, club and templates, which only internal/daemon may", name)
		}
	}
}

func TestTheRulesForbidWhatTheyShould(t *testing.T) {
	for name, imported := range map[string]string{
		"internal/club/game": "internal/club/league/ladder", "internal/club/session/clock": "internal/club/game", "internal/club/restore": "internal/club",
		"internal/club/play": "templates/catalog", "orders/dialect": "orders/reply", "adjudicator": "adjudicator/vet", "adjudicator/vet": "outside/time",
		"templates/maps": "templates/pages", "internal/web": "adjudicator/golan", "store": "orders",
	} {
		if forbids(name, imported) == "" {
			t.Errorf("%s may import %s", name, imported)
		}
	}
}

func TestNoPackageOfTheClubIsLarge(t *testing.T) {
	const mostLines = 2500
	for name, p := range packages(t) {
		if under(name, "internal/club") && p.lines > mostLines {
			t.Errorf("%s has %d lines. Split it", name, p.lines)
		}
	}
}

func TestEveryRulesetRunsTheSharedSuite(t *testing.T) {
	for _, name := range scenario.Rulesets() {
		source, err := fs.ReadFile(project, path.Join("adjudicator", string(name), "suite_test.go"))
		if err != nil || !bytes.Contains(source, []byte("rulesuite.Run")) {
			t.Errorf("%s does not run the shared suite (%v)", name, err)
		}
	}
}
