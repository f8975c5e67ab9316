package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/adjudicator/export"
	"umpire/internal/club/archive/archivetest"
	"umpire/internal/club/clubtest"
)

func TestTrustLiftsTheLimitsOnAnExport(t *testing.T) {
	folder := t.TempDir()
	f := archivetest.NewScribe(t, archivetest.Ford, strings.Repeat("x", export.MaxSaltBytes+1)).End()
	script := `exits 1 verify game.json
stderr 'its salts are over 16 KB.*add --trust'
exits 0 verify game.json --trust
stdout '^Verified:'
exits 1 admin --config judge.toml import game game.json
stderr 'add --trust'
exits 0 admin --config judge.toml import game game.json --trust
stdout 'archived as g1'
exits 0 export --config judge.toml g1 again.json
cmp again.json game.json
-- judge.toml --
data = "data"
address = "judge@club.example"
imap = {server = "127.0.0.1:1", security = "none", user = "judge", password_env = "UNSET"}
smtp = {server = "127.0.0.1:1", security = "none"}
-- game.json --
` + string(f.Bytes())
	clubtest.Must(t, os.WriteFile(filepath.Join(folder, "trust.txtar"), []byte(script), 0o600))
	runScripts(t, folder, playByProgram)
}
