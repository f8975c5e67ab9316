package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator/scenario"
	"umpire/internal/club/clubtest"
)

func TestEveryBuiltInScenarioHasAPageAndAMap(t *testing.T) {
	for _, name := range scenario.Names() {
		for _, file := range []string{name + ".md", name + ".png"} {
			if _, err := os.Stat(filepath.Join("..", "..", "docs", "scenarios", file)); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestTheGuideToMakingAScenarioIsTrue(t *testing.T) {
	t.Parallel()
	blocks, file := codeBlocks(t, "making-a-scenario.md"), filepath.Join(t.TempDir(), "rearguard.toml")
	unsteady := regexp.MustCompile(`\r|[\d.]+ seconds`)
	expect := func(want, text string, args ...string) {
		clubtest.Must(t, os.WriteFile(file, []byte(text), 0o600))
		got, err := exec.Command("umpire", append(args, file)...).Output()
		if err != nil || unsteady.ReplaceAllString(string(got), "") != unsteady.ReplaceAllString(want, "") {
			t.Errorf("%v gave %v and\n%s", args, err, got)
		}
	}
	expect(blocks[1], blocks[0], "check")
	expect(blocks[2], strings.Replace(blocks[0], "[map]", "[map]\nbridges = [\"D4-D5\"]", 1), "simulate", "--games", "1000")
}
