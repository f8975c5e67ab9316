package verify_test

import (
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/adjudicator/verify"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
)

func runScript(t *testing.T, f export.File) (string, error) {
	path := filepath.Join(t.TempDir(), "game.json")
	clubtest.Must(t, os.WriteFile(path, f.Bytes(), 0o600))
	return runScriptOn(t, path)
}

// python is found once, as a version manager's stand-in for it takes longer than the script does.
var python = sync.OnceValues(exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output)

func runScriptOn(t *testing.T, path string) (string, error) {
	mailtest.NeedProgram(t, "python3", "python3")
	program, err := python()
	clubtest.Must(t, err)
	// -S leaves it only the standard library.
	out, err := exec.Command(string(program), "-S", "../../docs/check_dice.py", path).CombinedOutput()
	return string(out), err
}

func TestTheManualsScriptChecksRolls(t *testing.T) {
	f := archivetest.Played(t, archivetest.Ford)
	if out, err := runScript(t, f); err != nil || !strings.Contains(out, "commitment "+f.Commitment) || !strings.Contains(out, "roll 1/red/movement/") {
		t.Errorf("a true game gave %v:\n%s", err, out)
	}
	f.Salts = []string{"pepper", ""}
	if out, err := runScript(t, f); err == nil || !strings.Contains(out, "WRONG") {
		t.Errorf("the rolls of other salts passed:\n%s", out)
	}
}

// The script finds each roll and shuffle that verify does, before and after a fresh salt.
func TestTheManualsScriptAgreesWithVerifyOnEachStoredExport(t *testing.T) {
	for name, f := range storedExports(t) {
		out, err := runScriptOn(t, name)
		clubtest.Must(t, err)
		records, err := f.Records()
		clubtest.Must(t, err)
		secret, _ := hex.DecodeString(f.Secret)
		chance, rolls, shuffles := dice.Committed{Secret: dice.Secret(secret), Salts: f.Salts}, 0, 0
		for n, step := range verify.Game(f).Steps {
			chance, rolls = records[n].Dice(chance), rolls+step.Rolls
			for _, e := range records[n].Events {
				if e.Type != adjudicator.Shuffled {
					continue
				}
				if shuffles++; f.Version == export.TableVersion {
					if want := fmt.Sprintln("shuffle", e.Detail, e.Deck, e.Order); !strings.Contains(out, want) {
						t.Errorf("%s: the script does not give %q", name, want)
					}
					continue
				}
				label := dice.Label{Side: string(e.Side), Phase: "draw", Purpose: "shuffle", Subject: "deck"}
				_, err := fmt.Sscanf(e.Detail, "%d/"+label.Side+"/draw/shuffle/deck/%d", &label.Turn, &label.Occurrence)
				if want := fmt.Sprintf("shuffle %s %s\n", label, strings.Trim(fmt.Sprint(chance.Shuffle(label, e.Count)), "[]")); err != nil || !strings.Contains(out, want) {
					t.Errorf("%s: the script does not give %q (%v)", name, want, err)
				}
			}
		}
		if rolls+shuffles == 0 || strings.Count(out, "\nroll ") < rolls || strings.Contains(out, "\nsalt ") != (f.Version >= export.SaltedVersion) {
			t.Errorf("%s has %d rolls and %d shuffles, and the script gives:\n%s", name, rolls, shuffles, out)
		}
	}
}

func TestTheManualsScriptAgreesOnSaltedDraws(t *testing.T) {
	f := archivetest.Played(t, archivetest.Ford)
	f.Salts = []string{"sel de Guérande", "<salt>"}
	secret, _ := hex.DecodeString(f.Secret)
	chance, label := dice.Committed{Secret: dice.Secret(secret), Salts: f.Salts}, dice.Label{Side: "french", Phase: "draw", Purpose: "shuffle", Subject: "deck", Occurrence: 1}
	out, err := runScript(t, archivetest.Forge(t, f, func([]record.Record) []record.Record {
		return []record.Record{{Events: []adjudicator.Event{{Type: adjudicator.Shuffled, Detail: label.String(), Count: 30}}}}
	}))
	if want := fmt.Sprintf("shuffle %s %s\n", label, strings.Trim(fmt.Sprint(chance.Shuffle(label, 30)), "[]")); err != nil || !strings.HasSuffix(out, want) {
		t.Errorf("got %v:\n%swant:\n%s", err, out, want)
	}
}
