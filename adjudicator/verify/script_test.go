package verify_test

import (
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/export"
	"umpire/adjudicator/record"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
	"umpire/internal/mailtest"
)

func runScript(t *testing.T, f export.File) (string, error) {
	path := filepath.Join(t.TempDir(), "game.json")
	clubtest.Must(t, os.WriteFile(path, f.Bytes(), 0o600))
	out, err := exec.Command(mailtest.NeedProgram(t, "python3", "python3"), "../../docs/check_dice.py", path).CombinedOutput()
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
