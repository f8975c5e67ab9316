package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
	"umpire/templates/catalog"
)

func TestMain(m *testing.M) {
	// The race detector sleeps for a second at each exit unless told not to.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	mailtest.OverlapWaits()
	testscript.Main(m, map[string]func(){"umpire": func() { poisonLookups(); main() }})
}

// The rules are played hundreds of times, and to start a process costs far more than a turn.
func TestRules(t *testing.T)    { runScripts(t, "testdata/rules", playInProcess) }
func TestCommands(t *testing.T) { runScripts(t, "testdata/commands", playByProgram) }

// runScripts adds three commands to testscript's:
//
//	position NAME [LINE]...   play from the file NAME, with more lines added (see position_test.go)
//	play SIDE ORDERS... FLAG...   umpire adjudicate, with each ORDERS as a file
//	exits CODE ARG...         umpire ARG..., which must exit with CODE
func runScripts(t *testing.T, dir string, play func(*testscript.TestScript, bool, []string)) {
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"position": position, "play": play, "exits": exits},
	})
}

func position(ts *testscript.TestScript, _ bool, args []string) {
	lines := append(strings.Split(strings.TrimSpace(ts.ReadFile(args[0])), "\n"), args[1:]...)
	text, err := scenarioOf(lines)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs("scenario.toml"), text, 0o600))
}

// adjudication writes the order files of a "play", and gives the arguments of "exits"
// for it. The files are named as if from a folder.
func adjudication(ts *testscript.TestScript, folder string, refused bool, args []string) []string {
	command := []string{"0", "adjudicate", filepath.Join(folder, "scenario.toml")}
	if refused {
		command[0] = "1"
	}
	for n := 1; len(args) > 1 && !strings.HasPrefix(args[0], "--"); n, args = n+1, args[2:] {
		name := fmt.Sprintf("mail%d.txt", n)
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(strings.ReplaceAll(args[1], "; ", "\n")), 0o600))
		command = append(command, args[0]+":"+filepath.Join(folder, name))
	}
	if at := slices.Index(args, "--map"); at >= 0 {
		args[at+1] = filepath.Join(folder, args[at+1])
	}
	return append(command, args...)
}

func playByProgram(ts *testscript.TestScript, refused bool, args []string) {
	exits(ts, false, adjudication(ts, "", refused, args))
	expectNoComplaint(ts, ts.ReadFile("stderr"))
}

func playInProcess(ts *testscript.TestScript, refused bool, args []string) {
	var report, complaint strings.Builder
	folder := ts.MkAbs(".")
	command := adjudication(ts, folder, refused, args)
	got := strconv.Itoa(run(context.Background(), command[1:], &report, &complaint))
	// The folder is named for the rule, and must not pass for a refusal that cites it.
	fmt.Fprint(ts.Stdout(), strings.ReplaceAll(report.String(), folder+string(filepath.Separator), ""))
	if expectNoComplaint(ts, complaint.String()); got != command[0] {
		ts.Fatalf("exit status %s, want %s", got, command[0])
	}
}

func expectNoComplaint(ts *testscript.TestScript, stderr string) {
	if stderr != "" {
		ts.Fatalf("the orders were never read: %s", stderr)
	}
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := ts.Exec("umpire", args[1:]...); err != nil {
		got = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if got != args[0] {
		ts.Fatalf("exit status %s, want %s", got, args[0])
	}
}

// The number of rules of each kind is fixed, so that a rule can't escape by
// being dropped from the manual.
var ruleCounts = map[string]map[string]int{
	"waterloo": {"WA": 26, "WH": 16}, "waterloo-cards": {"WP": 15}, "golan": {"GA": 33, "GH": 27}, "golan-chits": {"GP": 12}, "table": {"TB": 12},
}

func TestEveryRuleHasATestAndAManualEntry(t *testing.T) {
	checksOutput := regexp.MustCompile(`(?m)^stdout `)
	for _, ruleset := range scenario.Rulebooks() {
		manuals := catalog.English().RulebooksFor(string(ruleset))
		if len(manuals) != 1 || ruleCounts[string(ruleset)] == nil {
			t.Fatalf("%s needs a manual and a count of its rules", ruleset)
		}
		for kind, count := range ruleCounts[string(ruleset)] {
			for n := 1; n <= count+1; n++ {
				rule, exists := fmt.Sprint(kind, n), n <= count
				if slices.Contains(manuals[0].Numbers, rule) != exists {
					t.Errorf("the manual and ruleCounts disagree on whether there is a rule %s", rule)
				}
				script, _ := os.ReadFile(filepath.Join("testdata", "rules", rule+".txtar"))
				if exists && (!strings.HasPrefix(string(script), "# "+rule+": ") || !checksOutput.Match(script)) {
					t.Errorf("%s has no test that is named for it and checks some output", rule)
				}
			}
		}
	}
}

// codeBlocks returns the fenced blocks of a page of the manual.
func codeBlocks(t *testing.T, page string) (blocks []string) {
	text, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
	clubtest.Must(t, err)
	for _, match := range regexp.MustCompile("(?s)```\\w*\r?\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func TestTheManualsExamplesAreTrue(t *testing.T) {
	examples := slices.DeleteFunc(codeBlocks(t, "scenarios.md"), func(block string) bool { return strings.HasPrefix(block, "umpire ") })
	for _, text := range []string{examples[0], examples[1], examples[1] + examples[2]} {
		_, err := scenario.Load(text)
		clubtest.Must(t, err)
	}
	guide, farm, junction := codeBlocks(t, "making-a-scenario.md"), filepath.Join(t.TempDir(), "farm.toml"), filepath.Join(t.TempDir(), "junction.toml")
	clubtest.Must(t, os.WriteFile(junction, []byte(guide[len(guide)-3]), 0o600))
	clubtest.Must(t, os.WriteFile(farm, []byte(guide[len(guide)-2]), 0o600))
	if got, err := exec.Command("umpire", "check", farm).Output(); err != nil || strings.TrimSpace(string(got)) != strings.TrimSpace(guide[len(guide)-1]) {
		t.Errorf("the owner's scenario gave %v and\n%s", err, got)
	}
	for page, game := range map[string][]string{
		"playing.md": {"skirmish", "french", "a"}, "playing-golan.md": {"crossroads", "red", "a"}, "playing-rounds.md": {farm, "french", "a"},
		"playing-chits.md": {junction, "red", "a", "--chits", "9th,7th,5th"},
	} {
		blocks, args := codeBlocks(t, page), append([]string{"adjudicate", game[0], "--as", game[1], "--seed"}, game[2:]...)
		for _, set := range blocks[:len(blocks)-1] {
			file := filepath.Join(t.TempDir(), "orders.txt")
			clubtest.Must(t, os.WriteFile(file, []byte(set), 0o600))
			args = append(args, game[1]+":"+file)
		}
		log, err := exec.Command("umpire", args...).Output()
		clubtest.Must(t, err)
		for line := range strings.Lines(blocks[len(blocks)-1]) {
			if !strings.Contains(string(log), strings.TrimSpace(line)) {
				t.Errorf("%s: the worked turn's log lacks %q:\n%s", page, line, log)
			}
		}
	}
}
